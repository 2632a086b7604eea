package dev.kiln.runtime.internal.arcade;

import dev.kiln.runtime.internal.Bullet;
import dev.kiln.runtime.internal.Target;
import dev.kiln.runtime.internal.math.Vectors;
import dev.kiln.runtime.internal.pixel.Pixels;

/** An object as the bullets of a pattern see it. */
final class Mark extends Target {
    private final Actor actor;

    /** What the object's rules see in place of the bullet. */
    private final Actor standIn;

    private final Silhouette shape = new Silhouette();

    Mark(Actor actor, Actor standIn) {
        super(0);
        this.actor = actor;
        this.standIn = standIn;
    }

    /** Goes to where the object is. */
    void follow() {
        setLayer(actor.collides() ? PLAYER : 0);
        place(
                actor.stageX(),
                actor.stageY(),
                Silhouette.isRound(actor) ? actor.width / 2 : Vectors.dist(actor.width, actor.height) / 2);
    }

    @Override
    protected boolean isTouchedBy(Bullet bullet) {
        if (!actor.collides() || !bullet.collideWithPlayer() || !super.isTouchedBy(bullet)) {
            return false;
        }
        shape.of(actor).at(0, 0);
        return Silhouette.isRound(actor)
                || touches(bullet, 0, 0, Pixels.round(actor.width), Pixels.round(actor.height));
    }

    @Override
    protected void hit(Bullet bullet) {
        standIn.velocityX = bullet.velocityX() / actor.game.type.framerate();
        standIn.velocityY = -bullet.velocityY() / actor.game.type.framerate();
        Side side = Contact.toward((bullet.lastX() - x()) * actor.height, (y() - bullet.lastY()) * actor.width);
        actor.family.rules.shot(actor.game, actor, standIn, side, actor.speed());
        bullet.stage.player.land(bullet);
    }

    /** Halves a part of the object for as long as the bullet's path meets the circle round it, down to single pixels. */
    private boolean touches(Bullet bullet, int left, int top, int width, int height) {
        boolean single = width <= 1 && height <= 1;
        float x = x() - actor.width / 2 + left + width / 2f;
        float y = y() + actor.height / 2 - top - height / 2f;
        if (width < 1 || height < 1 || !sweeps(bullet, x, y, single ? 0.5f : Vectors.dist(width, height) / 2)) {
            return false;
        }
        if (single) {
            return (shape.run(left, top) & 1) != 0;
        }
        return width > height
                ? touches(bullet, left, top, width / 2, height)
                        || touches(bullet, left + width / 2, top, width - width / 2, height)
                : touches(bullet, left, top, width, height / 2)
                        || touches(bullet, left, top + height / 2, width, height - height / 2);
    }
}

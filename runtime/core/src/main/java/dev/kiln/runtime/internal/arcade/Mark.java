package dev.kiln.runtime.internal.arcade;

import dev.kiln.runtime.internal.Bullet;
import dev.kiln.runtime.internal.PixelShots;
import dev.kiln.runtime.internal.Target;
import dev.kiln.runtime.internal.math.Vectors;
import dev.kiln.runtime.internal.pixel.Pose;
import dev.kiln.runtime.internal.pixel.Swath;

/** An object as the bullets of a pattern see it. */
final class Mark extends Target {
    private final Actor actor;

    /** What the object's rules see in place of the bullet. */
    private final Actor standIn;

    private final Silhouette shape = new Silhouette();
    private final Pose corner = new Pose(0, 0, 1, false);
    private final Swath swath = new Swath(corner);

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
        if (Silhouette.isRound(actor)) {
            return true;
        }
        corner.moveTo(x() - actor.width / 2, y() + actor.height / 2);
        PixelShots.trace(bullet, 0, swath);
        return shape.of(actor).at(0, 0).meets(swath);
    }

    @Override
    protected void hit(Bullet bullet) {
        standIn.velocityX = bullet.velocityX() / actor.game.type.framerate();
        standIn.velocityY = -bullet.velocityY() / actor.game.type.framerate();
        Side side = Contact.toward((bullet.lastX() - x()) * actor.height, (y() - bullet.lastY()) * actor.width);
        actor.family.rules.shot(actor.game, actor, standIn, side, actor.speed());
        bullet.stage.player.land(bullet);
    }
}

package dev.kiln.runtime.internal.arcade;

import dev.kiln.runtime.internal.bullet.Bullet;
import dev.kiln.runtime.internal.collision.PlayerTarget;
import dev.kiln.runtime.internal.collision.Target;
import dev.kiln.runtime.internal.math.Vectors;
import dev.kiln.runtime.internal.pixel.PicturePose;
import dev.kiln.runtime.internal.pixel.SweptPixels;
import dev.kiln.runtime.internal.script.PixelHits;

/** An object as the bullets of a pattern see it. */
final class ObjectTarget extends Target {
    private final GameObject object;
    private final ArcadeBullets bullets;
    private final PlayerTarget player;
    private final ObjectReactions reactions;
    private final int framerate;

    /** What the object's rules see in place of the bullet. */
    private final GameObject standIn;

    private final CollisionMask shape = new CollisionMask();
    private final PicturePose corner = new PicturePose(0, 0, 1, false);
    private final SweptPixels swept = new SweptPixels(corner);

    ObjectTarget(
            GameObject object,
            GameObject standIn,
            ArcadeBullets bullets,
            PlayerTarget player,
            ObjectReactions reactions,
            int framerate) {
        super(0);
        this.bullets = bullets;
        this.player = player;
        this.object = object;
        this.standIn = standIn;
        this.reactions = reactions;
        this.framerate = framerate;
    }

    /** Goes to where the object is. */
    void follow() {
        setLayer(object.collides() ? PLAYER : 0);
        place(
                object.stageX(),
                object.stageY(),
                CollisionMask.isRound(object) ? object.width / 2 : Vectors.dist(object.width, object.height) / 2);
    }

    @Override
    public boolean isTouchedBy(Bullet bullet) {
        if (!object.collides()
                || bullets.isFrom(bullet, object.definition)
                || !bullet.collideWithPlayer()
                || !super.isTouchedBy(bullet)) {
            return false;
        }
        if (CollisionMask.isRound(object)) {
            return true;
        }
        corner.moveTo(x() - object.width / 2, y() + object.height / 2);
        PixelHits.trace(bullet, this, 0, swept);
        return shape.of(object).at(0, 0).meets(swept);
    }

    @Override
    public void hit(Bullet bullet) {
        standIn.velocityX = bullet.velocityX() / framerate;
        standIn.velocityY = -bullet.velocityY() / framerate;
        Side side = ContactFinder.toward((bullet.lastX() - x()) * object.height, (y() - bullet.lastY()) * object.width);
        reactions.shot(object, standIn, side);
        player.land(bullet);
    }
}

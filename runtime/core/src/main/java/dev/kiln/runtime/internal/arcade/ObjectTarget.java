package dev.kiln.runtime.internal.arcade;

import dev.kiln.runtime.internal.bullet.Bullet;
import dev.kiln.runtime.internal.collision.PlayerTarget;
import dev.kiln.runtime.internal.collision.Target;
import dev.kiln.runtime.internal.math.Ticks;
import dev.kiln.runtime.internal.math.Vectors;
import dev.kiln.runtime.internal.pixel.PicturePose;
import dev.kiln.runtime.internal.pixel.SweptPixels;
import dev.kiln.runtime.internal.script.BulletSweptArea;

/** An object as the bullets of a pattern see it. */
final class ObjectTarget extends Target {
    private final GameObject object;
    private final ArcadeBullets bullets;
    private final PlayerTarget player;
    private final ObjectContactListener reactions;
    private final int framerate;

    /** What the object's rules see in place of the bullet. */
    private final GameObject standIn;

    private final CollisionMask shape = new CollisionMask();
    private final PicturePose corner = new PicturePose(0, 0, 1, false);
    private final SweptPixels swept = new SweptPixels(corner);
    private final BulletSweptArea sweep = new BulletSweptArea(this, 1);

    ObjectTarget(
            GameObject object,
            GameObject standIn,
            ArcadeBullets bullets,
            PlayerTarget player,
            ObjectContactListener reactions,
            int framerate) {
        super(0);
        this.bullets = bullets;
        this.player = player;
        this.object = object;
        this.standIn = standIn;
        this.reactions = reactions;
        this.framerate = framerate;
    }

    /** Goes to where the object is. A tick sweeps its latest frame's way, or as much as it would go in the frames of a tick. */
    void follow() {
        setLayer(object.collides() ? PLAYER : 0);
        place(
                object.stageX(),
                object.stageY(),
                CollisionMask.isRound(object) ? object.width / 2 : Vectors.dist(object.width, object.height) / 2);
        float frames = Math.max(1, framerate / (float) Ticks.PER_SECOND);
        setStep((object.x - object.lastX) * frames, (object.lastY - object.y) * frames);
    }

    @Override
    public int testSteps(Bullet bullet) {
        if (CollisionMask.isRound(object)) {
            return super.testSteps(bullet);
        }
        sweep.begin(bullet, 0);
        return sweep.steps(bullet);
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
        shape.of(object).at(0, 0);
        for (int piece = 0, pieces = sweep.begin(bullet, 0); piece < pieces; piece++) {
            if (sweep.trace(bullet, piece, 0, swept) && shape.meets(swept)) {
                return true;
            }
        }
        return false;
    }

    @Override
    public void hit(Bullet bullet) {
        standIn.velocityX = bullet.velocityX() / framerate;
        standIn.velocityY = -bullet.velocityY() / framerate;
        BoxSide side = ObjectTimeOfImpact.toward(
                (bullet.lastX() - x()) * object.height, (y() - bullet.lastY()) * object.width);
        reactions.shot(object, standIn, side);
        player.land(bullet);
    }
}

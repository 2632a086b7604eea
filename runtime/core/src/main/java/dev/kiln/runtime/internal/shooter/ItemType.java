package dev.kiln.runtime.internal.shooter;

import dev.kiln.runtime.content.ItemKind;
import dev.kiln.runtime.internal.asset.ReloadableContent;
import dev.kiln.runtime.internal.bullet.Bullet;
import dev.kiln.runtime.internal.bullet.BulletIterator;
import dev.kiln.runtime.internal.bullet.BulletMoveMethods;
import dev.kiln.runtime.internal.bullet.BulletTraits;
import dev.kiln.runtime.internal.bullet.BulletType;
import dev.kiln.runtime.internal.bullet.ShotParameters;
import dev.kiln.runtime.internal.entity.SafeNumbers;
import dev.kiln.runtime.internal.math.CalledByGeneratedCode;
import dev.kiln.runtime.internal.math.Scalars;
import dev.kiln.runtime.internal.math.Ticks;
import dev.kiln.runtime.internal.math.Vectors;
import dev.kiln.runtime.internal.script.RunningWorld;
import dev.kiln.runtime.internal.state.Player;

/** The base of every generated item: a bullet that hits nothing, and that pops up, falls and is collected. */
@CalledByGeneratedCode
public abstract class ItemType extends BulletType implements ItemKind {
    /** In units a second, and units a second gained each second. */
    private static final float POP_SPEED = 90, GRAVITY = 180;

    /** The share of its sideways speed that it keeps in a tick. */
    private static final float DRAG = 0.95f;

    protected ItemType(BulletTraits traits) {
        super(traits.item());
    }

    protected float pickupRadius(Bullet item) {
        return 16;
    }

    protected boolean magnet(Bullet item) {
        return false;
    }

    protected float magnetSpeed(Bullet item) {
        return 480;
    }

    protected float fallSpeed(Bullet item) {
        return 90;
    }

    protected int score(Bullet item) {
        return 0;
    }

    protected int power(Bullet item) {
        return 0;
    }

    protected void onCollect(Bullet item) {}

    /** Pops one up from a point, with a sideways speed. */
    public final void spawn(RunningWorld stage, float x, float y, float speedX) {
        ShotParameters shot = stage.shot(x, y, 0);
        shot.velocityX = speedX;
        shot.velocityY = POP_SPEED;
        stage.spawner.spawn(this, shot, false);
    }

    @Override
    public final void onUpdateEach(Bullet item, BulletIterator run) {
        while (run.next()) {
            onUpdate(item);
        }
    }

    @Override
    public final void onUpdate(Bullet item) {
        RunningWorld stage = RunningWorld.of(item);
        Player player = stage.player.observed();
        float toX = player.x() - item.x(), toY = player.y() - item.y();
        if (!player.isDead() && isReached(item, player, toX, toY)) {
            collect(stage, item);
        } else if (!player.isDead() && magnet(item)) {
            float speed = Math.min(SafeNumbers.finite(magnetSpeed(item)), Vectors.dist(toX, toY) * Ticks.PER_SECOND);
            BulletMoveMethods.setVelocity(
                    item, Vectors.normalizeX(toX, toY) * speed, Vectors.normalizeY(toX, toY) * speed);
        } else if (item.y() + item.radius() < stage.yMin()) {
            stage.endings.despawn(item);
        } else {
            BulletMoveMethods.setVelocity(
                    item,
                    item.velocityX() * DRAG,
                    Scalars.clamp(
                            item.velocityY() - GRAVITY * Ticks.DT, -SafeNumbers.finite(fallSpeed(item)), POP_SPEED));
        }
    }

    /** Whether the player came within its pickup radius at any time in this tick. */
    private boolean isReached(Bullet item, Player player, float toX, float toY) {
        return Vectors.doesLineIntersectCircle(
                player.lastX() - item.lastX(), player.lastY() - item.lastY(), toX, toY, 0, 0, pickupRadius(item));
    }

    private void collect(RunningWorld stage, Bullet item) {
        Scoreboard board = Scoreboard.of(stage);
        try {
            board.addScore(score(item));
            board.addPower(power(item));
            onCollect(item);
            board.events.send((listener, it) -> listener.itemCollected(kindOf(it), it.x(), it.y()), item);
        } finally {
            stage.endings.despawn(item);
        }
    }

    private static ItemKind kindOf(Bullet item) {
        return ReloadableContent.constant((ItemKind) item.type());
    }
}

package dev.kiln.runtime.internal.bullet;

import dev.kiln.runtime.internal.math.OutOfLine;
import dev.kiln.runtime.internal.state.HandlerRunner;

/** The handlers that take nothing but their bullet. */
public enum BulletHandler implements HandlerRunner<Bullet> {
    START,
    KEYFRAME,
    UPDATE,
    HIT_PLAYER,
    GRAZE,
    LIFETIME_FINISHED,
    DESPAWN,
    REMOVE;

    @Override
    @OutOfLine
    public void run(Bullet bullet) {
        BulletType type = bullet.type();
        switch (this) {
            case START -> type.onStart(bullet);
            case KEYFRAME -> type.onKeyframe(bullet, bullet.keyNum());
            case UPDATE -> type.onUpdate(bullet);
            case HIT_PLAYER -> type.onHitPlayer(bullet);
            case GRAZE -> type.onGraze(bullet);
            case LIFETIME_FINISHED -> type.onLifetimeFinished(bullet);
            case DESPAWN -> type.onDespawn(bullet);
            case REMOVE -> type.onRemove(bullet);
        }
    }
}

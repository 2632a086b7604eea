package dev.kiln.runtime.internal.script;

import dev.kiln.runtime.internal.bullet.Bullet;
import dev.kiln.runtime.internal.math.CalledByGeneratedCode;
import dev.kiln.runtime.internal.pattern.PatternInstance;
import dev.kiln.runtime.internal.state.Handles;
import dev.kiln.runtime.internal.store.ColumnIds;

/** What a bullet's scripts read of its pattern and its parent. */
@CalledByGeneratedCode
public final class BulletParentMethods {
    private BulletParentMethods() {}

    public static long parentPattern(Bullet bullet) {
        return PatternInstance.of(bullet).handle();
    }

    public static float patternProgress(Bullet bullet) {
        return PatternInstance.of(bullet).progressAt(bullet.volleyNum());
    }

    public static long parentBullet(Bullet bullet) {
        long parent = bullet.getLong(ColumnIds.PARENT);
        return parent != Handles.NONE ? parent : PatternInstance.of(bullet).parentBullet();
    }

    public static boolean hasParentBullet(Bullet bullet) {
        return bullet.store.isLive(parentBullet(bullet));
    }
}

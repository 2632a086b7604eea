package dev.kiln.runtime.internal.bullet;

import dev.kiln.runtime.internal.math.CounterBasedRandom;
import dev.kiln.runtime.internal.math.Vectors;
import dev.kiln.runtime.internal.state.ScriptGuard;
import dev.kiln.runtime.internal.store.ColumnIds;

/**
 * Turns a bullet into one of another type, which starts as if it had been fired from there. It keeps its handle, its
 * pattern, its shot's counters and its variables, and its velocity unless the new type has a start speed.
 */
public final class BulletTypeChanger {
    private final BulletStore store;
    private final ScriptGuard guard;
    private final BulletRelocator placer;
    private final BulletSpawner spawner;

    public BulletTypeChanger(BulletStore store, ScriptGuard guard, BulletRelocator placer, BulletSpawner spawner) {
        this.store = store;
        this.guard = guard;
        this.placer = placer;
        this.spawner = spawner;
    }

    public void transform(Bullet bullet, BulletType type, float angle) {
        if (bullet.isDespawning()) {
            return;
        }
        guard.spend(0, type.traits.site);
        BulletPool old = bullet.pool;
        BulletTypeState state = store.stateOf(type);
        int layers = old.layers == old.state.traits.layers || type.isStrictlyVisual() ? type.traits.layers : old.layers;
        int shape = bullet.attachment() == 0 ? type.traits.shape : type.shapeFor(store.heap, bullet.attachment());
        // A new life has a stream of its own, which must not be a sibling's that was spawned as that type.
        int seed = (int) CounterBasedRandom.mix(bullet.stream(), bullet.getInt(ColumnIds.DRAWS));
        store.starting.remove(bullet.serial());
        placer.restart(bullet, store.poolOf(old.group, state, layers, type.traits.depth, shape, false));
        old.state.liveCount--;
        state.liveCount++;
        forgetOldLife(bullet);
        bullet.setInt(ColumnIds.SEED, seed);
        bullet.chunk.aim(bullet.index, angle, bullet.store.directions);
        if (!Float.isNaN(type.traits.startSpeed)) {
            bullet.initStartSpeed(type.traits.startSpeed);
        } else if (type.traits.fliesByHeading) {
            bullet.setFloat(ColumnIds.START_SPEED, Vectors.dist(bullet.velocityX(), bullet.velocityY()));
        }
        spawner.start(bullet, spawner.shot(0, 0, 0));
    }

    private void forgetOldLife(Bullet bullet) {
        for (int column = ColumnIds.PIXEL_DAMAGE_SPENT; column < ColumnIds.FIRST_INT; column++) {
            bullet.chunk.setBits(column, bullet.index, bullet.pool.defaultBits(column));
        }
        store.heap.free(bullet.getInt(ColumnIds.PROPERTIES));
        bullet.setInt(ColumnIds.PROPERTIES, 0);
        if (bullet.shapeType() != ContentEnums.ShapeType.TRAIL) {
            store.heap.free(bullet.getInt(ColumnIds.TRAIL));
            bullet.setInt(ColumnIds.TRAIL, 0);
        }
        bullet.setInt(ColumnIds.DRAWS, 0);
        bullet.setFloat(ColumnIds.TURNED, 0);
        bullet.setFloat(ColumnIds.LIFETIME, bullet.traits().lifetime);
        bullet.setFloat(ColumnIds.SPAWN_X, bullet.x());
        bullet.setFloat(ColumnIds.SPAWN_Y, bullet.y());
        bullet.setFlag(BulletFlags.TRANSFORMED, true);
    }
}

package dev.kiln.runtime.internal.bullet;

import dev.kiln.runtime.internal.kernel.Column;
import dev.kiln.runtime.internal.store.Chunk;

/** The trails of a whole chunk. */
final class TrailColumns {
    private TrailColumns() {}

    /** At least the distance from each trail's head to the furthest of its points. */
    static Column reach(BulletColumnBatch batch) {
        Chunk chunk = batch.chunk();
        Bullet bullet = batch.cursor();
        float[] out = batch.array();
        for (int i = chunk.nextLive(0); i < chunk.count(); i = chunk.nextLive(i + 1)) {
            bullet.index = i;
            out[i] = bullet.trail().reachFrom(chunk.x[i], chunk.y[i]);
        }
        return batch.wrap(out);
    }

    /** Adds to each trail the step that its head has just made. */
    static void extend(BulletColumnBatch batch) {
        Chunk chunk = batch.chunk();
        Bullet bullet = batch.cursor();
        for (int i = chunk.nextLive(0); i < chunk.count(); i = chunk.nextLive(i + 1)) {
            bullet.index = i;
            bullet.trail().extend(chunk.x[i], chunk.y[i]);
        }
        bullet.index = 0;
    }
}

package dev.kiln.runtime.internal.collision;

import dev.kiln.runtime.internal.bullet.BulletColumnBatch;
import dev.kiln.runtime.internal.bullet.BulletStore;
import dev.kiln.runtime.internal.bullet.SweptPathColumns;
import dev.kiln.runtime.internal.math.OutOfLine;
import dev.kiln.runtime.internal.spatial.CircleGrid;
import dev.kiln.runtime.internal.state.HandleList;
import dev.kiln.runtime.internal.store.Chunk;

/** The coarse test of whole chunks against the targets other than the player. */
final class TargetContactSearch {

    private final BulletColumnBatch batch;
    private final TargetGrid targets;
    private final SweptPathColumns steps = new SweptPathColumns();
    private final int[] sifted = new int[Chunk.MAX_ENTRIES];

    TargetContactSearch(BulletColumnBatch batch, TargetGrid targets) {
        this.batch = batch;
        this.targets = targets;
    }

    /** Adds to a list references to the bullets of a chunk that may have touched a target on some layers. */
    @OutOfLine
    void search(Chunk chunk, int layers, HandleList into) {
        batch.open(chunk);
        steps.read(batch);
        steps.measure(batch, RoundingSlack.SHARE, RoundingSlack.PADDING);
        float[] lengths = steps.halfLength, spans = steps.span;
        CircleGrid circles = targets.circles();
        if (chunk.liveCount() > 0) {
            targets.expect(chunk.liveCount(), spans[chunk.nextLive(0)]);
        }
        float[] x = steps.middleX, y = steps.middleY, halfX = steps.halfX, halfY = steps.halfY;
        float line = batch.pool().group.hasArcs() ? 0 : 1;
        for (int at = 0, kept = circles.sift(x, y, spans, chunk.count(), sifted); at < kept; at++) {
            int i = sifted[at];
            // With no line to go by, only the circle round the whole step is tested.
            if (!chunk.isRemoved(i)
                    && circles.mayBeSweptBy(
                            x[i], y[i], halfX[i] * line, halfY[i] * line, lengths[i] * line, spans[i], layers)) {
                into.add(BulletStore.referenceTo(chunk, i));
            }
        }
    }
}

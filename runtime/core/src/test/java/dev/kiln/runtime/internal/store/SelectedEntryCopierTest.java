package dev.kiln.runtime.internal.store;

import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertEquals;

import java.util.Arrays;
import java.util.Random;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

/** What is copied is what a plain filter would keep, however the choice changes from one use to the next. */
class SelectedEntryCopierTest {
    @Test
    void theChosenEntriesAreCopiedInOrder() {
        Random random = new Random(1);
        ChunkList pool = new ChunkList(new ChunkTable(), ColumnIds.defaults(0));
        Chunk chunk = pool.addChunk(false, Chunk.MAX_ENTRIES);
        SelectedEntryCopier ranges = new SelectedEntryCopier();
        int[] copied = new int[Chunk.MAX_ENTRIES + 1];
        for (int frame = 0, handle = 0; frame < 400; frame++) {
            for (int left = random.nextInt(90); left > 0 && chunk.count() < Chunk.MAX_ENTRIES; left--) {
                chunk.append(++handle, frame);
            }
            for (int left = frame % 50 == 49 ? 600 : random.nextInt(20); left > 0 && chunk.liveCount() > 0; left--) {
                int index = chunk.nextLive(random.nextInt(chunk.count()));
                if (index < chunk.count()) {
                    chunk.remove(index);
                }
            }
            int from = random.nextInt(chunk.count() + 1);
            int to = frame % 3 == 0 ? Math.min(chunk.count(), from + random.nextInt(100)) : from;
            ranges.startWithLive(chunk);
            ranges.omit(from, to);
            int count = ranges.finish();
            ranges.copy(chunk.serial, copied, 1);

            int[] kept = IntStream.range(0, chunk.count())
                    .filter(i -> !chunk.isRemoved(i) && (i < from || i >= to))
                    .toArray();
            assertArrayEquals(
                    Arrays.stream(kept).map(i -> chunk.serial[i]).toArray(), Arrays.copyOfRange(copied, 1, 1 + count));
            assertEquals(Arrays.stream(kept).filter(i -> i < to).count(), ranges.countBefore(to));
            if (chunk.isSparse()) {
                chunk.absorb(chunk, new SelectedEntryCopier());
            }
        }
    }
}

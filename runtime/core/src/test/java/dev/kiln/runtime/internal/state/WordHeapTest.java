package dev.kiln.runtime.internal.state;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertNull;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Random;
import org.junit.jupiter.api.Test;

class WordHeapTest {
    private static final int WORDS_A_ROUND = 2 * WordMemory.FIRST_PAGED;

    private final WordHeap heap = new WordHeap();
    private final List<Integer> blocks = new ArrayList<>();
    private final Random random = new Random(1);

    /** Each round has sizes of its own, which the blocks that the round before has freed do not fit. */
    @Test
    void freedMemoryServesBlocksOfAnySizeAndSurvivorsKeepTheirWords() {
        int highest = 0;
        for (int size : new int[] {40, 700, 9, 40_000, 130}) {
            for (int words = 0; words < WORDS_A_ROUND; words += size) {
                highest = Math.max(highest, allocate(size + random.nextInt(3)));
            }
            Collections.shuffle(blocks, random);
            blocks.forEach(this::check);
            while (blocks.size() > 10) {
                heap.free(blocks.remove(blocks.size() - 1));
            }
            heap.trim();
            blocks.forEach(this::check);
        }
        assertTrue(highest < 1.5 * WORDS_A_ROUND, "the heap grew to " + highest);
        blocks.forEach(heap::free);
        assertEquals(0, heap.bytes());
    }

    @Test
    void runsThatOverlapAreCopiedWholeAcrossPages() {
        int block = heap.allocate(WORDS_A_ROUND), start = WordMemory.FIRST_PAGED - 5;
        for (int i = 0; i < 50_000; i++) {
            heap.setInt(start + i, i);
        }
        heap.copy(start, start + 3, 50_000);
        heap.copy(start + 3, start - 2, 50_000);
        for (int i = 0; i < 50_000; i++) {
            assertEquals(i, heap.getInt(start - 2 + i));
        }
        assertEquals(WORDS_A_ROUND, heap.size(block));
    }

    private int allocate(int size) {
        int block = heap.allocate(size);
        for (int at = block; at < block + size; at++) {
            assertEquals(0, heap.getInt(at));
            assertNull(heap.getReference(at));
            heap.setInt(at, block - at - 1);
        }
        heap.setString(block + size / 2, "kept");
        blocks.add(block);
        return block;
    }

    private void check(int block) {
        for (int at = block; at < block + heap.size(block); at++) {
            assertEquals(block - at - 1, heap.getInt(at));
        }
        assertEquals("kept", heap.getString(block + heap.size(block) / 2));
    }
}

package dev.kiln.runtime.internal.state;

import java.util.Arrays;

/**
 * Decides where the blocks of a {@link WordHeap} lie. A block follows a word that holds its size. A freed block waits on a list
 * for another of its size. Once a large heap has many such blocks, neighbours among them are joined into holes, which serve any
 * size, and whose pages are given back.
 */
final class BlockAllocator {
    private static final int NO_END = Integer.MAX_VALUE;

    /** Fewer listed words than this are not worth joining. */
    private static final int LEAST_WASTE = 1 << 20;

    private final WordMemory words;

    /** The first freed block of each size. Its first word holds the next. */
    private int[] freeBySize = new int[64];

    /** The first and the end address of each hole, in order. A hole's first word holds minus its length. */
    private final HandleList holes = new HandleList();

    private int holesTaken;

    /** The run from which new blocks are being cut: a hole, or with {@link #NO_END} all that follows the last block. */
    private int next = 1, limit = NO_END;

    /** The address after the last block. */
    private int end = 1;

    /** The words of the blocks that are in use, and of those on the lists, with their sizes. */
    private int inUse, listed;

    BlockAllocator(WordMemory words) {
        this.words = words;
    }

    int wordsInUse() {
        return inUse;
    }

    /** A block of zeros. Its size is at least 1. */
    int allocate(int size) {
        if (size >= freeBySize.length) {
            freeBySize = Arrays.copyOf(freeBySize, size * 2);
        }
        int block = freeBySize[size];
        if (block == 0) {
            block = cut(size);
        } else {
            freeBySize[size] = words.get(block);
            listed -= size + 1;
        }
        inUse += size + 1;
        words.zero(block, size);
        return block;
    }

    void free(int block) {
        int size = words.get(block - 1);
        inUse -= size + 1;
        listed += size + 1;
        words.set(block, freeBySize[size]);
        freeBySize[size] = block;
    }

    /** Joins the freed blocks, if they are a large share of a large heap. */
    void trim() {
        if (end > WordMemory.FIRST_PAGED && listed > Math.max(LEAST_WASTE, inUse / 8)) {
            closeRun();
            markListed();
            findHoles();
        }
    }

    private int cut(int size) {
        trim();
        while (size >= limit - next) {
            closeRun();
            boolean isHole = holesTaken < holes.size();
            next = isHole ? (int) holes.get(holesTaken++) : end;
            limit = isHole ? (int) holes.get(holesTaken++) : NO_END;
        }
        int block = next + 1;
        next = block + size;
        if (next > end) {
            end = next;
            words.reach(end);
        }
        words.set(block - 1, size);
        return block;
    }

    /** Leaves what is left of the hole in use as a hole that the next joining will find. */
    private void closeRun() {
        if (limit != NO_END && next < limit) {
            words.set(next, next - limit);
        }
        limit = next;
    }

    /** Empties the lists, and makes a hole of each block that was on them. */
    private void markListed() {
        for (int size = 1; size < freeBySize.length; size++) {
            for (int block = freeBySize[size]; block != 0; block = words.get(block)) {
                words.set(block - 1, -size - 1);
            }
            freeBySize[size] = 0;
        }
        listed = 0;
    }

    private void findHoles() {
        holes.clear();
        holesTaken = 0;
        for (int at = 1; at < end; ) {
            int first = at;
            while (at < end && words.get(at) < 0) {
                at -= words.get(at);
            }
            if (at == first) {
                at += words.get(at) + 1;
            } else if (at == end) {
                end = first;
                words.release(end, NO_END);
            } else {
                words.set(first, first - at);
                words.release(first + 1, at);
                holes.add(first);
                holes.add(at);
            }
        }
    }
}

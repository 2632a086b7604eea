package dev.kiln.runtime.internal.combat;

import dev.kiln.runtime.internal.Target;
import dev.kiln.runtime.internal.math.Scalars;
import dev.kiln.runtime.internal.store.HandleList;
import java.util.Arrays;

/**
 * Finds which of many squares overlap, in time that grows in line with their number. Each square is in a group, and is
 * active or passive. Squares of one group never pair, nor do two passive ones, and a crowd of those costs no more for
 * being in one place.
 */
final class PairFinder {
    private static final int GROUPS = Target.MAX_TEAM + 1;
    private static final int MAX_CELLS_A_SIDE = 1024;
    private static final float SQUARES_A_CELL = 1.5f;

    /** The words of a square: its least and greatest x and y. */
    private static final int LEFT = 0, BOTTOM = 1, RIGHT = 2, TOP = 3, WORDS = 4;

    private float[] boxes = {};

    /** A square's group, plus {@link #GROUPS} if it is passive. In a cell they lie in this order. */
    private byte[] ranks = {};

    private int[] byRank = {};
    private final int[] rankEnds = new int[2 * GROUPS];
    private int[] cellEnds = {};
    private int[] members = {};
    private int size;

    /** The box round the active squares, which the cells cover. */
    private float xMin, yMin, xMax, yMax;

    private float cellsPerUnit;
    private int columns, rows;

    void clear() {
        size = 0;
    }

    /** Adds a square by its centre and half its side. Squares are numbered from 0 as they are added. */
    void add(float x, float y, float half, int group, boolean active) {
        if (size == ranks.length) {
            ranks = Arrays.copyOf(ranks, Math.max(16, 2 * size));
            boxes = Arrays.copyOf(boxes, ranks.length * WORDS);
            byRank = new int[ranks.length];
        }
        int at = size * WORDS;
        boxes[at + LEFT] = x - half;
        boxes[at + BOTTOM] = y - half;
        boxes[at + RIGHT] = x + half;
        boxes[at + TOP] = y + half;
        ranks[size++] = (byte) (active ? group : GROUPS + group);
    }

    static int first(long pair) {
        return (int) (pair >> Integer.SIZE);
    }

    static int second(long pair) {
        return (int) pair;
    }

    /** Replaces a list's contents with each overlap, both ways round, in order of the first square and then the second. */
    void find(HandleList pairs) {
        pairs.clear();
        layCells();
        fillCells(sortByRank());
        for (int cell = 0, from = 0; cell < columns * rows; from = cellEnds[cell++]) {
            int end = cellEnds[cell];
            if (end - from > 1 && ranks[members[from]] != ranks[members[end - 1]]) {
                search(cell, from, end, pairs);
            }
        }
        pairs.sort();
    }

    private void search(int cell, int from, int end, HandleList pairs) {
        for (int i = from, others = from; i < end && ranks[members[i]] < GROUPS; i++) {
            int rank = ranks[members[i]];
            while (others < end && ranks[members[others]] <= rank) {
                others++;
            }
            for (int j = others; j < end; j++) {
                if (ranks[members[j]] != GROUPS + rank && meetIn(cell, members[i] * WORDS, members[j] * WORDS)) {
                    pairs.add((long) members[i] << Integer.SIZE | members[j]);
                    pairs.add((long) members[j] << Integer.SIZE | members[i]);
                }
            }
        }
    }

    /** Whether two squares overlap, with the least corner of the overlap in a cell: so of all that they share, just one says so. */
    private boolean meetIn(int cell, int a, int b) {
        return boxes[a + LEFT] <= boxes[b + RIGHT]
                && boxes[b + LEFT] <= boxes[a + RIGHT]
                && boxes[a + BOTTOM] <= boxes[b + TOP]
                && boxes[b + BOTTOM] <= boxes[a + TOP]
                && cell
                        == row(Math.max(boxes[a + BOTTOM], boxes[b + BOTTOM])) * columns
                                + column(Math.max(boxes[a + LEFT], boxes[b + LEFT]));
    }

    /** Chooses cells that hold a few squares each, but are not so small that a square spans many. */
    private void layCells() {
        float left = Float.POSITIVE_INFINITY, bottom = left, right = -left, top = -left, sides = 0;
        for (int i = 0, at = 0; i < size; i++, at += WORDS) {
            if (ranks[i] < GROUPS) {
                left = boxes[at + LEFT] < left ? boxes[at + LEFT] : left;
                bottom = boxes[at + BOTTOM] < bottom ? boxes[at + BOTTOM] : bottom;
                right = boxes[at + RIGHT] > right ? boxes[at + RIGHT] : right;
                top = boxes[at + TOP] > top ? boxes[at + TOP] : top;
            }
            sides += boxes[at + RIGHT] - boxes[at + LEFT];
        }
        xMin = left;
        yMin = bottom;
        xMax = right;
        yMax = top;
        float side = Math.max(Scalars.sqrt((right - left) * (top - bottom) * SQUARES_A_CELL / size), 2 * sides / size);
        cellsPerUnit = 1 / Math.max(side, Math.max(right - left, top - bottom) / MAX_CELLS_A_SIDE + Terrain.SLACK);
        columns = Scalars.clamp((int) ((right - left) * cellsPerUnit), 0, MAX_CELLS_A_SIDE) + 1;
        rows = Scalars.clamp((int) ((top - bottom) * cellsPerUnit), 0, MAX_CELLS_A_SIDE) + 1;
    }

    /** Fills {@link #byRank} with the squares that reach the cells, and returns how many do. */
    private int sortByRank() {
        Arrays.fill(rankEnds, 0);
        for (int i = 0; i < size; i++) {
            rankEnds[ranks[i]] += reachesCells(i) ? 1 : 0;
        }
        int count = accumulate(rankEnds, rankEnds.length);
        for (int i = 0; i < size; i++) {
            if (reachesCells(i)) {
                byRank[rankEnds[ranks[i]]++] = i;
            }
        }
        return count;
    }

    private boolean reachesCells(int square) {
        int at = square * WORDS;
        return ranks[square] < GROUPS
                || (boxes[at + LEFT] <= xMax
                        && boxes[at + RIGHT] >= xMin
                        && boxes[at + BOTTOM] <= yMax
                        && boxes[at + TOP] >= yMin);
    }

    /** Sorts squares into cells by counting, each into every cell that it overlaps. */
    private void fillCells(int count) {
        if (cellEnds.length < columns * rows) {
            cellEnds = new int[2 * columns * rows];
        }
        Arrays.fill(cellEnds, 0, columns * rows, 0);
        for (int i = 0; i < count; i++) {
            visitCells(byRank[i], false);
        }
        int total = accumulate(cellEnds, columns * rows);
        if (members.length < total) {
            members = new int[2 * total];
        }
        for (int i = 0; i < count; i++) {
            visitCells(byRank[i], true);
        }
    }

    private void visitCells(int square, boolean fill) {
        int at = square * WORDS;
        int firstColumn = column(boxes[at + LEFT]);
        int lastColumn = column(boxes[at + RIGHT]);
        for (int row = row(boxes[at + BOTTOM]), lastRow = row(boxes[at + TOP]); row <= lastRow; row++) {
            for (int cell = row * columns + firstColumn; cell <= row * columns + lastColumn; cell++) {
                int place = cellEnds[cell]++;
                if (fill) {
                    members[place] = square;
                }
            }
        }
    }

    /** Turns counts into the places where their runs start, and returns their sum. */
    private static int accumulate(int[] counts, int length) {
        int total = 0;
        for (int i = 0; i < length; i++) {
            int count = counts[i];
            counts[i] = total;
            total += count;
        }
        return total;
    }

    private int column(float x) {
        return Scalars.clamp((int) ((x - xMin) * cellsPerUnit), 0, columns - 1);
    }

    private int row(float y) {
        return Scalars.clamp((int) ((y - yMin) * cellsPerUnit), 0, rows - 1);
    }
}

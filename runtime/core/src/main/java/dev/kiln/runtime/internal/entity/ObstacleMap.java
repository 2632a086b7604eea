package dev.kiln.runtime.internal.entity;

import dev.kiln.runtime.combat.Obstacle;
import dev.kiln.runtime.internal.state.SnapshotArchive;
import java.util.BitSet;

/** The rocks and walls that have been put on tiles, on either side of tile 0,0. */
final class ObstacleMap {
    /** Columns and rows go from minus this to one less than it. */
    private static final int REACH = Terrain.MAX_SIDE;

    private final BitSet filled = new BitSet(), walls = new BitSet();
    private int count;

    /** No obstacle lies outside these columns and rows. */
    private int left, bottom, right, top;

    static boolean reaches(int column, int row) {
        return column >= -REACH && column < REACH && row >= -REACH && row < REACH;
    }

    boolean isEmpty() {
        return count == 0;
    }

    int firstColumnFrom(int column) {
        return Math.max(left, column);
    }

    int lastColumnTo(int column) {
        return Math.min(right, column);
    }

    int firstRowFrom(int row) {
        return Math.max(bottom, row);
    }

    int lastRowTo(int row) {
        return Math.min(top, row);
    }

    boolean holds(int column, int row) {
        return reaches(column, row) && filled.get(bitOf(column, row));
    }

    /** False only if no obstacle lies within some spans of a point, across and up. All are in tiles from the least corner of tile 0,0. */
    boolean mayLieWithin(float x, float y, float spanX, float spanY) {
        // Casting rounds toward 0, which is down once the tiles that it reaches are all made positive.
        int fromColumn = (int) (x - spanX + REACH) - REACH, toColumn = (int) (x + spanX + REACH) - REACH;
        int fromRow = (int) (y - spanY + REACH) - REACH, toRow = (int) (y + spanY + REACH) - REACH;
        int spread = (toColumn - fromColumn) | (toRow - fromRow);
        return holds(fromColumn, fromRow)
                || (spread != 0
                        && (spread != 1
                                || holds(toColumn, fromRow)
                                || holds(fromColumn, toRow)
                                || holds(toColumn, toRow)));
    }

    Obstacle at(int column, int row) {
        return !holds(column, row) ? Obstacle.NONE : walls.get(bitOf(column, row)) ? Obstacle.WALL : Obstacle.ROCK;
    }

    /** Takes a tile that it {@link #reaches}. */
    void set(int column, int row, Obstacle obstacle) {
        count += (obstacle == Obstacle.NONE ? 0 : 1) - (holds(column, row) ? 1 : 0);
        filled.set(bitOf(column, row), obstacle != Obstacle.NONE);
        walls.set(bitOf(column, row), obstacle == Obstacle.WALL);
        left = Math.min(left, column);
        right = Math.max(right, column);
        bottom = Math.min(bottom, row);
        top = Math.max(top, row);
    }

    void clear() {
        filled.clear();
        walls.clear();
        count = 0;
        left = 0;
        right = 0;
        bottom = 0;
        top = 0;
    }

    void archive(SnapshotArchive archive) {
        int saved = archive.of(count);
        for (int i = 0; i < saved && archive.isLoading(); i++) {
            set(archive.of(0), archive.of(0), archive.of(false) ? Obstacle.WALL : Obstacle.ROCK);
        }
        for (int bit = filled.nextSetBit(0); bit >= 0 && !archive.isLoading(); bit = filled.nextSetBit(bit + 1)) {
            archive.of(unfold(bit % (2 * REACH)));
            archive.of(unfold(bit / (2 * REACH)));
            archive.of(walls.get(bit));
        }
    }

    private static int bitOf(int column, int row) {
        return fold(row) * 2 * REACH + fold(column);
    }

    /** Numbers 0, -1, 1, -2 and so on from 0 up, so that a small arena takes few bits. */
    private static int fold(int signed) {
        return signed << 1 ^ signed >> 31;
    }

    private static int unfold(int folded) {
        return folded >>> 1 ^ -(folded & 1);
    }
}

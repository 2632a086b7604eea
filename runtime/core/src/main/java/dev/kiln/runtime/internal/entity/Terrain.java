package dev.kiln.runtime.internal.entity;

import dev.kiln.runtime.combat.Obstacle;
import dev.kiln.runtime.internal.bullet.SweptPathColumns;
import dev.kiln.runtime.internal.math.Scalars;
import dev.kiln.runtime.internal.math.Vectors;
import dev.kiln.runtime.internal.script.RunningWorld;
import dev.kiln.runtime.internal.spatial.Region;
import dev.kiln.runtime.internal.state.SnapshotArchive;

/** The arena as tiles, and the obstacles on them. Everything outside the arena is wall. Tile 0,0 lies at the corner that the arena had as the battle began, and stays there when the arena changes. */
public final class Terrain {
    /** World units across a tile. */
    public static final float TILE = 10;

    public static final int MAX_SIDE = 1024;

    /** What {@link #trace} returns when nothing is in the way. */
    public static final float CLEAR = 2;

    /** Room for rounding, in tiles. */
    public static final float SLACK = 1e-3f;

    /** How many tiles a line can be followed through in the time of a script's step. */
    private static final int TILES_A_STEP = 4;

    private final RunningWorld stage;
    private boolean anchored;

    /** The least corner of tile 0,0 in world units, once it is {@link #anchored}. */
    private float originX, originY;

    private boolean grid;

    final ObstacleMap obstacles = new ObstacleMap();

    /** How many times the tiles have changed. */
    private int edits;

    public final TileSprites art = new TileSprites();

    /** The tile that the latest {@link #trace} met, and the axes along which that would turn a shot back. */
    public int metColumn, metRow;

    public boolean turnsX, turnsY;

    Terrain(RunningWorld stage) {
        this.stage = stage;
    }

    /** The column or row that a coordinate lies in. */
    public static int tile(float at) {
        return (int) Math.floor(at + 0.5f);
    }

    public void lay(int columns, int rows, boolean grid) {
        empty();
        this.grid = grid;
        stage.setArena(-columns * TILE / 2, -rows * TILE / 2, columns * TILE, rows * TILE);
        anchor();
    }

    /** Fixes the tiles where they now are. */
    void anchor() {
        originX = originX();
        originY = originY();
        anchored = true;
    }

    private float originX() {
        return anchored ? originX : stage.arena.xMin();
    }

    private float originY() {
        return anchored ? originY : stage.arena.yMin();
    }

    /** The arena's left edge, in tiles. */
    public float left() {
        return tileX(stage.arena.xMin());
    }

    public float right() {
        return tileX(stage.arena.xMax());
    }

    public float bottom() {
        return tileY(stage.arena.yMin());
    }

    public float top() {
        return tileY(stage.arena.yMax());
    }

    /** 0, or less if the arena has grown to the left. */
    public int firstColumn() {
        return Scalars.clamp(tile(left() + SLACK), -MAX_SIDE, 0);
    }

    public int firstRow() {
        return Scalars.clamp(tile(bottom() + SLACK), -MAX_SIDE, 0);
    }

    /** One more than the last column that is in the arena. */
    public int columns() {
        return (int) Math.ceil(right() + 0.5f - SLACK);
    }

    public int rows() {
        return (int) Math.ceil(top() + 0.5f - SLACK);
    }

    /** Whether any of a tile is in the arena. */
    public boolean isInside(int column, int row) {
        return stage.arena.holds(worldX(column), worldY(row), (0.5f - SLACK) * TILE);
    }

    /** Whether a circle reaches into an obstacle or out of the arena. */
    public boolean overlaps(float x, float y, float radius) {
        if (x - radius < left() || x + radius > right() || y - radius < bottom() || y + radius > top()) {
            return true;
        }
        int lastColumn = obstacles.lastColumnTo(tile(x + radius)), lastRow = obstacles.lastRowTo(tile(y + radius));
        chargeArea(2 * radius, 2 * radius);
        for (int row = obstacles.firstRowFrom(tile(y - radius)); row <= lastRow; row++) {
            for (int column = obstacles.firstColumnFrom(tile(x - radius)); column <= lastColumn; column++) {
                if (holdsObstacle(column, row)
                        && Vectors.dist(Math.max(0, Math.abs(x - column) - 0.5f), Math.max(0, Math.abs(y - row) - 0.5f))
                                < radius) {
                    return true;
                }
            }
        }
        return false;
    }

    /** A number that differs after any change to the obstacles or the arena. */
    long version() {
        return (long) stage.arena.version() << 32 | (edits & Integer.MAX_VALUE);
    }

    public boolean isGrid() {
        return grid;
    }

    public boolean hasObstacles() {
        return !obstacles.isEmpty();
    }

    public boolean isBare() {
        return !anchored && obstacles.isEmpty() && art.isEmpty();
    }

    public float tileX(float worldX) {
        return (worldX - originX()) / TILE - 0.5f;
    }

    public float tileY(float worldY) {
        return (worldY - originY()) / TILE - 0.5f;
    }

    public float worldX(float tileX) {
        return originX() + (tileX + 0.5f) * TILE;
    }

    public float worldY(float tileY) {
        return originY() + (tileY + 0.5f) * TILE;
    }

    public Obstacle at(int column, int row) {
        if (!isInside(column, row)) {
            return Obstacle.WALL;
        }
        return obstacles.at(column, row);
    }

    public boolean isSolid(int column, int row) {
        return at(column, row) != Obstacle.NONE;
    }

    public boolean isBlocked(float x, float y) {
        return Float.isNaN(x + y) || isSolid(tile(x), tile(y));
    }

    /**
     * Rules out most of some steps as clear of obstacles and edges. It writes the indices of the rest into an array, in order, and
     * returns how many they are.
     */
    public int sift(SweptPathColumns steps, int count, int[] into) {
        float[] x = steps.middleX, y = steps.middleY, halfX = steps.halfX, halfY = steps.halfY;
        float centerX = stage.arena.centerX(), centerY = stage.arena.centerY();
        float roomX = stage.arena.width() / 2 - SLACK * TILE, roomY = stage.arena.height() / 2 - SLACK * TILE;
        int kept = 0;
        for (int i = 0; i < count; i++) {
            float spanX = Math.abs(halfX[i]) + SLACK * TILE, spanY = Math.abs(halfY[i]) + SLACK * TILE;
            boolean inside = Math.abs(x[i] - centerX) + spanX <= roomX && Math.abs(y[i] - centerY) + spanY <= roomY;
            if (!inside
                    || (!obstacles.isEmpty()
                            && obstacles.mayLieWithin(
                                    (x[i] - originX) * (1 / TILE),
                                    (y[i] - originY) * (1 / TILE),
                                    spanX * (1 / TILE),
                                    spanY * (1 / TILE)))) {
                into[kept++] = i;
            }
        }
        return kept;
    }

    /** Whether a rock or a wall has been put on a tile. */
    boolean holdsObstacle(int column, int row) {
        return obstacles.holds(column, row);
    }

    /** Whether a tile is one that {@link #set} takes. */
    public boolean takesObstacle(int column, int row) {
        return ObstacleMap.reaches(column, row)
                && column >= firstColumn()
                && column < columns()
                && row >= firstRow()
                && row < rows();
    }

    /** Fills or empties a tile of the arena. */
    public void set(int column, int row, Obstacle obstacle) {
        anchor();
        edits++;
        obstacles.set(column, row, obstacle);
    }

    public void breakRock(int column, int row) {
        if (at(column, row) == Obstacle.ROCK) {
            set(column, row, Obstacle.NONE);
        }
    }

    /** Destroys the rocks whose centres lie within a margin of an area. */
    public void breakRocks(Region area, float margin) {
        chargeArea(area.right() - area.left(), area.top() - area.bottom());
        int lastColumn = obstacles.lastColumnTo((int) Math.floor(area.right() + margin));
        int lastRow = obstacles.lastRowTo((int) Math.floor(area.top() + margin));
        for (int row = obstacles.firstRowFrom(tile(area.bottom() - margin)); row <= lastRow; row++) {
            for (int column = obstacles.firstColumnFrom(tile(area.left() - margin)); column <= lastColumn; column++) {
                if (holdsObstacle(column, row) && area.touches(column, row, margin)) {
                    breakRock(column, row);
                }
            }
        }
    }

    /** The share of a straight way at which a point enters an obstacle, or {@link #CLEAR}. It slips diagonally past corners. */
    public float trace(float x, float y, float wayX, float wayY) {
        int column = tile(x);
        int row = tile(y);
        int stepX = wayX > 0 ? 1 : -1;
        int stepY = wayY > 0 ? 1 : -1;
        float tie = SLACK / Vectors.dist(wayX, wayY);

        float share = 0;
        turnsX = true;
        turnsY = true;
        for (int crossed = 1; !isSolid(column, row); crossed++) {
            if (crossed % TILES_A_STEP == 0) {
                stage.guard.chargeScript(1);
            }
            float toColumn = wayX == 0 ? Float.POSITIVE_INFINITY : (column + stepX * 0.5f - x) / wayX;
            float toRow = wayY == 0 ? Float.POSITIVE_INFINITY : (row + stepY * 0.5f - y) / wayY;
            share = Math.min(toColumn, toRow);
            if (!(share <= 1)) {
                return CLEAR;
            }
            boolean crossesX = toColumn <= toRow + tie;
            boolean crossesY = toRow <= toColumn + tie;
            boolean besideX = isSolid(column + stepX, row);
            boolean besideY = isSolid(column, row + stepY);
            turnsX = crossesX && (!crossesY || besideX || !besideY);
            turnsY = crossesY && (!crossesX || besideY || !besideX);
            column += crossesX ? stepX : 0;
            row += crossesY ? stepY : 0;
        }
        metColumn = column;
        metRow = row;
        return Math.max(0, share);
    }

    /** Counts a script's going through the obstacles in a box. */
    private void chargeArea(float width, float height) {
        if (!obstacles.isEmpty()) {
            stage.guard.chargeScript(
                    (int) (Math.min(width, MAX_SIDE) * Math.min(height, MAX_SIDE)) / (8 * TILES_A_STEP));
        }
    }

    /** Forgets the art as well as the obstacles. */
    public void clear() {
        art.clear();
        empty();
    }

    private void empty() {
        edits++;
        anchored = false;
        originX = 0;
        originY = 0;
        grid = false;
        obstacles.clear();
    }

    public void archive(SnapshotArchive archive) {
        anchored = archive.of(anchored);
        originX = archive.of(originX);
        originY = archive.of(originY);
        grid = archive.of(grid);
        art.archive(archive);
        obstacles.archive(archive);
    }
}

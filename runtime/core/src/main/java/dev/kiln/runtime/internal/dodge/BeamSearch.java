package dev.kiln.runtime.internal.dodge;

import dev.kiln.runtime.internal.math.Scalars;
import dev.kiln.runtime.internal.math.Vectors;
import dev.kiln.runtime.internal.spatial.Bounds;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;

/**
 * The cheapest ways that are still open, grown a few ticks at a time. Ways that end in one cell compete, so the beam spreads
 * over the arena, while each way keeps its exact position. A way pays for passing close to hazards, for being near the edges
 * or far from home, and a little for moving.
 */
final class BeamSearch {
    /** Costs for one tick, beside up to 1 for the gap to the nearest hazard. */
    private static final float EDGE_COST = 0.2f, ROAM_COST = 0.3f, MOVE_COST = 0.01f;

    /** A narrower gap is taken for a hit, since a plan's arithmetic is not quite the world's. */
    private static final float LEAST_GAP = 0.02f;

    /** The gap past which there is nothing to gain, and the distance from an edge likewise, as shares of the shorter side. */
    private static final float COMFORT = 1 / 40f, EDGE = 1 / 8f;

    private static final int MOST_CELLS_A_SIDE = 512;

    /** The ends of some ways, cheapest first, and which way of the layer before each goes on from. */
    @SuppressWarnings("ArrayRecordComponent") // They are never changed or compared.
    private record Layer(int ticks, float[] x, float[] y, int[] parent) {}

    private final List<Layer> layers = new ArrayList<>();
    private final Bounds room = new Bounds(), box = new Bounds();
    private final PlayerMoves moves;
    private final float radius, homeX, homeY;
    private float[] costs = {0};
    private long work;

    /** The ways of the layer that is being made, and the number of each cell's, from 1. */
    private float[] newX = new float[64], newY = new float[64], newCost = new float[64];

    private int[] newParent = new int[64], cells = {};
    private int newCount;

    BeamSearch(PlayerMoves moves, float x, float y, float radius, float homeX, float homeY) {
        this.moves = moves;
        this.radius = radius;
        this.homeX = homeX;
        this.homeY = homeY;
        layers.add(new Layer(0, new float[] {x}, new float[] {y}, new int[1]));
    }

    long work() {
        return work;
    }

    /** Goes on through some ticks, and keeps at most a number of ways. If none is left it stays as it was, and says false. */
    boolean extend(List<HazardGrid> ticks, int width) {
        Layer last = layers.get(layers.size() - 1);
        float reach = ticks.size() * moves.stride;
        frame(last, ticks, reach);
        float comfort = COMFORT * shorterSide(ticks.get(0).hazards.arena);
        ticks.forEach(tick -> tick.index(box, moves.stride, radius, comfort));
        float side =
                Math.max(reach / 2, Math.max(comfort / 64, Math.max(box.width(), box.height()) / MOST_CELLS_A_SIDE));
        int columns = (int) (box.width() / side) + 2, size = columns * ((int) (box.height() / side) + 2);
        cells = cells.length < size ? new int[2 * size] : cells;
        Arrays.fill(cells, 0, size, 0);
        newCount = 0;
        for (int way = 0; way < costs.length; way++) {
            float fromX = last.x[way], fromY = last.y[way];
            for (int move = 0; move < moves.count() && (layers.size() == 1 || isInRoom(fromX, fromY)); move++) {
                float wantedX = fromX + moves.x(move) * ticks.size(), wantedY = fromY + moves.y(move) * ticks.size();
                float x = Scalars.clamp(wantedX, room.xMin(), room.xMax());
                float y = Scalars.clamp(wantedY, room.yMin(), room.yMax());
                if ((x != wantedX || y != wantedY) && (moves.keyboard || Vectors.dist(x - fromX, y - fromY) > reach)) {
                    continue;
                }
                int row = (int) ((y - box.yMin()) / side), cell = row * columns + (int) ((x - box.xMin()) / side);
                float limit = cells[cell] == 0 ? Float.POSITIVE_INFINITY : newCost[cells[cell] - 1];
                float cost = costs[way] + ticks.size() * (placeCost(x, y) + (move == 0 ? 0 : MOVE_COST));
                cost = addDanger(cost, limit, ticks, fromX, fromY, x, y, comfort);
                if (cost < limit) {
                    keep(cell, x, y, cost, way);
                }
            }
        }
        work += 2L * costs.length * moves.count() + size / 16;
        ticks.forEach(tick -> work += tick.takeWork());
        if (newCount > 0) {
            addLayer(ticks.size(), width);
        }
        return newCount > 0;
    }

    /** The cheapest way, as an x and a y for each tick. */
    float[] best() {
        float[] points = new float[2 * layers.stream().mapToInt(Layer::ticks).sum()];
        int at = points.length;
        for (int number = layers.size() - 1, way = 0; number > 0; way = layers.get(number--).parent[way]) {
            Layer layer = layers.get(number), before = layers.get(number - 1);
            for (int tick = layer.ticks; tick > 0; tick--) {
                points[--at] = between(before.y[layer.parent[way]], layer.y[way], tick, layer.ticks);
                points[--at] = between(before.x[layer.parent[way]], layer.x[way], tick, layer.ticks);
            }
        }
        return points;
    }

    /** Finds the room that the player has all through some ticks, and a box round all that the ways can reach. */
    private void frame(Layer last, List<HazardGrid> ticks, float reach) {
        float left = -Float.MAX_VALUE, bottom = left, right = Float.MAX_VALUE, top = right;
        for (HazardGrid tick : ticks) {
            Bounds arena = tick.hazards.arena;
            left = Math.max(left, arena.xMin() + moves.inset);
            bottom = Math.max(bottom, arena.yMin() + moves.inset);
            right = Math.min(right, arena.xMax() - moves.inset);
            top = Math.min(top, arena.yMax() - moves.inset);
        }
        room.set(left, bottom, Math.max(0, right - left), Math.max(0, top - bottom));
        left = bottom = Float.MAX_VALUE;
        right = top = -Float.MAX_VALUE;
        for (int way = 0; way < costs.length; way++) {
            left = Math.min(left, last.x[way] - reach);
            bottom = Math.min(bottom, last.y[way] - reach);
            right = Math.max(right, last.x[way] + reach);
            top = Math.max(top, last.y[way] + reach);
        }
        box.set(left, bottom, right - left, top - bottom);
    }

    private boolean isInRoom(float x, float y) {
        return x >= room.xMin() && x <= room.xMax() && y >= room.yMin() && y <= room.yMax();
    }

    private float placeCost(float x, float y) {
        float side = shorterSide(room) + LEAST_GAP;
        float toEdge = Math.min(
                room.width() / 2 - Math.abs(x - room.centerX()), room.height() / 2 - Math.abs(y - room.centerY()));
        float cornered = Math.max(0, 1 - toEdge / (EDGE * side));
        return EDGE_COST * cornered * cornered + ROAM_COST * Vectors.distSqr(x - homeX, y - homeY) / (side * side);
    }

    /** Adds the cost of the gaps along a move. It gives up at a limit, and a hit costs infinity. */
    private static float addDanger(
            float cost, float limit, List<HazardGrid> ticks, float ax, float ay, float bx, float by, float comfort) {
        float total = cost, x = ax, y = ay;
        for (int tick = 1; tick <= ticks.size() && total < limit; tick++) {
            float nextX = between(ax, bx, tick, ticks.size()), nextY = between(ay, by, tick, ticks.size());
            float gap = ticks.get(tick - 1).gap(x, y, nextX, nextY), closeness = 1 - gap / comfort;
            total = gap > LEAST_GAP ? total + closeness * closeness : Float.POSITIVE_INFINITY;
            x = nextX;
            y = nextY;
        }
        return total;
    }

    private void keep(int cell, float x, float y, float cost, int parent) {
        if (newCount == newX.length) {
            newX = Arrays.copyOf(newX, 2 * newCount);
            newY = Arrays.copyOf(newY, 2 * newCount);
            newCost = Arrays.copyOf(newCost, 2 * newCount);
            newParent = Arrays.copyOf(newParent, 2 * newCount);
        }
        cells[cell] = cells[cell] == 0 ? ++newCount : cells[cell];
        int way = cells[cell] - 1;
        newX[way] = x;
        newY[way] = y;
        newCost[way] = cost;
        newParent[way] = parent;
    }

    private void addLayer(int ticks, int width) {
        // No cost is negative, so their bits sort as they do.
        long[] order = new long[newCount];
        Arrays.setAll(order, way -> (long) Float.floatToIntBits(newCost[way]) << Integer.SIZE | way);
        Arrays.sort(order);
        int count = Math.min(width, newCount);
        Layer layer = new Layer(ticks, new float[count], new float[count], new int[count]);
        costs = new float[count];
        for (int i = 0; i < count; i++) {
            int way = (int) order[i];
            layer.x[i] = newX[way];
            layer.y[i] = newY[way];
            layer.parent[i] = newParent[way];
            costs[i] = newCost[way];
        }
        layers.add(layer);
    }

    private static float between(float from, float to, int tick, int ticks) {
        return tick == ticks ? to : from + (to - from) * tick / ticks;
    }

    private static float shorterSide(Bounds bounds) {
        return Math.min(bounds.width(), bounds.height());
    }
}

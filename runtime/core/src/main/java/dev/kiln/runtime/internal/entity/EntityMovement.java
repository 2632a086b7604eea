package dev.kiln.runtime.internal.entity;

import dev.kiln.runtime.internal.math.Scalars;
import dev.kiln.runtime.internal.math.Ticks;
import dev.kiln.runtime.internal.math.Vectors;
import dev.kiln.runtime.internal.state.SnapshotArchive;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** How an entity moves and is moved. Every move is instant, and stops short of obstacles and other units. */
public final class EntityMovement {
    /** The sine of 22.5 degrees: a direction with more than this along an axis steps along it. */
    private static final float OCTANT = 0.3827f;

    /** How far a blink comes back at a time, looking for a free spot. */
    private static final float BLINK_STEP = 0.125f;

    /** How many things one walk can slide along. */
    private static final int MAX_SLIDES = 3;

    /** How far from the edge a unit that is brought inside looks for room. */
    private static final int MAX_CONFINING_TILES = 8;

    /** Tiles between two circles within which a walker counts as touching the other. */
    private static final float TOUCH = 0.02f;

    private final Entity unit;
    private final PathFinder.Vacancy vacancy;

    /** The first tick in which it can walk, and step, again. */
    private int nextWalk, nextStep;

    private final RepeatTimer steps = new RepeatTimer();

    /** Its latest walk. */
    private float walkX, walkY;

    EntityMovement(Entity unit) {
        this.unit = unit;
        vacancy = (column, row) -> unit.registry.isVacant(column, row, unit);
    }

    /** Walks at a share of its speed, but no further than a distance. */
    void walk(float directionX, float directionY, float share, float furthest) {
        if (!(share > 0)) {
            return;
        }
        if (isOnGrid()) {
            step(directionX, directionY);
        } else if (unit.stage.ticks() >= nextWalk && isDirection(directionX, directionY) && isFree()) {
            nextWalk = unit.stage.ticks() + 1;
            unit.context.latestWalk = unit.stage.ticks();
            float stride = Math.min(furthest, speed() * Math.min(1, share) * Ticks.DT);
            long way = turned(
                    Vectors.normalizeX(directionX, directionY) * stride,
                    Vectors.normalizeY(directionX, directionY) * stride);
            unit.appearance.head(Vectors.unpackX(way), Vectors.unpackY(way));
            float fromX = unit.positionX();
            float fromY = unit.positionY();
            slideAlong(Vectors.unpackX(way), Vectors.unpackY(way));
            walkX = unit.positionX() - fromX;
            walkY = unit.positionY() - fromY;
        }
    }

    /** Walks along a path to a point, and returns whether there is one. */
    public boolean walkToward(float x, float y) {
        if (!Float.isFinite(x + y) || !unit.isAlive()) {
            return false;
        }
        PathFinder path = unit.context.paths;
        boolean found = true;
        float toX = x;
        float toY = y;
        if (unit.standsOnTerrain()) {
            found = isOnGrid()
                    ? path.step(unit.column(), unit.row(), x, y, vacancy)
                    : path.steer(unit.positionX(), unit.positionY(), unit.radius(), x, y);
            toX = path.x;
            toY = path.y;
        }
        float wayX = toX - unit.positionX();
        float wayY = toY - unit.positionY();
        float distance = Vectors.dist(wayX, wayY);
        Entity blocker = isOnGrid() || !unit.standsOnTerrain() ? null : blocker(wayX, wayY, x, y);
        if (blocker != null) {
            // Sliding alone would crawl round a unit that is nearly straight ahead, and stop at one that is.
            float alongX = unit.positionY() - blocker.positionY();
            float alongY = blocker.positionX() - unit.positionX();
            float side = Vectors.dot(alongX, alongY, wayX, wayY) < 0 ? -1 : 1;
            wayX = side * alongX;
            wayY = side * alongY;
        }
        walk(wayX, wayY, distance > Terrain.SLACK ? 1 : 0, distance);
        return found;
    }

    /** The oldest unit that it touches and would walk into; or null if there is none, or it has met one that stands on the goal. */
    private @Nullable Entity blocker(float wayX, float wayY, float goalX, float goalY) {
        List<Entity> near = unit.registry.near(
                unit.positionX(), unit.positionY(), unit.radius() + TOUCH, EntityRegistry.EVERY_TEAM);
        Entity oldest = null;
        for (int i = 0; i < near.size(); i++) {
            Entity other = near.get(i);
            float toX = other.positionX() - unit.positionX();
            float toY = other.positionY() - unit.positionY();
            if (isInTheWay(other)
                    && Vectors.dot(toX, toY, wayX, wayY) > 0
                    && Vectors.dist(toX, toY) < unit.radius() + other.radius() + TOUCH) {
                if (Vectors.dist(goalX - other.positionX(), goalY - other.positionY()) <= other.radius()) {
                    return null;
                }
                oldest = oldest == null || other.handle() < oldest.handle() ? other : oldest;
            }
        }
        return oldest;
    }

    /** Whether no obstacle lies on the straight line to a point. */
    public boolean canSee(float x, float y) {
        return Float.isFinite(x + y)
                && terrain().trace(unit.positionX(), unit.positionY(), x - unit.positionX(), y - unit.positionY())
                        == Terrain.CLEAR;
    }

    /** A walk counts for two ticks, so that the answer is the same before and after a tick in which the game moves it. */
    boolean isMoving() {
        int now = unit.stage.ticks();
        return now < nextStep || (now <= nextWalk && Vectors.dist(walkX, walkY) > Terrain.SLACK / 10);
    }

    /** Goes a way, and turns what is left of it along each thing that it meets, but never back. */
    private void slideAlong(float wantedX, float wantedY) {
        ObstacleCircleCast met = unit.registry.clearance;
        float wayX = wantedX;
        float wayY = wantedY;
        for (int i = 0; i < MAX_SLIDES && Vectors.dot(wayX, wayY, wantedX, wantedY) > 0; i++) {
            float rest = 1 - slide(wayX, wayY);
            float along = rest == 0 ? 0 : rest * Vectors.dot(wayX, wayY, -met.normalY, met.normalX);
            wayX = -met.normalY * along;
            wayY = met.normalX * along;
        }
    }

    /** A way as its statuses turn it, packed. */
    private long turned(float wayX, float wayY) {
        float angle = unit.statuses.moveAngle();
        return angle == 0
                ? Vectors.pack(wayX, wayY)
                : Vectors.pack(Vectors.rotateX(wayX, wayY, angle), Vectors.rotateY(wayX, wayY, angle));
    }

    public boolean step(float directionX, float directionY) {
        int now = unit.stage.ticks();
        float speed = now >= nextStep && isDirection(directionX, directionY) ? speed() : 0;
        if (speed == 0) {
            return false;
        }
        long way = turned(directionX, directionY);
        float wayX = Vectors.unpackX(way);
        float wayY = Vectors.unpackY(way);
        boolean stepped = hop(octant(wayX, wayY), octant(wayY, wayX));
        if (stepped) {
            unit.appearance.head(wayX, wayY);
            nextStep = RepeatTimer.later(now, steps.next(1 / speed, now == nextStep));
        }
        return stepped;
    }

    /** Brings one that the arena has shrunk past to the nearest spot inside where it can stand, or failing that just inside. */
    void confine() {
        Terrain terrain = terrain();
        float margin = isOnGrid() ? 0 : unit.radius();
        float x = within(unit.positionX(), terrain.left() + margin, terrain.right() - margin);
        float y = within(unit.positionY(), terrain.bottom() + margin, terrain.top() - margin);
        if (!unit.isAlive() || !unit.standsOnTerrain() || isInside(unit.positionX(), unit.positionY())) {
            return;
        }
        x = isOnGrid() ? Terrain.tile(x) : x;
        y = isOnGrid() ? Terrain.tile(y) : y;
        for (int ring = 0; ring <= MAX_CONFINING_TILES; ring++) {
            for (int up = -ring; up <= ring; up++) {
                for (int across = -ring; across <= ring; across += Math.abs(up) == ring ? 1 : 2 * ring) {
                    if (isInside(x + across, y + up) && canStand(x + across, y + up)) {
                        unit.relocate(x + across, y + up);
                        return;
                    }
                }
            }
        }
        unit.relocate(x, y);
    }

    private static float within(float at, float least, float most) {
        return least > most ? (least + most) / 2 : Scalars.clamp(at, least, most);
    }

    private boolean isInside(float x, float y) {
        Terrain terrain = terrain();
        return x >= terrain.left() && x < terrain.right() && y >= terrain.bottom() && y < terrain.top();
    }

    /** How far it has walked in this tick. Instant moves do not count, since no shot could lead them. */
    public float walkedX() {
        return unit.stage.ticks() < nextWalk ? walkX : 0;
    }

    public float walkedY() {
        return unit.stage.ticks() < nextWalk ? walkY : 0;
    }

    /** Moves by an offset if the whole way is free, and returns whether it did. */
    public boolean hop(float offsetX, float offsetY) {
        if (!isFree()) {
            return false;
        }
        boolean grid = isOnGrid();
        float wayX = grid ? Terrain.tile(offsetX) : offsetX;
        float wayY = grid ? Terrain.tile(offsetY) : offsetY;
        int tiles = (int) Math.max(Math.abs(wayX), Math.abs(wayY));
        boolean clear = grid ? freeTiles(wayX / tiles, wayY / tiles, tiles) == tiles : freeShare(wayX, wayY) == 1;
        if (clear) {
            unit.relocate(unit.positionX() + wayX, unit.positionY() + wayY);
        }
        return clear;
    }

    /** Moves it, willing or not, as far along a direction as it can go, up to a distance. */
    public void push(float directionX, float directionY, float distance) {
        if (!unit.isAlive() || !isDirection(directionX, directionY)) {
            return;
        }
        if (isOnGrid()) {
            int stepX = octant(directionX, directionY);
            int stepY = octant(directionY, directionX);
            int tiles = freeTiles(stepX, stepY, Terrain.tile(distance));
            unit.relocate(unit.positionX() + (float) stepX * tiles, unit.positionY() + (float) stepY * tiles);
        } else {
            slide(
                    Vectors.normalizeX(directionX, directionY) * distance,
                    Vectors.normalizeY(directionX, directionY) * distance);
        }
    }

    public void dash(float directionX, float directionY, float distance) {
        if (isFree()) {
            push(directionX, directionY, distance);
        }
    }

    /** Goes to the furthest free spot along a unit vector, up to a distance, whatever lies between. */
    public void blink(float directionX, float directionY, float distance) {
        boolean grid = isOnGrid();
        float wayX = grid ? octant(directionX, directionY) : directionX;
        float wayY = grid ? octant(directionY, directionX) : directionY;
        float far = Math.min(grid ? Terrain.tile(distance) : distance, 2f * Terrain.MAX_SIDE);
        for (boolean done = !isFree(); !done && far > 0; far -= grid ? 1 : BLINK_STEP) {
            done = teleport(unit.positionX() + wayX * far, unit.positionY() + wayY * far);
        }
    }

    public boolean teleport(float toX, float toY) {
        boolean grid = isOnGrid();
        float x = grid ? Terrain.tile(toX) : toX;
        float y = grid ? Terrain.tile(toY) : toY;
        boolean fits = unit.isAlive()
                && (unit.standsOnTerrain()
                        ? !terrain().isBlocked(toX, toY) && canStand(x, y)
                        : Float.isFinite(toX + toY));
        if (fits) {
            unit.relocate(x, y);
            unit.appearance.jump();
            walkX = 0;
            walkY = 0;
        }
        return fits;
    }

    void archive(SnapshotArchive archive) {
        nextWalk = archive.of(nextWalk);
        nextStep = archive.of(nextStep);
        walkX = archive.of(walkX);
        walkY = archive.of(walkY);
        steps.archive(archive);
        if (archive.isLoading() && unit.stage.ticks() < nextWalk) {
            unit.context.latestWalk = unit.stage.ticks();
        }
    }

    private Terrain terrain() {
        return unit.context.terrain;
    }

    /** Whether it can move of its own will. */
    private boolean isFree() {
        return unit.isAlive() && !unit.statuses.roots();
    }

    private float speed() {
        return SafeNumbers.finite(Math.max(
                0,
                unit.statuses.speed(unit.read((type, self, none) -> type.speed(self)) / unit.type.lengthsPerTile())));
    }

    private static boolean isDirection(float x, float y) {
        float squared = Vectors.distSqr(x, y);
        return squared > 0 && Float.isFinite(squared);
    }

    private static int octant(float along, float across) {
        return Math.abs(Vectors.normalizeX(along, across)) > OCTANT ? (int) Math.signum(along) : 0;
    }

    /** How many strides, up to a limit, land on vacant tiles. */
    private int freeTiles(float strideX, float strideY, int most) {
        int tiles = 0;
        while (tiles < most
                && unit.registry.isVacant(
                        Terrain.tile(unit.positionX() + strideX * (tiles + 1)),
                        Terrain.tile(unit.positionY() + strideY * (tiles + 1)),
                        unit)) {
            tiles++;
        }
        return tiles;
    }

    /** Moves as much of a way as is free, and returns that share. */
    private float slide(float wayX, float wayY) {
        float share = freeShare(wayX, wayY);
        unit.relocate(unit.positionX() + wayX * share, unit.positionY() + wayY * share);
        return share;
    }

    private boolean isOnGrid() {
        return terrain().isGrid() && unit.standsOnTerrain();
    }

    private boolean canStand(float x, float y) {
        if (isOnGrid()) {
            return unit.registry.isVacant((int) x, (int) y, unit);
        }
        float reach = unit.radius() - Terrain.SLACK;
        if (terrain().overlaps(x, y, reach)) {
            return false;
        }
        List<Entity> near = unit.registry.near(x, y, unit.radius(), EntityRegistry.EVERY_TEAM);
        for (int i = 0; i < near.size(); i++) {
            Entity other = near.get(i);
            if (isInTheWay(other)
                    && Vectors.dist(other.positionX() - x, other.positionY() - y) < reach + other.radius()) {
                return false;
            }
        }
        return true;
    }

    private boolean isInTheWay(Entity other) {
        return other != unit && other.standsOnTerrain();
    }

    /** The share of a way that is free. The registry's clearance is left with what stopped it. */
    private float freeShare(float wayX, float wayY) {
        ObstacleCircleCast clearance = unit.registry.clearance;
        clearance.begin(unit.positionX(), unit.positionY(), wayX, wayY, unit.radius());
        if (!unit.standsOnTerrain()) {
            return 1;
        }
        clearance.meetTerrain(terrain());
        float half = clearance.share / 2;
        List<Entity> near = unit.registry.near(
                unit.positionX() + wayX * half,
                unit.positionY() + wayY * half,
                Vectors.dist(wayX, wayY) * half + unit.radius(),
                EntityRegistry.EVERY_TEAM);
        for (int i = 0; i < near.size(); i++) {
            Entity other = near.get(i);
            if (isInTheWay(other)) {
                clearance.meetCircle(other.positionX(), other.positionY(), other.radius());
            }
        }
        return clearance.share;
    }
}

package dev.kiln.runtime.internal.bullet;

import dev.kiln.runtime.internal.math.Angles;
import dev.kiln.runtime.internal.math.OutOfLine;
import dev.kiln.runtime.internal.state.HandleList;
import dev.kiln.runtime.internal.store.Chunk;
import dev.kiln.runtime.internal.store.ChunkTable;
import dev.kiln.runtime.internal.store.Columns;
import dev.kiln.runtime.internal.store.HandleTable;

/**
 * A shift or a turn that a pattern gives all its bullets. It works on the columns themselves, a stretch of one chunk at a
 * time, since a pattern's bullets mostly lie side by side.
 */
public final class RigidMove {
    private final BulletStore store;

    private boolean turnsPositions;
    private boolean turnsAngles;
    private boolean swept;
    private float x;
    private float y;
    private float turn;

    /** The rounding of the cosine itself would shrink or swell a ring a little in every tick. */
    private float sine, cosineLessOne;

    public RigidMove(BulletStore store) {
        this.store = store;
    }

    /** Moves the live bullets of a list as part of this tick's step, or between ticks of the next, so that it is swept. */
    public void shift(HandleList bullets, float byX, float byY) {
        x = byX;
        y = byY;
        apply(bullets, true);
    }

    /**
     * Turns the live bullets of a list about a point.
     *
     * @param positions whether it swings them round the point
     * @param angles whether it turns their facing, their velocity and their spawn angle
     * @param isSwept whether it counts as part of a step, or else as a jump
     */
    public void turn(
            HandleList bullets,
            float aboutX,
            float aboutY,
            float degrees,
            boolean positions,
            boolean angles,
            boolean isSwept) {
        turnsPositions = positions;
        turnsAngles = angles;
        swept = isSwept;
        x = aboutX;
        y = aboutY;
        if (degrees != turn) {
            setTurn(degrees);
        }
        apply(bullets, false);
    }

    @OutOfLine
    private void setTurn(float degrees) {
        turn = degrees;
        double across = Angles.preciseSine(degrees), along = Angles.preciseSine(degrees + 90.0);
        double length = Math.sqrt(across * across + along * along);
        sine = (float) (across / length);
        cosineLessOne = (float) (along / length - 1);
    }

    @OutOfLine
    private void apply(HandleList bullets, boolean shifts) {
        for (int at = 0; at < bullets.size(); ) {
            int place = store.livePlaceOf(bullets.get(at));
            if (place == HandleTable.NOWHERE) {
                at++;
                continue;
            }
            Chunk chunk = store.chunks.chunkAt(place);
            boolean moved = BulletPool.of(chunk).group.hasMoved();
            int from = ChunkTable.indexAt(place);
            // Once bullets have moved, one that despawns may lie among the live until the tick ends.
            int to = moved && chunk.has(Columns.FLAGS) ? from + 1 : endOfStretch(bullets, at, chunk, from);
            at += to - from;
            chunk.keepSteps();
            chunk.changes++;
            if (shifts) {
                shift(chunk, from, to, moved);
                continue;
            }
            if (turnsPositions) {
                swing(chunk, from, to, moved);
            }
            if (turnsAngles) {
                turnAngles(chunk, from, to, moved);
            }
        }
    }

    /** The entry after those that hold some bullets of a list one by one, given the first of each. */
    private static int endOfStretch(HandleList bullets, int at, Chunk chunk, int from) {
        int last = Math.min(bullets.size() - at, chunk.liveInARow(from)) - 1;
        long lastHandle = bullets.get(at) + last;
        if (chunk.isInSpawnOrder()
                && bullets.get(at + last) == lastHandle
                && chunk.serial[from + last] == (int) lastHandle) {
            return from + last + 1;
        }
        int length = 1;
        while (length <= last && chunk.serial[from + length] == (int) bullets.get(at + length)) {
            length++;
        }
        return from + length;
    }

    private void shift(Chunk chunk, int from, int to, boolean moved) {
        float[] xs = chunk.x, ys = chunk.y;
        float[] stepX = chunk.floats(moved ? Columns.STEP_X : Columns.CARRIED_X);
        float[] stepY = chunk.floats(moved ? Columns.STEP_Y : Columns.CARRIED_Y);
        for (int i = from; i < to; i++) {
            xs[i] += x;
            ys[i] += y;
            stepX[i] += x;
            stepY[i] += y;
        }
    }

    private void swing(Chunk chunk, int from, int to, boolean moved) {
        float[] xs = chunk.x, ys = chunk.y;
        float[] stepX = chunk.floats(moved ? Columns.STEP_X : Columns.CARRIED_X);
        float[] stepY = chunk.floats(moved ? Columns.STEP_Y : Columns.CARRIED_Y);
        for (int i = from; i < to; i++) {
            float armX = xs[i] - x, armY = ys[i] - y;
            float byX = armX * cosineLessOne - armY * sine, byY = armX * sine + armY * cosineLessOne;
            xs[i] += byX;
            ys[i] += byY;
            if (swept) {
                stepX[i] += byX;
                stepY[i] += byY;
            }
        }
    }

    private void turnAngles(Chunk chunk, int from, int to, boolean moved) {
        float[] vx = chunk.vx, vy = chunk.vy, facing = chunk.facing;
        float[] turned = chunk.floats(moved ? Columns.TURNED : Columns.CARRIED_TURN);
        float sweep = swept ? turn : 0;
        boolean large = false;
        for (int i = from; i < to; i++) {
            float oldX = vx[i], oldY = vy[i], faced = facing[i] + turn;
            vx[i] = oldX + (oldX * cosineLessOne - oldY * sine);
            vy[i] = oldY + (oldX * sine + oldY * cosineLessOne);
            facing[i] = faced;
            turned[i] += sweep;
            large |= Math.abs(faced) > BulletTurner.MAX_FACING;
        }
        // Apart from the loop above, which a call would slow.
        if (large) {
            wrap(facing, 0, from, to);
        }
        if (chunk.has(Columns.SPAWN_ANGLE)) {
            wrap(chunk.floats(Columns.SPAWN_ANGLE), turn, from, to);
        }
        chunk.directionsStale = true;
    }

    /** Adds to some angles, and keeps them precise. */
    @OutOfLine
    private static void wrap(float[] angles, float added, int from, int to) {
        for (int i = from; i < to; i++) {
            angles[i] = BulletTurner.wrapped(angles[i] + added);
        }
    }
}

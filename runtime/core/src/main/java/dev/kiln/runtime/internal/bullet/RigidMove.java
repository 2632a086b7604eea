package dev.kiln.runtime.internal.bullet;

import dev.kiln.runtime.internal.math.Angles;
import dev.kiln.runtime.internal.math.OutOfLine;
import dev.kiln.runtime.internal.state.HandleList;
import dev.kiln.runtime.internal.store.Chunk;
import dev.kiln.runtime.internal.store.ChunkTable;
import dev.kiln.runtime.internal.store.ColumnIds;
import dev.kiln.runtime.internal.store.HandleTable;

/**
 * A shift and a turn that a pattern gives all its bullets. It works on the columns themselves, a stretch of one chunk at a
 * time, since a pattern's bullets mostly lie side by side.
 */
public final class RigidMove {
    private final BulletStore store;

    private float shiftX, shiftY;
    private boolean turnsPositions, turnsAngles, swept;
    private float pivotX, pivotY;

    /** The latest turn. The rounding of the cosine itself would shrink or swell a ring a little in every tick. */
    private float turn, sine, cosineLessOne;

    public RigidMove(BulletStore store) {
        this.store = store;
    }

    /** Starts a move with a shift. It is part of this tick's step, or between ticks of the next, so that it is swept. */
    public RigidMove shift(float byX, float byY) {
        shiftX = byX;
        shiftY = byY;
        turnsPositions = false;
        turnsAngles = false;
        swept = true;
        return this;
    }

    /**
     * Has a turn about a point follow the shift.
     *
     * @param positions whether it swings the bullets round the point
     * @param angles whether it turns their facing, their velocity and their spawn angle
     * @param isSwept whether the move is still swept, or else is a jump
     */
    public RigidMove turn(
            float aboutX, float aboutY, float degrees, boolean positions, boolean angles, boolean isSwept) {
        turnsPositions = positions;
        turnsAngles = angles;
        swept = isSwept;
        pivotX = aboutX;
        pivotY = aboutY;
        if (degrees != turn) {
            setTurn(degrees);
        }
        return this;
    }

    @OutOfLine
    private void setTurn(float degrees) {
        turn = degrees;
        double across = Angles.preciseSine(degrees), along = Angles.preciseSine(degrees + 90.0);
        double length = Math.sqrt(across * across + along * along);
        sine = (float) (across / length);
        cosineLessOne = (float) (along / length - 1);
    }

    /** Makes the move with the live bullets of a pattern, which must list them. */
    @OutOfLine
    public void apply(BulletOwner owner) {
        if (swept && turnsPositions && Math.abs(turn) > BulletArcSweep.STRAIGHT) {
            noteArc(owner);
        }
        HandleList bullets = owner.bullets;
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
            int to = moved && chunk.has(ColumnIds.FLAGS) ? from + 1 : endOfStretch(bullets, at, chunk, from);
            at += to - from;
            chunk.keepSteps();
            chunk.changes++;
            if (turnsPositions || shiftX != 0 || shiftY != 0) {
                displace(chunk, from, to, moved);
            }
            if (turnsAngles) {
                turnAngles(chunk, from, to, moved);
            }
        }
    }

    @OutOfLine
    private void noteArc(BulletOwner owner) {
        owner.arc = Angles.turn(0, turn);
        owner.arcStep = owner.group.ticks + 1;
        owner.lastOnArc = store.serial;
        owner.group.arcs = true;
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

    @OutOfLine
    private void displace(Chunk chunk, int from, int to, boolean moved) {
        float[] xs = chunk.x, ys = chunk.y;
        float[] stepX = chunk.floats(moved ? ColumnIds.STEP_X : ColumnIds.CARRIED_X);
        float[] stepY = chunk.floats(moved ? ColumnIds.STEP_Y : ColumnIds.CARRIED_Y);
        float along = turnsPositions ? cosineLessOne : 0, across = turnsPositions ? sine : 0;
        float aboutX = turnsPositions ? pivotX : 0, aboutY = turnsPositions ? pivotY : 0;
        for (int i = from; i < to; i++) {
            float x = xs[i] + shiftX, y = ys[i] + shiftY, armX = x - aboutX, armY = y - aboutY;
            float byX = armX * along - armY * across, byY = armX * across + armY * along;
            xs[i] = x + byX;
            ys[i] = y + byY;
            if (swept) {
                stepX[i] = stepX[i] + shiftX + byX;
                stepY[i] = stepY[i] + shiftY + byY;
            }
        }
    }

    @OutOfLine
    private void turnAngles(Chunk chunk, int from, int to, boolean moved) {
        float[] vx = chunk.vx, vy = chunk.vy, facing = chunk.facing;
        float[] turned = chunk.floats(moved ? ColumnIds.TURNED : ColumnIds.CARRIED_TURN);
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
        if (chunk.has(ColumnIds.SPAWN_ANGLE)) {
            wrap(chunk.floats(ColumnIds.SPAWN_ANGLE), turn, from, to);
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

package dev.kiln.runtime.internal.bullet;

import static dev.kiln.runtime.internal.math.Ticks.DT;

import dev.kiln.runtime.internal.kernel.Column;
import dev.kiln.runtime.internal.kernel.ColumnTrigonometry;
import dev.kiln.runtime.internal.kernel.MotionLoops;
import dev.kiln.runtime.internal.math.OutOfLine;
import dev.kiln.runtime.internal.store.Chunk;
import dev.kiln.runtime.internal.store.ColumnIds;

/** Moves the bullets of a chunk through one step. It changes nothing outside that chunk. */
public final class BulletMover {
    /** On every so many steps, negligible velocities become 0. */
    private static final int FLUSH_PERIOD = 64;

    /** The shortest mean run of one age that is worth a loop of its own. */
    private static final int LONG_RUN = 160;

    private BulletMover() {}

    /** Moves and turns the bullets of the chunk that a batch is open on. */
    @OutOfLine
    public static void step(BulletColumnBatch batch) {
        Chunk chunk = batch.chunk();
        BulletTraits traits = batch.pool().state.traits;
        if (batch.pool().group.step % FLUSH_PERIOD == 0) {
            flush(chunk);
        }
        if (chunk.directionsStale && chunk.has(ColumnIds.DIRECTION_X)) {
            ColumnTrigonometry.angleToVecX(batch.startAngle()).copyTo(chunk.floats(ColumnIds.DIRECTION_X));
            ColumnTrigonometry.angleToVecY(batch.startAngle()).copyTo(chunk.floats(ColumnIds.DIRECTION_Y));
        }
        chunk.directionsStale = false;
        if (traits.fliesByHeading) {
            HeadingFlight.steer(batch);
        }
        // A bullet that homes faces the way that it was heading before it moved.
        Column moveAngle = BulletTurner.facesMoveAngle(batch) ? BulletAcceleration.moveAngle(batch) : null;
        Column mode = batch.keyframeWord(KeyframeState.MOVE_MODE);
        Column anchored = batch.value(BulletValueIds.ANCHORED);
        if (mode.is(ContentEnums.MoveMode.VELOCITY) && anchored.is(0) && !chunk.has(ColumnIds.IMPULSE_X)) {
            fly(batch, traits);
        } else {
            chunk.keepSteps();
            moveInAnyWay(batch, mode, anchored);
        }
        if (!traits.facesHeading) {
            BulletTurner.turn(batch, moveAngle);
        }
        if (chunk.has(ColumnIds.TRAIL)) {
            TrailColumns.extend(batch);
        }
        if (chunk.has(ColumnIds.CARRIED_X)) {
            addCarried(batch, ColumnIds.CARRIED_X, ColumnIds.STEP_X);
            addCarried(batch, ColumnIds.CARRIED_Y, ColumnIds.STEP_Y);
        }
        if (chunk.has(ColumnIds.CARRIED_TURN)) {
            addCarried(batch, ColumnIds.CARRIED_TURN, ColumnIds.TURNED);
        }
    }

    /** Moves bullets by their velocity alone, in as few passes as their values allow. */
    private static void fly(BulletColumnBatch batch, BulletTraits traits) {
        Chunk chunk = batch.chunk();
        if (!traits.accelerates() && traits.isAlways(BulletValueIds.FRICTION_PERCENT, 0)) {
            batch.stored(ColumnIds.VELOCITY_X).addTo(chunk.x, DT);
            batch.stored(ColumnIds.VELOCITY_Y).addTo(chunk.y, DT);
        } else if (!flyByAge(batch, traits) && !home(batch, traits)) {
            steer(batch);
        }
        if (chunk.has(ColumnIds.STEP_X)) {
            batch.stored(ColumnIds.VELOCITY_X).scaleInto(chunk.floats(ColumnIds.STEP_X), DT);
            batch.stored(ColumnIds.VELOCITY_Y).scaleInto(chunk.floats(ColumnIds.STEP_Y), DT);
        }
    }

    @OutOfLine
    private static void steer(BulletColumnBatch batch) {
        Chunk chunk = batch.chunk();
        int lanes = batch.scratch.lanes();
        float[] pushX = batch.scratch.array(), pushY = batch.scratch.array();
        BulletAcceleration.push(batch, pushX, pushY);
        Column keep = keep(batch);
        if (keep.isUniform()) {
            MotionLoops.thrust(chunk.x, chunk.vx, pushX, 1, keep.value(), 0, lanes);
            MotionLoops.thrust(chunk.y, chunk.vy, pushY, 1, keep.value(), 0, lanes);
        } else {
            MotionLoops.steer(chunk.x, chunk.vx, pushX, keep.array(), lanes);
            MotionLoops.steer(chunk.y, chunk.vy, pushY, keep.array(), lanes);
        }
    }

    /** Moves bullets whose acceleration is one row of the table for a long run of them, if these are such. */
    @OutOfLine
    private static boolean flyByAge(BulletColumnBatch batch, BulletTraits traits) {
        Chunk chunk = batch.chunk();
        if (!chunk.has(ColumnIds.DIRECTION_X)
                || !batch.isByAge(BulletValueIds.ACCELERATION)
                || !batch.isByAge(BulletValueIds.FRICTION_PERCENT)
                || !batch.isByAge(BulletValueIds.MOVE_ANGLE)
                || traits.aim != BulletTraits.Aim.NONE
                || BulletAcceleration.isDiverted(batch)) {
            return false;
        }
        AgeTable table = batch.pool().state.table;
        int offset = AgeTable.rowOf(batch.pool().clock());
        int youngest = offset - chunk.runs.latestBorn();
        if (batch.holds(table.ahead) && batch.holds(table.right) && batch.holds(table.keep)) {
            flyRow(chunk, table, youngest, 0, batch.scratch.lanes());
            return true;
        }
        if (chunk.runs.count() * LONG_RUN > chunk.count()) {
            return false;
        }
        for (int run = 0, from = 0; run < chunk.runs.count(); from = chunk.runs.end(run++)) {
            flyRow(chunk, table, offset - chunk.born[from], from, chunk.runs.end(run));
        }
        return true;
    }

    private static void flyRow(Chunk chunk, AgeTable table, int row, int from, int to) {
        float ahead = table.ahead.at(row), right = table.right.at(row), keep = table.keep.at(row);
        float[] directionX = chunk.floats(ColumnIds.DIRECTION_X), directionY = chunk.floats(ColumnIds.DIRECTION_Y);
        if (right == 0) {
            MotionLoops.thrust(chunk.x, chunk.vx, directionX, ahead, keep, from, to);
            MotionLoops.thrust(chunk.y, chunk.vy, directionY, ahead, keep, from, to);
        } else {
            MotionLoops.curve(chunk.x, chunk.vx, directionX, directionY, ahead, right, keep, from, to);
            MotionLoops.curve(chunk.y, chunk.vy, directionY, directionX, ahead, -right, keep, from, to);
        }
    }

    /** Moves bullets that all head for one point with one friction, if these are such. */
    @OutOfLine
    private static boolean home(BulletColumnBatch batch, BulletTraits traits) {
        if (traits.aim != BulletTraits.Aim.POINT || !traits.accelerates() || BulletAcceleration.isDiverted(batch)) {
            return false;
        }
        Chunk chunk = batch.chunk();
        Column keep = keep(batch), homeX = batch.value(BulletValueIds.AIM), homeY = batch.value(BulletValueIds.AIM + 1);
        if (!keep.isUniform() || !homeX.isUniform() || !homeY.isUniform()) {
            return false;
        }
        float[] acceleration = batch.value(BulletValueIds.ACCELERATION).array();
        float[] pull = batch.scratch.array();
        int lanes = batch.scratch.lanes();
        MotionLoops.pull(pull, chunk.x, chunk.y, acceleration, homeX.value(), homeY.value(), lanes);
        MotionLoops.home(chunk.x, chunk.vx, pull, homeX.value(), -0f, keep.value(), lanes);
        MotionLoops.home(chunk.y, chunk.vy, pull, homeY.value(), MotionLoops.UPWARD, keep.value(), lanes);
        return true;
    }

    /** Moves bullets that may be anchored, have an impulse, or be drawn toward a target position. */
    @OutOfLine
    private static void moveInAnyWay(BulletColumnBatch batch, Column mode, Column anchored) {
        Chunk chunk = batch.chunk();
        Column no = batch.uniform(0), yes = batch.uniform(1);
        Column flies = anchored.ifEqual(0, mode.ifEqual(ContentEnums.MoveMode.TARGET, no, yes), no);
        Column seeks = anchored.ifEqual(0, mode.ifEqual(ContentEnums.MoveMode.VELOCITY, no, yes), no);
        if (flies.is(0)) {
            no.copyTo(chunk.floats(ColumnIds.STEP_X));
            no.copyTo(chunk.floats(ColumnIds.STEP_Y));
        } else {
            float[] pushX = batch.scratch.array(), pushY = batch.scratch.array();
            BulletAcceleration.push(batch, pushX, pushY);
            Column keep = flies.ifEqual(0, yes, keep(batch));
            Column impulseKeep = flies.ifEqual(
                    0, yes, batch.value(BulletValueIds.IMPULSE_FRICTION_PERCENT).scaleAndOffset(-1, 1));
            flyAlong(batch, 0, flies, flies.ifEqual(0, no, batch.scratch.wrap(pushX)), keep, impulseKeep);
            flyAlong(batch, 1, flies, flies.ifEqual(0, no, batch.scratch.wrap(pushY)), keep, impulseKeep);
        }
        for (int axis = 0; axis < 2 && !seeks.is(0); axis++) {
            Column way = batch.value(BulletValueIds.TARGET_POS + axis).minus(batch.stored(ColumnIds.X + axis));
            Column pulled = seeks.ifEqual(0, no, way.times(batch.value(BulletValueIds.POS_LERP_SPEED)));
            pulled.addTo(chunk.floats(ColumnIds.X + axis), 1);
            pulled.addTo(chunk.floats(ColumnIds.STEP_X + axis), 1);
        }
    }

    private static void flyAlong(
            BulletColumnBatch batch, int axis, Column flies, Column push, Column keep, Column impulseKeep) {
        Chunk chunk = batch.chunk();
        Column velocity = batch.stored(ColumnIds.VELOCITY_X + axis).plus(push).times(keep);
        Column impulse = batch.stored(ColumnIds.IMPULSE_X + axis);
        Column step = flies.ifEqual(0, flies, velocity.plus(impulse).times(DT));
        velocity.copyTo(chunk.floats(ColumnIds.VELOCITY_X + axis));
        step.copyTo(chunk.floats(ColumnIds.STEP_X + axis));
        step.addTo(chunk.floats(ColumnIds.X + axis), 1);
        if (chunk.has(ColumnIds.IMPULSE_X)) {
            impulse.times(impulseKeep).copyTo(chunk.floats(ColumnIds.IMPULSE_X + axis));
        }
    }

    /** The share of its velocity that each bullet keeps. */
    private static Column keep(BulletColumnBatch batch) {
        return batch.isByAge(BulletValueIds.FRICTION_PERCENT)
                ? batch.byAge(batch.pool().state.table.keep)
                : batch.value(BulletValueIds.FRICTION_PERCENT).scaleAndOffset(-1, 1);
    }

    private static void addCarried(BulletColumnBatch batch, int carried, int step) {
        MotionLoops.transfer(batch.chunk().floats(step), batch.chunk().floats(carried), batch.scratch.lanes());
    }

    private static void flush(Chunk chunk) {
        MotionLoops.flush(chunk.vx, chunk.vy, chunk.count());
        if (chunk.has(ColumnIds.IMPULSE_X)) {
            MotionLoops.flush(chunk.floats(ColumnIds.IMPULSE_X), chunk.floats(ColumnIds.IMPULSE_Y), chunk.count());
        }
    }
}

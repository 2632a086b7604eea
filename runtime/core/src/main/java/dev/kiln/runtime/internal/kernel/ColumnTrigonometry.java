package dev.kiln.runtime.internal.kernel;

import dev.kiln.runtime.internal.math.Angles;
import dev.kiln.runtime.internal.math.CalledByGeneratedCode;
import dev.kiln.runtime.internal.math.OutOfLine;

/** The functions of {@link Angles}, on whole columns and with the same bits. */
@CalledByGeneratedCode
public final class ColumnTrigonometry {
    /** With room for rounding. */
    private static final float MOST_SINE = 1.01f;

    private enum Wave {
        SIN(0),
        COS(0.5f),
        VECTOR_X(1),
        VECTOR_Y(0.5f);

        final float halfTurnsAdded;

        Wave(float halfTurnsAdded) {
            this.halfTurnsAdded = halfTurnsAdded;
        }

        float of(float angle) {
            return this == SIN
                    ? Angles.sin(angle)
                    : this == COS
                            ? Angles.cos(angle)
                            : this == VECTOR_X ? Angles.angleToVecX(angle) : Angles.angleToVecY(angle);
        }
    }

    private ColumnTrigonometry() {}

    public static Column sin(Column radians) {
        return wave(Wave.SIN, radians);
    }

    public static Column cos(Column radians) {
        return wave(Wave.COS, radians);
    }

    public static Column angleToVecX(Column degrees) {
        return wave(Wave.VECTOR_X, degrees);
    }

    public static Column angleToVecY(Column degrees) {
        return wave(Wave.VECTOR_Y, degrees);
    }

    @OutOfLine
    public static Column vecToAngle(Column x, Column y) {
        ScratchColumns scratch = x.scratch;
        if (x.isUniform() && y.isUniform()) {
            return scratch.uniform(Angles.vecToAngle(x.value(), y.value()));
        }
        float[] out = scratch.array(), across = x.array(), up = y.array();
        TrigonometryLoops.diagonalSlope(out, across, up, scratch.lanes());
        TrigonometryLoops.eighthsOfSlope(out, scratch.lanes());
        TrigonometryLoops.placeInCircle(out, across, up, scratch.lanes());
        return scratch.wrap(out);
    }

    @OutOfLine
    public static Column turn(Column from, Column to) {
        ScratchColumns scratch = from.scratch;
        if (from.isUniform() && to.isUniform()) {
            return scratch.uniform(Angles.turn(from.value(), to.value()));
        }
        float[] out = scratch.array();
        TrigonometryLoops.turn(out, from.array(), to.array(), scratch.lanes());
        return scratch.wrap(out);
    }

    /**
     * Turns facings a share of the way toward some vectors, and keeps each turn. It gives the bits of {@link #vecToAngle},
     * {@link #turn} and {@link #directionWeight} multiplied out, in fewer passes.
     */
    @OutOfLine
    public static void turnAlong(float[] facing, float[] turned, Column x, Column y, float share) {
        int lanes = x.scratch.lanes();
        float[] across = x.array(), up = y.array();
        TrigonometryLoops.diagonalSlope(turned, across, up, lanes);
        TrigonometryLoops.eighthsOfSlope(turned, lanes);
        TrigonometryLoops.placeInCircle(turned, across, up, lanes);
        TrigonometryLoops.shareOfTurn(turned, facing, share, lanes);
        TrigonometryLoops.weighAndAdd(turned, facing, across, up, lanes);
    }

    @OutOfLine
    public static Column directionWeight(Column x, Column y) {
        ScratchColumns scratch = x.scratch;
        float[] out = scratch.array();
        TrigonometryLoops.directionWeight(out, x.array(), y.array(), scratch.lanes());
        return scratch.wrap(out);
    }

    @OutOfLine
    private static Column wave(Wave wave, Column angles) {
        ScratchColumns scratch = angles.scratch;
        if (angles.isUniform()) {
            return scratch.uniform(wave.of(angles.value()));
        }
        float[] out = scratch.array(), in = angles.array();
        if (wave == Wave.SIN || wave == Wave.COS) {
            TrigonometryLoops.quartersOfRadians(out, in, wave.halfTurnsAdded, scratch.lanes());
        } else {
            TrigonometryLoops.quartersOfDegrees(out, in, wave.halfTurnsAdded, scratch.lanes());
        }
        TrigonometryLoops.sineOfQuarters(out, scratch.lanes());
        if (!(angles.limit <= Angles.MAX_DIRECT)) {
            MarkColumn large = scratch.innerFlags;
            large.markLarge(angles, Angles.MAX_DIRECT);
            angles.limit = Angles.MAX_DIRECT;
            for (int i = large.next(0); i >= 0; i = large.next(i + 1)) {
                out[i] = wave.of(in[i]);
                angles.limit = Float.POSITIVE_INFINITY;
            }
        }
        return scratch.wrap(out).within(MOST_SINE);
    }
}

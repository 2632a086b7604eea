package dev.kiln.runtime.internal.kernel;

import dev.kiln.runtime.internal.math.CalledByGeneratedCode;
import dev.kiln.runtime.internal.math.Easing;
import dev.kiln.runtime.internal.math.OutOfLine;
import dev.kiln.runtime.internal.math.Scalars;
import dev.kiln.runtime.internal.math.Vectors;
import java.util.Arrays;

/**
 * A float for each entry of a range, with arithmetic on all of them at once. One whose entries are known to be alike is
 * uniform, and arithmetic on those costs no loop. Each method gives the bits of the operator or script function that it
 * is named after, and leaves its operands as they were.
 */
@CalledByGeneratedCode
public final class Column {
    private static final float[] NONE = {};

    final ScratchColumns scratch;
    private boolean uniform;
    private float value;
    private float[] values = NONE;

    /** Unless it is uniform: a size that no entry is larger than. It is infinite or NaN if none is known. */
    float limit;

    Column(ScratchColumns scratch) {
        this.scratch = scratch;
    }

    Column hold(float shared) {
        uniform = true;
        value = shared;
        return this;
    }

    Column hold(float[] each) {
        uniform = false;
        limit = Float.POSITIVE_INFINITY;
        if (values != each) {
            values = each;
        }
        return this;
    }

    Column within(float size) {
        limit = size;
        return this;
    }

    public boolean isUniform() {
        return uniform;
    }

    /** Whether it is uniform, with this value. */
    public boolean is(float expected) {
        return uniform && value == expected;
    }

    /** The value of a uniform column. */
    public float value() {
        return value;
    }

    public float get(int index) {
        return uniform ? value : values[index];
    }

    /** Its entries, for reading. */
    public float[] array() {
        if (!uniform) {
            return values;
        }
        float[] filled = scratch.array();
        copyTo(filled);
        return filled;
    }

    @OutOfLine
    public void copyTo(float[] target) {
        if (uniform) {
            Arrays.fill(target, 0, scratch.lanes(), value);
        } else {
            System.arraycopy(values, 0, target, 0, scratch.lanes());
        }
    }

    /** Writes it, times a factor, to an array. */
    @OutOfLine
    public void scaleInto(float[] target, float factor) {
        ArithmeticLoops.scaleAndOffset(target, array(), factor, -0f, scratch.lanes());
    }

    /** Writes it, times another, to an array. */
    @OutOfLine
    public void timesInto(float[] target, Column other) {
        if (other.uniform) {
            scaleInto(target, other.value);
        } else {
            ArithmeticLoops.multiply(target, array(), other.values, scratch.lanes());
        }
    }

    /** Adds it, times a factor, to an array. */
    @OutOfLine
    public void addTo(float[] target, float factor) {
        if (uniform) {
            ArithmeticLoops.scaleAndOffset(target, target, 1, value * factor, scratch.lanes());
        } else {
            ArithmeticLoops.addScaled(target, target, values, factor, scratch.lanes());
        }
    }

    @OutOfLine
    public Column plus(float other) {
        return scaleAndOffset(1, other);
    }

    @OutOfLine
    public Column plus(Column other) {
        if (uniform || other.uniform) {
            return other.uniform ? plus(other.value) : other.plus(value);
        }
        float[] out = scratch.array();
        ArithmeticLoops.add(out, values, other.values, scratch.lanes());
        return scratch.wrap(out);
    }

    /** Itself plus another times a factor. */
    @OutOfLine
    public Column plusScaled(Column other, float factor) {
        if (uniform || other.uniform) {
            return other.uniform ? plus(other.value * factor) : other.scaleAndOffset(factor, value);
        }
        float[] out = scratch.array();
        ArithmeticLoops.addScaled(out, values, other.values, factor, scratch.lanes());
        return scratch.wrap(out);
    }

    @OutOfLine
    public Column minus(float other) {
        return plus(-other);
    }

    @OutOfLine
    public Column minus(Column other) {
        if (uniform || other.uniform) {
            return other.uniform ? minus(other.value) : other.scaleAndOffset(-1, value);
        }
        float[] out = scratch.array();
        ArithmeticLoops.subtract(out, values, other.values, scratch.lanes());
        return scratch.wrap(out);
    }

    @OutOfLine
    public Column times(float other) {
        return other == 1 ? this : scaleAndOffset(other, -0f);
    }

    @OutOfLine
    public Column times(Column other) {
        if (uniform || other.uniform) {
            return other.uniform ? times(other.value) : other.times(value);
        }
        float[] out = scratch.array();
        ArithmeticLoops.multiply(out, values, other.values, scratch.lanes());
        return scratch.wrap(out);
    }

    @OutOfLine
    public Column over(float other) {
        return over(scratch.uniform(other));
    }

    @OutOfLine
    public Column over(Column other) {
        if (uniform && other.uniform) {
            return scratch.uniform(value / other.value);
        }
        float[] out = scratch.array();
        if (other.uniform) {
            ArithmeticLoops.divide(out, values, other.value, scratch.lanes());
        } else {
            ArithmeticLoops.divide(out, array(), other.values, scratch.lanes());
        }
        return scratch.wrap(out);
    }

    @OutOfLine
    public Column remainder(Column other) {
        if (uniform && other.uniform) {
            return scratch.uniform(Scalars.remainder(value, other.value));
        }
        float[] out = scratch.array();
        ArithmeticLoops.remainder(out, array(), other.array(), scratch.count());
        return scratch.wrap(out);
    }

    @OutOfLine
    public Column pow(Column power) {
        if (uniform && power.uniform) {
            return scratch.uniform(Scalars.pow(value, power.value));
        }
        if (power.is(2)) {
            return times(this);
        }
        float[] out = scratch.array();
        ArithmeticLoops.pow(out, array(), power.array(), scratch.doubles(), scratch.count());
        return scratch.wrap(out);
    }

    public Column negate() {
        return times(-1);
    }

    /** Itself times a factor, plus an offset. */
    @OutOfLine
    public Column scaleAndOffset(float factor, float offset) {
        if (uniform) {
            return scratch.uniform(value * factor + offset);
        }
        float[] out = scratch.array();
        ArithmeticLoops.scaleAndOffset(out, values, factor, offset, scratch.lanes());
        return scratch.wrap(out).within(limit * Math.abs(factor) + Math.abs(offset));
    }

    @OutOfLine
    public Column min(Column other) {
        if (uniform && other.uniform) {
            return scratch.uniform(Math.min(value, other.value));
        }
        float[] out = scratch.array();
        ArithmeticLoops.min(out, array(), other.array(), scratch.lanes());
        return scratch.wrap(out);
    }

    @OutOfLine
    public Column max(Column other) {
        if (uniform && other.uniform) {
            return scratch.uniform(Math.max(value, other.value));
        }
        float[] out = scratch.array();
        ArithmeticLoops.max(out, array(), other.array(), scratch.lanes());
        return scratch.wrap(out);
    }

    @OutOfLine
    public Column clamp01() {
        if (uniform) {
            return scratch.uniform(Scalars.clamp01(value));
        }
        float[] out = scratch.array();
        ArithmeticLoops.clamp01(out, values, scratch.lanes());
        return scratch.wrap(out);
    }

    @OutOfLine
    public Column abs() {
        if (uniform) {
            return scratch.uniform(Math.abs(value));
        }
        float[] out = scratch.array();
        ArithmeticLoops.abs(out, values, scratch.lanes());
        return scratch.wrap(out).within(limit);
    }

    @OutOfLine
    public Column sqrt() {
        if (uniform) {
            return scratch.uniform(Scalars.sqrt(value));
        }
        float[] out = scratch.array();
        ArithmeticLoops.sqrt(out, values, scratch.lanes());
        return scratch.wrap(out);
    }

    /** The length of the vectors that it is the x of. */
    @OutOfLine
    public Column dist(Column y) {
        if (uniform && y.uniform) {
            return scratch.uniform(Vectors.dist(value, y.value));
        }
        float[] out = scratch.array();
        ArithmeticLoops.length(out, array(), y.array(), scratch.lanes());
        return scratch.wrap(out);
    }

    @OutOfLine
    public Column ease(Column goal, Column share) {
        if (uniform && goal.uniform) {
            return share.scaleAndOffset(goal.value - value, value);
        }
        float[] out = scratch.array();
        ArithmeticLoops.blend(out, array(), goal.array(), share.array(), scratch.lanes());
        return scratch.wrap(out);
    }

    public Column lerp(Column goal, Column share) {
        return ease(goal, share.clamp01());
    }

    public Column between(Column a, Column b) {
        return a.ease(b, this);
    }

    public Column passes(Column chance) {
        return isLess(chance);
    }

    public Column clamp(Column min, Column max) {
        boolean ordered = min.uniform && max.uniform && min.value < max.value;
        return (ordered ? max(min).min(max) : ifLess(min, min, max.ifLess(this, max, this))).plus(0f);
    }

    public Column map(Column a, Column b, Column c, Column d, Column easing) {
        return b.ifEqual(a, c, c.plus(d.minus(c).times(minus(a).over(b.minus(a)).curve(easing))));
    }

    /** The curves with some numbers, at the progress that this column holds. */
    @OutOfLine
    public Column curve(Column easing) {
        if (uniform && easing.uniform) {
            return scratch.uniform(Easing.apply((int) easing.value, value));
        }
        if (easing.uniform && ColumnEasing.has((int) easing.value)) {
            return ColumnEasing.apply((int) easing.value, this);
        }
        float[] out = scratch.array();
        ArithmeticLoops.ease(out, easing.array(), array(), scratch.count());
        return scratch.wrap(out);
    }

    /** 1 where it is less than another, and 0 elsewhere. */
    @OutOfLine
    public Column isLess(Column other) {
        if (uniform && other.uniform) {
            return scratch.uniform(value < other.value ? 1 : 0);
        }
        float[] out = scratch.array();
        ArithmeticLoops.excess(out, other.array(), array(), scratch.lanes());
        Column truth = scratch.wrap(out).clamp01();
        return isUnbounded(truth) ? ifLess(other, scratch.uniform(1), scratch.uniform(0)) : truth;
    }

    /** 1 where it equals another, and 0 elsewhere. */
    public Column isEqual(Column other) {
        return ifEqual(other, scratch.uniform(1), scratch.uniform(0));
    }

    /** Like {@link #ifEqual} with 1, for a column of 0 and 1. Unless it meets a NaN, it picks with no branch. */
    @OutOfLine
    public Column choose(Column then, Column otherwise) {
        if (uniform) {
            return value == 0 ? otherwise : then;
        }
        float[] limit = scratch.array(), out = scratch.array();
        ArithmeticLoops.infinities(limit, values, scratch.lanes());
        ArithmeticLoops.min(out, then.array(), limit, scratch.lanes());
        ArithmeticLoops.maxOfLimited(out, otherwise.array(), limit, scratch.lanes());
        Column chosen = scratch.wrap(out);
        return isUnbounded(chosen) ? ifEqual(1, then, otherwise) : chosen;
    }

    private boolean isUnbounded(Column column) {
        scratch.innerFlags.markLarge(column, Float.MAX_VALUE);
        return scratch.innerFlags.next(0) >= 0;
    }

    /** Picks one column where it is less than another, and a second elsewhere. */
    @OutOfLine
    public Column ifLess(Column other, Column then, Column otherwise) {
        if (uniform && other.uniform) {
            return value < other.value ? then : otherwise;
        }
        float[] out = scratch.array();
        ArithmeticLoops.ifLess(out, array(), other.array(), then.array(), otherwise.array(), scratch.count());
        return scratch.wrap(out);
    }

    /** Picks one column where it equals another, and a second elsewhere. */
    @OutOfLine
    public Column ifEqual(Column other, Column then, Column otherwise) {
        if (uniform && other.uniform) {
            return value == other.value ? then : otherwise;
        }
        if (other.uniform) {
            scratch.innerFlags.markEqual(this, other.value);
            if (scratch.innerFlags.next(0) < 0) {
                return otherwise;
            }
        }
        float[] out = scratch.array();
        ArithmeticLoops.ifEqual(out, array(), other.array(), then.array(), otherwise.array(), scratch.count());
        return scratch.wrap(out);
    }

    @OutOfLine
    public Column ifEqual(float other, Column then, Column otherwise) {
        return ifEqual(scratch.uniform(other), then, otherwise);
    }

    /** Itself, with another's entries wherever its own are NaN. */
    public Column orElse(Column other) {
        return uniform || isUnbounded(this) ? ifEqual(this, this, other) : this;
    }
}

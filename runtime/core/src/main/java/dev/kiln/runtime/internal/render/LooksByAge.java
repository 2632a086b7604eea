package dev.kiln.runtime.internal.render;

import dev.kiln.runtime.draw.Look;
import dev.kiln.runtime.draw.LookAttribute;
import dev.kiln.runtime.internal.bullet.AgeTable;
import dev.kiln.runtime.internal.bullet.AgeTableColumn;
import dev.kiln.runtime.internal.bullet.BulletTypeState;
import dev.kiln.runtime.internal.bullet.BulletValueIds;
import dev.kiln.runtime.internal.math.OutOfLine;
import java.util.Arrays;

/** The looks of one type and shape by age. Each is made once, when a bullet first reaches that age, and never changes. */
final class LooksByAge {
    /** The distinct looks, in order of age. */
    Look[] looks = new Look[1];

    /** How far the colours have blinked, by row of the type's table. */
    final AgeTableColumn blink = new AgeTableColumn();

    /** The bits of the attributes that can differ between bullets of one age, whatever their shots and scripts do. */
    final int variedByType;

    /** The index of the last look that cannot be seen, or -1. */
    int lastInvisible = -1;

    private final BulletTypeState state;
    private final int shape;
    private final float[] values = new float[BulletValueIds.COUNT];

    /** The index of the look, by row of the type's table. */
    private final AgeTableColumn indices = new AgeTableColumn();

    private Look next = new Look();
    private int count;
    private int lastAge = -1;

    LooksByAge(BulletTypeState state, int shape) {
        this.state = state;
        this.shape = shape;
        int varied = 0;
        for (int value = 0; value < BulletValueIds.COUNT; value++) {
            int attributes = LookColumns.attributesOf(value, shape) & (isOfBlink(value) ? blinkingColors() : -1);
            varied |= state.traits.isByAge(value) ? 0 : attributes;
        }
        variedByType = varied;
    }

    private static boolean isOfBlink(int value) {
        return value == BulletValueIds.COLOR_BLINK_TIME
                || value == BulletValueIds.COLOR_BLINK_START_TIME
                || value == BulletValueIds.COLOR_BLINK_EASING_TYPE;
    }

    /** The bits of the colours' components that may differ from those that they blink to. */
    private int blinkingColors() {
        int bits = 0;
        for (int i = 0; i < Look.COLOR_FLOATS; i++) {
            int first = BulletLookBuilder.firstColorValue(i);
            bits |= state.traits.areAlwaysEqual(first, first + 4)
                    ? 0
                    : LookAttribute.color(i).bit();
        }
        return bits;
    }

    /** Makes it reach an age, which the type's table must. */
    @OutOfLine
    void extend(int age) {
        while (lastAge < age) {
            int row = AgeTable.rowOf(++lastAge);
            for (int value = 0; value < BulletValueIds.COUNT; value++) {
                values[value] = state.table.value(value).at(row);
            }
            BulletLookBuilder.describe(
                    state.type, shape, values, lastAge, state.table.share().at(row), next);
            if (count == 0 || !isSame(next, looks[count - 1])) {
                looks = count < looks.length ? looks : Arrays.copyOf(looks, 2 * count);
                lastInvisible = next.opacity > 0 ? lastInvisible : count;
                looks[count++] = next;
                next = new Look();
            }
            indices.set(row, count - 1);
            blink.set(row, BulletLookBuilder.blink(values, lastAge));
        }
    }

    /** Whether each age from one on has a look of its own, up to the age at which the look of another begins. */
    boolean differsAtEachAge(int youngest, int oldest) {
        return indexAt(oldest) - indexAt(youngest) == indices.since(AgeTable.rowOf(oldest)) - AgeTable.rowOf(youngest);
    }

    int indexAt(int age) {
        return (int) indices.at(AgeTable.rowOf(age));
    }

    @SuppressWarnings("ReferenceEquality") // A picture is known by its identity.
    @OutOfLine
    private static boolean isSame(Look a, Look b) {
        for (int left = LookColumns.ALL; left != 0; left &= left - 1) {
            if (LookAttribute.lowest(left).get(a) != LookAttribute.lowest(left).get(b)) {
                return false;
            }
        }
        return a.picture == b.picture && a.nextPicture == b.nextPicture && a.crisp == b.crisp;
    }
}

package dev.kiln.runtime.internal.math;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.util.Arrays;
import java.util.Random;
import org.junit.jupiter.api.Test;

/** Holds the functions that are written out to the errors that the manual allows. */
class AccuracyTest {
    private static final int SAMPLES = 100_000;

    private final Random random = new Random(1);

    @Test
    void sinesAreTheJdks() {
        for (int i = 0; i < SAMPLES; i++) {
            float x = anyUpTo(1e6);
            assertEquals(Math.sin(x), Angles.sin(x), 1e-5);
            assertEquals(Math.cos(x), Angles.cos(x), 1e-5);

            assertEquals(-Math.sin(Math.toRadians(x)), Angles.angleToVecX(x), 1e-5);
            assertEquals(Math.cos(Math.toRadians(x)), Angles.angleToVecY(x), 1e-5);
        }
    }

    @Test
    void rightAnglesAreExact() {
        for (int quarter = -8; quarter <= 8; quarter++) {
            assertEquals((float) -Math.round(Math.sin(quarter * Math.PI / 2)), Angles.angleToVecX(90 * quarter), 0);
            assertEquals((float) Math.round(Math.cos(quarter * Math.PI / 2)), Angles.angleToVecY(90 * quarter), 0);
        }
    }

    @Test
    void theAngleOfAVectorIsTheJdks() {
        for (int i = 0; i < SAMPLES; i++) {
            float x = anyUpTo(1e6);
            float y = anyUpTo(1e6);
            assertEquals(Math.toDegrees(Math.atan2(-x, y)), Angles.vecToAngle(x, y), 0.001);
        }
    }

    @Test
    void powersAreTheJdks() {
        for (int i = 0; i < SAMPLES; i++) {
            float x = Math.abs(anyUpTo(1e3));
            float power = random.nextFloat(-6, 6);
            float expected = (float) Math.pow(x, power);
            assertEquals(expected, Scalars.pow(x, power), Math.ulp(expected));
        }
    }

    @Test
    void negativeNumbersHaveOnlyWholePowers() {
        assertEquals(9, Scalars.pow(-3, 2));
        assertEquals(-27, Scalars.pow(-3, 3));
        assertEquals(0.0625f, Scalars.pow(-2, -4));
        assertEquals(-1, Scalars.pow(-1, 1001));
        assertEquals(Float.NaN, Scalars.pow(-4, 0.5f));
    }

    @Test
    void remaindersAreExactEvenBesideAMultiple() {
        for (int i = 0; i < SAMPLES; i++) {
            float divisor = anyUpTo(1e4), multiple = divisor * Math.round(anyUpTo(1e8));
            for (float x : new float[] {anyUpTo(1e9), multiple, Math.nextUp(multiple), Math.nextDown(multiple)}) {
                assertEquals(x % divisor, Scalars.remainder(x, divisor), () -> x + " % " + divisor);
            }
        }
    }

    @Test
    void neighbouringStreamsDrawEvenlyAndApart() {
        int[] cells = new int[100];
        for (int stream = 0; stream < SAMPLES; stream++) {
            int row = (int) (CounterBasedRandom.draw(0, stream, 1) * 10);
            int column = (int) (CounterBasedRandom.draw(0, stream + 1, 1) * 10);
            cells[10 * row + column]++;
        }
        double expected = SAMPLES / 100.0;
        double chiSquared = Arrays.stream(cells)
                .mapToDouble(count -> Math.pow(count - expected, 2) / expected)
                .sum();

        assertTrue(chiSquared < 149, "an even spread passes 149 one time in a thousand, and this is " + chiSquared);
    }

    /** Of either sign, and of any size from a thousandth. */
    private float anyUpTo(double most) {
        return (float) Math.pow(10, random.nextDouble(-3, Math.log10(most))) * (random.nextBoolean() ? 1 : -1);
    }
}

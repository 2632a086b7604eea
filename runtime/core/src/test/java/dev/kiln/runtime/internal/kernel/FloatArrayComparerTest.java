package dev.kiln.runtime.internal.kernel;

import static org.junit.jupiter.api.Assertions.assertEquals;

import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Android's loop must give what the library gives, or the two would simulate differently. */
class FloatArrayComparerTest {
    @ParameterizedTest
    @CsvSource({"1, 1, -1", "1, 2, 2", "0, -0.0, 2", "NaN, NaN, -1", "NaN, 0, 2"})
    void theLoopAgreesWithTheLibrary(float left, float right, int expected) {
        float[] one = {9, 5, 5, left, 7};
        float[] other = {5, 5, right, 8};
        assertEquals(expected, FloatArrayComparer.first(one, 1, other, 0, 3));
        assertEquals(expected, FloatArrayComparer.firstByLoop(one, 1, other, 0, 3));
    }
}

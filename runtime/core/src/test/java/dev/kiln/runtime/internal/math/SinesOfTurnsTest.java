package dev.kiln.runtime.internal.math;

import static org.junit.jupiter.api.Assertions.assertEquals;

import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class SinesOfTurnsTest {
    @ParameterizedTest
    @ValueSource(floats = {0, 0.25f})
    void withinOneTurnTheErrorIsUnderAMillionth(float phase) {
        float[] turns = new float[20_001];
        for (int i = 0; i < turns.length; i++) {
            turns[i] = i / 10_000f - 1;
        }
        float[] sines = new float[turns.length];
        Angles.sinesOfTurns(turns, phase, sines, turns.length);
        for (int i = 0; i < turns.length; i++) {
            assertEquals(Math.sin(((double) turns[i] + phase) * 2 * Math.PI), sines[i], 1e-6);
        }
    }
}

package dev.kiln.runtime.internal.effect;

import dev.kiln.runtime.internal.math.Easing;
import dev.kiln.runtime.internal.state.SnapshotArchive;
import java.util.Arrays;

/** A few effects at once, each of which eases from its strength to nothing. One more pushes out the nearest to its end. */
final class DecayingStrengths {
    private static final int MOST = 16;

    private final float[] strength = new float[MOST];
    private final float[] seconds = new float[MOST];
    /** Seconds until each ends; 0 for a free place. */
    private final float[] left = new float[MOST];

    private final int[] easing = new int[MOST];
    private int running;

    void add(float amount, float time, int curve) {
        if (!(time > 0 && Float.isFinite(time + amount))) {
            return;
        }
        int at = 0;
        for (int i = 1; i < MOST; i++) {
            at = left[i] < left[at] ? i : at;
        }
        running += left[at] == 0 ? 1 : 0;
        strength[at] = amount;
        seconds[at] = time;
        left[at] = time;
        easing[at] = curve;
    }

    void pass(float time) {
        for (int i = 0; i < MOST && running > 0; i++) {
            if (left[i] > 0) {
                left[i] = Math.max(0, left[i] - time);
                running -= left[i] == 0 ? 1 : 0;
            }
        }
    }

    /** The greatest of what is left of their strengths, and 0. */
    float strongest() {
        float most = 0;
        for (int i = 0; i < MOST && running > 0; i++) {
            most = Math.max(most, now(i));
        }
        return most;
    }

    /** The product of 1 plus what is left of each strength. */
    float product() {
        float product = 1;
        for (int i = 0; i < MOST && running > 0; i++) {
            product *= 1 + now(i);
        }
        return product;
    }

    private float now(int i) {
        return left[i] == 0 ? 0 : strength[i] * (1 - Easing.apply(easing[i], 1 - left[i] / seconds[i]));
    }

    boolean isEmpty() {
        return running == 0;
    }

    void clear() {
        Arrays.fill(left, 0);
        running = 0;
    }

    void archive(SnapshotArchive archive) {
        running = archive.of(running);
        for (int i = 0; i < MOST; i++) {
            left[i] = archive.of(left[i]);
            if (left[i] > 0) {
                strength[i] = archive.of(strength[i]);
                seconds[i] = archive.of(seconds[i]);
                easing[i] = archive.of(easing[i]);
            }
        }
    }
}

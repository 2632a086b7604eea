package dev.kiln.runtime.internal.shooter;

import dev.kiln.runtime.internal.math.Vectors;
import dev.kiln.runtime.internal.state.SnapshotArchive;
import java.util.Arrays;

/** A chain of cubic Bezier curves, whose points are found by their share of its length. */
final class BezierPath {
    /** The straight pieces by which the length of one cubic is measured. */
    private static final int SAMPLES = 32;

    /** The x and y of each point that it was given, and of its control points: three for each cubic, and the end. */
    private float[] given = {}, controls = {};

    /** Its length up to each sample. */
    private float[] lengths = {};

    private int givenCount, cubics;
    private boolean passesThrough;

    /** The sample at which the latest search ended, and the lengths at its ends. They only save time. */
    private int sample;

    private float sampleStart, sampleEnd, wholeLength;

    /** The point that {@link #locate} found. */
    float x, y;

    void clear() {
        givenCount = 0;
    }

    void add(float pointX, float pointY) {
        reserve(givenCount + 1);
        given[2 * givenCount] = pointX;
        given[2 * givenCount + 1] = pointY;
        givenCount++;
    }

    private void reserve(int points) {
        if (given.length < 2 * points) {
            given = Arrays.copyOf(given, 4 * points + 4);
        }
    }

    /** Makes it pass through its points; or else takes them as 2 or 3 control points, or 3 for each cubic and one more. */
    void build(boolean through) {
        passesThrough = through;
        cubics = through ? givenCount - 1 : Math.max(1, (givenCount - 1) / 3);
        if (lengths.length <= cubics * SAMPLES) {
            lengths = new float[cubics * SAMPLES + 1];
            controls = new float[6 * cubics + 2];
        }
        if (through || givenCount == 2) {
            smooth();
        } else if (givenCount == 3) {
            raiseQuadratic();
        } else {
            System.arraycopy(given, 0, controls, 0, 2 * givenCount);
        }
        measure();
    }

    /** At each point it heads from the one before to the one after, with handles a third as long as their own stretch. */
    private void smooth() {
        for (int i = 0; i < givenCount; i++) {
            int before = Math.max(0, i - 1), after = Math.min(givenCount - 1, i + 1);
            float back = distance(before, i), ahead = distance(i, after);
            for (int axis = 0; axis < 2; axis++) {
                float at = given[2 * i + axis];
                float slope =
                        back + ahead == 0 ? 0 : (given[2 * after + axis] - given[2 * before + axis]) / (back + ahead);
                controls[6 * i + axis] = at;
                if (i > before) {
                    controls[6 * i - 2 + axis] = at - slope * back / 3;
                }
                if (i < after) {
                    controls[6 * i + 2 + axis] = at + slope * ahead / 3;
                }
            }
        }
    }

    private float distance(int from, int to) {
        return Vectors.dist(given[2 * to] - given[2 * from], given[2 * to + 1] - given[2 * from + 1]);
    }

    private void raiseQuadratic() {
        for (int axis = 0; axis < 2; axis++) {
            controls[axis] = given[axis];
            controls[2 + axis] = (given[axis] + 2 * given[2 + axis]) / 3;
            controls[4 + axis] = (given[4 + axis] + 2 * given[2 + axis]) / 3;
            controls[6 + axis] = given[4 + axis];
        }
    }

    private void measure() {
        x = controls[0];
        y = controls[1];
        for (sample = 0; sample < cubics * SAMPLES; sample++) {
            float fromX = x, fromY = y;
            evaluate(1);
            lengths[sample + 1] = lengths[sample] + Vectors.dist(x - fromX, y - fromY);
        }
        wholeLength = lengths[sample];
        sample = 0;
        findSample(0);
    }

    /** Finds the point at a share of its length. An easing may overshoot, and beyond its ends it goes on straight. */
    void locate(float share) {
        float length = share * wholeLength;
        if (!(length >= sampleStart && length < sampleEnd)) {
            findSample(length);
        }
        float piece = sampleEnd - sampleStart;
        float part = piece == 0 || share == 1 ? 1 : (length - sampleStart) / piece;
        if (part >= 0 && part <= 1) {
            evaluate(part);
        } else {
            evaluate(0);
            float fromX = x, fromY = y;
            evaluate(1);
            x = fromX + (x - fromX) * part;
            y = fromY + (y - fromY) * part;
        }
    }

    private void findSample(float length) {
        int last = cubics * SAMPLES - 1;
        while (sample < last && lengths[sample + 1] <= length) {
            sample++;
        }
        while (sample > 0 && lengths[sample] > length) {
            sample--;
        }
        sampleStart = lengths[sample];
        sampleEnd = lengths[sample + 1];
    }

    private void evaluate(float part) {
        int first = sample / SAMPLES * 6;
        float t = (sample % SAMPLES + part) / SAMPLES, u = 1 - t;
        float a = u * u * u, b = 3 * u * u * t, c = 3 * u * t * t, d = t * t * t;
        x = a * controls[first] + b * controls[first + 2] + c * controls[first + 4] + d * controls[first + 6];
        y = a * controls[first + 1] + b * controls[first + 3] + c * controls[first + 5] + d * controls[first + 7];
    }

    /** Only for one that has been built. */
    void archive(SnapshotArchive archive) {
        givenCount = archive.of(givenCount);
        passesThrough = archive.of(passesThrough);
        reserve(givenCount);
        for (int i = 0; i < 2 * givenCount; i++) {
            given[i] = archive.of(given[i]);
        }
        if (archive.isLoading()) {
            build(passesThrough);
        }
    }
}

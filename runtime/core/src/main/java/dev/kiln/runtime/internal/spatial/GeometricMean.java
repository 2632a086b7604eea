package dev.kiln.runtime.internal.spatial;

/** Roughly the geometric mean of some lengths, which a few giants among them hardly change. */
public final class GeometricMean {
    /** A float's bits are close to its logarithm. */
    private long bits;

    private int count;

    public void clear() {
        bits = 0;
        count = 0;
    }

    public boolean isEmpty() {
        return count == 0;
    }

    /** Counts a length some times. */
    public void add(float length, int times) {
        bits += (long) (Float.floatToRawIntBits(length) & Integer.MAX_VALUE) * times;
        count += times;
    }

    /** Counts the first entries of an array. */
    void addAll(float[] lengths, int size) {
        long sum = 0;
        for (int i = 0; i < size; i++) {
            sum += Float.floatToRawIntBits(lengths[i]) & Integer.MAX_VALUE;
        }
        bits += sum;
        count += size;
    }

    /** It is finite, and 0 if there are no lengths. */
    public float value() {
        return count == 0 ? 0 : Float.intBitsToFloat((int) Math.min(bits / count, Float.floatToRawIntBits(1e9f)));
    }
}

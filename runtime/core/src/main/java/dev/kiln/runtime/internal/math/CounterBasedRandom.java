package dev.kiln.runtime.internal.math;

/**
 * Counter-based random numbers: a draw is a hash of its stream and its number, so no draw disturbs another. A stream
 * follows from its parent's, so content that has nothing to do with it cannot change it.
 */
public final class CounterBasedRandom {
    private static final long GOLDEN_RATIO = 0x9E37_79B9_7F4A_7C15L;

    private CounterBasedRandom() {}

    /** Draw number {@code count} of a stream, from 0 up to 1. */
    public static float draw(long seed, long stream, int count) {
        return drawByKey(key(seed, stream), count);
    }

    /** The part of a draw's work that is the same for all of a stream. */
    public static long key(long seed, long stream) {
        return mix(seed, stream);
    }

    public static float drawByKey(long key, int count) {
        return (int) (mix(key, count) >>> 40) * 0x1p-24f;
    }

    /** The stream of a parent's child, from the hash of the child's id and its count among the children with that id. */
    public static long childStream(long parentStream, int idHash, int count) {
        return mix(parentStream, (long) idHash << 32 | (count & 0xFFFF_FFFFL));
    }

    /** Folds a value into a hash with the SplitMix64 finaliser. */
    public static long mix(long hash, long value) {
        long z = hash + (value + 1) * GOLDEN_RATIO;
        z = (z ^ (z >>> 30)) * 0xBF58_476D_1CE4_E5B9L;
        z = (z ^ (z >>> 27)) * 0x94D0_49BB_1331_11EBL;
        return z ^ (z >>> 31);
    }
}

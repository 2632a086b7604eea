package dev.kiln.runtime.internal.state;

import dev.kiln.runtime.internal.math.CounterBasedRandom;

/**
 * Turns a world's own handles into those that its game holds, and back. Each reset starts a new epoch, whose handles are
 * shifted far from any earlier ones, so that a handle which the game has kept names nothing. The world's own handles start
 * again, and so do its hashes.
 */
public final class HandleEpoch {
    private long epochs;
    private long shift;

    public long toGame(long handle) {
        return handle == Handles.NONE ? handle : handle + shift;
    }

    public long fromGame(long handle) {
        return handle == Handles.NONE ? handle : handle - shift;
    }

    public void advance() {
        shift = CounterBasedRandom.mix(0, ++epochs) >>> 6;
    }

    /** A snapshot brings its handles back with it. */
    public void archive(SnapshotArchive archive) {
        shift = (long) archive.layout((int) (shift >> 32)) << 32 | (archive.layout((int) shift) & 0xFFFF_FFFFL);
    }
}

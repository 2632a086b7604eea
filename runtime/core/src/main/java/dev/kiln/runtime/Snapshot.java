package dev.kiln.runtime;

import dev.kiln.runtime.internal.state.SnapshotArchive;
import dev.kiln.runtime.internal.state.WorldSettings;

/** The whole state of a {@link World} between two ticks. It lives in memory, and can be restored any number of times. */
public final class Snapshot {
    final WorldSettings settings;
    final SnapshotArchive saved;

    Snapshot(WorldSettings settings, SnapshotArchive saved) {
        this.settings = settings;
        this.saved = saved;
    }
}

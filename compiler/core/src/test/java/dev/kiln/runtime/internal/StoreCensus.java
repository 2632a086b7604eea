package dev.kiln.runtime.internal;

import dev.kiln.runtime.World;
import dev.kiln.runtime.internal.store.Motion;
import dev.kiln.runtime.internal.store.Pools;
import java.util.EnumMap;
import java.util.Map;

/** Notes the most that a world's pools have held, for tests that must know which loops they have run. */
public final class StoreCensus {
    private final Map<Motion, Integer> chunks = new EnumMap<>(Motion.class);

    public void take(World world) {
        Pools pools = world.internal().bullets.pools;
        for (int i = 0; i < pools.size(); i++) {
            chunks.merge(pools.get(i).motion(), pools.get(i).chunkCount(), Math::max);
        }
    }

    /** The most chunks that one pool of a motion has had at once. */
    public int mostChunks(Motion motion) {
        return chunks.getOrDefault(motion, 0);
    }
}

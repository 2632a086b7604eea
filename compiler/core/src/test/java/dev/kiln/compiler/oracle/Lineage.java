package dev.kiln.compiler.oracle;

import dev.kiln.runtime.internal.math.CounterBasedRandom;
import java.util.HashMap;
import java.util.Map;

/** The random stream of a world, a pattern or a bullet, and the counts from which those of its children follow. */
final class Lineage {
    private final Map<String, Integer> children = new HashMap<>();

    /** That of the pattern which fired it, or 0. */
    private final long patternStream;

    private long stream;
    private int draws;

    /** A world's. */
    Lineage() {
        this(0, 0);
    }

    private Lineage(long patternStream, long stream) {
        this.patternStream = patternStream;
        this.stream = stream;
    }

    float draw(long seed) {
        return CounterBasedRandom.draw(seed, stream, ++draws);
    }

    /** That of a world's next pattern, or of a pattern's next bullet. */
    Lineage next(String id) {
        return new Lineage(
                stream, CounterBasedRandom.childStream(stream, id.hashCode(), children.merge(id, 1, Integer::sum) - 1));
    }

    /** That of a bullet's next child. A bullet has room for only 32 bits of what it gets from a parent that may go. */
    Lineage nextOfBullet(String id) {
        return new Lineage(0, CounterBasedRandom.childStream(0, id.hashCode(), (int) next(id).stream));
    }

    /** Starts the stream of a bullet's new life, which follows from all that the old one drew. */
    void transform(String id, Firing shot) {
        int count = (int) CounterBasedRandom.mix(stream, draws) + shot.volley() * shot.spokes() + shot.spoke();
        stream = CounterBasedRandom.childStream(patternStream, id.hashCode(), count);
        draws = 0;
    }
}

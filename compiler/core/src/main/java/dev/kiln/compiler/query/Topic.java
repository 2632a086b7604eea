package dev.kiln.compiler.query;

import java.util.Optional;
import java.util.function.BiFunction;
import java.util.function.Function;

/**
 * Names a summary and spells its keys, so that another process can put the same question to it.
 *
 * @param read turns a spelling back into its key; empty if there is no longer such a key
 */
public record Topic<K>(String name, Function<K, String> spell, Function<String, Optional<K>> read) {
    /** Parts a topic's name from a key, and the parts of a key from each other. No path holds it. */
    public static final char SEPARATOR = '\0';

    /** A topic whose keys are text already. */
    public static Topic<String> ofText(String name) {
        return new Topic<>(name, key -> key, Optional::of);
    }

    /** A topic whose keys are pairs. The spelling of the first of a pair must not hold the {@link #SEPARATOR}. */
    public static <A, B, K> Topic<K> ofPairs(
            String name,
            Topic<A> first,
            Topic<B> second,
            Function<K, A> firstOf,
            Function<K, B> secondOf,
            BiFunction<A, B, K> pair) {
        return new Topic<>(
                name,
                key -> first.spell.apply(firstOf.apply(key)) + SEPARATOR + second.spell.apply(secondOf.apply(key)),
                text -> {
                    int split = text.indexOf(SEPARATOR);
                    return first.read
                            .apply(text.substring(0, split))
                            .flatMap(a ->
                                    second.read.apply(text.substring(split + 1)).map(b -> pair.apply(a, b)));
                });
    }

    /** Another topic with the same keys. */
    public Topic<K> named(String other) {
        return new Topic<>(other, spell, read);
    }

    String question(K key) {
        return name + SEPARATOR + spell.apply(key);
    }
}

package dev.kiln.runtime.internal.combat;

import dev.kiln.runtime.content.Content;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * Finds the immutable value that was made before from the same content and numbers, so that a play which repeats an earlier one
 * allocates nothing. It is only a cache: nothing may depend on whether two equal values are one object.
 */
final class ValueInterner<T> {
    private static final int MAX_VALUES = 4096;

    /** All that a value follows from. */
    private static final class Key {
        final List<Content> parts = new ArrayList<>();
        int[] words = new int[0];
        int size, hash;

        @Override
        public boolean equals(@Nullable Object other) {
            if (!(other instanceof Key key) || size != key.size || !parts.equals(key.parts)) {
                return false;
            }
            int same = 0;
            while (same < size && words[same] == key.words[same]) {
                same++;
            }
            return same == size;
        }

        @Override
        public int hashCode() {
            return hash;
        }
    }

    private final Map<Key, T> values = new HashMap<>();
    private final Key asked = new Key();

    /** Starts a key. */
    void begin() {
        asked.parts.clear();
        asked.size = 0;
        asked.hash = 0;
    }

    void add(Content part) {
        asked.parts.add(part);
        mix(part.id().hashCode());
    }

    void add(int word) {
        if (asked.size == asked.words.length) {
            asked.words = Arrays.copyOf(asked.words, 2 * asked.size + 16);
        }
        asked.words[asked.size++] = word;
        mix(word);
    }

    void add(float number) {
        add(Float.floatToIntBits(number));
    }

    private void mix(int word) {
        asked.hash = Integer.rotateLeft((asked.hash ^ word) * 0x9E37_79B1, 15);
    }

    /** The value of the key, if it has one. */
    @Nullable
    T find() {
        return values.get(asked);
    }

    /** A name for the key that is the same in every process, by which a world's hash knows its value. */
    String id() {
        return Integer.toHexString(asked.hash);
    }

    /** Gives the key its value. */
    T put(T value) {
        if (values.size() == MAX_VALUES) {
            values.clear();
        }
        Key key = new Key();
        key.parts.addAll(asked.parts);
        key.words = Arrays.copyOf(asked.words, asked.size);
        key.size = asked.size;
        key.hash = asked.hash;
        values.put(key, value);
        return value;
    }
}

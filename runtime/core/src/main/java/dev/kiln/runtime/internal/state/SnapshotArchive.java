package dev.kiln.runtime.internal.state;

import dev.kiln.runtime.content.Content;
import dev.kiln.runtime.internal.math.CounterBasedRandom;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * The one routine behind snapshots and hashes. State passes each of its fields through, as {@code x = archive.of(x)}:
 * saving records it, hashing folds it in, and loading replaces it.
 */
public final class SnapshotArchive {
    private enum Mode {
        SAVE,
        LOAD,
        HASH
    }

    private final List<@Nullable Object> references = new ArrayList<>();
    private final List<@Nullable Object> loadedReferences;
    private final Mode mode;
    private int[] words = {};
    private float[] floats = {};
    private int word;
    private int floatCount;
    private int reference;
    private long hash;

    private SnapshotArchive(Mode mode, List<@Nullable Object> loadedReferences) {
        this.mode = mode;
        this.loadedReferences = loadedReferences;
    }

    public static SnapshotArchive saving() {
        return new SnapshotArchive(Mode.SAVE, Collections.emptyList());
    }

    public static SnapshotArchive hashing() {
        return new SnapshotArchive(Mode.HASH, Collections.emptyList());
    }

    /** An archive that plays back what this one saved. Any number may do so at once. */
    public SnapshotArchive loading() {
        SnapshotArchive loading = new SnapshotArchive(Mode.LOAD, references);
        loading.words = words;
        loading.floats = floats;
        return loading;
    }

    /** Forgets what it has saved or hashed, and keeps its memory. One that loads goes back to its start. */
    public SnapshotArchive restart() {
        word = 0;
        floatCount = 0;
        reference = 0;
        references.clear();
        hash = 0;
        return this;
    }

    public boolean isLoading() {
        return mode == Mode.LOAD;
    }

    public boolean isHashing() {
        return mode == Mode.HASH;
    }

    public long hash() {
        return hash;
    }

    public int of(int value) {
        if (mode == Mode.LOAD) {
            return words[word++];
        }
        if (mode == Mode.HASH) {
            hash = CounterBasedRandom.mix(hash, value);
        } else {
            reserveWords(1);
            words[word++] = value;
        }
        return value;
    }

    /** Passes how something is stored rather than what it is: saved, but left out of a hash. */
    public int layout(int value) {
        return mode == Mode.HASH ? value : of(value);
    }

    public boolean of(boolean value) {
        return of(value ? 1 : 0) != 0;
    }

    public long of(long value) {
        return (long) of((int) (value >> 32)) << 32 | (of((int) value) & 0xFFFF_FFFFL);
    }

    public float of(float value) {
        return Float.intBitsToFloat(of(Float.floatToIntBits(value)));
    }

    public double of(double value) {
        return Double.longBitsToDouble(of(Double.doubleToLongBits(value)));
    }

    /** Passes the first entries of an array, in bulk. Like {@link #layout}, it adds nothing to a hash. */
    public void of(int[] values, int count) {
        if (mode == Mode.LOAD) {
            System.arraycopy(words, word, values, 0, count);
        } else if (mode == Mode.SAVE) {
            reserveWords(count);
            System.arraycopy(values, 0, words, word, count);
        }
        word += count;
    }

    /** The same for floats. */
    public void of(float[] values, int count) {
        if (mode == Mode.LOAD) {
            System.arraycopy(floats, floatCount, values, 0, count);
        } else if (mode == Mode.SAVE) {
            if (floatCount + count > floats.length) {
                floats = Arrays.copyOf(floats, (floatCount + count) * 3 / 2);
            }
            System.arraycopy(values, 0, floats, floatCount, count);
        }
        floatCount += count;
    }

    /** Passes an immutable object: text or a constant, which a hash knows by its characters, or content, which it knows by its id. */
    @SuppressWarnings("unchecked") // What is loaded is what the same call saved.
    public <T> @Nullable T reference(@Nullable T value) {
        if (mode == Mode.LOAD) {
            return (T) loadedReferences.get(reference++);
        }
        if (mode == Mode.SAVE) {
            references.add(value);
        } else {
            of(
                    value instanceof Content content
                            ? content.id().hashCode()
                            : value instanceof String || value instanceof Enum
                                    ? value.toString().hashCode()
                                    : 0);
        }
        return value;
    }

    /** Like {@link #reference}, for one that is null only before it is loaded. */
    public <T> T required(@Nullable T value) {
        return Objects.requireNonNull(reference(value));
    }

    public void of(HandleList list) {
        int size = of(list.size());
        if (isLoading()) {
            list.clear();
        }
        for (int i = 0; i < size; i++) {
            if (isLoading()) {
                list.add(of(0L));
            } else {
                of(list.get(i));
            }
        }
    }

    private void reserveWords(int more) {
        if (word + more > words.length) {
            words = Arrays.copyOf(words, (word + more) * 3 / 2 + 256);
        }
    }
}

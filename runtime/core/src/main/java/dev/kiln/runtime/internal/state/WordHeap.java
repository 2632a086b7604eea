package dev.kiln.runtime.internal.state;

import dev.kiln.runtime.internal.math.OutOfLine;
import org.jspecify.annotations.Nullable;

/**
 * The world's heap of small blocks of words: keyframe state, variables, and the frames of scripts that wait. A block is
 * known by the address of its first word, and address 0 is none.
 */
public final class WordHeap {
    /** What a word counts for in the budget of memory: itself, the reference beside it, and room to grow. */
    private static final int WORD_BYTES = 12;

    /** What a text counts for in each word that holds it, besides its characters. */
    private static final int TEXT_BYTES = 48;

    private final WordMemory words = new WordMemory();
    private final BlockAllocator blocks = new BlockAllocator(words);
    private long textBytes;

    /** What its blocks and their texts count for in the budget of memory. */
    public long bytes() {
        return (long) blocks.wordsInUse() * WORD_BYTES + textBytes;
    }

    /** One block's share of {@link #bytes}. */
    public long bytesOf(int block) {
        return block == 0 ? 0 : (size(block) + 1L) * WORD_BYTES + textBytesIn(block);
    }

    private long textBytesIn(int block) {
        long bytes = 0;
        for (int at = block, end = block + size(block); at < end && textBytes > 0; at++) {
            bytes += textBytesOf(words.getReference(at));
        }
        return bytes;
    }

    private static int textBytesOf(@Nullable Object value) {
        return value instanceof String text ? TEXT_BYTES + Character.BYTES * text.length() : 0;
    }

    /** A block of zeros. */
    @OutOfLine
    public int allocate(int size) {
        return size == 0 ? 0 : blocks.allocate(size);
    }

    @OutOfLine
    public void free(int block) {
        if (block == 0) {
            return;
        }
        if (words.mayHaveReferences(block, size(block))) {
            for (int at = block, end = block + size(block); at < end; at++) {
                if (words.getReference(at) != null) {
                    setReference(at, null);
                }
            }
        }
        blocks.free(block);
    }

    /** Gives memory back, if it holds much that it no longer uses. */
    public void trim() {
        blocks.trim();
    }

    /** A new block with the same words, and no references. */
    public int duplicate(int block) {
        int copy = allocate(size(block));
        copy(block, copy, size(block));
        return copy;
    }

    /** A new block with the same words and references; or 0 for 0. */
    public int duplicateWhole(int block) {
        return block == 0 ? 0 : resized(block, size(block));
    }

    /** A new block of at least the same size, with the same words and references, and then zeros. */
    @OutOfLine
    public int resized(int block, int size) {
        int copy = allocate(size);
        copy(block, copy, size(block));
        for (int word = 0, end = words.mayHaveReferences(block, size(block)) ? size(block) : 0; word < end; word++) {
            if (getReference(block + word) != null) {
                setReference(copy + word, getReference(block + word));
            }
        }
        return copy;
    }

    public void copy(int from, int to, int count) {
        words.copy(from, to, count);
    }

    public void copyOut(int from, int[] into, int at, int count) {
        words.copyOut(from, into, at, count);
    }

    /** Exchanges two words, and the references beside them. */
    public void swap(int address, int other) {
        int word = words.get(address);
        words.set(address, words.get(other));
        words.set(other, word);
        Object reference = getReference(address);
        setReference(address, getReference(other));
        setReference(other, reference);
    }

    public int size(int block) {
        return block == 0 ? 0 : words.get(block - 1);
    }

    public int getInt(int address) {
        return words.get(address);
    }

    public void setInt(int address, int value) {
        words.set(address, value);
    }

    public float getFloat(int address) {
        return Float.intBitsToFloat(words.get(address));
    }

    public void setFloat(int address, float value) {
        words.set(address, Float.floatToIntBits(value));
    }

    public boolean getBoolean(int address) {
        return words.get(address) != 0;
    }

    public void setBoolean(int address, boolean value) {
        words.set(address, value ? 1 : 0);
    }
    /** Takes two words, as does a double. */
    public long getLong(int address) {
        return (long) words.get(address) << 32 | (words.get(address + 1) & 0xFFFF_FFFFL);
    }

    public void setLong(int address, long value) {
        words.set(address, (int) (value >> 32));
        words.set(address + 1, (int) value);
    }

    public double getDouble(int address) {
        return Double.longBitsToDouble(getLong(address));
    }

    public void setDouble(int address, double value) {
        setLong(address, Double.doubleToLongBits(value));
    }

    public String getString(int address) {
        return getReference(address) instanceof String text ? text : "";
    }

    public void setString(int address, String value) {
        setReference(address, value);
    }

    public @Nullable Object getReference(int address) {
        return words.getReference(address);
    }

    public void setReference(int address, @Nullable Object value) {
        textBytes += textBytesOf(value) - textBytesOf(words.getReference(address));
        words.setReference(address, value);
    }
    /** Passes a block's contents through an archive, and returns its address: a new one when loading. */
    public int archive(SnapshotArchive archive, int block) {
        // While loading, the address given may be one of another heap.
        int size = archive.of(archive.isLoading() ? 0 : size(block));
        int at = archive.isLoading() ? allocate(size) : block;
        archiveWords(archive, at, size);
        return at;
    }

    /** Passes a run of words, and the references beside them, through an archive. */
    public void archiveWords(SnapshotArchive archive, int first, int count) {
        for (int address = first; address < first + count; address++) {
            words.set(address, archive.of(words.get(address)));
            setReference(address, archive.reference(getReference(address)));
        }
    }
}

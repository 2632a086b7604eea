package dev.kiln.compiler.build;

import java.io.IOException;
import java.io.OutputStream;
import java.io.UncheckedIOException;
import java.nio.ByteBuffer;
import java.nio.charset.StandardCharsets;
import java.util.Collection;
import java.util.HashMap;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import java.util.zip.CRC32;
import java.util.zip.CheckedOutputStream;

/** Writes the bytes that a {@link Decoder} reads. A text that comes again is written as its number. */
final class Encoder {
    /** A text as long as this is a source, which is not worth hashing: where it comes again, it is the same object. */
    private static final int LONG_TEXT = 256;

    private final CheckedOutputStream out;
    private final ByteBuffer pending = ByteBuffer.allocate(1 << 16);
    private final Map<String, Integer> texts = new HashMap<>();
    private final IdentityHashMap<String, Integer> longTexts = new IdentityHashMap<>();

    /** Its methods throw {@link UncheckedIOException} if the stream fails. */
    Encoder(OutputStream out) {
        this.out = new CheckedOutputStream(out, new CRC32());
    }

    void text(String text) {
        Integer known = text.length() < LONG_TEXT ? texts.get(text) : longTexts.get(text);
        if (known != null) {
            number(known);
            return;
        }
        int next = texts.size() + longTexts.size();
        if (text.length() < LONG_TEXT) {
            texts.put(text, next);
        } else {
            longTexts.put(text, next);
        }
        number(next);
        bytes(text.getBytes(StandardCharsets.UTF_8));
    }

    void bytes(byte[] bytes) {
        number(bytes.length);
        for (int at = 0; at < bytes.length; ) {
            makeRoom();
            int count = Math.min(pending.remaining(), bytes.length - at);
            pending.put(bytes, at, count);
            at += count;
        }
    }

    void flag(boolean flag) {
        number(flag ? 1 : 0);
    }

    void texts(Collection<String> items) {
        number(items.size());
        for (String item : items) {
            text(item);
        }
    }

    /** Writes how a map differs from one that the decoder will have. Values are compared by identity. */
    @SuppressWarnings("ReferenceEquality")
    <K, V> void changes(Map<K, V> base, Map<K, V> map, Consumer<K> key, Consumer<V> value) {
        Map<K, V> changed = new HashMap<>();
        int kept = 0;
        for (Map.Entry<K, V> entry : map.entrySet()) {
            V old = base.get(entry.getKey());
            kept += old == null ? 0 : 1;
            if (old != entry.getValue()) {
                changed.put(entry.getKey(), entry.getValue());
            }
        }
        List<K> gone = kept == base.size()
                ? List.of()
                : base.keySet().stream().filter(each -> !map.containsKey(each)).toList();
        map(changed, key, value);
        number(gone.size());
        gone.forEach(key);
    }

    <K, V> void map(Map<K, V> map, Consumer<K> key, Consumer<V> value) {
        number(map.size());
        map.forEach((eachKey, eachValue) -> {
            key.accept(eachKey);
            value.accept(eachValue);
        });
    }

    /** Ends with the CRC-32 of all that has been written. */
    void finish() {
        flush();
        number((int) out.getChecksum().getValue());
        flush();
    }

    private void number(int value) {
        makeRoom();
        pending.putInt(value);
    }

    private void makeRoom() {
        if (pending.remaining() < Integer.BYTES) {
            flush();
        }
    }

    private void flush() {
        try {
            out.write(pending.array(), 0, pending.position());
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
        pending.clear();
    }
}

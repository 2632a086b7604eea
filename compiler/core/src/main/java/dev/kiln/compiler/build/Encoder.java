package dev.kiln.compiler.build;

import java.nio.ByteBuffer;
import java.nio.charset.StandardCharsets;
import java.util.Arrays;
import java.util.Collection;
import java.util.HashMap;
import java.util.Map;
import java.util.function.Consumer;
import java.util.zip.CRC32;

/** Writes the bytes that a {@link Decoder} reads. A text that comes again is written as its number. */
final class Encoder {
    private ByteBuffer out = ByteBuffer.allocate(1 << 16);
    private final Map<String, Integer> texts = new HashMap<>();

    void text(String text) {
        int next = texts.size();
        Integer known = texts.putIfAbsent(text, next);
        number(known != null ? known : next);
        if (known == null) {
            bytes(text.getBytes(StandardCharsets.UTF_8));
        }
    }

    void bytes(byte[] bytes) {
        number(bytes.length);
        room(bytes.length).put(bytes);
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

    <K, V> void map(Map<K, V> map, Consumer<K> key, Consumer<V> value) {
        number(map.size());
        map.forEach((eachKey, eachValue) -> {
            key.accept(eachKey);
            value.accept(eachValue);
        });
    }

    /** All that has been written, and then its checksum. */
    byte[] finish() {
        number(0);
        byte[] bytes = Arrays.copyOf(out.array(), out.position());
        return ByteBuffer.wrap(bytes)
                .putInt(bytes.length - Integer.BYTES, checksum(bytes))
                .array();
    }

    /** Of all but the place of the checksum itself. */
    static int checksum(byte[] bytes) {
        CRC32 sum = new CRC32();
        sum.update(bytes, 0, bytes.length - Integer.BYTES);
        return (int) sum.getValue();
    }

    private void number(int value) {
        room(Integer.BYTES).putInt(value);
    }

    private ByteBuffer room(int bytes) {
        if (out.remaining() < bytes) {
            out = ByteBuffer.allocate(2 * out.position() + bytes).put(out.flip());
        }
        return out;
    }
}

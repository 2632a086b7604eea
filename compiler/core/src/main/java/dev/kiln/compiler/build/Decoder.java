package dev.kiln.compiler.build;

import java.nio.ByteBuffer;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Supplier;
import java.util.zip.CRC32;

/** Reads what an {@link Encoder} wrote, in the same order. */
final class Decoder {
    private final ByteBuffer in;
    private final List<String> texts = new ArrayList<>();

    private Decoder(ByteBuffer in) {
        this.in = in;
    }

    /** Empty if the bytes are damaged. */
    static Optional<Decoder> of(byte[] bytes) {
        int end = bytes.length - Integer.BYTES;
        if (end <= 0) {
            return Optional.empty();
        }
        CRC32 sum = new CRC32();
        sum.update(bytes, 0, end);
        ByteBuffer in = ByteBuffer.wrap(bytes);
        return in.getInt(end) == (int) sum.getValue() ? Optional.of(new Decoder(in)) : Optional.empty();
    }

    String text() {
        int number = in.getInt();
        if (number == texts.size()) {
            int length = in.getInt();
            texts.add(new String(in.array(), in.arrayOffset() + in.position(), length, StandardCharsets.UTF_8));
            in.position(in.position() + length);
        }
        return texts.get(number);
    }

    byte[] bytes() {
        byte[] bytes = new byte[in.getInt()];
        in.get(bytes);
        return bytes;
    }

    boolean flag() {
        return in.getInt() != 0;
    }

    List<String> texts() {
        String[] items = new String[in.getInt()];
        for (int i = 0; i < items.length; i++) {
            items[i] = text();
        }
        return Arrays.asList(items);
    }

    /** Takes the map that the encoder compared with, which it leaves as it is. */
    <K, V> Map<K, V> changes(Map<K, V> base, Supplier<K> key, Supplier<V> value) {
        Map<K, V> map = map(key, value);
        if (!base.isEmpty()) {
            Map<K, V> changed = map;
            map = new HashMap<>(base);
            map.putAll(changed);
        }
        for (int left = in.getInt(); left > 0; left--) {
            map.remove(key.get());
        }
        return map;
    }

    <K, V> Map<K, V> map(Supplier<K> key, Supplier<V> value) {
        int size = in.getInt();
        Map<K, V> map = new HashMap<>(2 * size);
        for (int left = size; left > 0; left--) {
            map.put(key.get(), value.get());
        }
        return map;
    }
}

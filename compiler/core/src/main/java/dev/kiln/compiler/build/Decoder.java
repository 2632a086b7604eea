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

/** Reads what an {@link Encoder} wrote, in the same order. */
final class Decoder {
    private final ByteBuffer in;
    private final List<String> texts = new ArrayList<>();

    private Decoder(ByteBuffer in) {
        this.in = in;
    }

    /** Empty if the bytes are damaged. */
    static Optional<Decoder> of(byte[] bytes) {
        ByteBuffer in = ByteBuffer.wrap(bytes);
        boolean whole =
                bytes.length > Integer.BYTES && in.getInt(bytes.length - Integer.BYTES) == Encoder.checksum(bytes);
        return whole ? Optional.of(new Decoder(in)) : Optional.empty();
    }

    String text() {
        int number = in.getInt();
        if (number == texts.size()) {
            texts.add(new String(bytes(), StandardCharsets.UTF_8));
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

    <K, V> Map<K, V> map(Supplier<K> key, Supplier<V> value) {
        int size = in.getInt();
        Map<K, V> map = new HashMap<>(2 * size);
        for (int left = size; left > 0; left--) {
            map.put(key.get(), value.get());
        }
        return map;
    }
}

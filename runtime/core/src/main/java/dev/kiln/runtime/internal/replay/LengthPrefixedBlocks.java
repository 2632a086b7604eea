package dev.kiln.runtime.internal.replay;

import java.io.DataOutputStream;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.charset.StandardCharsets;

/** Bytes and UTF-8 text, each after its length in four bytes. */
public final class LengthPrefixedBlocks {
    private LengthPrefixedBlocks() {}

    public static void write(DataOutputStream out, byte[] bytes) throws IOException {
        out.writeInt(bytes.length);
        out.write(bytes);
    }

    public static void writeText(DataOutputStream out, String text) throws IOException {
        write(out, text.getBytes(StandardCharsets.UTF_8));
    }

    /** The length is checked before any memory is taken. */
    public static byte[] read(ByteBuffer in) {
        int length = in.getInt();
        if (length < 0 || length > in.remaining()) {
            throw new IllegalArgumentException("one of its parts runs past its end");
        }
        byte[] bytes = new byte[length];
        in.get(bytes);
        return bytes;
    }

    public static String readText(ByteBuffer in) {
        return new String(read(in), StandardCharsets.UTF_8);
    }
}

package dev.kiln.runtime.replay;

import dev.kiln.runtime.internal.replay.LengthPrefixedBlocks;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.DataInputStream;
import java.io.DataOutputStream;
import java.io.EOFException;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.nio.charset.StandardCharsets;
import java.util.Arrays;
import java.util.zip.CRC32;
import java.util.zip.CheckedInputStream;
import java.util.zip.CheckedOutputStream;
import java.util.zip.DeflaterOutputStream;
import java.util.zip.InflaterInputStream;
import java.util.zip.ZipException;

/** The outside of a replay file: a signature, the format, the body packed by zlib, and a checksum of all those. */
final class ReplayEnvelope {
    /** The most bytes of a body, packed or not. */
    static final int MAX_BODY = 32 << 20;

    private static final byte[] SIGNATURE = Replay.SIGNATURE.getBytes(StandardCharsets.ISO_8859_1);
    private static final int FORMAT = 1;

    private ReplayEnvelope() {}

    static void write(byte[] body, OutputStream stream) throws IOException {
        ByteArrayOutputStream packed = new ByteArrayOutputStream();
        try (OutputStream packing = new DeflaterOutputStream(packed)) {
            packing.write(body);
        }
        CRC32 checksum = new CRC32();
        DataOutputStream out = new DataOutputStream(new CheckedOutputStream(stream, checksum));
        out.write(SIGNATURE);
        out.writeInt(FORMAT);
        LengthPrefixedBlocks.write(out, packed.toByteArray());
        out.writeInt((int) checksum.getValue());
        out.flush();
    }

    /** Reads a stream to its end, and returns the body. */
    static byte[] read(InputStream stream) throws IOException {
        CRC32 checksum = new CRC32();
        DataInputStream in = new DataInputStream(new CheckedInputStream(stream, checksum));
        byte[] start = readUpTo(in, SIGNATURE.length);
        if (start.length == 0 || !Arrays.equals(start, Arrays.copyOf(SIGNATURE, start.length))) {
            throw new BadReplayException("this is not a replay file");
        }
        try {
            int format = in.readInt(), length = in.readInt();
            if (format != FORMAT) {
                throw new BadReplayException("this replay is of format " + Integer.toUnsignedString(format)
                        + ", and only format 1 is known: it is damaged, or was made by a later version");
            }
            if (length < 0 || length > MAX_BODY) {
                throw damaged("it claims to be larger than any replay");
            }
            byte[] packed = readUpTo(in, length);
            int expected = (int) checksum.getValue();
            if (in.readInt() != expected || in.read() >= 0) {
                throw damaged("its checksum does not match");
            }
            return unpack(packed);
        } catch (EOFException e) {
            throw new BadReplayException("this replay is cut short");
        }
    }

    static BadReplayException damaged(String how) {
        return new BadReplayException("this replay is damaged: " + how);
    }

    private static byte[] unpack(byte[] packed) throws IOException {
        try (InputStream unpacking = new InflaterInputStream(new ByteArrayInputStream(packed))) {
            byte[] body = readUpTo(unpacking, MAX_BODY + 1);
            if (body.length > MAX_BODY) {
                throw damaged("it unpacks to more than any replay does");
            }
            return body;
        } catch (ZipException e) {
            throw damaged("it cannot be unpacked");
        }
    }

    /** Android 8 has no {@code readNBytes}. */
    private static byte[] readUpTo(InputStream in, int most) throws IOException {
        ByteArrayOutputStream all = new ByteArrayOutputStream();
        byte[] buffer = new byte[8192];
        for (int count;
                all.size() < most && (count = in.read(buffer, 0, Math.min(buffer.length, most - all.size()))) >= 0; ) {
            all.write(buffer, 0, count);
        }
        return all.toByteArray();
    }
}

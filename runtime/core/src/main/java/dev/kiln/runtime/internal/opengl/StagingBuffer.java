package dev.kiln.runtime.internal.opengl;

import java.nio.Buffer;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.FloatBuffer;

/**
 * Native memory in which an upload is put together. It only grows, so a steady frame allocates none. The casts to {@link Buffer}
 * choose the methods that Android 8 has.
 */
final class StagingBuffer {
    private ByteBuffer bytes = ByteBuffer.allocateDirect(0);
    private FloatBuffer floats = bytes.asFloatBuffer();

    /** Room for just this many bytes, to be written by index. It is valid until the next request. */
    ByteBuffer bytes(int count) {
        if (count > bytes.capacity()) {
            bytes = ByteBuffer.allocateDirect(Math.addExact(count, count / 2)).order(ByteOrder.nativeOrder());
            floats = bytes.asFloatBuffer();
        }
        ((Buffer) bytes).clear().limit(count);
        return bytes;
    }

    /** A copy of some floats, valid until the next request. */
    ByteBuffer copy(float[] values, int from, int count) {
        ByteBuffer copy = bytes(count * Float.BYTES);
        ((Buffer) floats).clear();
        floats.put(values, from, count);
        return copy;
    }
}

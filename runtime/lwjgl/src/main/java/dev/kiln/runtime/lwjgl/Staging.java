package dev.kiln.runtime.lwjgl;

import java.nio.ByteBuffer;
import java.nio.FloatBuffer;
import java.nio.IntBuffer;
import org.lwjgl.BufferUtils;

/** Native memory in which an upload is put together. It only grows, so a steady frame allocates none. */
final class Staging {
    private FloatBuffer floats = BufferUtils.createFloatBuffer(0);
    private IntBuffer ints = BufferUtils.createIntBuffer(0);

    /** Room for just this many floats, valid until the next request. */
    FloatBuffer floats(int count) {
        reserve(count);
        return floats.clear().limit(count);
    }

    /** Room for just this many ints, valid until the next request. */
    IntBuffer ints(int count) {
        reserve(count);
        return ints.clear().limit(count);
    }

    private void reserve(int count) {
        if (count > ints.capacity()) {
            ByteBuffer bytes = BufferUtils.createByteBuffer(Math.multiplyExact(count + count / 2, Integer.BYTES));
            floats = bytes.asFloatBuffer();
            ints = bytes.asIntBuffer();
        }
    }
}

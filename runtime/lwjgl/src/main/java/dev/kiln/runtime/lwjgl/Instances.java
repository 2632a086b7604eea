package dev.kiln.runtime.lwjgl;

import dev.kiln.runtime.draw.DrawList;
import org.lwjgl.opengl.GL33C;

/** A list's columns, end to end in one buffer. Each is a vertex attribute that advances once an instance. */
final class Instances implements AutoCloseable {
    private static final int LOOK_COLUMN = 5;
    private static final int COLUMNS = 6;

    private final int vertexArray = GL33C.glGenVertexArrays();
    private final int buffer = GL33C.glGenBuffers();
    private int size;

    Instances() {
        GL33C.glBindVertexArray(vertexArray);
        for (int column = 0; column < COLUMNS; column++) {
            GL33C.glEnableVertexAttribArray(column);
            GL33C.glVertexAttribDivisor(column, 1);
        }
    }

    void upload(DrawList list, Staging staging) {
        size = list.size();
        GL33C.glBindVertexArray(vertexArray);
        GL33C.glBindBuffer(GL33C.GL_ARRAY_BUFFER, buffer);
        // Fresh storage, so that this upload need not wait for the last list to be drawn.
        GL33C.glBufferData(GL33C.GL_ARRAY_BUFFER, offset(COLUMNS, 0), GL33C.GL_STREAM_DRAW);
        upload(0, list.x(), staging);
        upload(1, list.y(), staging);
        upload(2, list.angle(), staging);
        upload(3, list.skewX(), staging);
        upload(4, list.skewY(), staging);
        GL33C.glBufferSubData(
                GL33C.GL_ARRAY_BUFFER,
                offset(LOOK_COLUMN, 0),
                staging.ints(size).put(0, list.looks(), 0, size));
    }

    /** Draws a run in one call. OpenGL 3.3 always starts at instance 0, so the attributes are moved to the first. */
    void draw(int first, int count) {
        for (int column = 0; column < LOOK_COLUMN; column++) {
            GL33C.glVertexAttribPointer(column, 1, GL33C.GL_FLOAT, false, 0, offset(column, first));
        }
        GL33C.glVertexAttribIPointer(LOOK_COLUMN, 1, GL33C.GL_INT, 0, offset(LOOK_COLUMN, first));
        GL33C.glDrawArraysInstanced(GL33C.GL_TRIANGLE_STRIP, 0, 4, count);
    }

    @Override
    public void close() {
        GL33C.glDeleteBuffers(buffer);
        GL33C.glDeleteVertexArrays(vertexArray);
    }

    private void upload(int column, float[] values, Staging staging) {
        GL33C.glBufferSubData(
                GL33C.GL_ARRAY_BUFFER, offset(column, 0), staging.floats(size).put(0, values, 0, size));
    }

    private long offset(int column, int instance) {
        return ((long) column * size + instance) * Float.BYTES;
    }
}

package dev.kiln.runtime.internal.opengl;

import dev.kiln.runtime.draw.BaseLooks;
import dev.kiln.runtime.draw.DrawList;
import dev.kiln.runtime.draw.LookAttribute;
import dev.kiln.runtime.draw.Strip;
import java.util.Arrays;

/**
 * The vertex attributes of one draw call, each of which advances once an instance. Six are columns of one float: x, y, angle, the
 * skew and the entry in the look table. Five more are groups of four floats, which hold an instance's varied attributes or a
 * strip's corners. A group is uploaded only from the first instance that uses it to the last.
 */
final class InstanceBuffer {
    private static final int COLUMNS = 6;
    private static final int GROUPS = 5;

    /** Four floats for each instance. Those of an instance that does not use them are left as they were. */
    private static final class Group {
        private float[] floats = {};
        private int first;
        private int end;

        /** The floats, with room for a range of instances that is about to be written. Ranges come in order. */
        float[] use(int from, int to) {
            if (floats.length < 4 * to) {
                floats = Arrays.copyOf(floats, 6 * to);
            }
            first = end == 0 ? from : first;
            end = to;
            return floats;
        }

        void set(int instance, float x, float y, float z, float w) {
            float[] values = use(instance, instance + 1);
            values[4 * instance] = x;
            values[4 * instance + 1] = y;
            values[4 * instance + 2] = z;
            values[4 * instance + 3] = w;
        }
    }

    private final Gl gl;
    private final StagingBuffer staging;
    private final int vertexArray;
    private final int buffer;
    private final Group[] groups = new Group[GROUPS];
    private float[] entries = {};

    InstanceBuffer(Gl gl, StagingBuffer staging) {
        this.gl = gl;
        this.staging = staging;
        vertexArray = gl.genVertexArray();
        buffer = gl.genBuffer();
        Arrays.setAll(groups, number -> new Group());
        gl.bindVertexArray(vertexArray);
        for (int attribute = 0; attribute < COLUMNS + GROUPS; attribute++) {
            gl.vertexAttribDivisor(attribute, 1);
        }
        gl.bindVertexArray(0);
    }

    /** Forgets the last call's instances, and makes room for a list's. */
    void clear(DrawList list) {
        if (entries.length < list.size()) {
            entries = new float[list.size() + list.size() / 2];
        }
        for (Group group : groups) {
            group.end = 0;
        }
    }

    /** Takes a range of instances that share a base look. */
    void addQuads(BaseLooks looks, int from, int to, int entry) {
        Arrays.fill(entries, from, to, (float) entry);
        for (int left = looks.varied(looks.numbers()[from]); left != 0; left &= left - 1) {
            int index = Integer.numberOfTrailingZeros(left);
            float[] column = looks.column(LookAttribute.lowest(left));
            float[] floats = groups[index / 4].use(from, to);
            for (int i = from; i < to; i++) {
                floats[4 * i + index % 4] = column[i];
            }
        }
    }

    void addStrip(Strip strip, int entry) {
        for (int back = 0, front = 1, at = strip.firstInstance(); back < strip.segments(); back++, front++, at++) {
            entries[at] = (float) entry;
            groups[0].set(at, strip.leftX(back), strip.leftY(back), strip.rightX(back), strip.rightY(back));
            groups[1].set(at, strip.leftX(front), strip.leftY(front), strip.rightX(front), strip.rightY(front));
            groups[2].set(at, strip.along(back), strip.leftOutset(back), strip.rightOutset(back), 0);
            groups[3].set(at, strip.along(front), strip.leftOutset(front), strip.rightOutset(front), 0);
        }
    }

    /** Uploads the instances that have been added, which are this range of the list, and draws them in one call. */
    void draw(DrawList list, int first, int end) {
        int count = end - first;
        int floatsInInstance = COLUMNS;
        for (Group group : groups) {
            floatsInInstance += group.end == 0 ? 0 : 4;
        }
        gl.bindVertexArray(vertexArray);
        gl.bindBuffer(Gl.ARRAY_BUFFER, buffer);
        // Fresh storage, so that this upload need not wait for the last call to be drawn.
        gl.bufferData(Math.multiplyExact(count, floatsInInstance * Float.BYTES), Gl.STREAM_DRAW);
        uploadColumn(0, list.x(), first, count);
        uploadColumn(1, list.y(), first, count);
        uploadColumn(2, list.angle(), first, count);
        uploadColumn(3, list.skewX(), first, count);
        uploadColumn(4, list.skewY(), first, count);
        uploadColumn(5, entries, first, count);
        uploadGroups(first, count);
        gl.drawArraysInstanced(Gl.TRIANGLE_STRIP, 0, 4, count);
        gl.bindVertexArray(0);
    }

    void delete() {
        gl.deleteBuffer(buffer);
        gl.deleteVertexArray(vertexArray);
    }

    private void uploadColumn(int attribute, float[] values, int first, int count) {
        int offset = attribute * count * Float.BYTES;
        gl.bufferSubData(offset, staging.copy(values, first, count));
        gl.enableVertexAttribArray(attribute);
        gl.vertexAttribPointer(attribute, 1, offset);
    }

    private void uploadGroups(int first, int count) {
        int offset = COLUMNS * count * Float.BYTES;
        for (int number = 0; number < GROUPS; number++) {
            Group group = groups[number];
            if (group.end == 0) {
                gl.disableVertexAttribArray(COLUMNS + number);
            } else {
                gl.bufferSubData(
                        offset + 4 * (group.first - first) * Float.BYTES,
                        staging.copy(group.floats, 4 * group.first, 4 * (group.end - group.first)));
                gl.enableVertexAttribArray(COLUMNS + number);
                gl.vertexAttribPointer(COLUMNS + number, 4, offset);
                offset += 4 * count * Float.BYTES;
            }
        }
    }
}

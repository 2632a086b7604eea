package dev.kiln.runtime.internal.opengl;

import dev.kiln.runtime.draw.BaseLooks;
import dev.kiln.runtime.draw.DrawList;
import dev.kiln.runtime.draw.Strip;

/** Draws lists on the bound framebuffer. A list is one instanced call, unless its looks or pictures overflow their textures. */
public final class GlRenderer {
    private final Gl gl;
    private final ShaderProgram program;
    private final DynamicAtlasTexture pictures;
    private final LookTexture table;
    private final InstanceBuffer instances;
    private final DrawList backdrop = new DrawList();
    /** The number of the first strip that the list being drawn has yet to reach. */
    private int nextStrip;

    /** Compiles the shaders in the current context, which every later call needs too. */
    public GlRenderer(Gl gl) {
        this.gl = gl;
        StagingBuffer staging = new StagingBuffer();
        int longestSide = gl.getInteger(Gl.MAX_TEXTURE_SIZE);
        program = new ShaderProgram(gl);
        pictures = new DynamicAtlasTexture(gl, staging, longestSide);
        table = new LookTexture(gl, staging, pictures, longestSide);
        instances = new InstanceBuffer(gl, staging);
        gl.activeTexture(Gl.TEXTURE0);
    }

    /** Draws a list on a framebuffer of this many pixels. */
    public void draw(DrawList list, int width, int height) {
        int rows = list.rowsOn(width, height);
        gl.viewport(0, 0, width, height);
        gl.scissor(
                list.marginX(width, height),
                height - list.marginY(width, height) - rows,
                list.columnsOn(width, height),
                rows);
        gl.enable(Gl.SCISSOR_TEST);
        resetHostState();
        pictures.beginList();
        fill(list.background(), width, height);
        drawInstances(list, width, height);
        gl.disable(Gl.SCISSOR_TEST);
        gl.activeTexture(Gl.TEXTURE0);
    }

    /** Frees all that it has in OpenGL. */
    public void delete() {
        instances.delete();
        table.delete();
        pictures.delete();
        program.delete();
    }

    /** Sets all that the program which owns the context may have left otherwise. */
    private void resetHostState() {
        gl.disable(Gl.DEPTH_TEST);
        gl.disable(Gl.STENCIL_TEST);
        gl.disable(Gl.CULL_FACE);
        gl.enable(Gl.BLEND);
        gl.blendEquation(Gl.FUNC_ADD);
        gl.blendFunc(Gl.ONE, Gl.ONE_MINUS_SRC_ALPHA);
        gl.bindBuffer(Gl.PIXEL_UNPACK_BUFFER, 0);
        gl.pixelStorei(Gl.UNPACK_ALIGNMENT, 4);
        gl.pixelStorei(Gl.UNPACK_ROW_LENGTH, 0);
        gl.pixelStorei(Gl.UNPACK_SKIP_ROWS, 0);
        gl.pixelStorei(Gl.UNPACK_SKIP_PIXELS, 0);
        if (!gl.isEs()) {
            gl.pixelStorei(Gl.UNPACK_SWAP_BYTES, 0);
        }
    }

    /** Lays a colour over the view. Clearing is far cheaper than a quad, but cannot blend. */
    private void fill(int argb, int width, int height) {
        if (argb >>> 24 == 0xFF) {
            gl.clearColor((argb >> 16 & 0xFF) / 255f, (argb >> 8 & 0xFF) / 255f, (argb & 0xFF) / 255f, 1);
            gl.clear(Gl.COLOR_BUFFER_BIT);
        } else if (argb >>> 24 != 0) {
            backdrop.clear();
            backdrop.setView(0, 0, (float) width, (float) height);
            backdrop.addRectangle(0, 0, (float) width, (float) height, argb);
            drawInstances(backdrop, width, height);
        }
    }

    private void drawInstances(DrawList list, int width, int height) {
        program.use(list, width, height);
        nextStrip = 0;
        for (int first = 0, end; first < list.size(); first = end) {
            table.clear(list.baseLooks());
            instances.clear(list);
            end = gather(list, first);
            if (end > first) {
                table.upload();
                instances.draw(list, first, end);
            }
            if (end < list.size() && !table.isFull()) {
                pictures.makeRoom();
            }
        }
    }

    /** Takes instances from one on, for as long as there is room for their looks, and returns the first that it left. */
    private int gather(DrawList list, int first) {
        int at = first;
        for (; nextStrip < list.stripCount(); nextStrip++) {
            Strip strip = list.strip(nextStrip);
            at = gatherQuads(list.baseLooks(), at, strip.firstInstance());
            int entry = at < strip.firstInstance() ? LookTexture.NO_ROOM : table.entryOf(strip);
            if (entry == LookTexture.NO_ROOM) {
                return at;
            }
            instances.addStrip(strip, entry);
            at += strip.segments();
        }
        return gatherQuads(list.baseLooks(), at, list.size());
    }

    private int gatherQuads(BaseLooks looks, int first, int end) {
        int[] numbers = looks.numbers();
        for (int from = first, to; from < end; from = to) {
            int entry = table.entryOf(looks, numbers[from]);
            if (entry == LookTexture.NO_ROOM) {
                return from;
            }
            to = from + 1;
            while (to < end && numbers[to] == numbers[from]) {
                to++;
            }
            instances.addQuads(looks, from, to, entry);
        }
        return end;
    }
}

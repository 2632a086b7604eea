package dev.kiln.runtime.lwjgl;

import dev.kiln.runtime.draw.DrawList;
import dev.kiln.runtime.draw.Look;
import dev.kiln.runtime.draw.Picture;
import dev.kiln.runtime.draw.Screen;
import org.lwjgl.opengl.GL33C;

/**
 * Draws lists on the bound framebuffer, with one instanced call for each run of instances that share their pictures. A
 * {@link Window} has one; make your own to draw in a window of your own. Every method needs the same OpenGL 3.3 context to
 * be current.
 *
 * <p>Drawing sets the viewport, blending, the program, the vertex array, the array buffer and the textures of units 0 to 2.
 * It leaves unit 0 active, no sampler bound, and the depth test, face culling and the scissor test off.
 */
public final class GlScreen implements Screen, AutoCloseable {
    /** Stands for the picture of a look that has none. */
    private static final Picture BLANK = new Picture(1, 1, new int[] {0xFFFFFFFF});

    private final Staging staging = new Staging();
    private final QuadProgram program = new QuadProgram();
    private final LookTable looks = new LookTable();
    private final Instances instances = new Instances();
    private final Textures textures = new Textures();
    private final DrawList backdrop = new DrawList();
    private int width = 1;
    private int height = 1;

    /** Compiles the shaders. Call {@link #resize} before drawing. */
    public GlScreen() {}

    /** Says how many pixels the framebuffer has. */
    public void resize(int width, int height) {
        this.width = width;
        this.height = height;
    }

    @Override
    public int width() {
        return width;
    }

    @Override
    public int height() {
        return height;
    }

    /** Makes it black, for the next frame. */
    public void clear() {
        GL33C.glClearColor(0, 0, 0, 1);
        GL33C.glClear(GL33C.GL_COLOR_BUFFER_BIT);
    }

    @Override
    public void draw(DrawList list) {
        textures.deleteUnused();
        int left = list.marginX(width, height);
        int top = list.marginY(width, height);
        GL33C.glViewport(0, 0, width, height);
        GL33C.glScissor(left, top, Math.max(0, width - 2 * left), Math.max(0, height - 2 * top));
        GL33C.glEnable(GL33C.GL_SCISSOR_TEST);
        GL33C.glDisable(GL33C.GL_DEPTH_TEST);
        GL33C.glDisable(GL33C.GL_CULL_FACE);
        GL33C.glEnable(GL33C.GL_BLEND);
        GL33C.glBlendEquation(GL33C.GL_FUNC_ADD);
        GL33C.glBlendFunc(GL33C.GL_ONE, GL33C.GL_ONE_MINUS_SRC_ALPHA);
        fill(list.background());
        drawInstances(list);
        GL33C.glDisable(GL33C.GL_SCISSOR_TEST);
        GL33C.glBindSampler(QuadProgram.PICTURE_UNIT, 0);
        GL33C.glBindSampler(QuadProgram.NEXT_PICTURE_UNIT, 0);
        GL33C.glActiveTexture(GL33C.GL_TEXTURE0);
    }

    /** Frees all that it has in OpenGL. */
    @Override
    public void close() {
        textures.close();
        instances.close();
        looks.close();
        program.close();
    }

    /** Lays a colour over the view. Clearing is far cheaper than a quad, but cannot blend. */
    private void fill(int argb) {
        if (argb >>> 24 == 0xFF) {
            GL33C.glClearColor((argb >> 16 & 0xFF) / 255f, (argb >> 8 & 0xFF) / 255f, (argb & 0xFF) / 255f, 1);
            GL33C.glClear(GL33C.GL_COLOR_BUFFER_BIT);
        } else if (argb >>> 24 != 0) {
            backdrop.clear();
            backdrop.setView(0, 0, (float) width, (float) height);
            backdrop.addRectangle(0, 0, (float) width, (float) height, argb);
            drawInstances(backdrop);
        }
    }

    private void drawInstances(DrawList list) {
        if (list.size() == 0) {
            return;
        }
        program.use(list, width, height);
        looks.upload(list, staging);
        instances.upload(list, staging);
        for (int first = 0, end; first < list.size(); first = end) {
            end = endOfRun(list, first);
            Look look = list.look(list.looks()[first]);
            Picture picture = look.picture == null ? BLANK : look.picture;
            Picture next = look.nextPicture == null ? BLANK : look.nextPicture;
            textures.bind(QuadProgram.PICTURE_UNIT, picture, look.crisp, staging);
            textures.bind(QuadProgram.NEXT_PICTURE_UNIT, next, look.crisp, staging);
            program.setPictures(picture, next);
            instances.draw(first, end - first);
        }
    }

    private static int endOfRun(DrawList list, int first) {
        int[] numbers = list.looks();
        Look look = list.look(numbers[first]);
        int end = first + 1;
        while (end < list.size() && (numbers[end] == numbers[end - 1] || sampleAlike(look, list.look(numbers[end])))) {
            end++;
        }
        return end;
    }

    private static boolean sampleAlike(Look one, Look other) {
        return one.picture == other.picture && one.nextPicture == other.nextPicture && one.crisp == other.crisp;
    }
}

package dev.kiln.runtime.lwjgl;

import dev.kiln.runtime.draw.DrawList;
import dev.kiln.runtime.draw.Picture;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.nio.charset.StandardCharsets;
import java.util.Objects;
import org.lwjgl.opengl.GL33C;

/** The shaders that draw every instance, and their uniforms. */
final class QuadProgram implements AutoCloseable {
    static final int PICTURE_UNIT = 0;
    static final int NEXT_PICTURE_UNIT = 1;
    static final int LOOKS_UNIT = 2;

    private final int program = link();
    private final int view = uniform("view");
    private final int screen = uniform("screen");
    private final int pictureSizes = uniform("pictureSizes");

    QuadProgram() {
        GL33C.glUseProgram(program);
        GL33C.glUniform1i(uniform("picture"), PICTURE_UNIT);
        GL33C.glUniform1i(uniform("nextPicture"), NEXT_PICTURE_UNIT);
        GL33C.glUniform1i(uniform("looks"), LOOKS_UNIT);
    }

    void use(DrawList list, int width, int height) {
        GL33C.glUseProgram(program);
        GL33C.glUniform3f(view, list.viewX(), list.viewY(), list.scaleOn(width, height));
        GL33C.glUniform2f(screen, (float) width, (float) height);
    }

    void setPictures(Picture picture, Picture next) {
        GL33C.glUniform4f(pictureSizes, (float) picture.width(), (float) picture.height(), (float) next.width(), (float)
                next.height());
    }

    @Override
    public void close() {
        GL33C.glDeleteProgram(program);
    }

    private int uniform(String name) {
        return GL33C.glGetUniformLocation(program, name);
    }

    private static int link() {
        int program = GL33C.glCreateProgram();
        attach(program, GL33C.GL_VERTEX_SHADER, "quad.vert");
        attach(program, GL33C.GL_FRAGMENT_SHADER, "quad.frag");
        GL33C.glLinkProgram(program);
        if (GL33C.glGetProgrami(program, GL33C.GL_LINK_STATUS) == GL33C.GL_FALSE) {
            throw new IllegalStateException(
                    "the driver cannot link the shaders: " + GL33C.glGetProgramInfoLog(program));
        }
        return program;
    }

    private static void attach(int program, int type, String file) {
        int shader = GL33C.glCreateShader(type);
        try (InputStream source = Objects.requireNonNull(QuadProgram.class.getResourceAsStream(file), file)) {
            GL33C.glShaderSource(shader, new String(source.readAllBytes(), StandardCharsets.UTF_8));
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
        GL33C.glCompileShader(shader);
        if (GL33C.glGetShaderi(shader, GL33C.GL_COMPILE_STATUS) == GL33C.GL_FALSE) {
            throw new IllegalStateException(
                    "the driver cannot compile " + file + ": " + GL33C.glGetShaderInfoLog(shader));
        }
        GL33C.glAttachShader(program, shader);
        GL33C.glDeleteShader(shader);
    }
}

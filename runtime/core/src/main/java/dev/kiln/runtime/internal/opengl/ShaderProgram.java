package dev.kiln.runtime.internal.opengl;

import dev.kiln.runtime.draw.DrawList;
import dev.kiln.runtime.internal.asset.ContentResources;
import java.nio.charset.StandardCharsets;

/** The shaders that draw every instance, and their uniforms. */
final class ShaderProgram {
    static final int PICTURES_UNIT = 0;
    static final int LOOKS_UNIT = 1;

    private static final String DESKTOP_HEADER = "#version 330 core\n";
    private static final String ES_HEADER =
            "#version 300 es\nprecision highp float;\nprecision highp int;\nprecision highp sampler2D;\n";

    private final Gl gl;
    private final int program;
    private final int view;
    private final int screen;

    ShaderProgram(Gl gl) {
        this.gl = gl;
        program = gl.createProgram();
        attach(Gl.VERTEX_SHADER, "instance.vert");
        attach(Gl.FRAGMENT_SHADER, "instance.frag");
        gl.linkProgram(program);
        if (gl.getProgrami(program, Gl.LINK_STATUS) == 0) {
            throw new IllegalStateException("the driver cannot link the shaders: " + gl.getProgramInfoLog(program));
        }
        view = gl.getUniformLocation(program, "view");
        screen = gl.getUniformLocation(program, "screen");
        gl.useProgram(program);
        gl.uniform1i(gl.getUniformLocation(program, "pictures"), PICTURES_UNIT);
        gl.uniform1i(gl.getUniformLocation(program, "looks"), LOOKS_UNIT);
    }

    void use(DrawList list, int width, int height) {
        gl.useProgram(program);
        gl.uniform4f(view, list.viewX(), list.viewY(), list.scaleOn(width, height), 0);
        gl.uniform4f(screen, width, height, list.centerXOn(width, height), list.centerYOn(width, height));
    }

    void delete() {
        gl.deleteProgram(program);
    }

    private void attach(int type, String file) {
        int shader = gl.createShader(type);
        gl.shaderSource(shader, (gl.isEs() ? ES_HEADER : DESKTOP_HEADER) + source("common.glsl") + source(file));
        gl.compileShader(shader);
        if (gl.getShaderi(shader, Gl.COMPILE_STATUS) == 0) {
            throw new IllegalStateException("the driver cannot compile " + file + ": " + gl.getShaderInfoLog(shader));
        }
        gl.attachShader(program, shader);
        gl.deleteShader(shader);
    }

    private static String source(String file) {
        return new String(ContentResources.read(ShaderProgram.class, file), StandardCharsets.UTF_8);
    }
}

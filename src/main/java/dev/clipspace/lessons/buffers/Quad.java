package dev.clipspace.lessons.buffers;

import static org.teavm.jso.webgl.WebGLRenderingContext.COLOR_BUFFER_BIT;
import static org.teavm.jso.webgl.WebGLRenderingContext.TRIANGLE_STRIP;

import dev.clipspace.gl.Frame;
import dev.clipspace.gl.VertexBuffer;
import dev.clipspace.lessons.Lesson;
import dev.clipspace.lessons.LessonStage;
import org.teavm.jso.webgl.WebGLRenderingContext;

/** WebGL has no four-sided shape. A strip makes one from two triangles that share an edge. */
public final class Quad extends Lesson {
    private static final float[] CORNERS = {
        -0.5f, -0.5f, 0.5f, -0.5f, -0.5f, 0.5f, 0.5f, 0.5f,
    };

    public Quad() {
        super("pass-through.vert", "red.frag");
    }

    @Override
    public Frame start(WebGLRenderingContext gl, LessonStage stage) {
        VertexBuffer.of(gl, CORNERS).feed(stage.initShader().attribute("aPosition"), 2);

        return millis -> {
            gl.clear(COLOR_BUFFER_BIT);
            gl.drawArrays(TRIANGLE_STRIP, 0, 4);
        };
    }
}

package dev.clipspace.lessons.buffers;

import static org.teavm.jso.webgl.WebGLRenderingContext.COLOR_BUFFER_BIT;

import dev.clipspace.gl.Frame;
import dev.clipspace.gl.VertexBuffer;
import dev.clipspace.lessons.Lesson;
import dev.clipspace.lessons.LessonStage;
import dev.clipspace.lessons.params.Choice;
import dev.clipspace.lessons.params.NumberParam;
import dev.clipspace.lessons.shared.DrawMode;
import org.teavm.jso.webgl.WebGLRenderingContext;

/** The same six vertices, joined in seven ways. */
public final class DrawModes extends Lesson {
    private static final float[] VERTICES = {
        -0.5f, -0.5f, 0.5f, -0.5f, -0.5f, 0.5f, 0.5f, 0.5f, 0.8f, 0.9f, 0.9f, 0.3f,
    };

    private final Choice<DrawMode> mode = params.constant("mode", DrawMode.TRIANGLES, DrawMode.values());
    private final NumberParam first = params.whole("first", 0, 0, 6);
    private final NumberParam count = params.whole("count", 6, 0, 6);

    public DrawModes() {
        super("draw-modes.vert", "red.frag");
        params.requireSumAtMost(6, first, count);
    }

    @Override
    public Frame start(WebGLRenderingContext gl, LessonStage stage) {
        VertexBuffer.of(gl, VERTICES).feed(stage.initShader().attribute("aPosition"), 2);

        return millis -> {
            gl.clear(COLOR_BUFFER_BIT);
            gl.drawArrays(mode.get().code, first.asInt(), count.asInt());
        };
    }
}

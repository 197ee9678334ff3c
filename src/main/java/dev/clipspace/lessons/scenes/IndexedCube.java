package dev.clipspace.lessons.scenes;

import static org.teavm.jso.webgl.WebGLRenderingContext.BACK;
import static org.teavm.jso.webgl.WebGLRenderingContext.CCW;
import static org.teavm.jso.webgl.WebGLRenderingContext.COLOR_BUFFER_BIT;
import static org.teavm.jso.webgl.WebGLRenderingContext.CULL_FACE;
import static org.teavm.jso.webgl.WebGLRenderingContext.CW;
import static org.teavm.jso.webgl.WebGLRenderingContext.DEPTH_BUFFER_BIT;
import static org.teavm.jso.webgl.WebGLRenderingContext.DEPTH_TEST;
import static org.teavm.jso.webgl.WebGLRenderingContext.ELEMENT_ARRAY_BUFFER;
import static org.teavm.jso.webgl.WebGLRenderingContext.FRONT;
import static org.teavm.jso.webgl.WebGLRenderingContext.STATIC_DRAW;
import static org.teavm.jso.webgl.WebGLRenderingContext.TRIANGLES;
import static org.teavm.jso.webgl.WebGLRenderingContext.UNSIGNED_BYTE;

import dev.clipspace.gl.Frame;
import dev.clipspace.gl.Program;
import dev.clipspace.gl.VertexBuffer;
import dev.clipspace.lessons.Lesson;
import dev.clipspace.lessons.LessonStage;
import dev.clipspace.lessons.params.Choice;
import dev.clipspace.lessons.params.NumberParam;
import dev.clipspace.math.Mat4;
import dev.clipspace.math.Vec3;
import org.teavm.jso.webgl.WebGLRenderingContext;

/** Eight corners, stored once and used by number. The order of each three tells a face's front from its back. */
public final class IndexedCube extends Lesson {
    private enum Cull {
        BACK,
        FRONT,
        NONE
    }

    private enum Winding {
        CCW,
        CW
    }

    private final NumberParam angle = params.degrees("angle", 30);
    private final NumberParam count = params.whole("count", 36, 0, 36);
    private final Choice<Cull> cull = params.constant("cull", Cull.BACK, Cull.values());
    private final Choice<Winding> frontFace = params.constant("frontFace", Winding.CCW, Winding.values());
    private final Choice<Boolean> depthTest = params.flag("depthTest", false);

    public IndexedCube() {
        super("cube-model.vert", "vertex-color.frag");
    }

    @Override
    public Frame start(WebGLRenderingContext gl, LessonStage stage) {
        Program program = stage.initShader();
        VertexBuffer.of(gl, Corners.vertices())
                .feed(program.attribute("a_position"), 3, 6, 0)
                .feed(program.attribute("a_color"), 3, 6, 3);
        gl.bindBuffer(ELEMENT_ARRAY_BUFFER, gl.createBuffer());
        gl.bufferData(ELEMENT_ARRAY_BUFFER, Corners.indices(), STATIC_DRAW);
        Camera camera = new Camera(program, stage);
        gl.clearColor(0, 0, 0, 1);

        return millis -> {
            camera.place(Mat4.rotation(angle.radians(), Vec3.Y));
            Capability.set(gl, DEPTH_TEST, depthTest.get());
            Capability.set(gl, CULL_FACE, cull.get() != Cull.NONE);
            gl.cullFace(cull.get() == Cull.FRONT ? FRONT : BACK);
            gl.frontFace(frontFace.get() == Winding.CW ? CW : CCW);
            gl.clear(COLOR_BUFFER_BIT | DEPTH_BUFFER_BIT);
            // The count is of indices, not of triangles; the offset is in bytes.
            gl.drawElements(TRIANGLES, count.asInt(), UNSIGNED_BYTE, 0);
        };
    }
}

package dev.clipspace.lessons.points;

import static org.teavm.jso.webgl.WebGLRenderingContext.COLOR_BUFFER_BIT;
import static org.teavm.jso.webgl.WebGLRenderingContext.POINTS;

import dev.clipspace.gl.Frame;
import dev.clipspace.gl.Program;
import dev.clipspace.lessons.Lesson;
import dev.clipspace.lessons.LessonStage;
import dev.clipspace.lessons.params.NumberParam;
import org.teavm.jso.webgl.WebGLRenderingContext;

/** An animation is the same draw again, with another number. */
public final class MovingPoint extends Lesson {
    private final NumberParam size = params.number("size", 18, 1, 64).positive();

    public MovingPoint() {
        super("moving-point.vert", "red.frag");
    }

    @Override
    public Frame start(WebGLRenderingContext gl, LessonStage stage) {
        Program program = stage.initShader();
        int position = program.attribute("aPosition");
        int pointSize = program.attribute("aPosSize");
        gl.clearColor(0.2f, 0.8f, 0, 1);
        stage.setInterval(200, 4000);

        return millis -> {
            double tick = Math.floor(millis / 200);
            // At the end of each lap the point rests for one more tick.
            double steps = tick > 0 && tick % 20 == 0 ? 19 : tick % 20;
            gl.vertexAttrib1f(position, (float) (0.05 * steps));
            gl.vertexAttrib1f(pointSize, size.asFloat());
            gl.clear(COLOR_BUFFER_BIT);
            gl.drawArrays(POINTS, 0, 1);
        };
    }
}

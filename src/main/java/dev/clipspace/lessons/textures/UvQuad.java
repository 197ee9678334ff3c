package dev.clipspace.lessons.textures;

import static org.teavm.jso.webgl.WebGLRenderingContext.COLOR_BUFFER_BIT;
import static org.teavm.jso.webgl.WebGLRenderingContext.POINTS;
import static org.teavm.jso.webgl.WebGLRenderingContext.TRIANGLE_FAN;

import dev.clipspace.gl.Frame;
import dev.clipspace.gl.Program;
import dev.clipspace.gl.Uniform;
import dev.clipspace.gl.VertexBuffer;
import dev.clipspace.lessons.params.Choice;
import dev.clipspace.lessons.params.NumberParam;
import dev.clipspace.lessons.params.Params;
import org.teavm.jso.webgl.WebGLRenderingContext;

/** A square whose corners each name a place on a picture. */
final class UvQuad {
    private enum Layout {
        SEPARATE,
        INTERLEAVED
    }

    private static final float[] POSITIONS = {
        -0.5f, -0.5f, 0, 1.0f, -0.5f, 0, 1.0f, 1.0f, 0, -0.5f, 1.0f, 0,
    };

    private final NumberParam uvMin;
    private final NumberParam uvMax;
    private final NumberParam pointSize;
    private final Choice<Layout> layout;

    UvQuad(Params params, double min, double max) {
        uvMin = params.inSetUp(params.number("uvMin", min, -3, 3));
        uvMax = params.inSetUp(params.number("uvMax", max, -3, 3));
        pointSize = params.number("pointSize", 10, 0, 64).notNegative();
        layout = params.inSetUp(params.choice("layout", Layout.SEPARATE, Layout.values()));
    }

    /** Feeds the attributes, and returns how to draw the square and its corners on black. */
    Frame start(WebGLRenderingContext gl, Program program) {
        feed(gl, program.attribute("a_position"), program.attribute("a_uv"));
        Uniform size = program.uniform("u_pointSize");
        gl.clearColor(0, 0, 0, 1);

        return millis -> {
            size.set(pointSize.get());
            gl.clear(COLOR_BUFFER_BIT);
            gl.drawArrays(TRIANGLE_FAN, 0, 4);
            if (pointSize.get() > 0) {
                gl.drawArrays(POINTS, 0, 4);
            }
        };
    }

    private void feed(WebGLRenderingContext gl, int position, int uv) {
        float lo = uvMin.asFloat();
        float hi = uvMax.asFloat();
        float[] uvs = {lo, lo, hi, lo, hi, hi, lo, hi};
        if (layout.get() == Layout.SEPARATE) {
            VertexBuffer.of(gl, POSITIONS).feed(position, 3, 3, 0);
            VertexBuffer.of(gl, uvs).feed(uv, 2, 2, 0);
        } else {
            float[] both = new float[4 * 5];
            for (int corner = 0; corner < 4; corner++) {
                System.arraycopy(POSITIONS, corner * 3, both, corner * 5, 3);
                System.arraycopy(uvs, corner * 2, both, corner * 5 + 3, 2);
            }
            VertexBuffer.of(gl, both).feed(position, 3, 5, 0).feed(uv, 2, 5, 3);
        }
    }
}

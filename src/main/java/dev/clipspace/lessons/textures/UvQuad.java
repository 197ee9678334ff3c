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
        uvMin = params.number("uvMin", min, -3, 3);
        uvMax = params.number("uvMax", max, -3, 3);
        pointSize = params.number("pointSize", 10, 0, 64).notNegative();
        layout = params.inSetUp(params.choice("layout", Layout.SEPARATE, Layout.values()));
    }

    /** Feeds the attributes, and returns how to draw the square and its corners on black. */
    Frame start(WebGLRenderingContext gl, Program program) {
        VertexBuffer uvs = feed(gl, program.attribute("a_position"), program.attribute("a_uv"));
        Uniform size = program.uniform("u_pointSize");
        gl.clearColor(0, 0, 0, 1);

        return millis -> {
            uvs.update(floats());
            size.set(pointSize.get());
            gl.clear(COLOR_BUFFER_BIT);
            gl.drawArrays(TRIANGLE_FAN, 0, 4);
            if (pointSize.get() > 0) {
                gl.drawArrays(POINTS, 0, 4);
            }
        };
    }

    /** Returns the buffer that holds the UVs. */
    private VertexBuffer feed(WebGLRenderingContext gl, int position, int uv) {
        if (layout.get() == Layout.INTERLEAVED) {
            return VertexBuffer.of(gl, floats()).feed(position, 3, 5, 0).feed(uv, 2, 5, 3);
        }
        VertexBuffer.of(gl, POSITIONS).feed(position, 3, 3, 0);
        return VertexBuffer.of(gl, floats()).feed(uv, 2, 2, 0);
    }

    /** The UVs alone, or each after its position. */
    private float[] floats() {
        float lo = uvMin.asFloat();
        float hi = uvMax.asFloat();
        float[] uvs = {lo, lo, hi, lo, hi, hi, lo, hi};
        if (layout.get() == Layout.SEPARATE) {
            return uvs;
        }
        float[] both = new float[4 * 5];
        for (int corner = 0; corner < 4; corner++) {
            System.arraycopy(POSITIONS, corner * 3, both, corner * 5, 3);
            System.arraycopy(uvs, corner * 2, both, corner * 5 + 3, 2);
        }
        return both;
    }
}

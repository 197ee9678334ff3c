package dev.clipspace.diagnose;

import dev.clipspace.diagnose.Frame.Examined;
import dev.clipspace.diagnose.Frame.Picture;
import dev.clipspace.diagnose.Vertices.Vertex;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Function;

/** A draw to change in a test, and a lab that answers for it. As it starts, it is a healthy red triangle on black. */
final class Sketch implements Lab {
    static final Surface CANVAS = new Surface(64, 64, Color.BLACK, true);
    static final double[] TRIANGLE = {0, 0.5, 0, 1, -0.5, -0.5, 0, 1, 0.5, -0.5, 0, 1};

    Mode mode = Mode.TRIANGLES;
    int count = 3;
    int instances = 1;
    Draw.Indices indices;
    List<Attribute> attributes = List.of(position(24, "Float32Array", -1));
    List<Uniform> uniforms = List.of();
    List<Sampler> samplers = List.of();
    Box viewport = new Box(0, 0, 64, 64);
    Box scissor;
    Pipeline.Cull cull;
    Pipeline.Stencil stencil;
    Pipeline.Depth depth;
    String blend;
    List<Boolean> colorMask = List.of(true, true, true, true);
    boolean offscreen;

    /** The clip positions, given the inputs that are nudged. */
    Function<List<String>, double[]> positions = nudged -> TRIANGLE;

    Function<List<String>, Color> color = nudged -> new Color(255, 0, 0, 255);
    boolean covers = true;

    /** The stage that stops every fragment, if any. */
    Stage blocking;

    static Attribute position(int bytes, String arrayClass, int firstNaN) {
        BufferData data = new BufferData(1, bytes, arrayClass, firstNaN);
        return new Attribute(
                "p", 0, new Attribute.Pointer(data, 2, DataType.FLOAT, 0, 0, 0), new double[] {0, 0, 0, 1}, true);
    }

    static Uniform matrix(String name, boolean sent, double... values) {
        return new Uniform(name, UniformType.named("FLOAT_MAT4"), values, sent);
    }

    /** Makes the vertex shader give these positions, which cover no pixel. */
    void vanishesAt(double... clip) {
        positions = nudged -> clip;
        covers = false;
    }

    Draw draw() {
        Pipeline pipeline = new Pipeline(viewport, scissor, cull, stencil, depth, blend, colorMask, true, true);
        return new Draw(
                "draw()",
                mode,
                0,
                count,
                instances,
                indices,
                attributes,
                uniforms,
                samplers,
                pipeline,
                "gl_Position = p;",
                offscreen);
    }

    Examined examined() {
        Draw draw = draw();
        return new Examined(draw, Verdict.of(draw, CANVAS, false, this), Suspicions.of(draw, this));
    }

    static Frame frame(Picture picture, List<Finding> calls, Sketch... sketches) {
        List<Examined> draws = List.of(sketches).stream().map(Sketch::examined).toList();
        return new Frame(picture, CANVAS, draws, draws.size(), calls, List.of(), true, false);
    }

    @Override
    public Color paint(List<Stage> stages, Color background, List<String> nudged) {
        Color painted = stages.contains(Stage.SHADER) ? color.apply(nudged) : new Color(255, 255, 255, 255);
        return !covers || (blocking != null && stages.contains(blocking)) || painted.equals(background)
                ? null
                : painted;
    }

    @Override
    public Vertices vertices(List<String> nudged) {
        double[] clip = positions.apply(nudged);
        List<Vertex> run = new ArrayList<>();
        for (int i = 0; i < clip.length; i += 4) {
            run.add(new Vertex(i / 4, 0, clip[i], clip[i + 1], clip[i + 2], clip[i + 3]));
        }
        return new Vertices(mode, List.of(run), false);
    }
}

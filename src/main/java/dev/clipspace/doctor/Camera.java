package dev.clipspace.doctor;

import static org.teavm.jso.webgl.WebGL2RenderingContext.ACTIVE_UNIFORM_BLOCKS;
import static org.teavm.jso.webgl.WebGL2RenderingContext.DRAW_BUFFER0;
import static org.teavm.jso.webgl.WebGL2RenderingContext.SAMPLER_BINDING;
import static org.teavm.jso.webgl.WebGL2RenderingContext.UNIFORM_BLOCK_BINDING;
import static org.teavm.jso.webgl.WebGL2RenderingContext.UNIFORM_BUFFER_BINDING;
import static org.teavm.jso.webgl.WebGL2RenderingContext.UNIFORM_BUFFER_SIZE;
import static org.teavm.jso.webgl.WebGL2RenderingContext.UNIFORM_BUFFER_START;
import static org.teavm.jso.webgl.WebGL2RenderingContext.VERTEX_ATTRIB_ARRAY_DIVISOR;
import static org.teavm.jso.webgl.WebGL2RenderingContext.VERTEX_ATTRIB_ARRAY_INTEGER;
import static org.teavm.jso.webgl.WebGLRenderingContext.CURRENT_VERTEX_ATTRIB;
import static org.teavm.jso.webgl.WebGLRenderingContext.ELEMENT_ARRAY_BUFFER;
import static org.teavm.jso.webgl.WebGLRenderingContext.NONE;
import static org.teavm.jso.webgl.WebGLRenderingContext.STENCIL_FUNC;
import static org.teavm.jso.webgl.WebGLRenderingContext.STENCIL_REF;
import static org.teavm.jso.webgl.WebGLRenderingContext.TEXTURE0;
import static org.teavm.jso.webgl.WebGLRenderingContext.VERTEX_ATTRIB_ARRAY_ENABLED;
import static org.teavm.jso.webgl.WebGLRenderingContext.VERTEX_ATTRIB_ARRAY_NORMALIZED;
import static org.teavm.jso.webgl.WebGLRenderingContext.VERTEX_ATTRIB_ARRAY_POINTER;
import static org.teavm.jso.webgl.WebGLRenderingContext.VERTEX_ATTRIB_ARRAY_SIZE;
import static org.teavm.jso.webgl.WebGLRenderingContext.VERTEX_ATTRIB_ARRAY_STRIDE;
import static org.teavm.jso.webgl.WebGLRenderingContext.VERTEX_ATTRIB_ARRAY_TYPE;

import dev.clipspace.browser.PlainGl;
import dev.clipspace.browser.Values;
import dev.clipspace.diagnose.Attribute;
import dev.clipspace.diagnose.Box;
import dev.clipspace.diagnose.DataType;
import dev.clipspace.diagnose.Draw;
import dev.clipspace.diagnose.Mode;
import dev.clipspace.diagnose.Pipeline;
import dev.clipspace.diagnose.Sampler;
import dev.clipspace.diagnose.Uniform;
import dev.clipspace.diagnose.UniformType;
import dev.clipspace.doctor.Snapshot.Block;
import dev.clipspace.doctor.Snapshot.BoundTexture;
import dev.clipspace.doctor.Snapshot.Source;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.teavm.jso.JSObject;

/** Takes the snapshot of a draw from the context's present state. */
final class Camera {
    private final Context context;
    private final PlainGl gl;
    private final Ledger ledger;
    private final List<Setting.Value> state = new ArrayList<>();
    private final List<Source> sources = new ArrayList<>();
    private final List<BoundTexture> textures = new ArrayList<>();
    private final List<Sampler> samplers = new ArrayList<>();

    private Camera(Ledger ledger) {
        this.ledger = ledger;
        context = ledger.context;
        gl = context.gl;
    }

    /** Null where there is nothing to examine: no program, or arguments that make no sense. */
    static @Nullable Snapshot take(Ledger ledger, DrawMethod method, JSObject arguments, Clears clears) {
        return new Camera(ledger).take(method, arguments, clears);
    }

    private @Nullable Snapshot take(DrawMethod method, JSObject arguments, Clears clears) {
        Linked linked = ledger.programs.current();
        Mode mode = Mode.of(Values.intAt(arguments, 0));
        int first = Values.intAt(arguments, method.firstAt);
        int count = Values.intAt(arguments, method.countAt);
        int instances = method.instancesAt < 0 ? 1 : Values.intAt(arguments, method.instancesAt);
        if (linked == null
                || !linked.faults.isEmpty()
                || method == DrawMethod.OTHER
                || (first | count | instances) < 0
                || mode == null) {
            return null;
        }
        JSObject indexBuffer = method.typeAt < 0 ? null : ledger.buffers.bound(ELEMENT_ARRAY_BUFFER);
        Draw.Indices indices = null;
        if (method.typeAt >= 0) {
            Buffers.Entry entry = ledger.buffers.get(indexBuffer);
            DataType type = DataType.of(Values.intAt(arguments, method.typeAt));
            if (entry == null || type == null || !type.name().startsWith("UNSIGNED")) {
                return null;
            }
            indices = new Draw.Indices(entry.data, type, entry.largest(type, first, count, restart(context, type)));
        }
        boolean offscreen = context.drawsOffscreen();
        Draw draw = new Draw(
                Arguments.call(ledger.programs, method.method, arguments).text(),
                mode,
                first,
                count,
                instances,
                indices,
                attributes(linked),
                uniforms(linked),
                samplers,
                pipeline(offscreen, clears),
                linked.vertexCode(),
                offscreen);
        return new Snapshot(
                draw,
                linked,
                new Snapshot.Bindings(sources, textures, blocks(linked), indexBuffer),
                state,
                clears.stencil);
    }

    /** The index that starts a new strip, or −1 in WebGL 1, where none does. */
    static double restart(Context context, DataType type) {
        return context.webgl2 ? Math.pow(256, type.bytes) - 1 : -1;
    }

    private List<Attribute> attributes(Linked linked) {
        List<Attribute> attributes = new ArrayList<>();
        for (Linked.Input input : linked.inputs()) {
            for (int at = input.location(); at < input.location() + input.columns(); at++) {
                JSObject constant = gl.getVertexAttrib(at, CURRENT_VERTEX_ATTRIB);
                JSObject buffer = gl.getVertexAttrib(at, PlainGl.VERTEX_ATTRIB_ARRAY_BUFFER_BINDING);
                boolean enabled = attribute(at, VERTEX_ATTRIB_ARRAY_ENABLED) != 0;
                Attribute attribute = new Attribute(
                        input.name(),
                        at,
                        enabled ? pointer(at, buffer) : null,
                        Values.numbers(constant),
                        buffer != null);
                attributes.add(attribute);
                sources.add(new Source(
                        attribute,
                        buffer,
                        attribute(at, VERTEX_ATTRIB_ARRAY_NORMALIZED) != 0,
                        enabled
                                ? context.webgl2 && attribute(at, VERTEX_ATTRIB_ARRAY_INTEGER) != 0
                                : !Values.className(constant).startsWith("Float")));
            }
        }
        return attributes;
    }

    private Attribute.Pointer pointer(int at, JSObject buffer) {
        Buffers.Entry entry = ledger.buffers.get(buffer);
        DataType type = DataType.of(attribute(at, VERTEX_ATTRIB_ARRAY_TYPE));
        return new Attribute.Pointer(
                entry == null ? null : entry.data,
                attribute(at, VERTEX_ATTRIB_ARRAY_SIZE),
                type == null ? DataType.FLOAT : type,
                attribute(at, VERTEX_ATTRIB_ARRAY_STRIDE),
                gl.getVertexAttribOffset(at, VERTEX_ATTRIB_ARRAY_POINTER),
                context.instances() ? attribute(at, VERTEX_ATTRIB_ARRAY_DIVISOR) : 0);
    }

    private int attribute(int at, int parameter) {
        return (int) Values.number(gl.getVertexAttrib(at, parameter));
    }

    private List<Uniform> uniforms(Linked linked) {
        List<Uniform> uniforms = new ArrayList<>();
        try (Loan loan = new Loan(context)) {
            for (Linked.Variable variable : linked.variables()) {
                int size = variable.type().size();
                double[] values = new double[size * variable.elements().size()];
                for (int i = 0; i < variable.elements().size(); i++) {
                    System.arraycopy(
                            Values.numbers(gl.getUniform(
                                    linked.program, variable.elements().get(i).handle())),
                            0,
                            values,
                            i * size,
                            size);
                    if (variable.type().kind() == UniformType.Kind.SAMPLER) {
                        loan.set(Setting.UNIT, TEXTURE0 + values[i]);
                        sampler(
                                variable.name() + (values.length > 1 ? "[" + i + "]" : ""),
                                (int) values[i],
                                Textures.targetOf(variable.glType()));
                    }
                }
                uniforms.add(
                        new Uniform(variable.name(), variable.type(), values, linked.sent.contains(variable.name())));
            }
        }
        return uniforms;
    }

    private void sampler(String name, int unit, int target) {
        JSObject texture = ledger.textures.bound(target);
        JSObject sampler = context.webgl2 ? gl.getParameter(SAMPLER_BINDING) : null;
        Sampler.Texture described = ledger.textures.describe(target, sampler);
        textures.add(new BoundTexture(unit, target, texture, sampler));
        if (texture == null || described != null) {
            samplers.add(new Sampler(name, unit, described));
        }
    }

    private List<Block> blocks(Linked linked) {
        List<Block> blocks = new ArrayList<>();
        for (int i = 0, count = context.webgl2 ? gl.getProgramParameteri(linked.program, ACTIVE_UNIFORM_BLOCKS) : 0;
                i < count;
                i++) {
            int binding =
                    (int) Values.number(gl.getActiveUniformBlockParameter(linked.program, i, UNIFORM_BLOCK_BINDING));
            blocks.add(block(gl, gl.getActiveUniformBlockName(linked.program, i), binding));
        }
        return blocks;
    }

    static Block block(PlainGl gl, String name, int binding) {
        return new Block(
                name,
                binding,
                gl.indexedParameter(UNIFORM_BUFFER_BINDING, binding),
                (int) Values.number(gl.indexedParameter(UNIFORM_BUFFER_START, binding)),
                (int) Values.number(gl.indexedParameter(UNIFORM_BUFFER_SIZE, binding)));
    }

    private Pipeline pipeline(boolean offscreen, Clears clears) {
        String frontFace = Context.name(keep(Setting.WINDING)[0]);
        keep(Setting.DEPTH_SPAN);
        Box scissor = isOn(Setting.SCISSORS) ? box(keep(Setting.SCISSOR)) : null;
        Pipeline.Cull cull =
                isOn(Setting.CULLS) ? new Pipeline.Cull(Context.name(keep(Setting.CULLED_FACE)[0]), frontFace) : null;
        Pipeline.Stencil stencil = null;
        if (!offscreen && context.hasStencil && isOn(Setting.TESTS_STENCIL)) {
            // A replay uses the function that the context has by then. Firefox does not always tell the true
            // reference value, so once changed it could not be put back.
            stencil = new Pipeline.Stencil(Context.name(gl.getParameteri(STENCIL_FUNC)), gl.getParameteri(STENCIL_REF));
        }
        Pipeline.Depth depth = !offscreen && context.hasDepth && isOn(Setting.TESTS_DEPTH)
                ? new Pipeline.Depth(Context.name(keep(Setting.DEPTH_FUNCTION)[0]), clears.depth)
                : null;
        String blend = null;
        if (isOn(Setting.BLENDS)) {
            double[] factors = keep(Setting.BLEND_FACTORS);
            keep(Setting.BLEND_EQUATIONS);
            keep(Setting.BLEND_CONSTANT);
            blend = "blendFunc(" + Context.name(factors[0]) + ", " + Context.name(factors[1]) + ")";
        }
        double[] mask = keep(Setting.COLOR_MASK);
        return new Pipeline(
                box(keep(Setting.BOX)),
                scissor,
                cull,
                stencil,
                depth,
                blend,
                List.of(mask[0] != 0, mask[1] != 0, mask[2] != 0, mask[3] != 0),
                !context.webgl2 || !isOn(Setting.DISCARDS),
                offscreen || !context.webgl2 || gl.getParameteri(DRAW_BUFFER0) != NONE);
    }

    private boolean isOn(Setting toggle) {
        return toggle.read(gl).isOn();
    }

    private double[] keep(Setting setting) {
        Setting.Value value = setting.read(gl);
        state.add(value);
        return value.numbers();
    }

    private static Box box(double[] numbers) {
        return new Box((int) numbers[0], (int) numbers[1], (int) numbers[2], (int) numbers[3]);
    }
}

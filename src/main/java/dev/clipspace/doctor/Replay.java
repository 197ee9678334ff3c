package dev.clipspace.doctor;

import static org.teavm.jso.webgl.WebGL2RenderingContext.ANY_SAMPLES_PASSED;
import static org.teavm.jso.webgl.WebGL2RenderingContext.ANY_SAMPLES_PASSED_CONSERVATIVE;
import static org.teavm.jso.webgl.WebGL2RenderingContext.CURRENT_QUERY;
import static org.teavm.jso.webgl.WebGL2RenderingContext.SAMPLER_BINDING;
import static org.teavm.jso.webgl.WebGL2RenderingContext.TRANSFORM_FEEDBACK_ACTIVE;
import static org.teavm.jso.webgl.WebGL2RenderingContext.UNIFORM_BUFFER;
import static org.teavm.jso.webgl.WebGL2RenderingContext.UNIFORM_BUFFER_BINDING;
import static org.teavm.jso.webgl.WebGL2RenderingContext.VERTEX_ARRAY_BINDING;
import static org.teavm.jso.webgl.WebGLRenderingContext.ARRAY_BUFFER;
import static org.teavm.jso.webgl.WebGLRenderingContext.ARRAY_BUFFER_BINDING;
import static org.teavm.jso.webgl.WebGLRenderingContext.COLOR_ATTACHMENT0;
import static org.teavm.jso.webgl.WebGLRenderingContext.COLOR_BUFFER_BIT;
import static org.teavm.jso.webgl.WebGLRenderingContext.CURRENT_PROGRAM;
import static org.teavm.jso.webgl.WebGLRenderingContext.CURRENT_VERTEX_ATTRIB;
import static org.teavm.jso.webgl.WebGLRenderingContext.DEPTH_BUFFER_BIT;
import static org.teavm.jso.webgl.WebGLRenderingContext.DEPTH_STENCIL;
import static org.teavm.jso.webgl.WebGLRenderingContext.DEPTH_STENCIL_ATTACHMENT;
import static org.teavm.jso.webgl.WebGLRenderingContext.ELEMENT_ARRAY_BUFFER;
import static org.teavm.jso.webgl.WebGLRenderingContext.FRAMEBUFFER;
import static org.teavm.jso.webgl.WebGLRenderingContext.RENDERBUFFER;
import static org.teavm.jso.webgl.WebGLRenderingContext.RENDERBUFFER_BINDING;
import static org.teavm.jso.webgl.WebGLRenderingContext.RGBA;
import static org.teavm.jso.webgl.WebGLRenderingContext.STENCIL_BUFFER_BIT;
import static org.teavm.jso.webgl.WebGLRenderingContext.TEXTURE_2D;
import static org.teavm.jso.webgl.WebGLRenderingContext.UNSIGNED_BYTE;

import dev.clipspace.browser.PlainGl;
import dev.clipspace.browser.Values;
import dev.clipspace.diagnose.Attribute;
import dev.clipspace.diagnose.Color;
import dev.clipspace.diagnose.Draw;
import dev.clipspace.diagnose.Lab;
import dev.clipspace.diagnose.Mode;
import dev.clipspace.diagnose.Pipeline;
import dev.clipspace.diagnose.Sample;
import dev.clipspace.diagnose.Surface;
import dev.clipspace.diagnose.Uniform;
import dev.clipspace.diagnose.Vertices;
import dev.clipspace.doctor.Snapshot.Block;
import dev.clipspace.doctor.Snapshot.BoundTexture;
import dev.clipspace.doctor.Snapshot.Source;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.teavm.jso.JSObject;
import org.teavm.jso.webgl.WebGLBuffer;
import org.teavm.jso.webgl.WebGLFramebuffer;
import org.teavm.jso.webgl.WebGLProgram;
import org.teavm.jso.webgl.WebGLRenderbuffer;
import org.teavm.jso.webgl.WebGLSampler;
import org.teavm.jso.webgl.WebGLTexture;
import org.teavm.jso.webgl.WebGLVertexArrayObject;

/**
 * Runs a snapshot again in the page's own context, where its buffers and textures already are, but with a program, a
 * vertex array and a framebuffer of the doctor's own. Nothing is set up until the first experiment.
 */
final class Replay implements Lab, AutoCloseable {
    private final Ledger ledger;
    private final Context context;
    private final PlainGl gl;
    private final Snapshot snapshot;
    private final Draw draw;
    private final Surface surface;
    private final Loan loan;
    private boolean ready;
    private @Nullable Vertices asDrawn;

    Replay(Ledger ledger, Snapshot snapshot, Surface surface) {
        this.ledger = ledger;
        this.snapshot = snapshot;
        this.surface = surface;
        context = ledger.context;
        gl = context.gl;
        draw = snapshot.draw;
        loan = new Loan(context);
    }

    @Override
    public @Nullable Color paint(List<Stage> stages, Color background, List<String> nudged) {
        prepare();
        Pipeline pipeline = draw.pipeline();
        use(
                ledger.programs.variant(
                        snapshot.linked, stages.contains(Stage.SHADER) ? Variant.Kind.COPY : Variant.Kind.WHITE),
                nudged);
        clear(background);
        snapshot.state.forEach(value -> loan.set(value.setting(), value.numbers()));
        enable(Setting.CULLS, stages.contains(Stage.CULL) && pipeline.cull() != null);
        enable(Setting.SCISSORS, stages.contains(Stage.SCISSOR) && pipeline.scissor() != null);
        enable(Setting.TESTS_STENCIL, stages.contains(Stage.STENCIL) && pipeline.stencil() != null);
        enable(Setting.TESTS_DEPTH, stages.contains(Stage.DEPTH) && pipeline.depth() != null);
        enable(Setting.BLENDS, stages.contains(Stage.BLEND) && pipeline.blend() != null);
        if (!stages.contains(Stage.COLOR_MASK)) {
            loan.set(Setting.COLOR_MASK, 1, 1, 1, 1);
        }
        submit(draw.mode());
        Color changed = Pixels.other(gl, surface.width(), surface.height(), background, surface.hasAlpha());
        check();
        return changed;
    }

    @Override
    public Vertices vertices(List<String> nudged) {
        if (nudged.isEmpty() && asDrawn != null) {
            return asDrawn;
        }
        prepare();
        Variant variant = ledger.programs.variant(snapshot.linked, Variant.Kind.PROBE);
        Probe probe = new Probe(ledger, snapshot);
        use(variant, nudged);
        clear(Color.CLEAR);
        loan.set(Setting.BOX, 0, 0, 2 * Variant.SIDE, 2 * Variant.SIDE);
        Vertices vertices = probe.measure(variant, () -> submit(Mode.POINTS));
        check();
        asDrawn = nudged.isEmpty() ? vertices : asDrawn;
        return vertices;
    }

    @Override
    public void close() {
        loan.close();
        if (ready) {
            context.dropErrors();
        }
    }

    private void prepare() {
        if (ready) {
            return;
        }
        Linked current = ledger.programs.current();
        // A deleted program lives only while it is in use, and a running query or feedback would count the replay.
        if (snapshot.stale || (current != null && (current.deleted || !current.faults.isEmpty())) || isCounting()) {
            throw new Unmeasurable();
        }
        if (!context.webgl2) {
            JSObject vertexArrays = gl.getExtension("OES_vertex_array_object");
            if (vertexArrays == null) {
                throw new Unmeasurable();
            }
            PlainGl.Binding.adopt(gl, vertexArrays);
        }
        context.takeError();
        ready = true;
        JSObject program = gl.getParameter(CURRENT_PROGRAM);
        loan.onClose(() -> gl.useProgram((WebGLProgram) program));
        bindTarget();
        bindVertexArray();
        snapshot.bindings.textures().forEach(this::bind);
        snapshot.bindings.blocks().forEach(this::bind);
        loan.packTightly();
        enable(Setting.DITHERS, false);
        if (context.webgl2) {
            enable(Setting.DISCARDS, false);
        }
    }

    private boolean isCounting() {
        return context.webgl2
                && (Values.isTruthy(gl.getParameter(TRANSFORM_FEEDBACK_ACTIVE))
                        || gl.getQuery(ANY_SAMPLES_PASSED, CURRENT_QUERY) != null
                        || gl.getQuery(ANY_SAMPLES_PASSED_CONSERVATIVE, CURRENT_QUERY) != null);
    }

    private void bindTarget() {
        int width = Math.max(surface.width(), 2 * Variant.SIDE);
        int height = Math.max(surface.height(), 2 * Variant.SIDE);
        WebGLFramebuffer framebuffer = gl.createFramebuffer();
        WebGLTexture color = gl.createTexture();
        WebGLRenderbuffer depthStencil = gl.createRenderbuffer();
        JSObject renderbuffer = gl.getParameter(RENDERBUFFER_BINDING);
        loan.onClose(() -> {
            gl.deleteFramebuffer(framebuffer);
            gl.deleteTexture(color);
            gl.deleteRenderbuffer(depthStencil);
        });
        loan.bindFramebuffer(framebuffer);
        try (Loan brief = new Loan(context)) {
            brief.bindTexture(ledger.textures, 0, TEXTURE_2D, color);
            if (context.webgl2) {
                gl.texStorage2D(TEXTURE_2D, 1, PlainGl.RGBA8, width, height);
            } else {
                gl.allocateTexture(TEXTURE_2D, 0, RGBA, width, height, 0, RGBA, UNSIGNED_BYTE, null);
            }
        }
        gl.framebufferTexture2D(FRAMEBUFFER, COLOR_ATTACHMENT0, TEXTURE_2D, color, 0);
        if (draw.pipeline().depth() != null || draw.pipeline().stencil() != null) {
            gl.bindRenderbuffer(RENDERBUFFER, depthStencil);
            gl.renderbufferStorage(RENDERBUFFER, DEPTH_STENCIL, width, height);
            gl.framebufferRenderbuffer(FRAMEBUFFER, DEPTH_STENCIL_ATTACHMENT, RENDERBUFFER, depthStencil);
            gl.bindRenderbuffer(RENDERBUFFER, (WebGLRenderbuffer) renderbuffer);
        }
    }

    private void bindVertexArray() {
        JSObject before = gl.getParameter(VERTEX_ARRAY_BINDING);
        WebGLVertexArrayObject own = gl.createVertexArray();
        loan.onClose(() -> {
            gl.bindVertexArray((WebGLVertexArrayObject) before);
            gl.deleteVertexArray(own);
        });
        gl.bindVertexArray(own);
        gl.bindBufferOrNone(ELEMENT_ARRAY_BUFFER, snapshot.bindings.indexBuffer());
        loan.bindBuffer(ARRAY_BUFFER, ARRAY_BUFFER_BINDING, null);
        for (Source source : snapshot.bindings.sources()) {
            int at = source.attribute().location();
            Attribute.Pointer pointer = source.attribute().pointer();
            if (pointer == null) {
                keepConstant(loan, gl, at);
                continue;
            }
            gl.bindBufferOrNone(ARRAY_BUFFER, source.buffer());
            gl.enableVertexAttribArray(at);
            if (source.integer()) {
                gl.vertexAttribIPointer(
                        at, pointer.size(), pointer.type().constant, pointer.stride(), pointer.offset());
            } else {
                gl.vertexAttribPointer(
                        at,
                        pointer.size(),
                        pointer.type().constant,
                        source.normalized(),
                        pointer.stride(),
                        pointer.offset());
            }
            if (pointer.divisor() != 0) {
                gl.vertexAttribDivisor(at, pointer.divisor());
            }
        }
    }

    /** An attribute's constant value belongs to the context, not to a vertex array. */
    static void keepConstant(Loan loan, PlainGl gl, int at) {
        JSObject value = gl.getVertexAttrib(at, CURRENT_VERTEX_ATTRIB);
        String type = Values.className(value);
        loan.onClose(() -> setConstant(
                gl, type.startsWith("F") ? "4f" : type.startsWith("I") ? "I4i" : "I4ui", at, Values.numbers(value)));
    }

    private static void setConstant(PlainGl gl, String suffix, int at, double[] value) {
        PlainGl.Binding.call(gl, "vertexAttrib" + suffix, new double[] {at, value[0], value[1], value[2], value[3]});
    }

    private void bind(BoundTexture bound) {
        loan.bindTexture(ledger.textures, bound.unit(), bound.target(), bound.texture());
        if (context.webgl2) {
            JSObject before = gl.getParameter(SAMPLER_BINDING);
            loan.onClose(() -> gl.bindSampler(bound.unit(), (WebGLSampler) before));
            gl.bindSampler(bound.unit(), (WebGLSampler) bound.sampler());
        }
    }

    private void bind(Block block) {
        Block before = Camera.block(gl, block.name(), block.binding());
        loan.bindBuffer(UNIFORM_BUFFER, UNIFORM_BUFFER_BINDING, null);
        loan.onClose(() -> point(before));
        point(block);
    }

    private void point(Block block) {
        if (block.size() == 0) {
            gl.bindBufferBase(UNIFORM_BUFFER, block.binding(), (WebGLBuffer) block.buffer());
        } else {
            gl.bindBufferRange(
                    UNIFORM_BUFFER, block.binding(), (WebGLBuffer) block.buffer(), block.start(), block.size());
        }
    }

    private void use(Variant variant, List<String> nudged) {
        WebGLProgram program = variant.program();
        gl.useProgram(program);
        for (Uniform uniform : draw.uniforms()) {
            PlainGl.Binding.uniform(
                    gl,
                    uniform.type().setter(),
                    gl.getUniformLocation(program, uniform.name()),
                    uniform.type().isMatrix(),
                    nudged.contains(uniform.name()) ? uniform.nudged() : uniform.values());
        }
        for (Block block : snapshot.bindings.blocks()) {
            int index = gl.getUniformBlockIndex(program, block.name());
            if ((index | 0) >= 0) {
                gl.uniformBlockBinding(program, index, block.binding());
            }
        }
        for (Source source : snapshot.bindings.sources()) {
            Attribute attribute = source.attribute();
            if (attribute.pointer() == null && !source.integer()) {
                setConstant(
                        gl,
                        "4f",
                        attribute.location(),
                        nudged.contains(attribute.name()) ? new double[] {0.6, 0.7, 0.8, 1} : attribute.constant());
            }
        }
    }

    /** Leaves every stage off. */
    private void clear(Color color) {
        for (Setting stage :
                List.of(Setting.CULLS, Setting.SCISSORS, Setting.TESTS_STENCIL, Setting.TESTS_DEPTH, Setting.BLENDS)) {
            enable(stage, false);
        }
        loan.set(Setting.COLOR_MASK, 1, 1, 1, 1);
        loan.set(
                Setting.CLEAR_COLOR,
                color.red() / 255.0,
                color.green() / 255.0,
                color.blue() / 255.0,
                color.alpha() / 255.0);
        Pipeline.Depth depth = draw.pipeline().depth();
        if (depth != null) {
            loan.set(Setting.DEPTH_MASK, 1);
            loan.set(Setting.CLEAR_DEPTH, depth.cleared());
        }
        if (draw.pipeline().stencil() != null) {
            loan.set(Setting.FRONT_STENCIL_MASK, 255);
            loan.set(Setting.BACK_STENCIL_MASK, 255);
            loan.set(Setting.CLEAR_STENCIL, snapshot.clearedStencil);
        }
        gl.clear(COLOR_BUFFER_BIT | DEPTH_BUFFER_BIT | STENCIL_BUFFER_BIT);
    }

    private void enable(Setting toggle, boolean on) {
        loan.set(toggle, on ? 1 : 0);
    }

    private void submit(Mode mode) {
        Sample sample = draw.sample();
        Draw.Indices indices = draw.indices();
        for (int start : sample.starts()) {
            int first = draw.first() + start * (indices == null ? 1 : indices.type().bytes);
            if (indices == null && sample.instances() == 1) {
                gl.drawArrays(mode.constant, first, sample.length());
            } else if (indices == null) {
                gl.drawArraysInstanced(mode.constant, first, sample.length(), sample.instances());
            } else if (sample.instances() == 1) {
                gl.drawElements(mode.constant, sample.length(), indices.type().constant, first);
            } else {
                gl.drawElementsInstanced(
                        mode.constant, sample.length(), indices.type().constant, first, sample.instances());
            }
        }
    }

    private void check() {
        if (context.dropErrors()) {
            throw new Unmeasurable();
        }
    }
}

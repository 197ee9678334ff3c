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
import static org.teavm.jso.webgl.WebGLRenderingContext.CURRENT_PROGRAM;
import static org.teavm.jso.webgl.WebGLRenderingContext.CURRENT_VERTEX_ATTRIB;
import static org.teavm.jso.webgl.WebGLRenderingContext.DEPTH_STENCIL;
import static org.teavm.jso.webgl.WebGLRenderingContext.DEPTH_STENCIL_ATTACHMENT;
import static org.teavm.jso.webgl.WebGLRenderingContext.ELEMENT_ARRAY_BUFFER;
import static org.teavm.jso.webgl.WebGLRenderingContext.FRAMEBUFFER;
import static org.teavm.jso.webgl.WebGLRenderingContext.RENDERBUFFER;
import static org.teavm.jso.webgl.WebGLRenderingContext.RENDERBUFFER_BINDING;
import static org.teavm.jso.webgl.WebGLRenderingContext.RGBA;
import static org.teavm.jso.webgl.WebGLRenderingContext.TEXTURE_2D;
import static org.teavm.jso.webgl.WebGLRenderingContext.UNSIGNED_BYTE;

import dev.clipspace.browser.PlainGl;
import dev.clipspace.browser.Values;
import dev.clipspace.diagnose.Attribute;
import dev.clipspace.diagnose.Draw;
import dev.clipspace.doctor.Snapshot.Block;
import dev.clipspace.doctor.Snapshot.BoundTexture;
import dev.clipspace.doctor.Snapshot.Source;
import org.teavm.jso.JSObject;
import org.teavm.jso.webgl.WebGLBuffer;
import org.teavm.jso.webgl.WebGLFramebuffer;
import org.teavm.jso.webgl.WebGLProgram;
import org.teavm.jso.webgl.WebGLRenderbuffer;
import org.teavm.jso.webgl.WebGLSampler;
import org.teavm.jso.webgl.WebGLTexture;
import org.teavm.jso.webgl.WebGLVertexArrayObject;

/** The page's context, set up to run a snapshot again: its buffers and textures, but a vertex array and a framebuffer of the doctor's own. */
final class Rig implements AutoCloseable {
    /** The longest side of a target that is replayed. */
    private static final int SIDE = 8192;

    final Loan loan;

    private final Ledger ledger;
    private final Context context;
    private final PlainGl gl;
    private final Snapshot snapshot;
    private final Draw draw;

    /** Binds what the draw read, and a target of at least that size. */
    Rig(Ledger ledger, Snapshot snapshot, int width, int height) {
        this.ledger = ledger;
        this.snapshot = snapshot;
        context = ledger.context;
        gl = context.gl;
        draw = snapshot.draw;
        loan = new Loan(context);
        Linked current = ledger.programs.current();
        // A deleted program lives only while it is in use, and a running query or feedback would count the replay.
        if (Math.max(width, height) > SIDE
                || (current != null && (current.deleted || !current.faults.isEmpty()))
                || isCounting()) {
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
        JSObject program = gl.getParameter(CURRENT_PROGRAM);
        loan.onClose(() -> gl.useProgram((WebGLProgram) program));
        bindTarget(Math.max(width, 2 * Variant.SIDE), Math.max(height, 2 * Variant.SIDE));
        bindVertexArray();
        snapshot.bindings.textures().forEach(this::bind);
        snapshot.bindings.blocks().forEach(this::bind);
        loan.packTightly();
        loan.set(Setting.DITHERS, 0);
        if (context.webgl2) {
            loan.set(Setting.DISCARDS, 0);
        }
    }

    private boolean isCounting() {
        return context.webgl2
                && (Values.isTruthy(gl.getParameter(TRANSFORM_FEEDBACK_ACTIVE))
                        || gl.getQuery(ANY_SAMPLES_PASSED, CURRENT_QUERY) != null
                        || gl.getQuery(ANY_SAMPLES_PASSED_CONSERVATIVE, CURRENT_QUERY) != null);
    }

    private void bindTarget(int width, int height) {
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

    static void setConstant(PlainGl gl, String suffix, int at, double[] value) {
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

    @Override
    public void close() {
        loan.close();
        context.dropErrors();
    }
}

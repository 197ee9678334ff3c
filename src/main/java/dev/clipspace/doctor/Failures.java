package dev.clipspace.doctor;

import static org.teavm.jso.webgl.WebGLRenderingContext.ARRAY_BUFFER;
import static org.teavm.jso.webgl.WebGLRenderingContext.CURRENT_PROGRAM;
import static org.teavm.jso.webgl.WebGLRenderingContext.ELEMENT_ARRAY_BUFFER;
import static org.teavm.jso.webgl.WebGLRenderingContext.INVALID_ENUM;
import static org.teavm.jso.webgl.WebGLRenderingContext.INVALID_FRAMEBUFFER_OPERATION;
import static org.teavm.jso.webgl.WebGLRenderingContext.INVALID_OPERATION;
import static org.teavm.jso.webgl.WebGLRenderingContext.INVALID_VALUE;
import static org.teavm.jso.webgl.WebGLRenderingContext.MAX_VERTEX_ATTRIBS;
import static org.teavm.jso.webgl.WebGLRenderingContext.OUT_OF_MEMORY;
import static org.teavm.jso.webgl.WebGLRenderingContext.UNPACK_ALIGNMENT;
import static org.teavm.jso.webgl.WebGLRenderingContext.VERTEX_ATTRIB_ARRAY_ENABLED;

import dev.clipspace.browser.PlainGl;
import dev.clipspace.browser.Values;
import dev.clipspace.diagnose.Call;
import dev.clipspace.diagnose.Cause;
import dev.clipspace.diagnose.Finding;
import dev.clipspace.diagnose.Numbers;
import dev.clipspace.diagnose.Uniform;
import dev.clipspace.diagnose.UniformType;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.teavm.jso.JSObject;

/** Gathers what was bound when a call failed, for the rules to say why. */
final class Failures {
    private Failures() {}

    static List<Finding> explain(Ledger ledger, String method, JSObject arguments, int error) {
        JSObject first = Values.at(arguments, 0);
        if (error == INVALID_OPERATION
                && Values.className(first).equals("WebGLProgram")
                && (method.equals("useProgram") || method.endsWith("Location"))) {
            Linked linked = ledger.programs.get(first);
            if (linked == null) {
                return List.of(Cause.NEVER_LINKED.error(method));
            }
            if (!linked.faults.isEmpty()) {
                return linked.faults;
            }
        }
        return List.of(Arguments.call(ledger.programs, method, arguments)
                .explain(failure(error), bound(ledger, method, arguments, error)));
    }

    static Finding thrown(Programs programs, String method, JSObject arguments, @Nullable JSObject exception) {
        String call = Arguments.call(programs, method, arguments).text();
        String text = Values.text(exception);
        return text.startsWith("SecurityError") ? Cause.FOREIGN_PICTURE.error(call) : Cause.THROWN.error(call, text);
    }

    private static Call.Failure failure(int error) {
        return switch (error) {
            case INVALID_ENUM -> Call.Failure.INVALID_ENUM;
            case INVALID_VALUE -> Call.Failure.INVALID_VALUE;
            case OUT_OF_MEMORY -> Call.Failure.OUT_OF_MEMORY;
            case INVALID_FRAMEBUFFER_OPERATION -> Call.Failure.INVALID_FRAMEBUFFER_OPERATION;
            default -> Call.Failure.INVALID_OPERATION;
        };
    }

    private static Call.Bound bound(Ledger ledger, String method, JSObject arguments, int error) {
        PlainGl gl = ledger.context.gl;
        Linked current = ledger.programs.current();
        int target = Values.intAt(arguments, 0);
        JSObject bound = method.startsWith("tex") || method.equals("generateMipmap")
                ? ledger.textures.bound(target)
                : ledger.buffers.bound(
                        method.startsWith("buffer")
                                ? target
                                : method.startsWith("draw") ? ELEMENT_ARRAY_BUFFER : ARRAY_BUFFER);
        Buffers.Entry buffer = ledger.buffers.get(bound);
        Programs.Location location = ledger.programs.location(Values.at(arguments, 0));
        boolean own = location != null && location.linked() == current;
        return new Call.Bound(
                ledger.context.webgl2,
                gl.getParameter(CURRENT_PROGRAM) != null,
                bound != null,
                buffer == null ? 0 : buffer.data.bytes(),
                gl.getParameteri(UNPACK_ALIGNMENT),
                location == null ? null : uniform(location, own),
                own,
                current == null ? null : bufferless(gl, current),
                current != null && error == INVALID_OPERATION && DrawMethod.of(method) != null
                        ? output(ledger.context, current, target)
                        : Call.Output.COLOR);
    }

    /**
     * Only the compiler knows whether an assignment can be reached. But a shader without a colour is the one refusal
     * on the canvas that masking the colours lifts, and a draw of no vertices is checked like any other.
     */
    private static Call.Output output(Context context, Linked current, int mode) {
        context.gl.drawArrays(mode, 0, 0);
        if (!context.dropErrors() || context.drawsOffscreen()) {
            return Call.Output.COLOR;
        }
        try (Loan loan = new Loan(context)) {
            loan.set(Setting.COLOR_MASK, 0, 0, 0, 0);
            context.gl.drawArrays(mode, 0, 0);
        }
        if (context.dropErrors()) {
            return Call.Output.COLOR;
        }
        return Linked.withoutComments(current.fragmentShader).contains("discard")
                ? Call.Output.DISCARD
                : Call.Output.NOTHING;
    }

    private static Uniform uniform(Programs.Location location, boolean own) {
        UniformType type = UniformType.named("FLOAT");
        for (Linked.Variable variable : own ? location.linked().variables() : List.<Linked.Variable>of()) {
            type = variable.name().equals(location.name()) ? variable.type() : type;
        }
        return new Uniform(location.name(), type, new double[0], false);
    }

    private static @Nullable String bufferless(PlainGl gl, Linked current) {
        for (int at = 0, count = gl.getParameteri(MAX_VERTEX_ATTRIBS); at < count; at++) {
            if (Values.isTruthy(gl.getVertexAttrib(at, VERTEX_ATTRIB_ARRAY_ENABLED))
                    && gl.getVertexAttrib(at, PlainGl.VERTEX_ATTRIB_ARRAY_BUFFER_BINDING) == null) {
                for (Linked.Input input : current.inputs()) {
                    if (input.location() == at) {
                        return input.name();
                    }
                }
                return Numbers.of(at);
            }
        }
        return null;
    }
}

package dev.clipspace.doctor;

import static org.teavm.jso.webgl.WebGL2RenderingContext.COLOR;
import static org.teavm.jso.webgl.WebGL2RenderingContext.STENCIL;
import static org.teavm.jso.webgl.WebGLRenderingContext.COLOR_BUFFER_BIT;
import static org.teavm.jso.webgl.WebGLRenderingContext.CONTEXT_LOST_WEBGL;
import static org.teavm.jso.webgl.WebGLRenderingContext.DEPTH_BUFFER_BIT;
import static org.teavm.jso.webgl.WebGLRenderingContext.NO_ERROR;
import static org.teavm.jso.webgl.WebGLRenderingContext.STENCIL_BUFFER_BIT;
import static org.teavm.jso.webgl.WebGLRenderingContext.TEXTURE;

import dev.clipspace.browser.Hook;
import dev.clipspace.browser.Host;
import dev.clipspace.browser.PlainGl;
import dev.clipspace.browser.Values;
import dev.clipspace.diagnose.Cause;
import dev.clipspace.diagnose.Finding;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.teavm.jso.JSObject;
import org.teavm.jso.core.JSArrayReader;
import org.teavm.jso.core.JSString;
import org.teavm.jso.webgl.WebGLProgram;
import org.teavm.jso.webgl.WebGLShader;

/**
 * Hooks a context's methods. Those that make, fill or delete objects, and those that draw or clear, stay hooked; all
 * others are hooked only while a frame is examined, so that they cost nothing at other times.
 */
final class Tap {
    /** The calls of one frame that are each checked for an error: a check waits for the GPU process. */
    private static final int CHECKS = 500;

    /** What a method does to the doctor's records. */
    private enum Role {
        DRAW,
        CLEAR,
        BLIT,
        CREATE,
        DELETE,
        BUFFER,
        TEXTURE,
        BUILD,
        LOOK_UP,
        EXTENSION,
        UNIFORM,
        PLAIN
    }

    private final Context context;
    private final List<Hook> permanent = new ArrayList<>();
    private final List<Hook> passing = new ArrayList<>();
    private final Registry<String> extensions = new Registry<>();
    private Frames frames;
    private boolean examining;
    private boolean closed;

    private @Nullable Take checkedIn;
    private int checks;
    private boolean unchecked;

    /** Whether an error has gone untraced, so that every call has to be checked. */
    private boolean thorough;

    Tap(Context context, Frames frames) {
        this.context = context;
        this.frames = frames;
        hookAll(context.page);
        Host.correctErrors(context.page, context::repay);
        if (Values.className(context.canvas).equals("OffscreenCanvas")) {
            Hook transfer = new Hook(
                    context.canvas,
                    "transferToImageBitmap",
                    arguments -> this.frames.end(),
                    (arguments, result) -> {},
                    null);
            transfer.attach();
            permanent.add(transfer);
        }
    }

    /** After a lost context, all starts afresh. */
    void feed(Frames fresh) {
        frames = fresh;
    }

    void examine(boolean wanted) {
        if (unchecked) {
            catchUp(frames.ledger);
        }
        if (wanted != examining && !closed) {
            examining = wanted;
            passing.forEach(wanted ? Hook::attach : Hook::detach);
            if (wanted) {
                context.takeError();
            }
        }
    }

    void close() {
        examine(false);
        closed = true;
        permanent.forEach(Hook::detach);
    }

    private void hookAll(JSObject target) {
        for (String name : Hook.methods(target)) {
            if (name.equals("getError") || name.endsWith("ContextLost") || name.endsWith("Context")) {
                continue;
            }
            Method method = new Method(name, Host.arity(target, name));
            boolean stays = method.role != Role.UNIFORM && method.role != Role.PLAIN;
            Hook hook = new Hook(target, name, stays ? method::before : null, method::after, method::thrown);
            (stays ? permanent : passing).add(hook);
            if (stays || examining) {
                hook.attach();
            }
        }
    }

    /** Takes the errors of the calls that were not checked one by one. */
    private void catchUp(Ledger ledger) {
        unchecked = false;
        int error = context.takeError();
        if (error != NO_ERROR && error != CONTEXT_LOST_WEBGL) {
            ledger.faults.add("", null, Cause.UNTRACED_ERROR.error(Context.name(error)));
            thorough = true;
        }
    }

    private static Role roleOf(String name) {
        if (DrawMethod.of(name) != null) {
            return Role.DRAW;
        }
        if (name.equals("clear") || name.startsWith("clearBuffer")) {
            return Role.CLEAR;
        }
        if (name.startsWith("create") || name.startsWith("delete")) {
            return name.startsWith("create") ? Role.CREATE : Role.DELETE;
        }
        if (name.contains("exImage") || name.startsWith("texStorage") || name.equals("generateMipmap")) {
            return Role.TEXTURE;
        }
        return switch (name) {
            case "blitFramebuffer" -> Role.BLIT;
            case "bufferData", "bufferSubData", "copyBufferSubData" -> Role.BUFFER;
            case "compileShader", "linkProgram" -> Role.BUILD;
            case "getUniformLocation", "getAttribLocation" -> Role.LOOK_UP;
            case "getExtension" -> Role.EXTENSION;
            default -> name.startsWith("uniform") && !name.endsWith("Binding") ? Role.UNIFORM : Role.PLAIN;
        };
    }

    /** One hooked method. */
    private final class Method {
        private final String name;
        private final int arity;
        private final Role role;
        private final DrawMethod draw;

        /** Its place in {@link Leaks#KINDS}, or −1. */
        private int kind = -1;

        private boolean snapshotted;

        Method(String name, int arity) {
            this.name = name;
            this.arity = arity;
            role = roleOf(name);
            DrawMethod drawMethod = role == Role.DRAW ? DrawMethod.of(name) : null;
            draw = drawMethod != null ? drawMethod : DrawMethod.OTHER;
            for (int i = 0; i < Leaks.KINDS.size() && (role == Role.CREATE || role == Role.DELETE); i++) {
                kind = name.startsWith(Leaks.KINDS.get(i), "create".length()) ? i : kind;
            }
        }

        void before(JSArrayReader<JSObject> arguments) {
            Take take = frames.take;
            if (closed || (role == Role.DRAW && take != null && !take.examined && !take.probed)) {
                return;
            }
            try {
                if (!context.gl.isContextLost()) {
                    prepare(arguments);
                }
            } catch (RuntimeException e) {
                Guard.report(context, e);
            }
        }

        private void prepare(JSObject arguments) {
            Ledger ledger = frames.ledger;
            if (role == Role.DRAW) {
                Take take = frames.current();
                snapshotted = (take.examined || take.probed) && take.beforeDraw();
            }
            if (unchecked && (role != Role.DRAW || snapshotted)) {
                catchUp(ledger);
            }
            switch (role) {
                case CLEAR -> {
                    if (!context.drawsOffscreen()) {
                        frames.current().beforeClear(clearedBits(arguments), name.equals("clear"));
                    }
                }
                case BUFFER ->
                    frames.beforeChange(ledger.buffers.bound(Values.intAt(arguments, name.startsWith("copy") ? 1 : 0)));
                case TEXTURE -> frames.beforeChange(ledger.textures.bound(Values.intAt(arguments, 0)));
                case DELETE, BUILD -> frames.beforeChange(Values.at(arguments, 0));
                default -> {}
            }
        }

        private int clearedBits(JSObject arguments) {
            int first = Values.intAt(arguments, 0);
            if (name.equals("clear")) {
                return first;
            }
            return first == COLOR ? COLOR_BUFFER_BIT : first == STENCIL ? STENCIL_BUFFER_BIT : DEPTH_BUFFER_BIT;
        }

        void after(JSArrayReader<JSObject> arguments, @Nullable JSObject result) {
            Take take = frames.take;
            if (role == Role.DRAW && take != null && !take.examined && !take.probed) {
                take.count(draw, arguments);
                return;
            }
            try {
                if (!closed
                        && (examining || (role != Role.UNIFORM && role != Role.PLAIN))
                        && !context.gl.isContextLost()) {
                    boolean failed = examining && check(arguments);
                    record(arguments, result, failed);
                }
            } catch (RuntimeException e) {
                Guard.report(context, e);
            }
        }

        void thrown(JSArrayReader<JSObject> arguments, @Nullable JSObject exception) {
            if (!closed && !context.gl.isContextLost()) {
                Guard.run(context, () -> {
                    frames.examineNext(1);
                    frames.current();
                    frames.ledger.faults.add(name, subject(arguments), Failures.thrown(name, arguments, exception));
                });
            }
        }

        /** Returns whether the call failed. */
        private boolean check(JSObject arguments) {
            Ledger ledger = frames.ledger;
            Take take = frames.current();
            if (take != checkedIn) {
                checkedIn = take;
                checks = 0;
                ledger.faults.supersede("", null);
            }
            boolean frequent = role == Role.UNIFORM || role == Role.PLAIN || (role == Role.DRAW && !snapshotted);
            boolean checked = !frequent || (!unchecked && (thorough || checks++ < CHECKS));
            unchecked |= !checked;
            int error = checked ? context.takeError() : NO_ERROR;
            boolean failed = error != NO_ERROR && error != CONTEXT_LOST_WEBGL;
            JSObject subject = subject(arguments);
            Finding oddity = Arguments.oddity(name, arity, arguments);
            if (oddity != null) {
                ledger.faults.add(name, subject, failed ? oddity.certain(true) : oddity);
            } else if (failed) {
                Failures.explain(ledger, name, arguments, error)
                        .forEach(finding -> ledger.faults.add(name, subject, finding));
            } else if (role != Role.BUILD) {
                ledger.faults.supersede(name, subject);
            }
            return failed;
        }

        private @Nullable JSObject subject(JSObject arguments) {
            return role == Role.BUILD ? null : Values.at(arguments, 0);
        }

        private void record(JSObject arguments, @Nullable JSObject result, boolean failed) {
            Ledger ledger = frames.ledger;
            if (role == Role.DRAW) {
                frames.current().afterDraw(draw, arguments, snapshotted, failed);
            }
            if (failed) {
                return;
            }
            switch (role) {
                case BLIT -> {
                    if (!context.drawsOffscreen()) {
                        frames.current().touchCanvas();
                    }
                }
                case CREATE -> created(ledger, result);
                case DELETE -> deleted(ledger, Values.at(arguments, 0));
                case BUFFER -> filled(ledger.buffers, arguments);
                case TEXTURE -> {
                    if (name.equals("generateMipmap")) {
                        ledger.textures.mipmapped(Values.intAt(arguments, 0));
                    } else {
                        ledger.textures.allocated(name, arguments);
                    }
                }
                case BUILD -> built(ledger, Values.at(arguments, 0));
                case LOOK_UP -> ledger.programs.lookedUp(name, arguments, result);
                case EXTENSION -> extended(Values.text(Values.at(arguments, 0)), result);
                case UNIFORM -> ledger.programs.sent(Values.at(arguments, 0));
                default -> {}
            }
        }

        private void created(Ledger ledger, @Nullable JSObject object) {
            if (kind >= 0) {
                ledger.leaks.count(kind, 1);
            }
            if (name.equals("createBuffer")) {
                ledger.buffers.created(object);
            } else if (name.equals("createTexture")) {
                ledger.textures.created(object);
            }
        }

        private void deleted(Ledger ledger, JSObject object) {
            if (kind >= 0 && Values.isObject(object)) {
                ledger.leaks.count(kind, -1);
            }
            if (name.equals("deleteProgram")) {
                ledger.programs.retire(object);
                ledger.faults.forgetPast();
            }
        }

        private void filled(Buffers buffers, JSObject arguments) {
            switch (name) {
                case "bufferData" -> buffers.filled(arguments, examining);
                case "bufferSubData" -> buffers.patched(arguments, examining);
                default -> buffers.copied(arguments);
            }
        }

        private void built(Ledger ledger, JSObject object) {
            List<Finding> faults;
            if (name.equals("linkProgram")) {
                faults = ledger.programs.linked((WebGLProgram) object);
            } else {
                Finding fault = ledger.programs.compiled((WebGLShader) object);
                faults = fault == null ? List.of() : List.of(fault);
            }
            // A new program means a new picture, and its uniforms are about to be set.
            frames.examineNext(1);
            frames.current();
            ledger.faults.supersede(name, null);
            faults.forEach(fault -> ledger.faults.add(name, null, fault));
        }

        private void extended(String extension, @Nullable JSObject object) {
            if (object == null) {
                return;
            }
            String known = JSString.valueOf(extension).toLowerCase().stringValue();
            if (!context.extensions.contains(known)) {
                context.extensions.add(known);
            }
            if (extensions.get(object) == null) {
                extensions.put(object, known);
                if (known.equals("angle_instanced_arrays")) {
                    PlainGl.Binding.adopt(context.gl, object);
                }
                hookAll(object);
            }
        }
    }
}

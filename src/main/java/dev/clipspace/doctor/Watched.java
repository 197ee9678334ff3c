package dev.clipspace.doctor;

import static org.teavm.jso.webgl.WebGL2RenderingContext.COLOR;
import static org.teavm.jso.webgl.WebGL2RenderingContext.STENCIL;
import static org.teavm.jso.webgl.WebGLRenderingContext.COLOR_BUFFER_BIT;
import static org.teavm.jso.webgl.WebGLRenderingContext.CONTEXT_LOST_WEBGL;
import static org.teavm.jso.webgl.WebGLRenderingContext.DEPTH_BUFFER_BIT;
import static org.teavm.jso.webgl.WebGLRenderingContext.NO_ERROR;
import static org.teavm.jso.webgl.WebGLRenderingContext.STENCIL_BUFFER_BIT;
import static org.teavm.jso.webgl.WebGLRenderingContext.TEXTURE;

import dev.clipspace.browser.Values;
import dev.clipspace.diagnose.Finding;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.teavm.jso.JSObject;
import org.teavm.jso.core.JSArrayReader;
import org.teavm.jso.webgl.WebGLProgram;
import org.teavm.jso.webgl.WebGLShader;

/** One hooked method: checks its calls, and enters what they did in the ledger and the frame. */
final class Watched {
    final Role role;
    final @Nullable DrawMethod draw;

    private final Tap tap;
    private final Context context;
    private final String name;
    private final int arity;

    /** What it makes or deletes, as a place in {@link Leaks#KINDS}, or −1. */
    private final int kind;

    private boolean snapshotted;

    Watched(Tap tap, String name, int arity) {
        this.tap = tap;
        this.name = name;
        this.arity = arity;
        context = tap.context;
        role = Role.of(name);
        draw = role == Role.DRAW ? DrawMethod.of(name) : null;
        kind = role == Role.CREATE || role == Role.DELETE ? Leaks.kindOf(name) : -1;
    }

    void before(JSArrayReader<JSObject> arguments) {
        if (isLive()) {
            Guard.run(context, () -> prepare(arguments));
        }
    }

    void after(JSArrayReader<JSObject> arguments, @Nullable JSObject result) {
        if (isLive()) {
            Guard.run(context, () -> record(arguments, result, tap.isChecking() && check(arguments)));
        }
    }

    void thrown(JSArrayReader<JSObject> arguments, @Nullable JSObject exception) {
        if (isLive()) {
            Guard.run(context, () -> {
                tap.frames.examineNow();
                Ledger ledger = tap.frames.ledger;
                ledger.faults.add(
                        name, subject(arguments), Failures.thrown(ledger.programs, name, arguments, exception));
            });
        }
    }

    private boolean isLive() {
        return !tap.closed && !context.gl.isContextLost();
    }

    private void prepare(JSObject arguments) {
        Frames frames = tap.frames;
        switch (role) {
            case DRAW -> snapshotted = frames.current().beforeDraw();
            case CLEAR -> {
                tap.collectDraws();
                if (!context.drawsOffscreen()) {
                    int first = Values.intAt(arguments, 0);
                    int buffer = first == COLOR
                            ? COLOR_BUFFER_BIT
                            : first == STENCIL ? STENCIL_BUFFER_BIT : DEPTH_BUFFER_BIT;
                    frames.current().beforeClear(name.equals("clear") ? first : buffer, name.equals("clear"));
                }
            }
            case TARGET -> tap.collectDraws();
            case BUFFER, TEXTURE, DELETE, BUILD -> {
                if (name.equals("deleteFramebuffer") || frames.hasSnapshots()) {
                    tap.collectDraws();
                    frames.beforeChange(changed(frames.ledger, arguments));
                }
            }
            default -> {}
        }
    }

    private @Nullable JSObject changed(Ledger ledger, JSObject arguments) {
        return switch (role) {
            case BUFFER -> ledger.buffers.bound(Values.intAt(arguments, name.startsWith("copy") ? 1 : 0));
            case TEXTURE -> ledger.textures.bound(Values.intAt(arguments, 0));
            default -> Values.at(arguments, 0);
        };
    }

    /** Returns whether the call failed. */
    private boolean check(JSObject arguments) {
        Ledger ledger = tap.frames.ledger;
        tap.frames.current();
        int error = context.takeError();
        boolean failed = error != NO_ERROR && error != CONTEXT_LOST_WEBGL;
        JSObject subject = subject(arguments);
        Finding oddity = Arguments.oddity(ledger.programs, name, arity, arguments);
        if (oddity != null) {
            // A misspelt mode is taken for POINTS: the draw that was meant has failed, though WebGL does not say so.
            ledger.faults.add(name, subject, oddity.certain(failed || (draw != null && Values.isUndefined(subject))));
        } else if (failed) {
            Failures.explain(ledger, name, arguments, error)
                    .forEach(finding -> ledger.faults.add(name, subject, finding));
        } else if (role != Role.BUILD) {
            ledger.faults.supersede(name, subject);
        }
        tap.checked(role == Role.DRAW && !snapshotted);
        return failed;
    }

    private @Nullable JSObject subject(JSObject arguments) {
        return role == Role.BUILD ? null : Values.at(arguments, 0);
    }

    private void record(JSObject arguments, @Nullable JSObject result, boolean failed) {
        Frames frames = tap.frames;
        Ledger ledger = frames.ledger;
        if (draw != null) {
            frames.current().afterDraw(draw, arguments, snapshotted, failed);
            if (!snapshotted && !tap.isChecking()) {
                tap.tallyDraws();
            }
        }
        if (failed) {
            return;
        }
        switch (role) {
            case BLIT -> {
                if (!context.drawsOffscreen()) {
                    frames.current().canvas.drawnOn();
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
            case EXTENSION -> {
                if (result != null) {
                    tap.extended(Values.text(Values.at(arguments, 0)), result);
                }
            }
            case UNIFORM -> ledger.programs.sent(Values.at(arguments, 0));
            default -> {}
        }
    }

    private void created(Ledger ledger, @Nullable JSObject object) {
        if (kind >= 0) {
            tap.frames.wake();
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
            case "bufferData" -> buffers.filled(arguments, tap.isChecking());
            case "bufferSubData" -> buffers.patched(arguments, tap.isChecking());
            default -> buffers.copied(arguments);
        }
    }

    private void built(Ledger ledger, JSObject object) {
        tap.frames.programBuilt();
        List<Finding> faults = name.equals("linkProgram")
                ? ledger.programs.linked((WebGLProgram) object)
                : ledger.programs.compiled((WebGLShader) object);
        ledger.faults.supersede(name, null);
        faults.forEach(fault -> ledger.faults.add(name, null, fault));
    }
}

package dev.clipspace.doctor;

import static org.teavm.jso.webgl.WebGLRenderingContext.CONTEXT_LOST_WEBGL;
import static org.teavm.jso.webgl.WebGLRenderingContext.ELEMENT_ARRAY_BUFFER;
import static org.teavm.jso.webgl.WebGLRenderingContext.NO_ERROR;

import dev.clipspace.browser.Gate;
import dev.clipspace.browser.Hook;
import dev.clipspace.browser.Host;
import dev.clipspace.browser.PlainGl;
import dev.clipspace.browser.Values;
import dev.clipspace.diagnose.Cause;
import java.util.ArrayList;
import java.util.List;
import org.teavm.jso.JSObject;
import org.teavm.jso.core.JSString;

/** Hooks every method of a context and of its extensions, and decides which calls are checked one by one. */
final class Tap {
    /** The calls of a frame that are checked at least: a check waits for the GPU process. */
    private static final int FEWEST_CHECKS = 300;

    /** The calls of a frame that are checked at most, even before its draws have had their snapshots. */
    private static final int MOST_CHECKS = 5000;

    final Context context;
    Frames frames;
    boolean closed;

    private final List<Hook> hooks = new ArrayList<>();
    private final Registry<String> extensions = new Registry<>();
    private final List<DrawMethod> tags = new ArrayList<>();
    private final Gate calls = Gate.create();
    private final Gate draws = Gate.create();

    /** Guards the other calls that make up a frame. */
    private final Gate framing = Gate.create();

    private boolean asleep;
    private boolean examining = true;
    private int checks;

    /** Whether the rest of this frame's calls go unchecked. */
    private boolean hurried;

    /** Whether an error has gone untraced, so that the next examined frame must not be hurried. */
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
            hooks.add(transfer);
        }
    }

    /** Whether each call is checked for an error now. */
    boolean isChecking() {
        return examining && !hurried;
    }

    void examine(boolean wanted) {
        if (wanted && !examining) {
            context.takeError();
        }
        examining = wanted;
        calls.setOpen(isChecking() && !closed);
    }

    /** Counts a check; {@code sated} if the frame wants no more snapshots. */
    void checked(boolean sated) {
        checks++;
        if (!thorough && checks > (sated ? FEWEST_CHECKS : MOST_CHECKS)) {
            hurried = true;
            calls.setOpen(false);
        }
    }

    /** Takes the errors of the calls that went unchecked. */
    void catchUp() {
        int error = hurried ? context.takeError() : NO_ERROR;
        if (error != NO_ERROR && error != CONTEXT_LOST_WEBGL) {
            frames.ledger.faults.add("", null, Cause.UNTRACED_ERROR.error(Context.name(error)));
            thorough = true;
        }
    }

    /** Lets the draws that follow go by with only a count, until something changes where they land. */
    void tallyDraws() {
        draws.setOpen(false);
    }

    /** Adds the tallied draws to the frame, and has the next draw reported again. */
    void collectDraws() {
        if (asleep) {
            return;
        }
        Take take = frames.take;
        if (take != null) {
            collectInto(take);
        }
        draws.setCount(0);
        draws.setOpen(!closed);
    }

    /** Lets whole frames go by without entering Java. Only their draws are counted. */
    void sleep() {
        asleep = true;
        draws.setOpen(false);
        framing.setOpen(false);
    }

    /** Enters the draws that were counted since the last look in a frame, and returns whether there were any. */
    boolean collectInto(Take take) {
        int count = draws.getCount();
        if (count > 0) {
            take.tallied(count, tags.get(draws.getTag()), draws.lastArguments());
        }
        draws.setCount(0);
        return count > 0;
    }

    void wake() {
        asleep = false;
        draws.setOpen(!closed);
        framing.setOpen(!closed);
    }

    void endFrame() {
        if (examining && !hurried && checks > FEWEST_CHECKS) {
            frames.ledger.faults.supersede("", null);
            thorough = false;
        }
        checks = 0;
        hurried = false;
    }

    /** After the page has asked for an extension. */
    void extended(String name, JSObject extension) {
        String known = JSString.valueOf(name).toLowerCase().stringValue();
        if (!context.extensions.contains(known)) {
            context.extensions.add(known);
        }
        if (extensions.get(extension) == null) {
            extensions.put(extension, known);
            if (known.equals("angle_instanced_arrays")) {
                PlainGl.Binding.adopt(context.gl, extension);
            }
            hookAll(extension);
        }
    }

    void close() {
        closed = true;
        calls.setOpen(false);
        sleep();
        hooks.forEach(Hook::detach);
    }

    private void hookAll(JSObject target) {
        for (String name : Hook.methods(target)) {
            if (name.equals("getError") || name.contains("ContextLost") || name.endsWith("Context")) {
                continue;
            }
            Watched method = new Watched(this, name, Host.arity(target, name));
            Hook hook = new Hook(
                    target, name, method.role.isPassing() ? null : method::before, method::after, method::thrown);
            hooks.add(hook);
            if (method.draw != null) {
                hook.attachTallied(draws, tags.size());
                tags.add(method.draw);
            } else if (method.role.isPassing()) {
                hook.attachBehind(calls);
            } else if (name.equals("bufferSubData")) {
                hook.attachBehindExcept(framing, ELEMENT_ARRAY_BUFFER);
            } else if (method.role == Role.CLEAR || method.role == Role.TARGET || method.role == Role.BLIT) {
                hook.attachBehind(framing);
            } else {
                hook.attach();
            }
        }
    }
}

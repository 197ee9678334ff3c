package dev.clipspace.browser;

import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.teavm.jso.JSBody;
import org.teavm.jso.JSFunctor;
import org.teavm.jso.JSObject;
import org.teavm.jso.core.JSArrayReader;
import org.teavm.jso.core.JSString;

/** Tells Java of each call of one method of one object, such as a WebGL context. The caller notices nothing. */
public final class Hook {
    /** Hears of a call that has returned. */
    @JSFunctor
    public interface Listener extends JSObject {
        void called(JSArrayReader<JSObject> arguments, @Nullable JSObject result);
    }

    /** Hears of a call that is about to be made. */
    @JSFunctor
    public interface Herald extends JSObject {
        void calling(JSArrayReader<JSObject> arguments);
    }

    /** Hears of a call of any of an object's methods. */
    @FunctionalInterface
    public interface NamedListener {
        void called(String method, JSArrayReader<JSObject> arguments, @Nullable JSObject result);
    }

    private final JSObject target;
    private final JSString method;
    private final @Nullable Herald before;
    private final Listener after;
    private final @Nullable Listener thrown;
    private @Nullable JSObject original;
    private @Nullable JSObject wrapper;

    /** Not attached yet. {@code thrown} gets the exception in place of a result, before the caller does. */
    public Hook(JSObject target, String method, @Nullable Herald before, Listener after, @Nullable Listener thrown) {
        this.target = target;
        this.method = JSString.valueOf(method);
        this.before = before;
        this.after = after;
        this.thrown = thrown;
    }

    /** Attaches a hook to every method of the object. */
    public static List<Hook> afterEach(JSObject target, NamedListener listener) {
        List<Hook> hooks = new ArrayList<>();
        for (String method : methods(target)) {
            Hook hook = new Hook(
                    target, method, null, (arguments, result) -> listener.called(method, arguments, result), null);
            hook.attach();
            hooks.add(hook);
        }
        return hooks;
    }

    /** The names of an object's methods, inherited ones too. */
    @JSBody(
            params = "target",
            script =
                    "var names = []; for (var k in target) if (typeof target[k] === 'function') names.push(k); return names;")
    public static native String[] methods(JSObject target);

    /** Wraps whatever function is there now, be it another's wrapper. */
    public void attach() {
        install(hooked());
    }

    /** Attaches it so that it reports only while the gate is open. */
    public void attachBehind(Gate gate) {
        install(Gate.guard(gate, get(target, method), hooked()));
    }

    /** As {@link #attachBehind}, but a call whose first argument is the key is always reported. */
    public void attachBehindExcept(Gate gate, int key) {
        install(Gate.guardExcept(gate, key, get(target, method), hooked()));
    }

    /** As {@link #attachBehind}, and the shut gate counts the calls and remembers the last. */
    public void attachTallied(Gate gate, int tag) {
        install(Gate.tally(gate, tag, get(target, method), hooked()));
    }

    private JSObject hooked() {
        return wrap(get(target, method), before, after, thrown);
    }

    private void install(JSObject function) {
        if (wrapper == null) {
            original = get(target, method);
            wrapper = function;
            set(target, method, function);
        }
    }

    /** Puts the function back. If it has been wrapped again since, the hook has to stay, and goes on reporting. */
    public void detach() {
        if (wrapper != null && Values.same(get(target, method), wrapper)) {
            set(target, method, original);
            wrapper = null;
        }
    }

    // TeaVM gives parameters one-letter names and leaves a caught name alone, so that must be longer.
    @JSBody(
            params = {"f", "before", "after", "thrown"},
            script =
                    "return function() { if (before) before(arguments); try { var result = f.apply(this, arguments); } catch (problem) { if (thrown) thrown(arguments, problem); throw problem; } after(arguments, result); return result; };")
    private static native JSObject wrap(JSObject f, @Nullable Herald before, Listener after, @Nullable Listener thrown);

    @JSBody(
            params = {"target", "name"},
            script = "return target[name];")
    private static native JSObject get(JSObject target, JSString name);

    @JSBody(
            params = {"target", "name", "value"},
            script = "target[name] = value;")
    private static native void set(JSObject target, JSString name, @Nullable JSObject value);
}

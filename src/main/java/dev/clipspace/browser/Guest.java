package dev.clipspace.browser;

import org.jspecify.annotations.Nullable;
import org.teavm.jso.JSBody;
import org.teavm.jso.JSFunctor;
import org.teavm.jso.JSObject;
import org.teavm.jso.dom.events.Event;
import org.teavm.jso.dom.html.HTMLElement;
import org.teavm.jso.webgl.WebGLRenderingContext;

/** What the playground's frame needs to furnish the window of a listing. */
public final class Guest {
    /** A function of one argument that the listing may call. */
    @JSFunctor
    public interface Unary extends JSObject {
        @Nullable
        JSObject call(JSObject argument);
    }

    /** The shape of {@code initShader} and {@code initShaders}. */
    @JSFunctor
    public interface ShaderSetUp extends JSObject {
        @Nullable
        JSObject call(WebGLRenderingContext gl, JSObject vertex, JSObject fragment);
    }

    /** Says whether a loop, at that line, has to stop. */
    @JSFunctor
    public interface LoopWatch extends JSObject {
        boolean isOverdue(int line);
    }

    /** Gives the argument to use in the place of the caller's. */
    @JSFunctor
    public interface Swap extends JSObject {
        String swap(JSObject receiver, String argument);
    }

    /** Answers a look-up that found nothing. */
    @JSFunctor
    public interface Fallback extends JSObject {
        @Nullable
        HTMLElement find(String query);
    }

    private Guest() {}

    /** The listing can still declare the name itself, with {@code const} too. */
    @JSBody(
            params = {"name", "value"},
            script = "globalThis[name] = value;")
    public static native void define(String name, @Nullable JSObject value);

    @JSBody(
            params = {"name", "f"},
            script = "globalThis[name] = f;")
    public static native void defineFunction(String name, Unary f);

    @JSBody(
            params = {"name", "f"},
            script = "globalThis[name] = f;")
    public static native void defineSetUp(String name, ShaderSetUp f);

    @JSBody(
            params = {"name", "watch", "reason"},
            script = "globalThis[name] = function(line) { if (watch(line)) throw new RangeError(reason); };")
    public static native void defineLoopWatch(String name, LoopWatch watch, String reason);

    @JSBody(params = "name", script = "return globalThis[name];")
    public static native JSObject global(String name);

    @JSBody(params = "type", script = "return globalThis[type] ? globalThis[type].prototype : null;")
    public static native @Nullable JSObject prototype(String type);

    @JSBody(
            params = {"object", "name", "value"},
            script = "object[name] = value;")
    public static native void set(JSObject object, String name, @Nullable JSObject value);

    @JSBody(params = "object", script = "return Object.keys(object);")
    public static native String[] keys(JSObject object);

    @JSBody(
            params = "swap",
            script =
                    "var p = HTMLImageElement.prototype, set = Object.getOwnPropertyDescriptor(p, 'src').set; Object.defineProperty(p, 'src', {set: function(url) { set.call(this, swap(this, String(url))); }});")
    public static native void swapImageSources(Swap swap);

    @JSBody(
            script =
                    "var p = HTMLImageElement.prototype, f = p.setAttribute; p.setAttribute = function(name, value) { if (name === 'src') this.src = value; else f.call(this, name, value); };")
    public static native void sendImageAttributeThroughProperty();

    @JSBody(
            params = "swap",
            script =
                    "var f = fetch; globalThis.fetch = function(url, options) { return f(typeof url === 'string' ? swap(globalThis, url) : url, options); };")
    public static native void swapFetches(Swap swap);

    @JSBody(
            params = {"method", "fallback"},
            script =
                    "var f = document[method]; document[method] = function(query) { return f.call(document, query) || fallback(String(query)); };")
    public static native void backUpLookUp(String method, Fallback fallback);

    /** Calls a function of the listing's. What it throws becomes the window's error event, with its line. */
    @JSBody(
            params = {"f", "list"},
            script = "try { f.apply(undefined, list); } catch (e) { reportError(e); }")
    public static native void call(JSObject f, JSObject list);

    /** What an error event or an unhandled rejection carries. */
    @JSBody(params = "event", script = "return event.type === 'error' ? event.error || event.message : event.reason;")
    public static native JSObject thrown(Event event);

    @JSBody(params = "thrown", script = "return String(thrown && thrown.stack);")
    public static native String stack(JSObject thrown);

    @JSBody(script = "return new Error().stack;")
    public static native String currentStack();

    @JSBody(
            params = {"canvas", "type"},
            script = "return canvas.getContext(type);")
    public static native @Nullable JSObject context(JSObject canvas, String type);

    /** To the site, past the frame in between. */
    @JSBody(params = "message", script = "parent.parent.postMessage(message, '*');")
    public static native void post(JSObject message);
}

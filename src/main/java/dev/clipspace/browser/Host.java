package dev.clipspace.browser;

import org.teavm.jso.JSBody;
import org.teavm.jso.JSFunctor;
import org.teavm.jso.JSObject;
import org.teavm.jso.browser.TimerHandler;
import org.teavm.jso.core.JSArrayReader;
import org.teavm.jso.dom.css.CSSStyleDeclaration;
import org.teavm.jso.dom.html.HTMLElement;

/** What the doctor needs of the page that it is a guest on. */
public final class Host {
    /** Answers {@code clipspaceDoctor.examine(canvas)} by calling {@code resolve} with the findings. */
    @JSFunctor
    public interface Examiner extends JSObject {
        void examine(JSObject canvas, Resolver resolve);
    }

    /** Fulfils a promise. */
    @JSFunctor
    public interface Resolver extends JSObject {
        void resolve(JSObject value);
    }

    /** Maps what WebGL's {@code getError} returns to what the page is told. */
    @JSFunctor
    public interface ErrorCorrector extends JSObject {
        int correct(int error);
    }

    /** Hears of {@code transferControlToOffscreen}. */
    @JSFunctor
    public interface TransferListener extends JSObject {
        void transferred(JSObject canvas, JSObject offscreen);
    }

    private Host() {}

    @JSBody(
            params = "listener",
            script =
                    "var type = HTMLCanvasElement.prototype, inner = type.transferControlToOffscreen; if (inner) type.transferControlToOffscreen = function() { var result = inner.call(this); listener(this, result); return result; };")
    public static native void onTransfer(TransferListener listener);

    @JSBody(
            params = {"gl", "corrector"},
            script = "var inner = gl.getError; gl.getError = function() { return corrector(inner.call(this)); };")
    public static native void correctErrors(JSObject gl, ErrorCorrector corrector);

    /** The arguments that a built-in method requires. */
    @JSBody(
            params = {"target", "method"},
            script = "return (Object.getPrototypeOf(target)[method] || target[method]).length;")
    public static native int arity(JSObject target, String method);

    @JSBody(script = "return 'clipspaceDoctor' in self;")
    public static native boolean hasDoctor();

    @JSBody(
            params = "examiner",
            script =
                    "self.clipspaceDoctor = {examine: function(canvas) { return new Promise(function(resolve) { examiner(canvas, resolve); }); }};")
    public static native void offerDoctor(Examiner examiner);

    @JSBody(
            params = {"code", "severity", "message"},
            script = "return {code: code, severity: severity, message: message};")
    public static native JSObject finding(String code, String severity, String message);

    @JSBody(
            params = {"canvas", "findings"},
            script =
                    "dispatchEvent(new CustomEvent('clipspace-findings', {detail: {canvas: canvas, findings: findings}}));")
    public static native void announce(JSObject canvas, JSObject findings);

    /** The prototypes that have a {@code getContext}. */
    @JSBody(
            script =
                    "return [self.HTMLCanvasElement, self.OffscreenCanvas].filter(Boolean).map(function(type) { return type.prototype; });")
    public static native JSArrayReader<JSObject> canvasPrototypes();

    /** Whether the running script's tag has the attribute. */
    @JSBody(
            params = "attribute",
            script = "return !!document.currentScript && document.currentScript.hasAttribute(attribute);")
    public static native boolean scriptHas(String attribute);

    @JSBody(script = "return document.documentElement.lang || navigator.language;")
    public static native String language();

    @JSBody(params = "task", script = "queueMicrotask(task);")
    public static native void microtask(TimerHandler task);

    /** Gives the element a shadow tree of this markup and style, which no content security policy for styles forbids. */
    @JSBody(
            params = {"host", "markup", "css"},
            script =
                    "var root = host.attachShadow({mode: 'open'}), sheet = new CSSStyleSheet(); sheet.replaceSync(css); root.adoptedStyleSheets = [sheet]; root.innerHTML = markup; return root.firstElementChild;")
    public static native HTMLElement shadow(HTMLElement host, String markup, String css);

    @JSBody(params = "element", script = "return getComputedStyle(element);")
    public static native CSSStyleDeclaration computedStyle(JSObject element);
}

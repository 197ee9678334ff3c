package dev.clipspace.browser;

import org.jspecify.annotations.Nullable;
import org.teavm.jso.JSBody;
import org.teavm.jso.JSFunctor;
import org.teavm.jso.JSObject;
import org.teavm.jso.dom.html.HTMLCanvasElement;
import org.teavm.jso.webgl.WebGLContextAttributes;
import org.teavm.jso.webgl.WebGLRenderingContext;

/** Getting a context, giving it back, and calling its methods by name. */
public final class Gl {
    /** A context method that takes at most one argument, such as {@code createShader} or {@code deleteBuffer}. */
    @JSFunctor
    public interface Method extends JSObject {
        @Nullable
        JSObject call(@Nullable JSObject argument);
    }

    private Gl() {}

    @JSBody(
            params = {"canvas", "attributes"},
            script = "return canvas.getContext('webgl', attributes);")
    public static native @Nullable WebGLRenderingContext context(
            HTMLCanvasElement canvas, WebGLContextAttributes attributes);

    /** Gives the context back now. Browsers keep only a few and would otherwise wait for the garbage collector. */
    @JSBody(params = "gl", script = "var e = gl.getExtension('WEBGL_lose_context'); if (e) e.loseContext();")
    public static native void lose(WebGLRenderingContext gl);

    @JSBody(
            params = {"gl", "name"},
            script = "return gl[name].bind(gl);")
    public static native Method method(WebGLRenderingContext gl, String name);

    @JSBody(
            params = {"gl", "name", "method"},
            script = "gl[name] = method;")
    public static native void replace(WebGLRenderingContext gl, String name, Method method);
}

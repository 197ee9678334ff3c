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

    @JSBody(params = "gl", script = "return gl.getExtension('ANGLE_instanced_arrays');")
    public static native @Nullable InstancedArrays instancing(WebGLRenderingContext gl);

    @JSBody(
            params = "gl",
            script = "var e = gl.getExtension('OES_vertex_array_object'); if (e) e.bindVertexArrayOES(null);")
    public static native void bindDefaultVertexArray(WebGLRenderingContext gl);

    /** The owner is a context or one of its extensions. */
    @JSBody(
            params = {"owner", "name"},
            script = "return name in owner;")
    public static native boolean has(JSObject owner, String name);

    @JSBody(
            params = {"owner", "name"},
            script = "return owner[name].bind(owner);")
    public static native Method method(JSObject owner, String name);

    @JSBody(
            params = {"owner", "name", "method"},
            script =
                    "Object.defineProperty(owner, name, {value: method, writable: true, enumerable: true, configurable: true});")
    public static native void replace(JSObject owner, String name, Method method);
}

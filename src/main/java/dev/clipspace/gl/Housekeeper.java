package dev.clipspace.gl;

import dev.clipspace.browser.Gl;
import dev.clipspace.browser.ObjectMap;
import dev.clipspace.browser.ObjectSet;
import org.jspecify.annotations.Nullable;
import org.teavm.jso.JSObject;
import org.teavm.jso.webgl.WebGLRenderingContext;

/** Watches the {@code create…} and {@code delete…} calls of a context and its extensions, so that nothing can leak. */
final class Housekeeper {
    private final String[] kinds = {
        "Program", "Shader", "Buffer", "Texture", "Framebuffer", "Renderbuffer", "VertexArrayOES", "QueryEXT"
    };
    private final ObjectSet watched = new ObjectSet();
    private final ObjectMap deleters = new ObjectMap();
    private final WebGLRenderingContext gl;

    Housekeeper(WebGLRenderingContext gl) {
        this.gl = gl;
        watch(gl);
        Gl.Method getExtension = Gl.method(gl, "getExtension");
        Gl.replace(gl, "getExtension", name -> watch(getExtension.call(name)));
    }

    /** Leaves the context as a new one. */
    void clean() {
        // Deleting a buffer unbinds it only from the vertex array that is bound.
        Gl.bindDefaultVertexArray(gl);
        deleters.forEach((delete, object) -> delete.call(object));
        GlDefaults.restore(gl);
    }

    private @Nullable JSObject watch(@Nullable JSObject owner) {
        if (owner != null && !watched.has(owner)) {
            watched.add(owner);
            for (String kind : kinds) {
                watch(owner, "create".concat(kind), "delete".concat(kind));
            }
        }
        return owner;
    }

    private void watch(JSObject owner, String createName, String deleteName) {
        if (!Gl.has(owner, createName)) {
            return;
        }
        Gl.Method create = Gl.method(owner, createName);
        Gl.Method delete = Gl.method(owner, deleteName);
        Gl.Method forget = object -> {
            deleters.delete(object);
            return delete.call(object);
        };
        Gl.replace(owner, deleteName, forget);
        Gl.replace(owner, createName, type -> {
            JSObject object = create.call(type);
            deleters.set(object, forget);
            return object;
        });
    }
}

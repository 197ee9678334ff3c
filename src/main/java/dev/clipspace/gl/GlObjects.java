package dev.clipspace.gl;

import dev.clipspace.browser.Gl;
import dev.clipspace.browser.ObjectSet;
import org.teavm.jso.JSObject;
import org.teavm.jso.webgl.WebGLRenderingContext;

/** Watches a context's {@code create…} and {@code delete…} calls, so that nothing a sketch makes can leak. */
final class GlObjects {
    private final String[] kinds = {"Program", "Shader", "Buffer", "Texture", "Framebuffer", "Renderbuffer"};
    private final ObjectSet[] alive = new ObjectSet[kinds.length];
    private final WebGLRenderingContext gl;

    GlObjects(WebGLRenderingContext gl) {
        this.gl = gl;
        for (int i = 0; i < kinds.length; i++) {
            alive[i] = watch(kinds[i]);
        }
    }

    void deleteAll() {
        for (int i = 0; i < kinds.length; i++) {
            alive[i].forEach(Gl.method(gl, "delete" + kinds[i]));
        }
    }

    private ObjectSet watch(String kind) {
        ObjectSet objects = new ObjectSet();
        Gl.Method create = Gl.method(gl, "create" + kind);
        Gl.Method delete = Gl.method(gl, "delete" + kind);
        Gl.replace(gl, "create" + kind, type -> {
            JSObject object = create.call(type);
            objects.add(object);
            return object;
        });
        Gl.replace(gl, "delete" + kind, object -> {
            objects.delete(object);
            return delete.call(object);
        });
        return objects;
    }
}

package dev.clipspace.browser;

import org.jspecify.annotations.Nullable;
import org.teavm.jso.JSClass;
import org.teavm.jso.JSFunctor;
import org.teavm.jso.JSObject;

/** JavaScript's {@code Map}, from a GL object to a method that takes it. */
@JSClass(name = "Map")
public class ObjectMap implements JSObject {
    /** Receives each entry, and may delete it. */
    @JSFunctor
    public interface Visitor extends JSObject {
        void visit(Gl.Method method, @Nullable JSObject object);
    }

    public native void set(@Nullable JSObject object, Gl.Method method);

    public native void delete(@Nullable JSObject object);

    public native void forEach(Visitor visitor);
}

package dev.clipspace.browser;

import org.jspecify.annotations.Nullable;
import org.teavm.jso.JSClass;
import org.teavm.jso.JSObject;

/** JavaScript's {@code Set}. */
@JSClass(name = "Set")
public class ObjectSet implements JSObject {
    public native void add(@Nullable JSObject member);

    public native void delete(@Nullable JSObject member);

    public native void forEach(Gl.Method action);
}

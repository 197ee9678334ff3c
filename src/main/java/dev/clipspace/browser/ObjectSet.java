package dev.clipspace.browser;

import org.teavm.jso.JSClass;
import org.teavm.jso.JSObject;

/** JavaScript's {@code WeakSet}. */
@JSClass(name = "WeakSet")
public class ObjectSet implements JSObject {
    public native void add(JSObject member);

    public native boolean has(JSObject member);

    public native void delete(JSObject member);
}

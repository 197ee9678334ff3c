package dev.clipspace.doctor;

import org.jspecify.annotations.Nullable;

/** The calls that draw, and where each has its arguments; −1 where it has none. */
enum DrawMethod {
    ARRAYS("drawArrays", 1, 2, -1, -1),
    ARRAYS_INSTANCED("drawArraysInstanced", 1, 2, -1, 3),
    ELEMENTS("drawElements", 3, 1, 2, -1),
    ELEMENTS_INSTANCED("drawElementsInstanced", 3, 1, 2, 4),
    RANGE("drawRangeElements", 5, 3, 4, -1),
    /** An extension's draw of many ranges at once: counted, but not replayed. */
    OTHER("", -1, -1, -1, -1);

    final String method;
    final int firstAt;
    final int countAt;
    final int typeAt;
    final int instancesAt;

    DrawMethod(String method, int firstAt, int countAt, int typeAt, int instancesAt) {
        this.method = method;
        this.firstAt = firstAt;
        this.countAt = countAt;
        this.typeAt = typeAt;
        this.instancesAt = instancesAt;
    }

    static @Nullable DrawMethod of(String method) {
        for (DrawMethod draw : values()) {
            if (method.equals(draw.method) || method.equals(draw.method + "ANGLE")) {
                return draw;
            }
        }
        return method.startsWith("multiDraw") || method.contains("InstancedBase") ? OTHER : null;
    }
}

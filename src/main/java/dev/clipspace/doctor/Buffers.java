package dev.clipspace.doctor;

import static org.teavm.jso.webgl.WebGL2RenderingContext.COPY_READ_BUFFER;
import static org.teavm.jso.webgl.WebGL2RenderingContext.COPY_WRITE_BUFFER;
import static org.teavm.jso.webgl.WebGL2RenderingContext.PIXEL_PACK_BUFFER;
import static org.teavm.jso.webgl.WebGL2RenderingContext.PIXEL_PACK_BUFFER_BINDING;
import static org.teavm.jso.webgl.WebGL2RenderingContext.PIXEL_UNPACK_BUFFER;
import static org.teavm.jso.webgl.WebGL2RenderingContext.PIXEL_UNPACK_BUFFER_BINDING;
import static org.teavm.jso.webgl.WebGL2RenderingContext.TRANSFORM_FEEDBACK_BUFFER;
import static org.teavm.jso.webgl.WebGL2RenderingContext.TRANSFORM_FEEDBACK_BUFFER_BINDING;
import static org.teavm.jso.webgl.WebGL2RenderingContext.UNIFORM_BUFFER;
import static org.teavm.jso.webgl.WebGL2RenderingContext.UNIFORM_BUFFER_BINDING;
import static org.teavm.jso.webgl.WebGLRenderingContext.ARRAY_BUFFER;
import static org.teavm.jso.webgl.WebGLRenderingContext.ARRAY_BUFFER_BINDING;
import static org.teavm.jso.webgl.WebGLRenderingContext.ELEMENT_ARRAY_BUFFER;
import static org.teavm.jso.webgl.WebGLRenderingContext.ELEMENT_ARRAY_BUFFER_BINDING;

import dev.clipspace.browser.Bytes;
import dev.clipspace.browser.Values;
import dev.clipspace.diagnose.BufferData;
import dev.clipspace.diagnose.DataType;
import org.jspecify.annotations.Nullable;
import org.teavm.jso.JSObject;
import org.teavm.jso.typedarrays.Uint8Array;

/** What the page put in its buffers. Only indices are copied: WebGL 1 cannot read them back. */
final class Buffers {
    /** The most floats of one upload that are searched for a NaN. */
    private static final int SEARCHED = 100_000;

    /** One buffer. */
    static final class Entry {
        BufferData data;
        private @Nullable Uint8Array indices;
        private String scanned = "";
        private double largest;

        private Entry(BufferData data) {
            this.data = data;
        }

        /** The indices as a list, if they are known. */
        @Nullable
        JSObject indices(DataType type) {
            return indices == null ? null : Bytes.unsigned(indices, type.bytes);
        }

        /** The largest index in a range other than the one that restarts a strip, or −1. */
        double largest(DataType type, int offset, int count, double restart) {
            JSObject list = indices(type);
            String range = type.name() + offset + " " + count;
            if (list == null) {
                return -1;
            }
            if (!range.equals(scanned)) {
                double most = -1;
                int first = offset / type.bytes;
                for (int i = first, end = first + Math.min(count, Values.length(list) - first); i < end; i++) {
                    double index = Values.numberAt(list, i);
                    most = index > most && index != restart ? index : most;
                }
                scanned = range;
                largest = most;
            }
            return largest;
        }
    }

    private final Context context;
    private final Registry<Entry> entries = new Registry<>();
    private int made;

    Buffers(Context context) {
        this.context = context;
    }

    void created(@Nullable JSObject buffer) {
        entries.put(buffer, new Entry(new BufferData(made++, 0, "", -1)));
    }

    @Nullable
    Entry get(@Nullable JSObject buffer) {
        return entries.get(buffer);
    }

    /** The buffer bound to a target, or null, also if there is no such target. */
    @Nullable
    JSObject bound(int target) {
        int binding = switch (target) {
            case ARRAY_BUFFER -> ARRAY_BUFFER_BINDING;
            case ELEMENT_ARRAY_BUFFER -> ELEMENT_ARRAY_BUFFER_BINDING;
            case UNIFORM_BUFFER -> UNIFORM_BUFFER_BINDING;
            case TRANSFORM_FEEDBACK_BUFFER -> TRANSFORM_FEEDBACK_BUFFER_BINDING;
            case PIXEL_PACK_BUFFER -> PIXEL_PACK_BUFFER_BINDING;
            case PIXEL_UNPACK_BUFFER -> PIXEL_UNPACK_BUFFER_BINDING;
            case COPY_READ_BUFFER, COPY_WRITE_BUFFER -> target;
            default -> 0;
        };
        boolean exists = target == ARRAY_BUFFER || target == ELEMENT_ARRAY_BUFFER || (context.webgl2 && binding != 0);
        return exists ? context.gl.getParameter(binding) : null;
    }

    /** After {@code bufferData}. */
    void filled(JSObject arguments, boolean searchesNaN) {
        int target = Values.intAt(arguments, 0);
        Entry entry = get(bound(target));
        JSObject source = Values.at(arguments, 1);
        if (entry == null) {
            return;
        }
        Uint8Array bytes = view(arguments, 1, 3);
        int size = bytes != null ? bytes.getByteLength() : Values.intAt(arguments, 1);
        String arrayClass = Values.isObject(source) ? Values.className(source) : "";
        entry.data = new BufferData(
                entry.data.id(),
                size,
                arrayClass,
                searchesNaN && Values.intAt(arguments, 3) == 0 ? firstNaN(source) : -1);
        entry.scanned = "";
        if (target == ELEMENT_ARRAY_BUFFER || entry.indices != null) {
            entry.indices = bytes != null ? new Uint8Array(bytes) : new Uint8Array(Math.max(size, 0));
        }
    }

    /** After {@code bufferSubData}. */
    void patched(JSObject arguments, boolean searchesNaN) {
        Entry entry = get(bound(Values.intAt(arguments, 0)));
        int offset = Values.intAt(arguments, 1);
        Uint8Array bytes = view(arguments, 2, 3);
        if (entry == null || bytes == null || offset < 0 || offset + bytes.getByteLength() > entry.data.bytes()) {
            return;
        }
        JSObject source = Values.at(arguments, 2);
        String arrayClass = Values.className(source);
        boolean uniform = entry.data.arrayClass().isEmpty()
                || entry.data.arrayClass().equals(arrayClass)
                || bytes.getByteLength() == entry.data.bytes();
        int found = searchesNaN && Values.intAt(arguments, 3) == 0 ? firstNaN(source) : -1;
        entry.data = new BufferData(
                entry.data.id(),
                entry.data.bytes(),
                uniform ? arrayClass : "ArrayBuffer",
                found < 0 ? -1 : found + offset / Float.BYTES);
        entry.scanned = "";
        if (entry.indices != null) {
            entry.indices.set(bytes, offset);
        }
    }

    /** After {@code copyBufferSubData}. */
    void copied(JSObject arguments) {
        Entry from = get(bound(Values.intAt(arguments, 0)));
        Entry to = get(bound(Values.intAt(arguments, 1)));
        if (to == null) {
            return;
        }
        int offset = Values.intAt(arguments, 3);
        int size = Values.intAt(arguments, 4);
        to.data = new BufferData(to.data.id(), to.data.bytes(), "ArrayBuffer", -1);
        to.scanned = "";
        if (from == null || from.indices == null) {
            to.indices = null;
        } else if (to.indices != null && size > 0) {
            to.indices.set(Bytes.view(from.indices, Values.intAt(arguments, 2), size), offset);
        }
    }

    private @Nullable Uint8Array view(JSObject arguments, int sourceAt, int rangeAt) {
        JSObject source = Values.at(arguments, sourceAt);
        if (Bytes.size(source) == 0) {
            return null;
        }
        return context.webgl2
                ? Bytes.view(source, Values.intAt(arguments, rangeAt), Values.intAt(arguments, rangeAt + 1))
                : Bytes.view(source, 0, 0);
    }

    private static int firstNaN(JSObject source) {
        if (Values.className(source).equals("Float32Array")) {
            for (int i = 0, end = Math.min(Values.length(source), SEARCHED); i < end; i++) {
                if (Values.isNaN(Values.at(source, i))) {
                    return i;
                }
            }
        }
        return -1;
    }
}

package dev.clipspace.browser;

import org.jspecify.annotations.Nullable;
import org.teavm.jso.JSBody;
import org.teavm.jso.JSByRef;
import org.teavm.jso.canvas.ImageData;
import org.teavm.jso.dom.events.Event;
import org.teavm.jso.dom.html.HTMLElement;

/** What a page needs to feed a sandboxed frame and to hear from it. */
public final class Frames {
    private Frames() {}

    /** Whether a message comes from the frame within this one. */
    @JSBody(
            params = {"event", "frame"},
            script = "return !!frame.contentWindow && event.source === frame.contentWindow[0];")
    public static native boolean isFromInner(Event event, HTMLElement frame);

    @JSBody(params = "event", script = "return typeof event.data === 'string' ? event.data : '';")
    public static native String text(Event event);

    @JSBody(params = "event", script = "return event.data instanceof ImageData ? event.data : null;")
    public static native @Nullable ImageData picture(Event event);

    /** Without a copy. */
    @JSByRef
    @JSBody(params = "picture", script = "return new Int8Array(picture.data.buffer);")
    public static native byte[] bytes(ImageData picture);

    @JSBody(
            params = {"bytes", "width"},
            script = "return new ImageData(new Uint8ClampedArray(bytes.buffer), width);")
    public static native ImageData imageData(@JSByRef byte[] bytes, int width);

    /** Java's {@code +} would copy each character, and these texts run to megabytes. */
    @JSBody(params = "parts", script = "return parts.join('');")
    public static native String join(String[] parts);

    @JSBody(params = "text", script = "return text.split('\\n').length - 1;")
    public static native int lineBreaks(String text);

    /** For an attribute in double quotes. */
    @JSBody(params = "text", script = "return text.replaceAll('&', '&amp;').replaceAll('\"', '&quot;');")
    public static native String escapeAttribute(String text);

    /** For the text of a script element. */
    @JSBody(params = "json", script = "return json.replaceAll('<', '\\\\u003c');")
    public static native String escapeJson(String json);

    @JSBody(
            params = "text",
            script = "return 'data:text/javascript;charset=utf-8,' + encodeURIComponent(text.toWellFormed());")
    public static native String scriptUrl(String text);
}

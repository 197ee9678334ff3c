package dev.clipspace.browser;

import org.jspecify.annotations.Nullable;
import org.teavm.jso.JSBody;
import org.teavm.jso.JSByRef;
import org.teavm.jso.JSFunctor;
import org.teavm.jso.JSObject;
import org.teavm.jso.browser.TimerHandler;
import org.teavm.jso.canvas.ImageData;
import org.teavm.jso.dom.events.Event;
import org.teavm.jso.dom.html.HTMLElement;
import org.teavm.jso.file.Blob;

/** What a page needs to feed a sandboxed frame and to hear from it. */
public final class Frames {
    /** Receives a file's content. */
    @JSFunctor
    public interface Receiver extends JSObject {
        void accept(String content);
    }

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

    @JSBody(
            params = {"blob", "receiver", "failed"},
            script = "blob.text().then(receiver, failed);")
    public static native void readText(Blob blob, Receiver receiver, TimerHandler failed);

    @JSBody(
            params = {"blob", "receiver", "failed"},
            script =
                    "var r = new FileReader(); r.onload = function() { receiver(r.result); }; r.onerror = failed; r.readAsDataURL(blob);")
    public static native void readUrl(Blob blob, Receiver receiver, TimerHandler failed);
}

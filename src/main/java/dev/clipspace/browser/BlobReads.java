package dev.clipspace.browser;

import org.teavm.jso.JSBody;
import org.teavm.jso.JSFunctor;
import org.teavm.jso.JSObject;
import org.teavm.jso.browser.TimerHandler;
import org.teavm.jso.file.Blob;
import org.teavm.jso.typedarrays.Int8Array;

/** Reading a file's contents, off the main thread. */
public final class BlobReads {
    /** Receives bytes. */
    @JSFunctor
    public interface OnBytes extends JSObject {
        void accept(Int8Array bytes);
    }

    /** Receives text. */
    @JSFunctor
    public interface OnText extends JSObject {
        void accept(String text);
    }

    private BlobReads() {}

    @JSBody(
            params = {"blob", "then", "otherwise"},
            script = "blob.arrayBuffer().then(function (buffer) { then(new Int8Array(buffer)); }, otherwise);")
    public static native void bytes(Blob blob, OnBytes then, TimerHandler otherwise);

    @JSBody(
            params = {"blob", "then", "otherwise"},
            script = "blob.text().then(then, otherwise);")
    public static native void text(Blob blob, OnText then, TimerHandler otherwise);

    @JSBody(
            params = {"blob", "then", "otherwise"},
            script = "var r = new FileReader(); r.onload = function () { then(r.result); }; r.onerror = otherwise;"
                    + " r.readAsDataURL(blob);")
    public static native void dataUrl(Blob blob, OnText then, TimerHandler otherwise);
}

package dev.clipspace.browser;

import org.teavm.jso.JSBody;
import org.teavm.jso.JSFunctor;
import org.teavm.jso.JSObject;
import org.teavm.jso.browser.TimerHandler;
import org.teavm.jso.core.JSArray;
import org.teavm.jso.file.Blob;

/** Puts pictures and bytes inside a page's own text, without copying them on the main thread. */
public final class DataUrls {
    /** Receives a finished file. */
    @JSFunctor
    public interface Receiver extends JSObject {
        void accept(Blob file);
    }

    private DataUrls() {}

    /** The address of an image element's picture, or a canvas's picture as a data URL. */
    @JSBody(params = "picture", script = "return picture.src || picture.toDataURL();")
    public static native String of(JSObject picture);

    /** A copy of a typed array's bytes. */
    @JSBody(params = "array", script = "return new Blob([array]);")
    public static native Blob blob(JSObject array);

    /** Promises what a {@code blob:} or {@code data:} URL holds, as a blob of its data URL in quotes. */
    @JSBody(
            params = "url",
            script =
                    "return fetch(url).then(function (response) { return response.blob(); }).then(function (blob) {"
                            + " return new Promise(function (resolve, reject) { var reader = new FileReader(); reader.onerror = reject;"
                            + " reader.onload = function () { resolve(new Blob(['\"', reader.result, '\"'])); }; reader.readAsDataURL(blob); }); });")
    public static native JSObject read(String url);

    /** Makes an HTML file of two texts with the promised URLs between them, as an array. */
    @JSBody(
            params = {"opening", "urls", "closing", "receiver", "onFailure"},
            script =
                    "Promise.all(urls).then(function (all) { receiver(new Blob([opening, '['].concat(all.flatMap(function (url) { return ['\\n  ', url, ',']; }), ']', closing), {type: 'text/html'})); }, onFailure);")
    public static native void embed(
            String opening, JSArray<JSObject> urls, String closing, Receiver receiver, TimerHandler onFailure);
}

package dev.clipspace.browser;

import org.jspecify.annotations.Nullable;
import org.teavm.jso.JSBody;
import org.teavm.jso.JSObject;
import org.teavm.jso.dom.html.HTMLElement;

/** Telling a developer that a program has failed. */
public final class Failures {
    private Failures() {}

    /** Logs a JavaScript error, whose stack the console maps back to Java. */
    @JSBody(params = "error", script = "console.error(error);")
    public static native void log(@Nullable JSObject error);

    /** Puts an alert that is legible on any page over the top of an element, and returns it. */
    @JSBody(
            params = {"element", "text"},
            script = "var note = Object.assign(document.createElement('pre'), {role: 'alert', textContent: text, style:"
                    + " 'position:absolute;z-index:1;margin:0;padding:1em;white-space:pre-wrap;color:#900;background:#fee'});"
                    + " element.before(note); return note;")
    public static native HTMLElement showOver(HTMLElement element, String text);
}

package dev.clipspace.browser;

import org.teavm.jso.JSBody;

/** The Page Visibility API. */
public final class Visibility {
    private Visibility() {}

    @JSBody(script = "return document.hidden;")
    public static native boolean isPageHidden();
}

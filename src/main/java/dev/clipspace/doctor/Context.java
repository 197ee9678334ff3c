package dev.clipspace.doctor;

import static org.teavm.jso.webgl.WebGL2RenderingContext.RGBA16F;
import static org.teavm.jso.webgl.WebGLRenderingContext.CONTEXT_LOST_WEBGL;
import static org.teavm.jso.webgl.WebGLRenderingContext.FRAMEBUFFER_BINDING;
import static org.teavm.jso.webgl.WebGLRenderingContext.NO_ERROR;

import dev.clipspace.browser.GlConstants;
import dev.clipspace.browser.PlainGl;
import dev.clipspace.browser.Values;
import dev.clipspace.diagnose.Numbers;
import java.util.ArrayList;
import java.util.List;
import org.teavm.jso.JSObject;
import org.teavm.jso.webgl.WebGLRenderingContext;

/** The watched context, as the doctor reaches it: beneath every wrapper, and without eating the page's errors. */
final class Context {
    final WebGLRenderingContext page;
    final PlainGl gl;
    final JSObject canvas;
    final boolean webgl2;
    final boolean hasAlpha;
    final boolean hasDepth;
    final boolean hasStencil;
    final boolean preserves;
    final boolean premultiplies;

    /** What the page has asked {@code getExtension} for, and got. */
    final List<String> extensions = new ArrayList<>();

    /** Errors that the doctor has taken and the page has not asked for yet. */
    private final List<Integer> owed = new ArrayList<>();

    Context(WebGLRenderingContext page) {
        this.page = page;
        gl = PlainGl.Binding.of(page);
        canvas = Values.property(page, "canvas");
        webgl2 = Values.className(page).startsWith("WebGL2");
        hasAlpha = attribute("alpha");
        hasDepth = attribute("depth");
        hasStencil = attribute("stencil");
        preserves = attribute("preserveDrawingBuffer");
        premultiplies = attribute("premultipliedAlpha");
    }

    private boolean attribute(String name) {
        return !gl.isContextLost() && Values.isTruthy(Values.property(gl.getContextAttributes(), name));
    }

    boolean instances() {
        return webgl2 || extensions.contains("angle_instanced_arrays");
    }

    int width() {
        return page.getDrawingBufferWidth();
    }

    int height() {
        return page.getDrawingBufferHeight();
    }

    /** The canvas's own width or height; its drawing buffer is never less than 1. */
    int side(String name) {
        return (int) Values.number(Values.property(canvas, name));
    }

    /** Whether the canvas can be read as bytes: {@code drawingBufferStorage} can make it hold floats. */
    boolean isReadable() {
        return Values.number(Values.property(page, "drawingBufferFormat")) != RGBA16F;
    }

    boolean drawsOffscreen() {
        return gl.getParameter(FRAMEBUFFER_BINDING) != null;
    }

    double[] numbers(int parameter) {
        return Values.numbers(gl.getParameter(parameter));
    }

    /** The name of a constant, or its number if it has none. */
    static String name(double constant) {
        String name = constant == 0 ? "ZERO" : constant == 1 ? "ONE" : GlConstants.name((int) constant);
        return name != null ? name : Numbers.of(constant);
    }

    /** The first error since the last look, or 0. The page's own {@code getError} will still get it. */
    int takeError() {
        int first = gl.getError();
        for (int error = first; error != NO_ERROR; error = gl.getError()) {
            if (!owed.contains(error)) {
                owed.add(error);
            }
        }
        return first;
    }

    /** Whether the doctor's own calls failed. The page never hears of that. */
    boolean dropErrors() {
        boolean failed = false;
        for (int error = gl.getError(); error != NO_ERROR; error = gl.getError()) {
            failed = true;
            if (error == CONTEXT_LOST_WEBGL) {
                owed.add(error);
            }
        }
        return failed;
    }

    /** What the page's {@code getError} would return without the doctor, given what WebGL returns now. */
    int repay(int fresh) {
        if (fresh != NO_ERROR && !owed.contains(fresh)) {
            owed.add(fresh);
        }
        if (gl.isContextLost()) {
            forgive();
        }
        return owed.isEmpty() ? NO_ERROR : owed.remove(0);
    }

    /** A lost context forgets every other error. */
    void forgive() {
        owed.removeIf(error -> error != CONTEXT_LOST_WEBGL);
    }
}

package dev.clipspace.doctor;

import static org.teavm.jso.webgl.WebGL2RenderingContext.PACK_ROW_LENGTH;
import static org.teavm.jso.webgl.WebGL2RenderingContext.PACK_SKIP_PIXELS;
import static org.teavm.jso.webgl.WebGL2RenderingContext.PACK_SKIP_ROWS;
import static org.teavm.jso.webgl.WebGL2RenderingContext.PIXEL_PACK_BUFFER;
import static org.teavm.jso.webgl.WebGL2RenderingContext.PIXEL_PACK_BUFFER_BINDING;
import static org.teavm.jso.webgl.WebGL2RenderingContext.READ_FRAMEBUFFER;
import static org.teavm.jso.webgl.WebGL2RenderingContext.READ_FRAMEBUFFER_BINDING;
import static org.teavm.jso.webgl.WebGLRenderingContext.FRAMEBUFFER;
import static org.teavm.jso.webgl.WebGLRenderingContext.FRAMEBUFFER_BINDING;
import static org.teavm.jso.webgl.WebGLRenderingContext.PACK_ALIGNMENT;
import static org.teavm.jso.webgl.WebGLRenderingContext.TEXTURE0;

import dev.clipspace.browser.PlainGl;
import dev.clipspace.browser.Values;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.teavm.jso.JSObject;
import org.teavm.jso.webgl.WebGLFramebuffer;

/** The page's context, borrowed: every change made through a loan is undone when it closes. */
final class Loan implements AutoCloseable {
    private final Context context;
    private final PlainGl gl;
    private final List<Runnable> undo = new ArrayList<>();
    private final List<Setting> saved = new ArrayList<>();

    Loan(Context context) {
        this.context = context;
        gl = context.gl;
    }

    void onClose(Runnable step) {
        undo.add(step);
    }

    void set(Setting setting, double... numbers) {
        if (!saved.contains(setting)) {
            double[] before = setting.read(gl).numbers();
            saved.add(setting);
            onClose(() -> setting.write(gl, before));
        }
        setting.write(gl, numbers);
    }

    void bindFramebuffer(@Nullable JSObject framebuffer) {
        JSObject draw = gl.getParameter(FRAMEBUFFER_BINDING);
        JSObject read = context.webgl2 ? gl.getParameter(READ_FRAMEBUFFER_BINDING) : draw;
        onClose(() -> {
            gl.bindFramebuffer(FRAMEBUFFER, (WebGLFramebuffer) draw);
            if (!Values.same(read, draw)) {
                gl.bindFramebuffer(READ_FRAMEBUFFER, (WebGLFramebuffer) read);
            }
        });
        gl.bindFramebuffer(FRAMEBUFFER, (WebGLFramebuffer) framebuffer);
    }

    void bindBuffer(int target, int binding, @Nullable JSObject buffer) {
        JSObject before = gl.getParameter(binding);
        onClose(() -> gl.bindBufferOrNone(target, before));
        gl.bindBufferOrNone(target, buffer);
    }

    void bindTexture(Textures textures, int unit, int target, @Nullable JSObject texture) {
        set(Setting.UNIT, TEXTURE0 + unit);
        JSObject before = textures.bound(target);
        onClose(() -> {
            gl.activeTexture(TEXTURE0 + unit);
            gl.bindTextureOrNone(target, before);
        });
        gl.bindTextureOrNone(target, texture);
    }

    /** Makes {@code readPixels} fill an array, row after row. */
    void packTightly() {
        set(Setting.pixelStore(PACK_ALIGNMENT), 4);
        if (context.webgl2) {
            bindBuffer(PIXEL_PACK_BUFFER, PIXEL_PACK_BUFFER_BINDING, null);
            for (int parameter : new int[] {PACK_ROW_LENGTH, PACK_SKIP_ROWS, PACK_SKIP_PIXELS}) {
                set(Setting.pixelStore(parameter), 0);
            }
        }
    }

    @Override
    public void close() {
        for (int i = undo.size() - 1; i >= 0; i--) {
            undo.get(i).run();
        }
    }
}

package dev.clipspace.gl;

import static org.teavm.jso.webgl.WebGLRenderingContext.LINK_STATUS;
import static org.teavm.jso.webgl.WebGLRenderingContext.VERTEX_SHADER;

/** A shader did not compile, or two did not link. The message quotes each line at fault. */
public final class ShaderException extends RuntimeException {
    private static final long serialVersionUID = 1;

    /** The step that failed. */
    public enum Step {
        VERTEX,
        FRAGMENT,
        LINK
    }

    /** {@code VERTEX_SHADER}, {@code FRAGMENT_SHADER} or {@code LINK_STATUS}: an enum would weigh on every script. */
    private final int step;

    private final String log;

    ShaderException(int step, String log, String source) {
        super(describe(step, log, source));
        this.step = step;
        this.log = log;
    }

    /** Which shader is at fault, or that neither is alone. */
    public Step step() {
        return step == LINK_STATUS ? Step.LINK : step == VERTEX_SHADER ? Step.VERTEX : Step.FRAGMENT;
    }

    /** The compiler's errors, for an editor to mark. */
    public ShaderLog.Entry[] errors() {
        return ShaderLog.parse(log);
    }

    private static String describe(int step, String log, String source) {
        String text = step == LINK_STATUS
                ? "The shaders do not link:"
                : (step == VERTEX_SHADER ? "The vertex" : "The fragment").concat(" shader does not compile:");
        return text.concat(ShaderLog.quote(log, source));
    }
}

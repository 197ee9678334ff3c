package dev.clipspace.gl;

import dev.clipspace.browser.Numbers;

/** A shader did not compile, or two did not link. The message quotes each line at fault. */
public final class ShaderException extends RuntimeException {
    private static final long serialVersionUID = 1;

    /** The step that failed. */
    public enum Step {
        VERTEX,
        FRAGMENT,
        LINK
    }

    private final Step step;
    private final String log;

    ShaderException(Step step, String log, String source) {
        super(describe(step, log, source));
        this.step = step;
        this.log = log;
    }

    public Step step() {
        return step;
    }

    public ShaderLog.Entry[] errors() {
        return ShaderLog.parse(log);
    }

    private static String describe(Step step, String log, String source) {
        String text = step == Step.LINK
                ? "The shaders do not link:"
                : step == Step.VERTEX ? "The vertex shader does not compile:" : "The fragment shader does not compile:";
        for (ShaderLog.Entry error : ShaderLog.parse(log)) {
            text = text.concat("\n").concat(error.message());
            if (error.line() > 0) {
                text = text.concat("\n  line ")
                        .concat(Numbers.exact(error.line()))
                        .concat(": ")
                        .concat(ShaderLog.sourceLine(source, error.line()));
            }
        }
        return text;
    }
}

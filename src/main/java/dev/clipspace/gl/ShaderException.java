package dev.clipspace.gl;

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
        StringBuilder text = new StringBuilder(
                step == Step.LINK
                        ? "The shaders do not link:"
                        : "The " + (step == Step.VERTEX ? "vertex" : "fragment") + " shader does not compile:");
        for (ShaderLog.Entry error : ShaderLog.parse(log)) {
            text.append("\n").append(error.message());
            if (error.line() > 0) {
                text.append("\n  line " + error.line() + ": " + ShaderLog.sourceLine(source, error.line()));
            }
        }
        return text.toString();
    }
}

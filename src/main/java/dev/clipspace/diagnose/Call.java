package dev.clipspace.diagnose;

import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** A snapshot of a call that failed or was given something odd, and the rules that say why in plain words. */
public record Call(String method, List<Argument> arguments) {
    /**
     * One argument.
     *
     * @param text as messages quote it
     * @param number NaN unless it is a number or a boolean
     * @param bytes the size of a typed array, else 0
     */
    public record Argument(String text, double number, int bytes) {}

    /**
     * What was bound when a call failed.
     *
     * @param target whether the buffer or texture that the call works on was bound
     * @param uniform the uniform that the call tried to set
     * @param ownUniform whether that belongs to the program in use
     * @param bufferless an attribute that is enabled without a buffer
     * @param output what the fragment shader in use does with a fragment
     */
    public record Bound(
            boolean webgl2,
            boolean program,
            boolean target,
            int bufferBytes,
            int unpackAlignment,
            @Nullable Uniform uniform,
            boolean ownUniform,
            @Nullable String bufferless,
            Output output) {}

    /** Browsers refuse to draw with a fragment shader that never writes a colour. */
    public enum Output {
        COLOR,
        DISCARD,
        NOTHING
    }

    public enum Failure {
        INVALID_ENUM(Cause.INVALID_ENUM),
        INVALID_VALUE(Cause.INVALID_VALUE),
        INVALID_OPERATION(Cause.INVALID_OPERATION),
        OUT_OF_MEMORY(Cause.OUT_OF_MEMORY),
        INVALID_FRAMEBUFFER_OPERATION(Cause.FRAMEBUFFER_INCOMPLETE);

        private final Cause cause;

        Failure(Cause cause) {
            this.cause = cause;
        }
    }

    public String text() {
        List<String> texts = new ArrayList<>();
        for (Argument argument : arguments) {
            texts.add(argument.text);
        }
        return method + "(" + String.join(", ", texts) + ")";
    }

    public Finding explain(Failure failure, Bound bound) {
        Finding finding = null;
        if (method.startsWith("uniform") && !method.equals("uniformBlockBinding")) {
            finding = uniform(bound);
        } else if (method.startsWith("drawArrays") || (method.startsWith("draw") && method.contains("Elements"))) {
            finding = draw(failure, bound);
        } else if (method.startsWith("vertexAttrib") || method.endsWith("VertexAttribArray")) {
            finding = attribute(failure, bound);
        } else if (failure != Failure.INVALID_ENUM && method.startsWith("buffer")) {
            finding = buffer(bound);
        } else if (failure == Failure.INVALID_OPERATION
                && (method.startsWith("tex") || method.equals("generateMipmap"))) {
            finding = texture(bound);
        }
        return finding != null ? finding : failure.cause.error(text());
    }

    private @Nullable Finding uniform(Bound bound) {
        Uniform uniform = bound.uniform;
        if (!bound.program) {
            return Cause.NO_PROGRAM.error(text());
        }
        if (uniform != null && !bound.ownUniform) {
            return Cause.FOREIGN_LOCATION.error(text(), uniform.name());
        }
        if (!bound.webgl2 && method.startsWith("uniformMatrix") && number(1) == 1) {
            return Cause.TRANSPOSE.error(text());
        }
        if (uniform == null) {
            return null;
        }
        UniformType type = uniform.type();
        return Cause.UNIFORM_MISFIT.error(text(), uniform.name(), type.glsl(), type.setter(), Numbers.of(type.size()));
    }

    private @Nullable Finding draw(Failure failure, Bound bound) {
        boolean indexed = method.contains("Elements");
        int typeAt = method.equals("drawRangeElements") ? 4 : 2;
        if (failure == Failure.INVALID_ENUM) {
            return indexed
                            && !bound.webgl2
                            && Mode.of(number(0)) != null
                            && number(typeAt) == DataType.UNSIGNED_INT.constant
                    ? Cause.WIDE_INDICES.error(text())
                    : null;
        }
        if (failure != Failure.INVALID_OPERATION) {
            return null;
        }
        if (!bound.program) {
            return Cause.NO_PROGRAM.error(text());
        }
        if (indexed && !bound.target) {
            return Cause.NO_INDEX_BUFFER.error(text());
        }
        if (bound.bufferless != null) {
            return Cause.ATTRIBUTE_WITHOUT_BUFFER.error(text(), bound.bufferless);
        }
        Finding misaligned = indexed ? misaligned(typeAt, typeAt + 1) : null;
        if (misaligned != null) {
            return misaligned;
        }
        return switch (bound.output) {
            case COLOR -> Cause.DRAW_REFUSED.error(text());
            case DISCARD -> Cause.ONLY_DISCARDS.error(text());
            case NOTHING -> Cause.NO_COLOR.error(text());
        };
    }

    private @Nullable Finding attribute(Failure failure, Bound bound) {
        if (number(0) == -1) {
            return Cause.NO_SUCH_ATTRIBUTE.error(text());
        }
        if (failure != Failure.INVALID_OPERATION || !method.endsWith("Pointer")) {
            return null;
        }
        return bound.target ? misaligned(2, arguments.size() - 2) : Cause.NO_BUFFER.error(text());
    }

    private @Nullable Finding misaligned(int typeAt, int firstByteCount) {
        DataType type = DataType.of((int) number(typeAt));
        for (int i = firstByteCount;
                type != null && i < Math.min(arguments.size(), firstByteCount + (method.startsWith("draw") ? 1 : 2));
                i++) {
            if (number(i) % type.bytes != 0) {
                return Cause.MISALIGNED.error(text(), Numbers.of(type.bytes));
            }
        }
        return null;
    }

    private @Nullable Finding buffer(Bound bound) {
        if (!bound.target) {
            return Cause.NO_BUFFER.error(text());
        }
        return method.equals("bufferSubData") && number(1) + arguments.get(2).bytes > bound.bufferBytes
                ? Cause.WRITE_PAST_END.error(text(), Numbers.of(bound.bufferBytes))
                : null;
    }

    private @Nullable Finding texture(Bound bound) {
        if (!bound.target) {
            return Cause.NO_TEXTURE.error(text());
        }
        if (method.equals("generateMipmap")) {
            return Cause.NO_MIPMAPS_POSSIBLE.error(text());
        }
        DataType type = DataType.of((int) number(7));
        if (!method.endsWith("Image2D") || arguments.size() < 9 || type == null || arguments.get(8).bytes == 0) {
            return null;
        }
        int widthAt = method.equals("texImage2D") ? 3 : 4;
        double height = number(widthAt + 1);
        double row = number(widthAt) * type.bytesOf(channels(arguments.get(6).text));
        double needed = Math.ceil(row / bound.unpackAlignment) * bound.unpackAlignment * (height - 1) + row;
        int given = arguments.get(8).bytes;
        if (given < row * height) {
            return Cause.TOO_FEW_BYTES.error(text(), Numbers.of(needed), Numbers.of(given));
        }
        return given < needed
                ? Cause.ROW_ALIGNMENT.error(
                        text(), Numbers.of(bound.unpackAlignment), Numbers.of(needed), Numbers.of(given))
                : null;
    }

    private static int channels(String format) {
        if (format.contains("RGB")) {
            return format.contains("RGBA") || format.contains("ALPHA") ? 4 : 3;
        }
        return format.startsWith("RG") || format.equals("LUMINANCE_ALPHA") ? 2 : 1;
    }

    private double number(int index) {
        return index < arguments.size() ? arguments.get(index).number : Double.NaN;
    }
}

package dev.clipspace.diagnose;

import static org.junit.jupiter.api.Assertions.assertEquals;

import java.util.Arrays;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class CallTest {
    /** An argument is a number, a constant's name, or {@code b27} for 27 bytes; "bound" says whether anything is. */
    @ParameterizedTest
    @CsvSource({
        "TRANSPOSE, INVALID_VALUE, true, uniformMatrix4fv, m 1 b64",
        "UNIFORM_MISFIT, INVALID_OPERATION, true, uniform1f, m 1",
        "NO_PROGRAM, INVALID_OPERATION, false, uniform1f, m 1",
        "NO_PROGRAM, INVALID_OPERATION, false, drawArrays, 4 0 3",
        "DRAW_REFUSED, INVALID_OPERATION, true, drawArrays, 4 0 3",
        "WIDE_INDICES, INVALID_ENUM, true, drawElements, 4 3 5125 0",
        "MISALIGNED, INVALID_OPERATION, true, drawElements, 4 3 5123 1",
        "MISALIGNED, INVALID_OPERATION, true, vertexAttribPointer, 0 2 5126 0 5 0",
        "NO_BUFFER, INVALID_OPERATION, false, vertexAttribPointer, 0 2 5126 0 0 8",
        "NO_SUCH_ATTRIBUTE, INVALID_VALUE, true, enableVertexAttribArray, -1",
        "NO_BUFFER, INVALID_OPERATION, false, bufferData, ARRAY_BUFFER b24 STATIC_DRAW",
        "WRITE_PAST_END, INVALID_VALUE, true, bufferSubData, ARRAY_BUFFER 4 b24",
        "ROW_ALIGNMENT, INVALID_OPERATION, true, texImage2D, TEXTURE_2D 0 RGB 3 3 0 RGB 5121 b27",
        "TOO_FEW_BYTES, INVALID_OPERATION, true, texImage2D, TEXTURE_2D 0 RGBA 3 3 0 RGBA 5121 b27",
        "INVALID_OPERATION, INVALID_OPERATION, true, texImage2D, TEXTURE_2D 0 RGBA 3 3 0 RGB 5121 b33",
        "NO_TEXTURE, INVALID_OPERATION, false, texParameteri, TEXTURE_2D 0 0",
        "NO_MIPMAPS_POSSIBLE, INVALID_OPERATION, true, generateMipmap, TEXTURE_2D",
        "INVALID_ENUM, INVALID_ENUM, true, enable, TEXTURE_2D",
        "FRAMEBUFFER_INCOMPLETE, INVALID_FRAMEBUFFER_OPERATION, true, drawArrays, 4 0 3"
    })
    void saysWhyACallFailed(Cause cause, Call.Failure failure, boolean bound, String method, String arguments) {
        Call call = new Call(
                method,
                Arrays.stream(arguments.split(" ")).map(CallTest::argument).toList());
        Call.Bound state =
                new Call.Bound(false, bound, bound, 24, 4, Sketch.matrix("m", false), true, null, Call.Output.COLOR);
        assertEquals(cause, call.explain(failure, state).cause());
    }

    private static Call.Argument argument(String text) {
        return new Call.Argument(
                text,
                text.matches("-?\\d+") ? Double.parseDouble(text) : Double.NaN,
                text.matches("b\\d+") ? Integer.parseInt(text.substring(1)) : 0);
    }
}

package dev.clipspace.diagnose;

import org.jspecify.annotations.Nullable;

/**
 * One location of an attribute that the vertex shader uses.
 *
 * @param pointer null if the attribute is disabled, and so has the constant value
 * @param constant that value
 * @param hasBuffer whether a buffer is attached to the location, enabled or not
 */
@SuppressWarnings("ArrayRecordComponent") // Never compared; boxing each number would be slow.
public record Attribute(String name, int location, @Nullable Pointer pointer, double[] constant, boolean hasBuffer) {
    /** What {@code vertexAttribPointer} said; the data is null if no buffer was bound. */
    public record Pointer(@Nullable BufferData data, int size, DataType type, int stride, int offset, int divisor) {
        /** Whether it reads four bytes, as of a colour that was written as one number. */
        boolean isPacked() {
            return type.bytes == 1 && size == 4;
        }

        int capacity(int bufferBytes) {
            int bytes = type.bytesOf(size);
            int spare = bufferBytes - offset - bytes;
            return spare < 0 ? 0 : spare / (stride == 0 ? bytes : stride) + 1;
        }
    }

    /** Whether it is disabled and still has the value that it started with. */
    boolean isForgotten() {
        return pointer == null && constant[0] == 0 && constant[1] == 0 && constant[2] == 0 && constant[3] == 1;
    }
}

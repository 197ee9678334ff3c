package dev.clipspace.diagnose;

import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * A snapshot of one draw call and all that it read.
 *
 * @param call as messages quote it
 * @param first the first vertex, or for an indexed draw the offset in bytes
 * @param vertexShader its source, without comments
 */
public record Draw(
        String call,
        Mode mode,
        int first,
        int count,
        int instances,
        @Nullable Indices indices,
        List<Attribute> attributes,
        List<Uniform> uniforms,
        List<Sampler> samplers,
        Pipeline pipeline,
        String vertexShader,
        boolean offscreen) {
    /** The index buffer; {@code largest} is the largest index drawn, or −1 if there is none or it is not known. */
    public record Indices(BufferData data, DataType type, double largest) {}

    public Sample sample() {
        return Sample.of(mode, count, instances);
    }
}

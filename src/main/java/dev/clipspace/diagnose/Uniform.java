package dev.clipspace.diagnose;

/**
 * A uniform at a draw.
 *
 * @param values every element of an array, one after another
 * @param sent whether the page was seen to set it
 */
@SuppressWarnings("ArrayRecordComponent") // Never compared; boxing each number would be slow.
public record Uniform(String name, UniformType type, double[] values, boolean sent) {
    boolean isForgotten() {
        for (double value : values) {
            if (value != 0) {
                return false;
            }
        }
        return !sent && type.kind() != UniformType.Kind.SAMPLER;
    }

    /** Another value, to learn what this uniform affects: the identity for a matrix, else ones. */
    public double[] nudged() {
        double[] nudged = new double[values.length];
        for (int i = 0; i < nudged.length; i++) {
            int at = i % type.size();
            nudged[i] = !type.isMatrix() || at / type.rows() == at % type.rows() ? 1 : 0;
        }
        return nudged;
    }
}

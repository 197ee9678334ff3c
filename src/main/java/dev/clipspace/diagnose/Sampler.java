package dev.clipspace.diagnose;

import org.jspecify.annotations.Nullable;

/**
 * A sampler uniform and what it reads.
 *
 * @param texture null if none is bound
 */
public record Sampler(String name, int unit, @Nullable Texture texture) {
    /**
     * WebGL's constants are given by name.
     *
     * @param width 0 if the base level, or a cube face of it, has no picture
     * @param needsPowerOfTwo whether WebGL 1's limits on other sizes apply
     */
    public record Texture(
            int width,
            int height,
            boolean hasMipmaps,
            boolean filterable,
            boolean needsPowerOfTwo,
            String minFilter,
            String magFilter,
            String wrapS,
            String wrapT) {}

    /** Why it reads as black, if it does. */
    @Nullable
    Finding incompleteness() {
        if (texture == null) {
            return Cause.TEXTURE_UNBOUND.error(name, Numbers.of(unit));
        }
        if (texture.width == 0 || texture.height == 0) {
            return Cause.TEXTURE_EMPTY.error(name, Numbers.of(unit));
        }
        boolean mipmapped = texture.minFilter.contains("MIPMAP");
        if (texture.needsPowerOfTwo && Integer.bitCount(texture.width) + Integer.bitCount(texture.height) > 2) {
            String wrap = texture.wrapS.contains("REPEAT") ? texture.wrapS : texture.wrapT;
            if (wrap.contains("REPEAT") || mipmapped) {
                return Cause.TEXTURE_NOT_POWER_OF_TWO.error(
                        name,
                        Numbers.of(texture.width),
                        Numbers.of(texture.height),
                        wrap.contains("REPEAT") ? wrap : texture.minFilter);
            }
        }
        if (mipmapped && !texture.hasMipmaps) {
            return Cause.TEXTURE_NO_MIPMAPS.error(name, texture.minFilter);
        }
        String filter = texture.minFilter.contains("LINEAR") ? texture.minFilter : texture.magFilter;
        return !texture.filterable && filter.contains("LINEAR") ? Cause.TEXTURE_UNFILTERABLE.error(name, filter) : null;
    }
}

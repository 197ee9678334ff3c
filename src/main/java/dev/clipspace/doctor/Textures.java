package dev.clipspace.doctor;

import static org.teavm.jso.webgl.WebGL2RenderingContext.TEXTURE_2D_ARRAY;
import static org.teavm.jso.webgl.WebGL2RenderingContext.TEXTURE_3D;
import static org.teavm.jso.webgl.WebGL2RenderingContext.TEXTURE_BASE_LEVEL;
import static org.teavm.jso.webgl.WebGL2RenderingContext.TEXTURE_BINDING_2D_ARRAY;
import static org.teavm.jso.webgl.WebGL2RenderingContext.TEXTURE_BINDING_3D;
import static org.teavm.jso.webgl.WebGL2RenderingContext.TEXTURE_MAX_LEVEL;
import static org.teavm.jso.webgl.WebGLRenderingContext.FLOAT;
import static org.teavm.jso.webgl.WebGLRenderingContext.TEXTURE_2D;
import static org.teavm.jso.webgl.WebGLRenderingContext.TEXTURE_BINDING_2D;
import static org.teavm.jso.webgl.WebGLRenderingContext.TEXTURE_BINDING_CUBE_MAP;
import static org.teavm.jso.webgl.WebGLRenderingContext.TEXTURE_CUBE_MAP;
import static org.teavm.jso.webgl.WebGLRenderingContext.TEXTURE_CUBE_MAP_POSITIVE_X;
import static org.teavm.jso.webgl.WebGLRenderingContext.TEXTURE_MAG_FILTER;
import static org.teavm.jso.webgl.WebGLRenderingContext.TEXTURE_MIN_FILTER;
import static org.teavm.jso.webgl.WebGLRenderingContext.TEXTURE_WRAP_S;
import static org.teavm.jso.webgl.WebGLRenderingContext.TEXTURE_WRAP_T;

import dev.clipspace.browser.PlainGl;
import dev.clipspace.browser.Values;
import dev.clipspace.diagnose.Sampler;
import java.util.HashMap;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import org.teavm.jso.JSObject;
import org.teavm.jso.webgl.WebGLSampler;

/** The sizes and formats of the page's textures, which WebGL does not tell. */
final class Textures {
    private static final int FACES = 6;
    private static final int HALF_FLOAT_OES = 0x8D61;

    private record Level(int width, int height, int depth, int format, int type) {}

    private static final class Entry {
        /** By level × 6 + cube face. */
        final Map<Integer, Level> levels = new HashMap<>();

        /** Whether its storage was made with all its levels at once. */
        boolean immutable;
    }

    private final Context context;
    private final PlainGl gl;
    private final Registry<Entry> entries = new Registry<>();

    Textures(Context context) {
        this.context = context;
        gl = context.gl;
    }

    void created(@Nullable JSObject texture) {
        entries.put(texture, new Entry());
    }

    /** The target that a sampler reads, from the name of its type. */
    static int targetOf(String samplerType) {
        if (samplerType.contains("CUBE")) {
            return TEXTURE_CUBE_MAP;
        }
        return samplerType.contains("ARRAY") ? TEXTURE_2D_ARRAY : samplerType.contains("3D") ? TEXTURE_3D : TEXTURE_2D;
    }

    /** The texture bound to a target of the active unit, or null, also if there is no such target. */
    @Nullable
    JSObject bound(int target) {
        if (target == TEXTURE_2D) {
            return gl.getParameter(TEXTURE_BINDING_2D);
        }
        if (target == TEXTURE_CUBE_MAP || face(target) >= 0) {
            return gl.getParameter(TEXTURE_BINDING_CUBE_MAP);
        }
        return context.webgl2 && (target == TEXTURE_3D || target == TEXTURE_2D_ARRAY)
                ? gl.getParameter(target == TEXTURE_3D ? TEXTURE_BINDING_3D : TEXTURE_BINDING_2D_ARRAY)
                : null;
    }

    private static int face(int target) {
        int face = target - TEXTURE_CUBE_MAP_POSITIVE_X;
        return face >= 0 && face < FACES ? face : -1;
    }

    /** After a call that gives a texture one level, or all of them. */
    void allocated(String method, JSObject arguments) {
        int target = Values.intAt(arguments, 0);
        Entry entry = entries.get(bound(target));
        if (entry == null) {
            return;
        }
        boolean fromPicture = method.equals("texImage2D") && Values.length(arguments) < 9;
        int typeAt = fromPicture ? 4 : method.equals("texImage2D") ? 7 : method.equals("texImage3D") ? 8 : -1;
        JSObject sizes = fromPicture ? Values.pictureSize(Values.at(arguments, 5)) : arguments;
        int widthAt = fromPicture ? 0 : method.startsWith("copy") ? 5 : 3;
        Level level = new Level(
                Values.intAt(sizes, widthAt),
                Values.intAt(sizes, widthAt + 1),
                target == TEXTURE_3D ? Values.intAt(arguments, 5) : 1,
                Values.intAt(arguments, 2),
                Values.intAt(arguments, typeAt));
        entry.immutable |= method.startsWith("texStorage");
        entry.levels.put(entry.immutable ? 0 : Values.intAt(arguments, 1) * FACES + Math.max(face(target), 0), level);
    }

    /** After {@code generateMipmap}. */
    void mipmapped(int target) {
        Entry entry = entries.get(bound(target));
        int base = entry == null ? 0 : baseLevel(target);
        Level first = entry == null ? null : entry.levels.get(base * FACES);
        if (entry != null && first != null && !entry.immutable) {
            for (int step = 1; step < levelCount(first); step++) {
                for (int face = 0; face < faces(target); face++) {
                    entry.levels.put(
                            (base + step) * FACES + face,
                            new Level(
                                    halved(first.width, step),
                                    halved(first.height, step),
                                    halved(first.depth, step),
                                    first.format,
                                    first.type));
                }
            }
        }
    }

    /** The texture bound to a target of the active unit, or null if it was made before the doctor came. */
    Sampler.@Nullable Texture describe(int target, @Nullable JSObject sampler) {
        Entry entry = entries.get(bound(target));
        if (entry == null) {
            return null;
        }
        int base = entry.immutable ? 0 : baseLevel(target);
        Level first = entry.levels.get(base * FACES);
        if (first == null || !has(entry, target, base, first, 0)) {
            first = new Level(0, 0, 0, 0, 0);
        }
        int last =
                context.webgl2 ? (int) Values.number(gl.getTexParameter(target, TEXTURE_MAX_LEVEL)) : Integer.MAX_VALUE;
        boolean mipmaps = true;
        for (int step = 1; step < levelCount(first) && base + step <= last; step++) {
            mipmaps &= has(entry, target, base + step, first, step);
        }
        return new Sampler.Texture(
                first.width,
                first.height,
                mipmaps,
                isFilterable(first),
                !context.webgl2,
                parameter(target, sampler, TEXTURE_MIN_FILTER),
                parameter(target, sampler, TEXTURE_MAG_FILTER),
                context.webgl2 ? "" : parameter(target, null, TEXTURE_WRAP_S),
                context.webgl2 ? "" : parameter(target, null, TEXTURE_WRAP_T));
    }

    private static boolean has(Entry entry, int target, int index, Level first, int step) {
        for (int face = 0; face < faces(target) && !entry.immutable; face++) {
            Level level = entry.levels.get(index * FACES + face);
            if (level == null
                    || level.width != halved(first.width, step)
                    || level.height != halved(first.height, step)) {
                return false;
            }
        }
        return true;
    }

    private boolean isFilterable(Level level) {
        String format = Context.name(level.format);
        if (format.startsWith("DEPTH")) {
            return true;
        }
        if (format.endsWith("32F") || (level.type == FLOAT && !format.endsWith("F") && !format.endsWith("E5"))) {
            return context.extensions.contains("oes_texture_float_linear");
        }
        return level.type == HALF_FLOAT_OES
                ? context.extensions.contains("oes_texture_half_float_linear")
                : !format.endsWith("I");
    }

    private String parameter(int target, @Nullable JSObject sampler, int name) {
        return Context.name(Values.number(
                sampler != null
                        ? gl.getSamplerParameter((WebGLSampler) sampler, name)
                        : gl.getTexParameter(target, name)));
    }

    private int baseLevel(int target) {
        return context.webgl2 ? (int) Values.number(gl.getTexParameter(target, TEXTURE_BASE_LEVEL)) : 0;
    }

    private static int faces(int target) {
        return target == TEXTURE_CUBE_MAP ? FACES : 1;
    }

    private static int levelCount(Level level) {
        return Integer.SIZE - Integer.numberOfLeadingZeros(level.width | level.height | level.depth);
    }

    private static int halved(int size, int times) {
        return Math.max(1, size >> times);
    }
}

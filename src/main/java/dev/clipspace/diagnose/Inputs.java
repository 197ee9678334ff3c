package dev.clipspace.diagnose;

import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** What is wrong with the buffers, uniforms and textures that a draw reads, whatever it then shows. */
final class Inputs {
    private Inputs() {}

    /** A read past the end of a buffer. WebGL may fail such a draw or feed it zeros, so it is always an error. */
    static @Nullable Finding overrun(Draw draw) {
        if (draw.count() <= 0 || draw.instances() <= 0) {
            return null;
        }
        Draw.Indices indices = draw.indices();
        if (indices != null) {
            int held = Math.max(0, indices.data().bytes() - draw.first()) / indices.type().bytes;
            if (draw.count() > held) {
                return Cause.INDEX_OVERRUN.error(draw.call(), Numbers.of(draw.count()), Numbers.of(held));
            }
        }
        for (Attribute attribute : draw.attributes()) {
            Attribute.Pointer pointer = attribute.pointer();
            if (pointer == null || pointer.data() == null) {
                continue;
            }
            int bytes = pointer.data().bytes();
            int held = pointer.capacity(bytes);
            boolean indexed = indices != null && pointer.divisor() == 0;
            double read = pointer.divisor() > 0
                    ? Math.ceil((double) draw.instances() / pointer.divisor())
                    : indices != null ? indices.largest() + 1 : (double) draw.first() + draw.count();
            if (read > held) {
                return indexed
                        ? Cause.INDEX_TOO_LARGE.error(
                                draw.call(), attribute.name(), Numbers.of(read - 1), Numbers.of(held))
                        : Cause.VERTEX_OVERRUN.error(
                                draw.call(), attribute.name(), Numbers.of(read), Numbers.of(held), Numbers.of(bytes));
            }
        }
        return null;
    }

    /** A buffer that is read as another type than it was written in. */
    static @Nullable Finding wrongType(Draw draw) {
        Draw.Indices indices = draw.indices();
        if (indices != null) {
            BufferData data = indices.data();
            boolean tooFewBytes = data.arrayClass().contains("8") && data.bytes() == draw.count();
            if ((!data.isUntyped() || tooFewBytes) && !indices.type().isHeldBy(data.arrayClass())) {
                return wrongType(draw.call(), data, indices.type());
            }
        }
        for (Attribute attribute : draw.attributes()) {
            Attribute.Pointer pointer = attribute.pointer();
            if (pointer != null
                    && pointer.data() != null
                    && !pointer.data().isUntyped()
                    && !(pointer.isPacked() && pointer.data().arrayClass().endsWith("int32Array"))
                    && !isReadAsWritten(pointer.data(), draw)) {
                return wrongType(attribute.name(), pointer.data(), pointer.type());
            }
        }
        return null;
    }

    private static Finding wrongType(String reader, BufferData data, DataType type) {
        return data.arrayClass().equals("Array")
                ? Cause.PLAIN_ARRAY.error(reader, type.array)
                : Cause.WRONG_DATA_TYPE.error(reader, data.arrayClass(), type.name(), type.array);
    }

    /** One attribute that agrees is enough: others may be packed between its values. */
    private static boolean isReadAsWritten(BufferData data, Draw draw) {
        for (Attribute attribute : draw.attributes()) {
            Attribute.Pointer pointer = attribute.pointer();
            if (pointer != null
                    && pointer.data() != null
                    && pointer.data().id() == data.id()
                    && pointer.type().isHeldBy(data.arrayClass())) {
                return true;
            }
        }
        return false;
    }

    /** A NaN where an attribute reads floats. Elsewhere in a buffer it may be packed bytes. */
    static @Nullable Finding nanInData(Draw draw) {
        for (Attribute attribute : draw.attributes()) {
            Attribute.Pointer pointer = attribute.pointer();
            if (pointer != null && pointer.data() != null && pointer.type() == DataType.FLOAT) {
                int at = pointer.data().firstNaN() * Float.BYTES - pointer.offset();
                if (at >= 0 && (pointer.stride() == 0 || at % pointer.stride() < pointer.size() * Float.BYTES)) {
                    return Cause.BAD_ELEMENT.error(
                            "bufferData (" + attribute.name() + ")",
                            Numbers.of(pointer.data().firstNaN()),
                            "NaN");
                }
            }
        }
        return null;
    }

    /** An infinity if there is one, since it makes the NaNs beside it; otherwise a NaN. */
    static @Nullable Finding uniformNotFinite(Draw draw) {
        Finding nan = null;
        for (Uniform uniform : draw.uniforms()) {
            for (int i = 0; i < uniform.values().length; i++) {
                double value = uniform.values()[i];
                if (Double.isInfinite(value)) {
                    return Cause.UNIFORM_NOT_FINITE.error(uniform.name(), Numbers.of(i), Numbers.of(value));
                }
                if (nan == null && Double.isNaN(value)) {
                    nan = Cause.UNIFORM_NOT_FINITE.error(uniform.name(), Numbers.of(i), "NaN");
                }
            }
        }
        return nan;
    }

    static List<Finding> incompleteTextures(Draw draw) {
        List<Finding> findings = new ArrayList<>();
        for (Sampler sampler : draw.samplers()) {
            Finding finding = sampler.incompleteness();
            if (finding != null) {
                findings.add(finding);
            }
        }
        return findings;
    }

    /** The attributes and uniforms that were never given a value. Most are harmless. */
    static List<String> forgotten(Draw draw) {
        List<String> names = new ArrayList<>();
        for (Attribute attribute : draw.attributes()) {
            if (attribute.isForgotten() && !names.contains(attribute.name())) {
                names.add(attribute.name());
            }
        }
        for (Uniform uniform : draw.uniforms()) {
            if (uniform.isForgotten()) {
                names.add(uniform.name());
            }
        }
        return names;
    }

    /** An input that is very unlikely to be forgotten on purpose: a 4×4 matrix, or an attribute with a buffer. */
    static @Nullable Finding halfDone(Draw draw) {
        for (Attribute attribute : draw.attributes()) {
            if (attribute.isForgotten() && attribute.hasBuffer()) {
                return blame(draw, attribute.name());
            }
        }
        for (Uniform uniform : draw.uniforms()) {
            if (uniform.isForgotten() && uniform.type().size() == 16) {
                return blame(draw, uniform.name());
            }
        }
        return null;
    }

    /** The finding for one of {@link #forgotten}. */
    static Finding blame(Draw draw, String name) {
        for (Uniform uniform : draw.uniforms()) {
            if (uniform.name().equals(name)) {
                return Cause.UNIFORM_UNSET.error(name, uniform.type().setter());
            }
        }
        for (Attribute attribute : draw.attributes()) {
            if (attribute.name().equals(name)) {
                return Cause.ATTRIBUTE_DISABLED.error(
                        name, Numbers.of(attribute.location()), Numbers.tuple(attribute.constant()));
            }
        }
        throw new IllegalArgumentException(name);
    }
}

package dev.clipspace.lessons.shared;

import dev.clipspace.lessons.params.NumberParam;
import dev.clipspace.lessons.params.Params;
import dev.clipspace.math.Vec3;

/** Three parameters that together are a point or a direction, and so may not all be zero. */
public final class Vec3Param {
    private final NumberParam x;
    private final NumberParam y;
    private final NumberParam z;

    private Vec3Param(Params params, String prefix, Vec3 initial, double reach) {
        x = params.number(prefix + "X", initial.x(), -reach, reach);
        y = params.number(prefix + "Y", initial.y(), -reach, reach);
        z = params.number(prefix + "Z", initial.z(), -reach, reach);
        params.requireNotAllZero(x, y, z);
    }

    /** A rotation's axis. */
    public static Vec3Param axis(Params params, double x, double y, double z) {
        return new Vec3Param(params, "axis", new Vec3(x, y, z), 2);
    }

    /** Where a camera that looks at the origin stands. */
    public static Vec3Param eye(Params params) {
        return new Vec3Param(params, "eye", new Vec3(3, 4, 5), 8);
    }

    /** The direction from a surface towards a distant light. */
    public static Vec3Param light(Params params) {
        return new Vec3Param(params, "light", new Vec3(2, 2, 1), 3);
    }

    public Vec3 get() {
        return new Vec3(x.get(), y.get(), z.get());
    }
}

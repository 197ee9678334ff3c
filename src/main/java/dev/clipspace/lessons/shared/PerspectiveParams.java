package dev.clipspace.lessons.shared;

import dev.clipspace.lessons.params.NumberParam;
import dev.clipspace.lessons.params.Params;
import dev.clipspace.lessons.params.Rule;
import dev.clipspace.math.Mat4;

/** The parameters of a perspective projection onto the square canvas. */
public final class PerspectiveParams {
    private final NumberParam fovy;
    private final NumberParam near;
    private final NumberParam far;

    public PerspectiveParams(Params params) {
        fovy = fovy(params);
        near = params.number("near", 0.1, 0.1, 10).positive();
        far = params.number("far", 100, 1, 100).positive();
        params.requireLess(near, far);
    }

    /** The vertical field of view, in degrees. */
    public static NumberParam fovy(Params params) {
        return params.number("fovy", 50, 1, 179).only(degrees -> degrees > 0 && degrees < 180, Rule.FIELD_OF_VIEW);
    }

    public Mat4 projection() {
        return Mat4.perspective(fovy.radians(), 1, near.get(), far.get());
    }
}

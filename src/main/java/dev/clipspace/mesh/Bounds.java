package dev.clipspace.mesh;

import dev.clipspace.math.Vec3;

/** A box along the axes. */
public record Bounds(Vec3 min, Vec3 max) {
    public Vec3 center() {
        return min.plus(max).times(0.5);
    }

    /** Of the sphere through the box's corners. */
    public double radius() {
        return max.minus(min).length() / 2;
    }
}

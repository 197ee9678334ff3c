package dev.clipspace.math;

import java.util.Optional;

/** From translation, rotation and scale to a matrix, and back. */
final class Composition {
    /** The largest cosine between two axes that is not a shear. It lets through a matrix that was stored as floats. */
    private static final double SQUARE = 1e-6;

    private Composition() {}

    static Mat4 compose(Mat4 out, Vec3 translation, Quat rotation, Vec3 scale) {
        double x = rotation.x();
        double y = rotation.y();
        double z = rotation.z();
        double w = rotation.w();
        double square = x * x + y * y + z * z + w * w;
        if (!Scalars.isSafeSquare(square)) {
            Require.direction(rotation.length(), "rotation");
            return compose(out, translation, rotation.normalized(), scale);
        }
        double twice = 2 / square;
        double xx = twice * x * x;
        double yy = twice * y * y;
        double zz = twice * z * z;
        double xy = twice * x * y;
        double xz = twice * x * z;
        double yz = twice * y * z;
        double xw = twice * x * w;
        double yw = twice * y * w;
        double zw = twice * z * w;
        double sx = scale.x();
        double sy = scale.y();
        double sz = scale.z();
        out.row0((1 - yy - zz) * sx, (xy - zw) * sy, (xz + yw) * sz, translation.x());
        out.row1((xy + zw) * sx, (1 - xx - zz) * sy, (yz - xw) * sz, translation.y());
        out.row2((xz - yw) * sx, (yz + xw) * sy, (1 - xx - yy) * sz, translation.z());
        return out.affineRow3();
    }

    static Optional<Trs> decompose(Mat4 m) {
        Vec3 translation = new Vec3(m.m03, m.m13, m.m23);
        Vec3 x = new Vec3(m.m00, m.m10, m.m20);
        Vec3 y = new Vec3(m.m01, m.m11, m.m21);
        Vec3 z = new Vec3(m.m02, m.m12, m.m22);
        double sx = x.length();
        double sy = y.length();
        double sz = z.length();
        if (!m.affine || !Scalars.finite(sx, sy, sz) || !Scalars.finite(m.m03, m.m13, m.m23)) {
            return Optional.empty();
        }
        x = x.normalizedOr(x);
        y = y.normalizedOr(y);
        z = z.normalizedOr(z);
        if (Math.abs(x.dot(y)) > SQUARE || Math.abs(y.dot(z)) > SQUARE || Math.abs(z.dot(x)) > SQUARE) {
            return Optional.empty();
        }
        x = sx == 0 ? perpendicular(y, z, Vec3.X, Vec3.Y) : x;
        y = sy == 0 ? perpendicular(z, x, Vec3.Y, Vec3.Z) : y;
        z = sz == 0 ? x.cross(y) : z;
        if (x.cross(y).dot(z) < 0) {
            if (x.x() <= y.y() && x.x() <= z.z()) {
                x = x.negated();
                sx = -sx;
            } else if (y.y() <= z.z()) {
                y = y.negated();
                sy = -sy;
            } else {
                z = z.negated();
                sz = -sz;
            }
        }
        return Optional.of(new Trs(translation, rotation(x, y, z), new Vec3(sx, sy, sz)));
    }

    /** A direction for a flattened axis: a × b, or if either of those is flattened too, near the first choice. */
    private static Vec3 perpendicular(Vec3 a, Vec3 b, Vec3 first, Vec3 second) {
        Vec3 known = a.plus(b);
        Vec3 choice = Math.abs(known.dot(first)) < 0.8 ? first : second;
        Vec3 cross = a.cross(b);
        return (cross.length() > 0 ? cross : choice.minus(known.times(known.dot(choice)))).normalized();
    }

    /** Each branch is a multiple of the same quaternion; the one taken is far from zero. */
    private static Quat rotation(Vec3 x, Vec3 y, Vec3 z) {
        Quat multiple;
        if (x.x() + y.y() + z.z() > 0) {
            multiple = new Quat(y.z() - z.y(), z.x() - x.z(), x.y() - y.x(), 1 + x.x() + y.y() + z.z());
        } else if (x.x() >= y.y() && x.x() >= z.z()) {
            multiple = new Quat(1 + x.x() - y.y() - z.z(), x.y() + y.x(), z.x() + x.z(), y.z() - z.y());
        } else if (y.y() >= z.z()) {
            multiple = new Quat(x.y() + y.x(), 1 - x.x() + y.y() - z.z(), y.z() + z.y(), z.x() - x.z());
        } else {
            multiple = new Quat(z.x() + x.z(), y.z() + z.y(), 1 - x.x() - y.y() + z.z(), x.y() - y.x());
        }
        return multiple.normalized();
    }
}

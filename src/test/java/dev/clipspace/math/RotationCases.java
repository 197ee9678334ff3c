package dev.clipspace.math;

import static dev.clipspace.math.Case.holds;
import static dev.clipspace.math.Case.near;
import static dev.clipspace.math.Case.same;
import static dev.clipspace.math.Samples.repeated;

import java.util.List;

/** Quaternions, Euler angles, decomposition and lengths. */
final class RotationCases {
    private RotationCases() {}

    static List<Case> all() {
        return List.of(
                new Case(
                        "a mirror keeps its axis",
                        () -> same(
                                Trs.IDENTITY.withScale(new Vec3(1, -1, 1)),
                                Mat4.scaling(1, -1, 1).decompose().orElseThrow())),
                new Case("uneven scale does not skew the quaternion", () -> {
                    Trs parts = Mat4.rotation(Math.PI / 2, Vec3.Z)
                            .scaled(5, 2, 3)
                            .decompose()
                            .orElseThrow();
                    near(1, Math.abs(parts.rotation().dot(new Quat(0, 0, Math.sqrt(0.5), Math.sqrt(0.5)))), 1e-15);
                    near(new Vec3(5, 2, 3), parts.scale(), 1e-15);
                }),
                new Case("mirrored, flat, tiny and huge parts recompose", repeated(RotationCases::recomposes)),
                new Case("a matrix that was stored as floats decomposes", repeated(RotationCases::fromFloats)),
                new Case("a shear or a projection has no parts", repeated(s -> {
                    Mat4 shear = Mat4.ofColumnMajor(1, 0, 0, 0, s.magnitude(-5, 5), 1, 0, 0, 0, 0, 1, 0, 0, 0, 0, 1);
                    Vec3 scale = s.scale(-100, 100);
                    holds(
                            s.rotation()
                                    .times(shear)
                                    .scaled(scale.x(), scale.y(), s.below(2) * scale.z())
                                    .decompose()
                                    .isEmpty(),
                            "shear");
                    holds(
                            Mat4.perspective(1, 1, 1, 9)
                                    .times(s.rotation())
                                    .decompose()
                                    .isEmpty(),
                            "projection");
                })),
                new Case("equal and opposite quaternions are one rotation", repeated(s -> {
                    Quat q = s.turn();
                    for (Quat other : List.of(q, multiple(q, -1))) {
                        near(0, q.angleTo(other), 0);
                        Quat between = q.slerp(other, s.between(-1, 2));
                        near(1, between.length(), 1e-14);
                        near(0, between.angleTo(q), 1e-14);
                        near(1, q.slerp(other, s.sign() * s.magnitude(0, 300)).length(), 1e-14);
                    }
                })),
                new Case("angle and slerp hold from the least turn to a half turn", repeated(s -> {
                    Quat from = s.turn();
                    double angle = s.below(2) == 0 ? s.magnitude(-14, 0) : Math.PI - s.magnitude(-14, 0);
                    Quat to = from.times(Quat.rotation(angle, s.direction()));
                    near(angle, from.angleTo(to), 1e-14);
                    near(angle / 4, from.angleTo(from.slerp(to, 0.25)), 1e-14);
                    near(1, from.slerp(to, 0.25).length(), 1e-14);
                })),
                new Case("a quaternion or axis of any length turns alike", repeated(RotationCases::anyLength)),
                new Case("the turn between nearly opposite directions arrives", repeated(s -> {
                    Vec3 from = s.direction();
                    Vec3 to = from.times(s.sign()).plus(s.vector().times(s.magnitude(-20, 0)));
                    near(to.normalized(), Quat.between(from, to).rotate(from), 1e-14);
                })),
                new Case("Euler angles round-trip at and near gimbal lock", repeated(RotationCases::gimbalLock)),
                new Case("lengths neither overflow nor underflow", repeated(s -> {
                    double size = s.magnitude(-305, 305);
                    Vec3 direction = s.direction();
                    near(size, direction.times(size).length(), 1e-15 * size);
                    near(size, direction.times(size).withW(0).length(), 1e-15 * size);
                    near(5 * size, new Vec2(3 * size, 4 * size).length(), 5e-15 * size);
                    near(direction, direction.times(size).normalized(), 1e-15);
                })),
                new Case("the smallest and largest vectors have a direction", () -> {
                    for (double size : new double[] {Double.MIN_VALUE, 1e-320, Double.MAX_VALUE}) {
                        Vec3 diagonal = new Vec3(size, size, 0);
                        near(new Vec3(Math.sqrt(0.5), Math.sqrt(0.5), 0), diagonal.normalized(), 1e-15);
                        near(1, diagonal.xy().normalized().length(), 1e-15);
                        near(1, diagonal.withW(size).normalized().length(), 1e-15);
                        near(1, new Quat(size, size, 0, size).normalized().length(), 1e-15);
                        near(Mat4.rotation(1, new Vec3(1, 1, 0)), Mat4.rotation(1, diagonal), 1e-15);
                        near(
                                Mat4.lookAt(Vec3.Z, Vec3.ZERO, new Vec3(1, 1, 0)),
                                Mat4.lookAt(Vec3.Z, Vec3.ZERO, diagonal),
                                1e-15);
                    }
                }),
                new Case("−0 equals 0", () -> {
                    same(new Vec3(-1, 0, 0), Vec3.X.negated());
                    same(Mat4.identity(), Mat4.translation(-0.0, 0, 0));
                }));
    }

    private static void recomposes(Samples s) {
        Vec3 flatten = new Vec3(Math.min(1, s.below(4)), Math.min(1, s.below(4)), Math.min(1, s.below(4)));
        Vec3 sizes = s.scale(-250, 250);
        Mat4 m = Mat4.of(new Trs(s.vector().times(s.magnitude(-9, 99)), s.turn(), sizes.scaledBy(flatten)));
        Trs parts = m.decompose().orElseThrow();
        near(1, parts.rotation().length(), 1e-15);
        same(m.column(3), Mat4.of(parts).column(3));
        for (int axis = 0; axis < 3; axis++) {
            near(
                    m.column(axis).xyz(),
                    Mat4.of(parts).column(axis).xyz(),
                    1e-14 * m.column(axis).length());
        }
    }

    private static void fromFloats(Samples s) {
        Mat4 m = Mat4.of(new Trs(s.vector(), s.turn(), s.scale(-1, 1)));
        double[] values = new double[16];
        for (int i = 0; i < 16; i++) {
            values[i] = m.toFloats()[i];
        }
        near(m, Mat4.of(Mat4.ofColumnMajor(values).decompose().orElseThrow()), 1e-5);
    }

    private static void anyLength(Samples s) {
        double size = s.magnitude(-290, 290);
        double angle = s.angle();
        Vec3 axis = s.direction();
        Mat4 expected = Mat4.rotation(angle, axis);
        Quat q = multiple(Quat.rotation(angle, axis.times(size)), s.sign() * size);
        near(expected, Mat4.rotation(angle, axis.times(size)), 1e-14);
        near(expected, Mat4.of(q), 1e-14);
        near(expected, Mat4.rotation(q.angle(), q.axis()), 1e-14);
        near(expected, Mat4.of(Quat.IDENTITY.slerp(q, 1)), 1e-14);
        near(expected.transformPoint(Vec3.ONE), q.rotate(Vec3.ONE), 1e-14);
        near(1, q.times(q.inverse()).w(), 1e-14);
        TransformTree tree = new TransformTree(1);
        tree.setRotation(tree.add(-1), q);
        tree.update();
        near(expected, tree.world(0), 1e-14);
    }

    private static void gimbalLock(Samples s) {
        for (EulerOrder order : EulerOrder.values()) {
            double[] angles = {s.angle(), s.angle(), s.angle()};
            angles[order.name().charAt(1) - 'X'] = s.sign() * (Math.PI / 2 - s.sign() * s.magnitude(-20, 0));
            Quat q = Quat.euler(angles[0], angles[1], angles[2], order);
            Vec3 back = q.toEuler(order);
            near(0, q.angleTo(Quat.euler(back.x(), back.y(), back.z(), order)), 1e-13);
        }
        near(
                new Vec3(1, Math.PI / 2, 0),
                Quat.euler(1, Math.PI / 2, 0, EulerOrder.XYZ).toEuler(EulerOrder.XYZ),
                1e-14);
    }

    private static Quat multiple(Quat q, double factor) {
        return new Quat(q.x() * factor, q.y() * factor, q.z() * factor, q.w() * factor);
    }
}

package dev.clipspace.math;

import static dev.clipspace.math.Case.holds;
import static dev.clipspace.math.Case.near;
import static dev.clipspace.math.Case.same;
import static dev.clipspace.math.Samples.repeated;

import java.util.List;

/** Views and lenses. */
final class CameraCases {
    private static final double INFINITY = Double.POSITIVE_INFINITY;

    private CameraCases() {}

    static List<Case> all() {
        return List.of(
                new Case(
                        "lookAt is the view, not the pose",
                        () -> same(
                                new Vec3(0, 0, -6),
                                Mat4.lookAt(new Vec3(0, 0, 6), Vec3.ZERO, Vec3.Y)
                                        .transformPoint(Vec3.ZERO))),
                new Case("lookAt straight down", () -> {
                    Mat4 view = Mat4.lookAt(new Vec3(4, 30, -1), new Vec3(4, 6, -1), Vec3.Y);
                    near(1, view.determinant(), 1e-15);
                    same(new Vec3(0, 0, -24), view.transformPoint(new Vec3(4, 6, -1)));
                }),
                new Case("the stand-in for up is the documented one", () -> {
                    same(Vec3.Y, Mat4.lookAt(Vec3.Y, Vec3.ZERO, Vec3.Y).transformDirection(Vec3.Z.negated()));
                    same(Vec3.Y, Mat4.lookAt(Vec3.ZERO, Vec3.Y, Vec3.Y).transformDirection(Vec3.Z));
                    same(Vec3.Y, Mat4.lookAt(Vec3.Z, Vec3.ZERO, Vec3.Z).transformDirection(Vec3.Y));
                }),
                new Case("lookAt is rigid for any up and any size", repeated(CameraCases::rigid)),
                new Case("an infinite far plane", () -> {
                    for (Mat4 lens : List.of(
                            Mat4.perspective(Math.PI / 2, 1, 0.25, INFINITY),
                            Mat4.frustum(-0.25, 0.25, -0.25, 0.25, 0.25, INFINITY))) {
                        near(Mat4.ofColumnMajor(1, 0, 0, 0, 0, 1, 0, 0, 0, 0, -1, -1, 0, 0, -0.5, 0), lens, 1e-15);
                        holds(
                                lens.unproject(new Vec3(1, 1, 1), new Viewport(0, 0, 2, 2))
                                        .isEmpty(),
                                "at infinity");
                    }
                }),
                new Case("near and far of any size reach −1 and 1", repeated(s -> {
                    double near = s.magnitude(-200, 200);
                    double far = near * (1 + s.magnitude(-3, 50));
                    Mat4 lens = Mat4.perspective(1, 1, near, far);
                    near(-1, lens.transformPoint(new Vec3(0, 0, -near)).z(), 1e-11);
                    near(1, lens.transformPoint(new Vec3(0, 0, -far)).z(), 1e-11);
                })),
                new Case("ortho takes flipped boxes and any near", repeated(s -> {
                    Vec3 low = s.vector();
                    Vec3 high = low.plus(s.scale(-1, 1));
                    Mat4 box = Mat4.ortho(low.x(), high.x(), low.y(), high.y(), -low.z(), -high.z());
                    near(Vec3.ONE.negated(), box.transformPoint(low), 1e-13);
                    near(Vec3.ONE, box.transformPoint(high), 1e-13);
                })),
                new Case(
                        "a plane's pixels reach clip space",
                        () -> same(new Vec2(1, -1), Mat3.ortho(0, 512, 256, 0).transformPoint(new Vec2(512, 256)))));
    }

    private static void rigid(Samples s) {
        double size = s.magnitude(-250, 250);
        Vec3 eye = s.vector().times(size);
        Vec3 sight = s.direction();
        Vec3 target = eye.plus(sight.times(size));
        Vec3 up = sight.times(s.sign())
                .plus(s.vector().times(s.magnitude(-20, 1)))
                .times(s.magnitude(-280, 280));
        Mat4 view = Mat4.lookAt(eye, target, up);
        Mat3 turn = Mat3.of(view);
        holds(turn.times(turn.transposed()).isNear(Mat3.identity(), 1e-14), "orthonormal");
        near(1, view.determinant(), 1e-14);
        near(new Vec3(0, 0, -size), view.transformPoint(target), 1e-14 * size);
        near(0, view.transformDirection(up.normalized()).x(), 2e-9);
    }
}

package dev.clipspace.math;

import static dev.clipspace.math.Case.holds;
import static dev.clipspace.math.Case.near;
import static dev.clipspace.math.Case.same;
import static dev.clipspace.math.Samples.repeated;

import java.util.List;

/** What inverts and what does not. */
final class InverseCases {
    private InverseCases() {}

    static List<Case> all() {
        return List.of(
                new Case(
                        "scale 0.001 inverts",
                        () -> near(Mat4.scaling(1000, 1000, 1000), inverse(Mat4.scaling(0.001, 0.001, 0.001)), 1e-9)),
                new Case("scale (2, 0, 2) does not", () -> singular(Mat4.scaling(2, 0, 2))),
                new Case("any size inverts", repeated(InverseCases::anySize)),
                new Case("uneven scale inverts, before or after a turn", repeated(InverseCases::uneven)),
                new Case("a thin sliver between two turns inverts", repeated(InverseCases::sliver)),
                new Case("a far-away transform inverts", repeated(InverseCases::farAway)),
                new Case("a far-away camera unprojects", repeated(InverseCases::farCamera)),
                new Case("a projection of any size inverts", repeated(InverseCases::scaledProjection)),
                new Case("flat to within rounding is singular", repeated(InverseCases::flattened)),
                new Case("flat to within a float's rounding is singular", repeated(InverseCases::flattenedAsFloats)),
                new Case("exact numbers are not taken for rounded floats", InverseCases::exactFloats),
                new Case("an undone projection decomposes", repeated(InverseCases::undoneProjection)),
                new Case("a row made from the others is singular", repeated(InverseCases::dependentRow)),
                new Case("an inverse too large for doubles is empty", () -> {
                    singular(Mat4.scaling(1e-320, 1, 1));
                    holds(
                            Mat4.translation(1e300, 0, 0)
                                    .scaled(1e-20, 1, 1)
                                    .inverse()
                                    .isEmpty(),
                            "overflowed");
                }),
                new Case("infinity and NaN have no inverse and no parts", InverseCases::notFinite));
    }

    private static void anySize(Samples s) {
        double size = s.magnitude(-300, 300);
        Mat4 turn = s.rotation();
        Mat4 m = turn.scaled(size, size, size);
        near(turn.transposed(), inverse(m).scaled(size, size, size), 1e-13);
        near(turn, m.normalMatrix().orElseThrow().toMat4().scaled(size, size, size), 1e-13);
    }

    private static void uneven(Samples s) {
        Vec3 factors = s.scale(-100, 100);
        Mat4 stretch = Mat4.scaling(factors.x(), factors.y(), factors.z());
        Mat4 turn = s.rotation();
        near(turn.transposed(), stretch.times(inverse(turn.times(stretch))), 1e-9);
        near(turn.transposed(), inverse(stretch.times(turn)).times(stretch), 1e-9);
    }

    private static void sliver(Samples s) {
        double thin = s.magnitude(-10, -3);
        double depth = s.below(2) == 0 ? thin : 1;
        Mat4 last = s.rotation();
        Mat4 first = s.rotation();
        Mat4 exact = first.transposed().scaled(1, 1 / thin, 1 / depth).times(last.transposed());
        // Rounding the entries alone moves the inverse by about 1e-16 / thin of its size.
        near(exact, inverse(last.scaled(1, thin, depth).times(first)), (1e-10 + 1e-14 / thin) / thin);
    }

    private static void farAway(Samples s) {
        double distance = s.magnitude(0, 150);
        double size = s.magnitude(-100, 100);
        Vec3 place = s.direction().times(distance);
        Mat4 m = Mat4.of(new Trs(place, s.turn(), Vec3.ONE.times(size)));
        holds(inverse(m).isAffine(), "affine");
        near(Vec3.ZERO, inverse(m).transformPoint(place), 1e-13 * distance / size);
        near(Vec3.X, inverse(m).transformDirection(m.transformDirection(Vec3.X)), 1e-13);
    }

    private static void farCamera(Samples s) {
        Vec3 eye = s.direction().times(s.magnitude(0, 9));
        Vec3 target = eye.plus(s.direction().times(5));
        double far = s.below(2) == 0 ? 1e4 : Double.POSITIVE_INFINITY;
        Mat4 camera = Mat4.perspective(1, 1.5, 0.5, far).times(Mat4.lookAt(eye, target, Vec3.Y));
        Viewport viewport = new Viewport(0, 0, 600, 400);
        Vec3 found =
                camera.unproject(camera.project(target, viewport), viewport).orElseThrow();
        near(target, found, 1e-8 + 1e-12 * eye.length());
    }

    private static void scaledProjection(Samples s) {
        Mat4 camera = Mat4.perspective(1, 1.5, 1, 20).times(s.rotation()).translated(1, 2, 3);
        Mat4 m = multiple(camera, s.magnitude(-290, 290));
        near(Mat4.identity(), inverse(m).times(m), 1e-11);
    }

    private static void flattened(Samples s) {
        double size = s.magnitude(-100, 100);
        Vec3 place = s.vector().times(size * s.magnitude(-3, 9));
        Mat4 flat = s.rotation()
                .scaled(size, 0, s.below(4) == 0 ? 0 : size * s.magnitude(-2, 2))
                .times(s.rotation());
        singular(flat);
        singular(Mat4.translation(place.x(), place.y(), place.z()).times(flat));
        Mat4 seen =
                Mat4.perspective(1, 1.5, 0.1, 100).translated(0, 0, -5 * size).times(flat);
        holds(seen.inverse().isEmpty(), "flat through a lens: " + size);
    }

    private static void flattenedAsFloats(Samples s) {
        double size = s.magnitude(-20, 3);
        Mat4 last = s.rotation();
        Mat4 first = s.rotation();
        singular(throughFloats(last.scaled(size, 0, size).times(first)));
        Mat4 thin = throughFloats(last.scaled(size, size * 1e-5, size).times(first));
        near(Mat4.identity(), inverse(thin).times(thin), 1e-9);
    }

    private static Mat4 throughFloats(Mat4 m) {
        float[] floats = new float[16];
        m.writeTo(floats, 0);
        double[] values = new double[16];
        for (int i = 0; i < 16; i++) {
            values[i] = floats[i];
        }
        return Mat4.ofColumnMajor(values);
    }

    private static void exactFloats() {
        for (Mat4 m : List.of(
                Mat4.ofColumnMajor(100001, 100002, 0, 0, 100002, 100003, 0, 0, 0, 0, 1, 0, 0, 0, 0, 1),
                Mat4.ofColumnMajor(1, 1, 0, 0, 1, 1 + 0x1p-23, 0, 0, 0, 0, 1, 0, 0, 0, 0, 1))) {
            near(Mat4.identity(), inverse(m).times(m), 1e-4);
        }
    }

    private static void undoneProjection(Samples s) {
        Mat4 camera = Mat4.perspective(1, 1.5, 0.1, 100).translated(0, 0, -5).times(s.rotation());
        Mat4 model = Mat4.of(new Trs(s.vector(), s.turn(), s.scale(-1, 1)));
        Mat4 seen = camera.times(model);
        near(model, Mat4.of(inverse(camera).times(seen).decompose().orElseThrow()), 1e-9);
        holds(seen.decompose().isEmpty(), "a projection");
    }

    private static void dependentRow(Samples s) {
        double[] values = new double[16];
        Vec3 weights = s.vector();
        for (int column = 0; column < 16; column += 4) {
            Vec3 top = s.vector().times(s.magnitude(-20, 20));
            values[column] = top.x();
            values[column + 1] = top.y();
            values[column + 2] = top.z();
            values[column + 3] = top.dot(weights);
        }
        holds(Mat4.ofColumnMajor(values).inverse().isEmpty(), "by rows");
        holds(Mat4.ofColumnMajor(values).transposed().inverse().isEmpty(), "by columns");
    }

    private static void notFinite() {
        Mat4 huge = Mat4.scaling(1e200, 1, 1);
        Mat4 infinite = huge.times(huge);
        for (Mat4 m : List.of(
                infinite, infinite.times(huge), Mat4.perspective(1, 1, 1, 2).times(infinite))) {
            singular(m);
            holds(m.decompose().isEmpty(), "decomposed");
        }
        holds(huge.translated(1e200, 0, 0).inverse().isEmpty(), "an infinite move");
        holds(huge.translated(1e200, 0, 0).decompose().isEmpty(), "an infinite move");
    }

    private static Mat4 multiple(Mat4 m, double factor) {
        double[] values = m.toColumnMajor();
        for (int i = 0; i < values.length; i++) {
            values[i] *= factor;
        }
        return Mat4.ofColumnMajor(values);
    }

    private static Mat4 inverse(Mat4 m) {
        return m.inverse().orElseThrow(() -> new AssertionError("no inverse of " + m));
    }

    private static void singular(Mat4 m) {
        Mat4 out = Mat4.translation(1, 2, 3);
        if (out.setInverse(m)
                || m.normalMatrix().isPresent()
                || Mat3.of(m).inverse().isPresent()) {
            throw new AssertionError("inverted " + m);
        }
        same(Mat4.translation(1, 2, 3), out);
    }
}

package dev.clipspace.math;

import static dev.clipspace.math.Case.holds;
import static dev.clipspace.math.Case.refuses;
import static dev.clipspace.math.Case.same;

import java.util.Arrays;
import java.util.List;
import java.util.function.Consumer;

/** Impossible arguments are named and change nothing; aliased ones are harmless. */
final class ArgumentCases {
    private static final double[] NOT_FINITE = {Double.NaN, Double.POSITIVE_INFINITY, Double.NEGATIVE_INFINITY};

    private ArgumentCases() {}

    static List<Case> all() {
        return List.of(
                new Case("impossible lenses", ArgumentCases::lenses),
                new Case("impossible directions", ArgumentCases::directions),
                new Case("NaN and infinity", () -> {
                    for (double bad : NOT_FINITE) {
                        notFiniteInMatrices(bad);
                        notFiniteInValues(bad);
                    }
                }),
                new Case("indices and counts out of range", ArgumentCases::indices),
                new Case("bad nodes", ArgumentCases::nodes),
                new Case("the output may be the input", ArgumentCases::aliases));
    }

    private static void lenses() {
        untouched("near", m -> m.setPerspective(1, 1, 0, 10));
        untouched("near", m -> m.setPerspective(1, 1, -4, 10));
        untouched("near", m -> m.setFrustum(-1, 1, -1, 1, 0, 10));
        untouched("far", m -> m.setPerspective(1, 1, 2, 2));
        untouched("far", m -> m.setPerspective(1, 1, 2, 1));
        untouched("far", m -> m.setPerspective(1, 1, 2, Double.NaN));
        untouched("aspect", m -> m.setPerspective(1, 0, 1, 10));
        untouched("aspect", m -> m.setPerspective(1, -1, 1, 10));
        for (double fovY : new double[] {0, -1, Math.PI, 45, 1e-320}) {
            untouched("fovY", m -> m.setPerspective(fovY, 1, 1, 10));
        }
        untouched("right", m -> m.setFrustum(1, 1, -1, 1, 1, 10));
        untouched("top", m -> m.setOrtho(-1, 1, 3, 3, 1, 10));
        untouched("far", m -> m.setOrtho(-1, 1, -1, 1, 0, 0));
        refuses("width", () -> new Viewport(0, 0, 0, 1));
    }

    private static void directions() {
        Quat zero = new Quat(0, 0, 0, 0);
        untouched("eye", m -> m.setLookAt(Vec3.ONE, Vec3.ONE, Vec3.Y));
        untouched("up", m -> m.setLookAt(Vec3.ONE, Vec3.ZERO, Vec3.ZERO));
        untouched("axis", m -> m.setRotation(1, Vec3.ZERO));
        untouched("axis", m -> m.setRotated(m, 1, Vec3.ZERO));
        untouched("rotation", m -> m.set(zero));
        refuses("axis", () -> Quat.rotation(1, Vec3.ZERO));
        refuses("to", () -> Quat.between(Vec3.X, Vec3.ZERO));
        refuses("other", () -> Quat.IDENTITY.slerp(zero, 0.5));
        refuses("rotation", () -> Trs.IDENTITY.withRotation(zero));
        refuses("vector", Vec3.ZERO::normalized);
        same(Vec3.Y, Vec3.ZERO.normalizedOr(Vec3.Y));
    }

    private static void notFiniteInMatrices(double bad) {
        Vec3 vector = new Vec3(1, bad, 1);
        each(bad, new double[] {1, 2, 3}, (m, v) -> m.setTranslation(v[0], v[1], v[2]), "x", "y", "z");
        each(bad, new double[] {1, 2, 3}, (m, v) -> m.setScaling(v[0], v[1], v[2]), "x", "y", "z");
        each(bad, new double[] {1, 2, 3}, (m, v) -> m.setTranslated(m, v[0], v[1], v[2]), "x", "y", "z");
        each(bad, new double[] {1, 2, 3}, (m, v) -> m.setScaled(m, v[0], v[1], v[2]), "x", "y", "z");
        each(bad, new double[] {1, 1, 1}, (m, v) -> m.setPerspective(v[0], v[1], v[2], 9), "fovY", "aspect", "near");
        double[] box = {-1, 1, -1, 1, 1, 9};
        each(
                bad,
                box,
                (m, v) -> m.setOrtho(v[0], v[1], v[2], v[3], v[4], v[5]),
                "left",
                "right",
                "bottom",
                "top",
                "near",
                "far");
        each(
                bad,
                box,
                (m, v) -> m.setFrustum(v[0], v[1], v[2], v[3], v[4], v[5]),
                "left",
                "right",
                "bottom",
                "top",
                "near");
        untouched("angle", m -> m.setRotation(bad, Vec3.X));
        untouched("axis", m -> m.setRotation(1, vector));
        untouched("eye", m -> m.setLookAt(vector, Vec3.ZERO, Vec3.Y));
        untouched("target", m -> m.setLookAt(Vec3.ZERO, vector, Vec3.Y));
        untouched("up", m -> m.setLookAt(Vec3.ZERO, Vec3.X, vector));
        untouched("rotation", m -> m.set(new Quat(0, bad, 0, 1)));
        untouched("values", m -> m.setColumnMajor(1, 0, 0, 0, 0, 1, 0, 0, 0, 0, 1, 0, 0, 0, 0, bad));
        refuses("y", () -> Mat3.translation(0, bad));
        refuses("x", () -> Mat3.scaling(bad, 1));
        refuses("angle", () -> Mat3.rotation(bad));
    }

    private static void notFiniteInValues(double bad) {
        Vec3 vector = new Vec3(1, bad, 1);
        refuses("angle", () -> Quat.rotation(bad, Vec3.X));
        refuses("z", () -> Quat.euler(0, 0, bad, EulerOrder.XYZ));
        refuses("t", () -> Quat.IDENTITY.slerp(Quat.IDENTITY, bad));
        refuses("translation", () -> Trs.IDENTITY.withTranslation(vector));
        refuses("scale", () -> Trs.IDENTITY.withScale(vector));
        TransformTree tree = new TransformTree(1);
        int node = tree.add(-1);
        refuses("y", () -> tree.setTranslation(node, 1, bad, 1));
        refuses("z", () -> tree.setScale(node, 2, 2, bad));
        refuses("angle", () -> tree.setRotation(node, bad, Vec3.X));
        refuses("rotation", () -> tree.setRotation(node, 1, 0, 0, bad));
        same(Trs.IDENTITY, tree.local(node));
    }

    private static void indices() {
        Mat4 m = Mat4.translation(1, 2, 3);
        float[] target = new float[17];
        refuses("row", () -> m.get(4, 0));
        refuses("column", () -> m.get(0, -1));
        refuses("column", () -> Mat3.identity().get(0, 3));
        refuses("values", () -> Mat4.ofColumnMajor(1, 2, 3));
        for (int offset : new int[] {-1, 9, Integer.MAX_VALUE}) {
            refuses("offset", () -> m.writeTo(target, offset));
            refuses("offset", () -> Mat3.identity().writeTo(target, offset));
        }
        for (int count : new int[] {-1, 4, 0x55555556, Integer.MAX_VALUE}) {
            refuses("count", () -> m.transformPoints(new float[11], target, count));
        }
        refuses("target", () -> m.transformPoints(new float[30], target, 6));
        holds(Arrays.equals(new float[17], target), "nothing was written");
    }

    private static void nodes() {
        refuses("capacity", () -> new TransformTree(-1));
        refuses("capacity", () -> new TransformTree(TransformTree.MAX_CAPACITY + 1));
        TransformTree tree = new TransformTree(2);
        tree.add(-1);
        refuses("parent", () -> tree.add(1));
        refuses("parent", () -> tree.add(-2));
        for (int node : new int[] {-1, 1, 2, 1 << 30, Integer.MIN_VALUE}) {
            refuses("node", () -> tree.world(node));
            refuses("node", () -> tree.local(node));
            refuses("node", () -> tree.parent(node));
            refuses("node", () -> tree.setLocal(node, Trs.IDENTITY));
            refuses("node", () -> tree.setScale(node, 1, 1, 1));
            refuses("node", () -> tree.setRotation(node, 1, Vec3.X));
        }
        tree.add(0);
        refuses("capacity", () -> tree.add(0));
        same(2, tree.size());
    }

    private static void aliases() {
        Mat4 model = Mat4.translation(1, 2, 3).rotated(1, Vec3.ONE);
        for (Mat4 original : List.of(model, Mat4.perspective(1, 1, 1, 9).times(model), model.scaled(1e-90, 1, 1))) {
            Mat4 m = original.copy();
            same(original.times(original), m.setProduct(m, m));
            holds(m.set(original).setInverse(m), "inverted");
            same(original.inverse().orElseThrow(), m);
            float[] points = {1, 2, 3, 4, 5, 6};
            float[] separate = new float[6];
            original.transformPoints(points, separate, 2);
            original.transformPoints(points, points, 2);
            holds(Arrays.equals(separate, points), "points in place");
        }
    }

    private interface Call {
        void with(Mat4 m, double[] arguments);
    }

    /** Spoils each named argument in turn. */
    private static void each(double bad, double[] good, Call call, String... names) {
        for (int i = 0; i < names.length; i++) {
            double[] arguments = good.clone();
            arguments[i] = bad;
            untouched(names[i], m -> call.with(m, arguments));
        }
    }

    private static void untouched(String argument, Consumer<Mat4> call) {
        Mat4 m = Mat4.translation(1, 2, 3);
        refuses(argument, () -> call.accept(m));
        same(Mat4.translation(1, 2, 3), m);
    }
}

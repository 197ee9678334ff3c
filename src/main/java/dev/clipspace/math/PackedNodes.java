package dev.clipspace.math;

import java.util.Arrays;

/**
 * The arrays behind a {@link TransformTree}, and the pass that brings its world matrices up to date.
 *
 * <p>The comparisons with array lengths can never fail; they are there for speed. TeaVM sends each element access that
 * it cannot prove safe through one function, which sees every kind of array and so reads a length slowly. V8 makes
 * that cheap only after a proven access to the same array, with no branches joining in between.
 */
final class PackedNodes {
    // A node's local transform: translation, unit quaternion, scale.
    static final int ROTATION = 3;
    static final int SCALE = 7;

    /** Numbers a node in each array. The local transform is padded to it, so that one index check serves them all. */
    static final int STRIDE = 12;

    private static final int FIRST_EPOCH = 2;

    final int[] parents;
    final double[] locals;
    final double[] worlds;
    final float[] rows;
    int size;

    /**
     * The epoch for a node that has only moved, which leaves its axes and its descendants' axes alone; one more for a
     * node that has turned or stretched; less for one that is up to date. An update clears all by raising the epoch.
     */
    private final short[] stamps;

    private int epoch = FIRST_EPOCH;

    /** Parents come before their children, so no node before this one needs an update. */
    private int firstChanged;

    PackedNodes(int capacity) {
        parents = new int[capacity];
        stamps = new short[capacity];
        locals = new double[capacity * STRIDE];
        worlds = new double[capacity * STRIDE];
        rows = new float[capacity * STRIDE];
    }

    void requireNode(int node) {
        if (node < 0 || node >= size) {
            throw noSuchNode();
        }
    }

    void setTranslation(int node, double x, double y, double z) {
        short[] stamps = this.stamps;
        double[] locals = this.locals;
        int at = node * STRIDE;
        if (node < 0 || node >= size || node >= stamps.length || at >= locals.length) {
            throw noSuchNode();
        }
        if (stamps[node] < epoch) {
            stamps[node] = (short) epoch;
        }
        if (node < firstChanged) {
            firstChanged = node;
        }
        locals[at] = x;
        locals[at + 1] = y;
        locals[at + 2] = z;
    }

    /** Stores a rotation, or a scale and one number of padding. */
    void reshape(int node, int part, double x, double y, double z, double w) {
        short[] stamps = this.stamps;
        double[] locals = this.locals;
        int at = node * STRIDE + part;
        if (node < 0 || node >= size || node >= stamps.length || at >= locals.length) {
            throw noSuchNode();
        }
        stamps[node] = (short) (epoch + 1);
        if (node < firstChanged) {
            firstChanged = node;
        }
        locals[at] = x;
        locals[at + 1] = y;
        locals[at + 2] = z;
        locals[at + 3] = w;
    }

    private static IllegalArgumentException noSuchNode() {
        return new IllegalArgumentException("node must be one that add returned");
    }

    Mat4 readWorld(int node, Mat4 out) {
        double[] worlds = this.worlds;
        int at = node * STRIDE;
        if (node < 0 || node >= size || at >= worlds.length) {
            throw noSuchNode();
        }
        out.row0(worlds[at], worlds[at + 1], worlds[at + 2], worlds[at + 3]);
        out.row1(worlds[at + 4], worlds[at + 5], worlds[at + 6], worlds[at + 7]);
        out.row2(worlds[at + 8], worlds[at + 9], worlds[at + 10], worlds[at + 11]);
        return out.affineRow3();
    }

    void update() {
        if (firstChanged >= size) {
            return;
        }
        for (int start = firstChanged; start < size; start += Points.BLOCK) {
            update(start, Math.min(start + Points.BLOCK, size));
        }
        firstChanged = size;
        epoch += 2;
        if (epoch > Short.MAX_VALUE) {
            Arrays.fill(stamps, (short) 0);
            epoch = FIRST_EPOCH;
        }
    }

    @SuppressWarnings("AssignmentExpression") // Each entry is stored twice: exact for children, narrowed for WebGL.
    private void update(int start, int end) {
        int[] parents = this.parents;
        short[] stamps = this.stamps;
        double[] locals = this.locals;
        double[] worlds = this.worlds;
        float[] rows = this.rows;
        if (parents.length < end
                || stamps.length < end
                || locals.length < end
                || worlds.length < end
                || rows.length < end) {
            return;
        }
        int epoch = this.epoch;
        // The top rows of the parent's world matrix, read once for each run of siblings.
        double p00 = 0, p01 = 0, p02 = 0, p03 = 0;
        double p10 = 0, p11 = 0, p12 = 0, p13 = 0;
        double p20 = 0, p21 = 0, p22 = 0, p23 = 0;
        int parentAtHand = Integer.MAX_VALUE;
        for (int node = start; node < end && node < parents.length && node < stamps.length; node++) {
            int parent = parents[node];
            int stamp = stamps[node];
            int inherited = parent >= 0 && parent < stamps.length ? stamps[parent] : 0;
            if (inherited > stamp) {
                stamp = inherited;
                stamps[node] = (short) stamp;
            }
            if (stamp < epoch) {
                continue;
            }
            if (parent != parentAtHand) {
                parentAtHand = parent;
                int from = parent * STRIDE;
                if (from < 0 || from >= worlds.length) {
                    p00 = p11 = p22 = 1;
                    p01 = p02 = p03 = p10 = p12 = p13 = p20 = p21 = p23 = 0;
                } else {
                    p00 = worlds[from];
                    p01 = worlds[from + 1];
                    p02 = worlds[from + 2];
                    p03 = worlds[from + 3];
                    p10 = worlds[from + 4];
                    p11 = worlds[from + 5];
                    p12 = worlds[from + 6];
                    p13 = worlds[from + 7];
                    p20 = worlds[from + 8];
                    p21 = worlds[from + 9];
                    p22 = worlds[from + 10];
                    p23 = worlds[from + 11];
                }
            }
            int at = (node & (TransformTree.MAX_CAPACITY - 1)) * STRIDE; // The mask tells V8 that it is not negative.
            int origin = at + 3;
            if (at >= locals.length || origin >= worlds.length || origin >= rows.length) {
                return;
            }
            double x = locals[at];
            double y = locals[at + 1];
            double z = locals[at + 2];
            rows[origin] = (float) (worlds[origin] = p00 * x + p01 * y + p02 * z + p03);
            rows[at + 7] = (float) (worlds[at + 7] = p10 * x + p11 * y + p12 * z + p13);
            rows[at + 11] = (float) (worlds[at + 11] = p20 * x + p21 * y + p22 * z + p23);
            if (stamp == epoch) {
                continue;
            }
            // Each axis of the node in turn: its column (a, b, c) of R · S, then that column in the world.
            x = locals[at + ROTATION];
            y = locals[at + ROTATION + 1];
            z = locals[at + ROTATION + 2];
            double w = locals[at + ROTATION + 3];
            double x2 = x + x;
            double y2 = y + y;
            double z2 = z + z;

            double scale = locals[at + SCALE];
            double a = (1 - y * y2 - z * z2) * scale;
            double b = (y * x2 + w * z2) * scale;
            double c = (z * x2 - w * y2) * scale;
            rows[at] = (float) (worlds[at] = p00 * a + p01 * b + p02 * c);
            rows[at + 4] = (float) (worlds[at + 4] = p10 * a + p11 * b + p12 * c);
            rows[at + 8] = (float) (worlds[at + 8] = p20 * a + p21 * b + p22 * c);

            scale = locals[at + SCALE + 1];
            a = (y * x2 - w * z2) * scale;
            b = (1 - x * x2 - z * z2) * scale;
            c = (z * y2 + w * x2) * scale;
            rows[at + 1] = (float) (worlds[at + 1] = p00 * a + p01 * b + p02 * c);
            rows[at + 5] = (float) (worlds[at + 5] = p10 * a + p11 * b + p12 * c);
            rows[at + 9] = (float) (worlds[at + 9] = p20 * a + p21 * b + p22 * c);

            scale = locals[at + SCALE + 2];
            a = (z * x2 + w * y2) * scale;
            b = (z * y2 - w * x2) * scale;
            c = (1 - x * x2 - y * y2) * scale;
            rows[at + 2] = (float) (worlds[at + 2] = p00 * a + p01 * b + p02 * c);
            rows[at + 6] = (float) (worlds[at + 6] = p10 * a + p11 * b + p12 * c);
            rows[at + 10] = (float) (worlds[at + 10] = p20 * a + p21 * b + p22 * c);
        }
    }
}

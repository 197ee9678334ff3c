package dev.clipspace.math;

import java.util.Arrays;

/**
 * A hierarchy of transforms in packed arrays. A node is the number that {@link #add} returned. Its world matrix is its
 * parent's world matrix times its own T · R · S, as of the last {@link #update}.
 *
 * <p>Only {@link #local} and {@link #world} allocate.
 */
public final class TransformTree {
    /** The parent of a root. */
    public static final int NO_PARENT = -1;

    /** How many floats each node has in {@link #worldRows}. */
    public static final int FLOATS_PER_NODE = 12;

    /** The largest capacity. At 229 bytes a node, it is about 1 GB. */
    public static final int MAX_CAPACITY = 1 << 22;

    // A node's local transform: translation, unit quaternion, scale.
    private static final int ROTATION = 3;
    private static final int SCALE = 7;
    private static final int LOCAL_SIZE = 10;

    private final int[] parents;
    private final boolean[] moved;
    private final double[] locals;

    /** Three rows a node, after those of an identity that serves as the parent of the roots. */
    private final double[] worlds;

    private final float[] rows;
    private int size;

    /** Parents come before their children, so no node before this one needs an update. */
    private int firstMoved;

    /** An empty tree with room for that many nodes. */
    public TransformTree(int capacity) {
        Require.index(capacity, MAX_CAPACITY + 1, "capacity must be from 0 to " + MAX_CAPACITY);
        parents = new int[capacity];
        moved = new boolean[capacity];
        locals = new double[capacity * LOCAL_SIZE];
        worlds = new double[(capacity + 1) * FLOATS_PER_NODE];
        rows = new float[capacity * FLOATS_PER_NODE];
        resetWorld(NO_PARENT);
    }

    /** Adds a node at the identity, under an earlier node or {@link #NO_PARENT}. Nodes are numbered from 0. */
    public int add(int parent) {
        Require.that(parent >= NO_PARENT && parent < size, "parent must be a node of this tree, or -1 for a root");
        if (size == parents.length) {
            throw new IllegalStateException("the tree is full: give it a larger capacity");
        }
        int node = size++;
        parents[node] = parent;
        setLocal(node, Trs.IDENTITY);
        resetWorld(node);
        return node;
    }

    /** Removes every node, and keeps the room. */
    public void clear() {
        size = 0;
        firstMoved = 0;
    }

    /** How many nodes have been added. */
    public int size() {
        return size;
    }

    /** How many nodes there is room for. */
    public int capacity() {
        return parents.length;
    }

    /** The node's parent, or {@link #NO_PARENT}. */
    public int parent(int node) {
        requireNode(node);
        return parents[node];
    }

    /** The node's transform relative to its parent, with a rotation of length 1. */
    public Trs local(int node) {
        requireNode(node);
        int at = node * LOCAL_SIZE;
        int turn = at + ROTATION;
        return new Trs(
                vector(at),
                new Quat(locals[turn], locals[turn + 1], locals[turn + 2], locals[turn + 3]),
                vector(at + SCALE));
    }

    /** Sets the node's whole transform relative to its parent. */
    public void setLocal(int node, Trs local) {
        Vec3 translation = local.translation();
        Vec3 scale = local.scale();
        setTranslation(node, translation.x(), translation.y(), translation.z());
        setRotation(node, local.rotation());
        setScale(node, scale.x(), scale.y(), scale.z());
    }

    /** Sets the node's position relative to its parent. */
    public void setTranslation(int node, double x, double y, double z) {
        Require.finiteXyz(x, y, z);
        store(move(node), x, y, z);
    }

    /** Sets the node's scale. */
    public void setScale(int node, double x, double y, double z) {
        Require.finiteXyz(x, y, z);
        store(move(node) + SCALE, x, y, z);
    }

    /** Sets the node's rotation relative to its parent. */
    public void setRotation(int node, Quat rotation) {
        setRotation(node, rotation.x(), rotation.y(), rotation.z(), rotation.w());
    }

    /** Sets the node's rotation as {@link Quat#rotation} would make it. */
    public void setRotation(int node, double angle, Vec3 axis) {
        Require.finite(angle, "angle");
        double length = axis.length();
        Require.direction(length, "axis");
        double sin = Math.sin(angle / 2);
        storeRotation(
                node, axis.x() / length * sin, axis.y() / length * sin, axis.z() / length * sin, Math.cos(angle / 2));
    }

    /** Sets the node's rotation from the components of a quaternion of any length. */
    public void setRotation(int node, double x, double y, double z, double w) {
        double length = Scalars.length(x, y, z, w);
        Require.direction(length, "rotation");
        storeRotation(node, x / length, y / length, z / length, w / length);
    }

    /** Recomputes the nodes set since the last update, and their descendants. With none set, it returns at once. */
    public void update() {
        for (int node = firstMoved; node < size; node++) {
            int parent = parents[node];
            if (moved[node] || (parent >= 0 && moved[parent])) {
                moved[node] = true;
                recompute(node, parent);
            }
        }
        Arrays.fill(moved, firstMoved, size, false);
        firstMoved = size;
    }

    /** The node's world matrix, as of the last {@link #update}. */
    public Mat4 world(int node) {
        return new Mat4().setWorld(this, node);
    }

    /**
     * The top three rows of every world matrix, as of the last {@link #update}: {@link #FLOATS_PER_NODE} floats a node,
     * ready to be three instanced {@code vec4} attributes. It is the tree's own array, always the same one and as long
     * as the capacity needs. Do not write to it.
     */
    public float[] worldRows() {
        return rows;
    }

    Mat4 readWorld(int node, Mat4 out) {
        requireNode(node);
        int at = (node + 1) * FLOATS_PER_NODE;
        out.row0(worlds[at], worlds[at + 1], worlds[at + 2], worlds[at + 3]);
        out.row1(worlds[at + 4], worlds[at + 5], worlds[at + 6], worlds[at + 7]);
        out.row2(worlds[at + 8], worlds[at + 9], worlds[at + 10], worlds[at + 11]);
        return out.affineRow3();
    }

    private void recompute(int node, int parent) {
        int at = node * LOCAL_SIZE;
        double x = locals[at + 3];
        double y = locals[at + 4];
        double z = locals[at + 5];
        double w = locals[at + 6];
        double sx = locals[at + 7];
        double sy = locals[at + 8];
        double sz = locals[at + 9];
        for (int row = 0; row < 12; row += 4) {
            int from = (parent + 1) * 12 + row;
            double a = worlds[from];
            double b = worlds[from + 1];
            double c = worlds[from + 2];
            double tx = 2 * (b * z - c * y);
            double ty = 2 * (c * x - a * z);
            double tz = 2 * (a * y - b * x);
            int to = node * 12 + row;
            put(to, (a + w * tx + ty * z - tz * y) * sx);
            put(to + 1, (b + w * ty + tz * x - tx * z) * sy);
            put(to + 2, (c + w * tz + tx * y - ty * x) * sz);
            put(to + 3, a * locals[at] + b * locals[at + 1] + c * locals[at + 2] + worlds[from + 3]);
        }
    }

    private void put(int at, double value) {
        worlds[at + FLOATS_PER_NODE] = value;
        rows[at] = (float) value;
    }

    private void resetWorld(int node) {
        for (int i = 0; i < FLOATS_PER_NODE; i++) {
            worlds[(node + 1) * FLOATS_PER_NODE + i] = i % 5 == 0 ? 1 : 0;
        }
    }

    /** Marks the node as moved, and returns where its local transform starts. */
    private int move(int node) {
        requireNode(node);
        moved[node] = true;
        if (node < firstMoved) {
            firstMoved = node;
        }
        return node * LOCAL_SIZE;
    }

    private void storeRotation(int node, double x, double y, double z, double w) {
        int at = move(node) + ROTATION;
        store(at, x, y, z);
        locals[at + 3] = w;
    }

    private void store(int at, double x, double y, double z) {
        locals[at] = x;
        locals[at + 1] = y;
        locals[at + 2] = z;
    }

    private Vec3 vector(int at) {
        return new Vec3(locals[at], locals[at + 1], locals[at + 2]);
    }

    private void requireNode(int node) {
        Require.index(node, size, "node must be one that add returned");
    }
}

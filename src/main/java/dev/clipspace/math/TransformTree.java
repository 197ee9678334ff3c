package dev.clipspace.math;

import static dev.clipspace.math.PackedNodes.ROTATION;
import static dev.clipspace.math.PackedNodes.SCALE;
import static dev.clipspace.math.PackedNodes.STRIDE;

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
    public static final int FLOATS_PER_NODE = PackedNodes.STRIDE;

    /** The largest capacity. At 246 bytes a node, it is about 1 GB. */
    public static final int MAX_CAPACITY = 1 << 22;

    private final PackedNodes nodes;

    /** An empty tree with room for that many nodes. */
    public TransformTree(int capacity) {
        Require.index(capacity, MAX_CAPACITY + 1, "capacity must be from 0 to " + MAX_CAPACITY);
        nodes = new PackedNodes(capacity);
    }

    /** Adds a node at the identity, under an earlier node or {@link #NO_PARENT}. Nodes are numbered from 0. */
    public int add(int parent) {
        Require.that(parent >= NO_PARENT && parent < size(), "parent must be a node of this tree, or -1 for a root");
        Require.that(size() < capacity(), "capacity is used up: the tree is full");
        int node = nodes.size++;
        nodes.parents[node] = parent;
        setLocal(node, Trs.IDENTITY);
        for (int i = 0; i < FLOATS_PER_NODE; i++) {
            nodes.worlds[node * FLOATS_PER_NODE + i] = nodes.rows[node * FLOATS_PER_NODE + i] = i % 5 == 0 ? 1 : 0;
        }
        return node;
    }

    /** Removes every node, and keeps the room. */
    public void clear() {
        nodes.size = 0;
    }

    /** How many nodes have been added. */
    public int size() {
        return nodes.size;
    }

    /** How many nodes there is room for. */
    public int capacity() {
        return nodes.parents.length;
    }

    /** The node's parent, or {@link #NO_PARENT}. */
    public int parent(int node) {
        nodes.requireNode(node);
        return nodes.parents[node];
    }

    /** The node's transform relative to its parent, with a rotation of length 1. */
    public Trs local(int node) {
        nodes.requireNode(node);
        int at = node * STRIDE;
        int turn = at + ROTATION;
        double[] locals = nodes.locals;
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
        nodes.setTranslation(node, x, y, z);
    }

    /** Sets the node's scale. */
    public void setScale(int node, double x, double y, double z) {
        Require.finiteXyz(x, y, z);
        nodes.reshape(node, SCALE, x, y, z, 0);
    }

    /** Sets the node's rotation relative to its parent. */
    public void setRotation(int node, Quat rotation) {
        setRotation(node, rotation.x(), rotation.y(), rotation.z(), rotation.w());
    }

    /** Sets the node's rotation as {@link Quat#rotation} would make it. */
    public void setRotation(int node, double angle, Vec3 axis) {
        Require.finite(angle, "angle");
        Vec3 moderate = axis.moderate("axis");
        double factor = Math.sin(angle / 2) / Math.sqrt(moderate.dot(moderate));
        nodes.reshape(
                node,
                ROTATION,
                moderate.x() * factor,
                moderate.y() * factor,
                moderate.z() * factor,
                Math.cos(angle / 2));
    }

    /** Sets the node's rotation from the components of a quaternion of any length. */
    public void setRotation(int node, double x, double y, double z, double w) {
        if (Scalars.isUnitSquare(x * x + y * y + z * z + w * w)) {
            nodes.reshape(node, ROTATION, x, y, z, w);
        } else {
            setNormalized(node, x, y, z, w);
        }
    }

    /** Recomputes the nodes set since the last update, and their descendants. With none set, it returns at once. */
    public void update() {
        nodes.update();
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
        return nodes.rows;
    }

    Mat4 readWorld(int node, Mat4 out) {
        return nodes.readWorld(node, out);
    }

    private void setNormalized(int node, double x, double y, double z, double w) {
        double scale = Scalars.moderator(x * x + y * y + z * z + w * w);
        double length = Scalars.length(x * scale, y * scale, z * scale, w * scale);
        Require.direction(length, "rotation");
        double factor = 1 / length;
        nodes.reshape(node, ROTATION, x * scale * factor, y * scale * factor, z * scale * factor, w * scale * factor);
    }

    private Vec3 vector(int at) {
        return new Vec3(nodes.locals[at], nodes.locals[at + 1], nodes.locals[at + 2]);
    }
}

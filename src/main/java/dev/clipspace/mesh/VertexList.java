package dev.clipspace.mesh;

import static dev.clipspace.mesh.Packed.get;
import static dev.clipspace.mesh.Packed.put;

import dev.clipspace.mesh.ObjException.Fault;

/** One of an OBJ file's numbered lists, such as its positions, with the highest number that any face asked for. */
final class VertexList {
    private final int width;
    private final Fault missing;
    private int highestIndex;
    private int lineOfHighest;

    double[] values = new double[0];
    int count;

    VertexList(int width, Fault missing) {
        this.width = width;
        this.missing = missing;
    }

    /** Entries that are skipped over stay zero. */
    void set(int entry, double[] source, int from) {
        int at = entry * width;
        if (at + width > values.length) {
            double[] larger = new double[2 * at + 1024 * width];
            System.arraycopy(values, 0, larger, 0, values.length);
            values = larger;
        }
        for (int i = 0; i < width; i++) {
            put(values, at + i, get(source, from + i));
        }
        count = entry + 1;
    }

    /** Reads an index and counts it from 0. A positive one may point ahead, so it is only checked at the end. */
    int readIndex(ObjScanner scanner) {
        int index = scanner.integer(Fault.NOT_AN_INDEX);
        if (index > highestIndex) {
            highestIndex = index;
            lineOfHighest = scanner.line();
        }
        if ((index == 0 && missing == Fault.NO_SUCH_VERTEX) || index < -count) {
            throw scanner.badWord(missing);
        }
        // Some exporters write 0 for a UV or a normal that is absent, which gives Batch.NONE.
        return index >= 0 ? index - 1 : count + index;
    }

    void checkIndices() {
        if (highestIndex > count) {
            throw new ObjException(missing, lineOfHighest, String.valueOf(highestIndex));
        }
    }
}

package dev.clipspace.mesh;

import static dev.clipspace.mesh.Packed.get;
import static dev.clipspace.mesh.Packed.put;

import dev.clipspace.mesh.Model.Primitive;
import dev.clipspace.mesh.ObjException.Fault;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** What the statements of an OBJ file say, before any of it is made ready to draw. */
final class ObjContents {
    final VertexList positions = new VertexList(3, Fault.NO_SUCH_VERTEX);
    final VertexList uvs = new VertexList(2, Fault.NO_SUCH_UV);
    final VertexList normals = new VertexList(3, Fault.NO_SUCH_NORMAL);

    /** Red, green, blue and then 1, for each position that has a colour. */
    final VertexList colors = new VertexList(4, Fault.NO_SUCH_VERTEX);

    final List<Batch> batches = new ArrayList<>();
    double brightest;
    boolean lacksNormals;

    private final @Nullable Batch[] open = new Batch[Primitive.values().length];
    private final double[] numbers = new double[7];
    private boolean hasCurves;

    void readStatement(ObjScanner scanner) {
        switch (scanner.keyword()) {
            case 'v' -> readPosition(scanner);
            case 'v' << 8 | 't' -> readDirection(scanner, uvs, 1);
            case 'v' << 8 | 'n' -> readDirection(scanner, normals, 3);
            case 'f', 'f' << 8 | 'o' -> readFace(scanner);
            case 'l' -> readChain(scanner, Primitive.LINES);
            case 'p' -> readChain(scanner, Primitive.POINTS);
            case 's' << 24 | 'u' << 16 | 'r' << 8 | 'f', 'c' << 24 | 'u' << 16 | 'r' << 8 | 'v' -> hasCurves = true;
            default -> {} // Groups, materials and the like do not change the shape.
        }
        scanner.endStatement();
    }

    /** Checks what only the whole file can show. A file of vertices alone is a point cloud. */
    void check() {
        if (positions.count == 0) {
            throw new ObjException(Fault.NO_VERTICES, 0, "");
        }
        if (hasCurves && batches.isEmpty()) {
            throw new ObjException(Fault.ONLY_CURVED_SURFACES, 0, "");
        }
        positions.checkIndices();
        uvs.checkIndices();
        normals.checkIndices();
    }

    /** Adds a batch of points for the positions from {@code first} on, and says where it stopped. */
    int addPoints(int first) {
        int end = Math.min(positions.count, first + Batch.MAX_CORNERS);
        Batch batch = withRoomFor(Primitive.POINTS, end - first);
        for (int position = first; position < end; position++) {
            batch.add(position, Batch.NONE, Batch.NONE);
        }
        return end;
    }

    /** x y z, then either a weight, which only curves use, or a colour with or without alpha. */
    private void readPosition(ObjScanner scanner) {
        int count = readNumbers(scanner, false);
        if (count < 3 || count == 5) {
            throw scanner.badStatement(Fault.WRONG_COUNT_OF_NUMBERS);
        }
        if (count >= 6) {
            put(numbers, 6, 1);
            colors.set(positions.count, numbers, 3);
            brightest = Math.max(Math.max(brightest, get(numbers, 3)), Math.max(get(numbers, 4), get(numbers, 5)));
        }
        positions.set(positions.count, numbers, 0);
    }

    private void readDirection(ObjScanner scanner, VertexList list, int atLeast) {
        put(numbers, 1, 0);
        int count = readNumbers(scanner, true);
        if (count < atLeast || count > 4) {
            throw scanner.badStatement(Fault.WRONG_COUNT_OF_NUMBERS);
        }
        list.set(list.count, numbers, 0);
    }

    /** Exporters print NaN for the normal or UV of a face with no area, which is no reason to refuse the rest. */
    private int readNumbers(ObjScanner scanner, boolean allowNaN) {
        int count = 0;
        while (scanner.hasWord()) {
            double number = scanner.number();
            if (allowNaN && Double.isNaN(number) && scanner.skipPrintedNaN()) {
                number = 0;
            }
            if (!(number >= -Float.MAX_VALUE && number <= Float.MAX_VALUE)) {
                throw scanner.badWord(Double.isNaN(number) ? Fault.NOT_A_NUMBER : Fault.NUMBER_TOO_LARGE);
            }
            if (count == numbers.length) {
                throw scanner.badStatement(Fault.WRONG_COUNT_OF_NUMBERS);
            }
            put(numbers, count++, number);
        }
        return count;
    }

    private void readFace(ObjScanner scanner) {
        Batch batch = withRoomFor(Primitive.TRIANGLES, ObjReader.MAX_FACE_CORNERS);
        int size = 0;
        while (scanner.hasWord()) {
            if (++size > ObjReader.MAX_FACE_CORNERS) {
                throw scanner.badStatement(Fault.TOO_MANY_CORNERS);
            }
            lacksNormals |= readCorner(scanner, batch) == Batch.NONE;
        }
        if (size < 3) {
            throw scanner.badStatement(Fault.TOO_FEW_CORNERS);
        }
        put(batch.sizes, batch.faceCount++, size);
    }

    /** A polyline, as separate segments, or a run of points. */
    private void readChain(ObjScanner scanner, Primitive primitive) {
        int size = 0;
        int previous = Batch.NONE;
        for (; scanner.hasWord(); size++) {
            Batch batch = withRoomFor(primitive, 3);
            if (primitive == Primitive.LINES && size > 1) {
                batch.add(previous, Batch.NONE, Batch.NONE);
            }
            readCorner(scanner, batch);
            previous = batch.corners[3 * (batch.cornerCount - 1)];
        }
        if (size < primitive.corners()) {
            throw scanner.badStatement(Fault.TOO_FEW_CORNERS);
        }
    }

    /** Adds position, position/uv, position//normal or position/uv/normal to the batch, and returns the normal. */
    private int readCorner(ObjScanner scanner, Batch batch) {
        int position = positions.readIndex(scanner);
        int uv = scanner.hasIndexAfterSlash() ? uvs.readIndex(scanner) : Batch.NONE;
        int normal = scanner.hasIndexAfterSlash() ? normals.readIndex(scanner) : Batch.NONE;
        if (!scanner.atEndOfWord()) {
            throw scanner.badWord(Fault.NOT_AN_INDEX);
        }
        batch.add(position, uv, normal);
        return normal;
    }

    private Batch withRoomFor(Primitive primitive, int corners) {
        Batch batch = open[primitive.corners() - 1];
        boolean midSegment = batch != null && primitive == Primitive.LINES && batch.cornerCount % 2 == 1;
        if (batch == null || (batch.cornerCount + corners > Batch.MAX_CORNERS && !midSegment)) {
            batch = new Batch(primitive);
            open[primitive.corners() - 1] = batch;
            batches.add(batch);
        }
        return batch;
    }
}

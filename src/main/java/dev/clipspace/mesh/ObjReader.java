package dev.clipspace.mesh;

import dev.clipspace.mesh.ObjException.Fault;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Reads a Wavefront OBJ file, all at once with {@link #read}, or in steps so that a page stays responsive:
 *
 * <pre>{@code
 * ObjReader reader = new ObjReader(file.size);
 * reader.feed(bytes);            // each piece of the file in turn, cut anywhere
 * while (reader.build() < 1) {}  // a few milliseconds a call
 * Model model = reader.model();
 * }</pre>
 *
 * Faces of any shape become triangles, missing normals are worked out, and materials are ignored. A file of vertices
 * alone is a cloud of points. Any step throws {@link ObjException} for a broken file.
 */
public final class ObjReader {
    public static final int MAX_BYTES = 128 << 20;
    public static final int MAX_LINE_BYTES = 1 << 20;
    public static final int MAX_FACE_CORNERS = 10_000;

    /** Line breaks added to the last line: one may be eaten by a backslash, and the scanner looks a little ahead. */
    private static final int PADDING = 4;

    private final ObjContents file = new ObjContents();
    private final List<Model.Part> parts = new ArrayList<>();
    private final byte[] buffer;
    private final ObjScanner scanner;
    private int buffered;

    private @Nullable Survey survey;
    private @Nullable PartBuilder builder;
    private int pointsAdded;
    private int surveyed;

    /** A reader for a file of that many bytes. */
    public ObjReader(double size) {
        if (size > MAX_BYTES) {
            throw new ObjException(Fault.FILE_TOO_LARGE, 0, "");
        }
        buffer = new byte[(int) Math.min(size + 1, MAX_LINE_BYTES) + PADDING];
        scanner = new ObjScanner(buffer);
    }

    public static Model read(byte[] bytes) {
        ObjReader reader = new ObjReader(bytes.length);
        reader.feed(bytes);
        return reader.model();
    }

    public void feed(byte[] bytes) {
        for (int from = 0; from < bytes.length; ) {
            int count = Math.min(bytes.length - from, buffer.length - PADDING - buffered);
            if (count == 0) {
                throw new ObjException(Fault.LINE_TOO_LONG, scanner.line(), "");
            }
            System.arraycopy(bytes, from, buffer, buffered, count);
            from += count;
            buffered += count;
            readUpTo(scanner.endOfWholeLines(buffered));
        }
    }

    /** Does a little of the work that follows the last {@link #feed}, and returns the share done, from 0 to 1. */
    public double build() {
        if (survey == null) {
            Arrays.fill(buffer, buffered, buffered + PADDING, (byte) '\n');
            readUpTo(buffered);
            file.check();
            pointsAdded = file.batches.isEmpty() ? 0 : file.positions.count;
            survey = new Survey(file);
        } else if (pointsAdded < file.positions.count) {
            pointsAdded = file.addPoints(pointsAdded);
        } else if (surveyed < file.batches.size()) {
            survey.add(file.batches.get(surveyed++));
        } else if (builder == null) {
            builder = new PartBuilder(file, survey);
        } else if (parts.size() < surveyed) {
            parts.add(builder.build(file.batches.get(parts.size())));
        }
        return surveyed == 0 ? 0 : (surveyed + 3.0 * parts.size()) / (4 * file.batches.size());
    }

    /** Finishes whatever {@link #build} has left. */
    public Model model() {
        while (survey == null || builder == null || parts.size() < surveyed) {
            build();
        }
        return new Model(
                List.copyOf(parts), builder.origin, survey.bounds(), file.positions.values, file.positions.count);
    }

    private void readUpTo(int end) {
        scanner.rewind();
        while (scanner.isBefore(end)) {
            file.readStatement(scanner);
        }
        buffered -= end;
        System.arraycopy(buffer, end, buffer, 0, buffered);
    }
}

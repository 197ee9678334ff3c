package dev.clipspace.doctor;

import static org.teavm.jso.webgl.WebGLRenderingContext.ARRAY_BUFFER;
import static org.teavm.jso.webgl.WebGLRenderingContext.FLOAT;
import static org.teavm.jso.webgl.WebGLRenderingContext.STREAM_DRAW;

import dev.clipspace.browser.PlainGl;
import dev.clipspace.browser.Values;
import dev.clipspace.diagnose.Draw;
import dev.clipspace.diagnose.Sample;
import dev.clipspace.diagnose.Vertices;
import dev.clipspace.diagnose.Vertices.Vertex;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.teavm.jso.JSObject;
import org.teavm.jso.typedarrays.Float32Array;
import org.teavm.jso.webgl.WebGLBuffer;
import org.teavm.jso.webgl.WebGLUniformLocation;

/** Reads a draw's true clip-space positions: each vertex is given a slot in a picture, and paints its position there. */
final class Probe {
    /** The largest index that can be given a slot. */
    private static final int LARGEST = 1 << 24;

    /** Indices this close are numbered in one upload. */
    private static final int GAP = 64;

    private static final int RESTART = -1;

    private final Context context;
    private final PlainGl gl;
    private final Draw draw;
    private final Sample sample;

    /** The sampled indices in the order drawn. */
    private final int[] order;

    /** The distinct ones, rising: an index's place here is its slot. */
    private final int[] distinct;

    Probe(Ledger ledger, Snapshot snapshot) {
        context = ledger.context;
        gl = context.gl;
        draw = snapshot.draw;
        sample = draw.sample();
        order = order(ledger.buffers.get(snapshot.bindings.indexBuffer()));
        int[] sorted = order.clone();
        Arrays.sort(sorted);
        int count = 0;
        for (int index : sorted) {
            if (index != RESTART && (count == 0 || sorted[count - 1] != index)) {
                sorted[count++] = index;
            }
        }
        distinct = Arrays.copyOf(sorted, count);
    }

    private int[] order(Buffers.@Nullable Entry indexBuffer) {
        Draw.Indices indices = draw.indices();
        JSObject list = indices == null || indexBuffer == null ? null : indexBuffer.indices(indices.type());
        double restart = indices == null ? -1 : Camera.restart(context, indices.type());
        int[] drawn = new int[sample.starts().size() * sample.length()];
        int next = 0;
        for (int start : sample.starts()) {
            for (int i = start; i < start + sample.length(); i++) {
                double index = indices == null
                        ? (double) draw.first() + i
                        : list == null ? Double.NaN : Values.numberAt(list, draw.first() / indices.type().bytes + i);
                if (index != restart && !(index < LARGEST)) {
                    throw new Unmeasurable();
                }
                drawn[next++] = index == restart ? RESTART : (int) index;
            }
        }
        return drawn;
    }

    /** With the probe's program in use: numbers the vertices, has them drawn as points, and reads them back. */
    Vertices measure(Variant variant, Runnable drawPoints) {
        if (distinct.length == 0) {
            return new Vertices(draw.mode(), List.of(), sample.partial());
        }
        try (Loan loan = new Loan(context)) {
            feed(loan, variant.slot(), distinct[distinct.length - 1] + 1);
            uploadSlots();
            if (sample.instances() > 1) {
                float[] offsets = new float[sample.instances()];
                for (int i = 0; i < offsets.length; i++) {
                    offsets[i] = i * distinct.length;
                }
                feed(loan, variant.instanceSlot(), offsets.length);
                gl.bufferSubData(ARRAY_BUFFER, 0, Float32Array.fromJavaArray(offsets));
                gl.vertexAttribDivisor(variant.instanceSlot(), 1);
            } else {
                Rig.keepConstant(loan, gl, variant.instanceSlot());
                gl.vertexAttrib1f(variant.instanceSlot(), 0);
            }
            WebGLUniformLocation corner = gl.getUniformLocation(variant.program(), "clipspace_corner");
            for (int coordinate = 0; coordinate < 4; coordinate++) {
                gl.uniform2f(corner, coordinate & 1, coordinate >> 1);
                drawPoints.run();
            }
        }
        int rows = distinct.length * sample.instances() / Variant.SIDE + 1;
        return decode(Pixels.read(gl, 0, 2 * Variant.SIDE, 2 * rows));
    }

    private void feed(Loan loan, int location, int floats) {
        WebGLBuffer buffer = gl.createBuffer();
        gl.bindBuffer(ARRAY_BUFFER, buffer);
        gl.bufferData(ARRAY_BUFFER, floats * Float.BYTES, STREAM_DRAW);
        gl.vertexAttribPointer(location, 1, FLOAT, false, 0, 0);
        gl.enableVertexAttribArray(location);
        loan.onClose(() -> {
            gl.disableVertexAttribArray(location);
            gl.deleteBuffer(buffer);
        });
    }

    private void uploadSlots() {
        int from = 0;
        for (int to = 1; to <= distinct.length; to++) {
            if (to == distinct.length || distinct[to] - distinct[to - 1] > GAP) {
                float[] slots = new float[distinct[to - 1] - distinct[from] + 1];
                for (int slot = from; slot < to; slot++) {
                    slots[distinct[slot] - distinct[from]] = slot;
                }
                gl.bufferSubData(ARRAY_BUFFER, distinct[from] * Float.BYTES, Float32Array.fromJavaArray(slots));
                from = to;
            }
        }
    }

    /** Some drivers optimise a test for NaN away and then write zeros, so zeros stand for NaN, and −0 for zero. */
    private static double number(int bits) {
        return bits == 0 ? Double.NaN : bits == Integer.MIN_VALUE ? 0 : Float.intBitsToFloat(bits);
    }

    private Vertices decode(int[] pixels) {
        int row = 2 * Variant.SIDE;
        List<List<Vertex>> runs = new ArrayList<>();
        for (int instance = 0; instance < sample.instances(); instance++) {
            for (int i = 0; i < order.length; i++) {
                if (order[i] == RESTART) {
                    continue;
                }
                if (i % sample.length() == 0 || order[i - 1] == RESTART) {
                    runs.add(new ArrayList<>());
                }
                int slot = instance * distinct.length + Arrays.binarySearch(distinct, order[i]);
                int at = 2 * (slot / Variant.SIDE * row + slot % Variant.SIDE);
                runs.get(runs.size() - 1)
                        .add(new Vertex(
                                order[i],
                                instance,
                                number(pixels[at]),
                                number(pixels[at + 1]),
                                number(pixels[at + row]),
                                number(pixels[at + row + 1])));
            }
        }
        return new Vertices(draw.mode(), runs, sample.partial());
    }
}

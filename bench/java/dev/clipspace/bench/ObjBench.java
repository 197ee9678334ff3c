package dev.clipspace.bench;

import com.google.gson.JsonObject;
import com.microsoft.playwright.CDPSession;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import org.junit.jupiter.api.Test;

/** Reading an OBJ file, against three's OBJLoader and de.javagl:obj. */
class ObjBench extends Bench {
    @Test
    void time() {
        Table table = new Table("Milliseconds a file");
        for (String file : ObjEntries.FILES) {
            for (int triangles : List.of(5000, 500_000)) {
                load(ObjEntries.class, "obj.js");
                table.add(file + ": " + triangles, race(file, triangles, triangles < 100_000 ? 30 : 3, 1e-6), 1);
            }
        }
        table.print();
    }

    /** Garbage is counted too, as far as it is still there when the read returns. */
    @Test
    void memory() {
        Table table = new Table("Bytes of heap a triangle, as the read returns");
        String file = ObjEntries.FILES.get(0);
        for (int triangles : List.of(50_000, 500_000, 1_000_000)) {
            Map<String, Double> bytes = new TreeMap<>();
            for (String library : List.of(Table.OURS, "three")) {
                load(ObjEntries.class, "obj.js");
                page.evaluate(
                        "([file, library, size]) => { window.kept = entries[file][library](size); }",
                        List.of(file, library, triangles));
                CDPSession session = context.newCDPSession(page);
                session.send("HeapProfiler.collectGarbage");
                double before = heapBytes(session);
                page.evaluate("kept.run()");
                bytes.put(library, heapBytes(session) - before);
            }
            table.add(file + ": " + triangles, bytes, 1.0 / triangles);
        }
        table.print();
    }

    private static double heapBytes(CDPSession session) {
        JsonObject usage = session.send("Runtime.getHeapUsage");
        return usage.get("usedSize").getAsDouble()
                + usage.get("backingStorageSize").getAsDouble();
    }
}

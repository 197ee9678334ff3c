package dev.clipspace.bench;

import de.javagl.obj.Obj;
import de.javagl.obj.ObjData;
import de.javagl.obj.ObjUtils;
import dev.clipspace.mesh.Mesh;
import dev.clipspace.mesh.Model;
import dev.clipspace.mesh.ObjReader;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Function;
import org.teavm.jso.JSBody;
import org.teavm.jso.JSFunctor;
import org.teavm.jso.JSObject;
import org.teavm.jso.typedarrays.Int8Array;

/** Our OBJ reader in the page, and the usual Java library compiled the same way. */
public final class ObjEntries {
    static final List<String> FILES = List.of("triangles with UVs and normals", "bare quads");

    @JSFunctor
    private interface SetUp extends JSObject {
        Entries.Job forSize(int triangles);
    }

    private ObjEntries() {}

    public static void main(String[] args) {
        for (String file : FILES) {
            Entries.enter(
                    file, size -> job(file, size, bytes -> ObjReader.read(bytes).parts()));
            enterPeer(file, "de.javagl:obj", size -> job(file, size, ObjEntries::readWithJavagl));
        }
    }

    private static Entries.Job job(String file, int triangles, Function<byte[], List<Model.Part>> reader) {
        byte[] bytes = objFile(file, triangles).copyToJavaArray();
        List<Model.Part> parts = new ArrayList<>();
        Entries.Run run = () -> {
            parts.clear();
            parts.addAll(reader.apply(bytes));
        };
        return Entries.job(run, () -> countAndLastCorner(parts));
    }

    private static float[] countAndLastCorner(List<Model.Part> parts) {
        int triangles = 0;
        for (Model.Part part : parts) {
            triangles += part.mesh().triangleCount();
        }
        Mesh last = parts.get(parts.size() - 1).mesh();
        int at = 3 * last.indices()[last.indices().length - 1];
        return new float[] {triangles, last.positions()[at], last.positions()[at + 1], last.positions()[at + 2]};
    }

    private static List<Model.Part> readWithJavagl(byte[] bytes) {
        try {
            Obj obj = ObjUtils.convertToRenderable(de.javagl.obj.ObjReader.read(new ByteArrayInputStream(bytes)));
            Mesh mesh = new Mesh(
                    ObjData.getVerticesArray(obj),
                    ObjData.getNormalsArray(obj),
                    ObjData.getTexCoordsArray(obj, 2),
                    new float[0],
                    ObjData.getFaceVertexIndicesArray(obj));
            return List.of(new Model.Part(Model.Primitive.TRIANGLES, mesh));
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    @JSBody(
            params = {"file", "triangles"},
            script = "return objFile(file, triangles);")
    private static native Int8Array objFile(String file, int triangles);

    @JSBody(
            params = {"work", "library", "setUp"},
            script = "enter(work, library, setUp);")
    private static native void enterPeer(String work, String library, SetUp setUp);
}

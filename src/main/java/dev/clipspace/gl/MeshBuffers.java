package dev.clipspace.gl;

import static org.teavm.jso.webgl.WebGLRenderingContext.TRIANGLES;

import dev.clipspace.mesh.Mesh;
import org.jspecify.annotations.Nullable;
import org.teavm.jso.webgl.WebGLRenderingContext;

/**
 * A {@link Mesh} on the GPU. Each of its arrays is copied when it is first fed to an attribute. To change between
 * meshes, feed the attributes again before drawing: that allocates nothing.
 */
public final class MeshBuffers implements AutoCloseable {
    private final WebGLRenderingContext gl;
    private final Mesh mesh;
    private final IndexBuffer indices;
    private final @Nullable VertexBuffer[] buffers = new VertexBuffer[4];

    private MeshBuffers(WebGLRenderingContext gl, Mesh mesh) {
        this.gl = gl;
        this.mesh = mesh;
        indices = IndexBuffer.of(gl, mesh.indices());
    }

    /**
     * Copies the indices to the GPU.
     *
     * @throws MissingExtensionException if the mesh needs 32-bit indices and the browser has none
     */
    public static MeshBuffers of(WebGLRenderingContext gl, Mesh mesh) {
        int vertices = mesh.vertexCount();
        for (int index : mesh.indices()) {
            Check.that(index < vertices, "mesh has an index past its last vertex");
        }
        return new MeshBuffers(gl, mesh);
    }

    /** Feeds a {@code vec3} or {@code vec4} attribute. */
    public MeshBuffers feedPositions(int attribute) {
        return feed(0, attribute, mesh.positions(), 3, "mesh must have 3 floats of positions a vertex");
    }

    /** Feeds a {@code vec3} attribute. */
    public MeshBuffers feedNormals(int attribute) {
        return feed(1, attribute, mesh.normals(), 3, "mesh must have 3 floats of normals a vertex");
    }

    /** Feeds a {@code vec2} attribute. */
    public MeshBuffers feedUvs(int attribute) {
        return feed(2, attribute, mesh.uvs(), 2, "mesh must have 2 floats of uvs a vertex");
    }

    /** Feeds a {@code vec3} or {@code vec4} attribute. */
    public MeshBuffers feedColors(int attribute) {
        return feed(3, attribute, mesh.colors(), 3, "mesh must have 3 floats of colors a vertex");
    }

    /** The triangles' indices. */
    public IndexBuffer indices() {
        return indices;
    }

    /** Draws the triangles. */
    public void draw() {
        indices.draw(TRIANGLES);
    }

    /**
     * Draws the triangles once for each instance.
     *
     * @throws MissingExtensionException if the browser has no instancing
     */
    public void drawInstanced(int instances) {
        indices.drawInstanced(TRIANGLES, instances);
    }

    @Override
    public void close() {
        indices.close();
        for (VertexBuffer buffer : buffers) {
            if (buffer != null) {
                buffer.close();
            }
        }
    }

    private MeshBuffers feed(int slot, int attribute, float[] data, int size, String rule) {
        if (attribute >= 0) {
            VertexBuffer buffer = buffers[slot];
            if (buffer == null) {
                Check.that(data.length == size * mesh.vertexCount(), rule);
                buffer = VertexBuffer.of(gl, data);
                buffers[slot] = buffer;
            }
            buffer.feed(attribute, size);
        }
        return this;
    }
}

package dev.clipspace.lessons.scenes;

import static org.teavm.jso.webgl.WebGLRenderingContext.COLOR_BUFFER_BIT;
import static org.teavm.jso.webgl.WebGLRenderingContext.DEPTH_BUFFER_BIT;
import static org.teavm.jso.webgl.WebGLRenderingContext.DEPTH_TEST;

import dev.clipspace.gl.Frame;
import dev.clipspace.gl.Program;
import dev.clipspace.gl.Texture;
import dev.clipspace.gl.Uniform;
import dev.clipspace.lessons.Lesson;
import dev.clipspace.lessons.LessonStage;
import dev.clipspace.lessons.Picture;
import dev.clipspace.lessons.params.Choice;
import dev.clipspace.lessons.params.NumberParam;
import dev.clipspace.lessons.shared.Vec3Param;
import dev.clipspace.math.Mat3;
import dev.clipspace.math.Mat4;
import dev.clipspace.math.Vec3;
import java.util.Optional;
import org.teavm.jso.webgl.WebGLRenderingContext;
import org.teavm.jso.webgl.WebGLUniformLocation;

/** A face is as bright as it faces the light. After an uneven scale, only the normal matrix knows how it faces. */
public final class LitCube extends Lesson {
    private enum Normals {
        NORMAL_MATRIX,
        MODEL_MATRIX
    }

    private final Choice<Normals> normals = params.choice("normals", Normals.NORMAL_MATRIX, Normals.values());
    private final NumberParam angle = params.degrees("angle", 35);
    private final NumberParam sx = params.number("sx", 1.4, 0.1, 2);
    private final NumberParam sy = params.number("sy", 1, 0.1, 2);
    private final NumberParam sz = params.number("sz", 0.6, 0.1, 2);
    private final Vec3Param light = Vec3Param.light(params);
    private final NumberParam ambient = params.number("ambient", 0.2, 0, 1);
    private final Choice<Boolean> textured = params.flag("textured", false);

    public LitCube() {
        super("lit-cube.vert", "lit-cube.frag");
    }

    @Override
    public Frame start(WebGLRenderingContext gl, LessonStage stage) {
        Program program = stage.initShader();
        Faces.feed(gl, program);
        stage.loadImage(Picture.LETTER, image -> Texture.of(gl, image).bind(0));
        Camera camera = new Camera(program, stage);
        WebGLUniformLocation normalMatrix = program.location("u_normalMatrix");
        Uniform toLight = program.uniform("u_toLight");
        Uniform ambientLight = program.uniform("u_ambient");
        Uniform useTexture = program.uniform("u_textured");
        gl.enable(DEPTH_TEST);
        gl.clearColor(0, 0, 0, 1);

        return millis -> {
            // Turned first and stretched second, so the stretch runs across the faces and tilts them.
            Mat4 model = Mat4.scaling(sx.get(), sy.get(), sz.get()).times(Mat4.rotation(angle.radians(), Vec3.Y));
            Mat3 upperLeft = Mat3.of(model);
            // The inverse, transposed. A flattened cube has no inverse.
            Mat3 correct = model.normalMatrix().orElse(upperLeft);
            Mat3 chosen = normals.get() == Normals.NORMAL_MATRIX ? correct : upperLeft;
            gl.uniformMatrix3fv(normalMatrix, false, chosen.toFloats());
            camera.place(model);
            toLight.set(light.get().normalized());
            ambientLight.set(ambient.get());
            useTexture.set(textured.get());
            gl.clear(COLOR_BUFFER_BIT | DEPTH_BUFFER_BIT);
            Faces.draw(gl);
        };
    }

    @Override
    public Optional<Choice<Boolean>> pictureSwitch() {
        return Optional.of(textured);
    }
}

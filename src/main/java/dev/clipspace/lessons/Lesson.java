package dev.clipspace.lessons;

import dev.clipspace.gl.Frame;
import dev.clipspace.lessons.params.Choice;
import dev.clipspace.lessons.params.Params;
import java.util.Optional;
import org.teavm.jso.webgl.WebGLRenderingContext;

/** One program of the course. Making one touches no browser, so the build and the JVM tests can too. */
public abstract class Lesson {
    protected final Params params = new Params();
    private final Shaders shaderFiles;

    /** Names the lesson's two files in {@code src/main/resources/shaders}. */
    protected Lesson(String vertexShader, String fragmentShader) {
        shaderFiles = new Shaders(vertexShader, fragmentShader);
    }

    /** Makes the lesson's resources and returns how to draw. It runs again after an edit or a lost context. */
    public abstract Frame start(WebGLRenderingContext gl, LessonStage stage);

    public final Params params() {
        return params;
    }

    public final Shaders shaderFiles() {
        return shaderFiles;
    }

    /** The flag that has to be on for the lesson's picture to show, if it has one. */
    public Optional<Choice<Boolean>> pictureSwitch() {
        return Optional.empty();
    }
}

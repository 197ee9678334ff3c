package dev.clipspace.lessons;

import dev.clipspace.gl.Program;
import dev.clipspace.gl.Stage;
import dev.clipspace.gl.Timer;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.Function;
import org.teavm.jso.dom.html.HTMLImageElement;
import org.teavm.jso.webgl.WebGLRenderingContext;

/** What one run of a lesson gets from the page, and what it tells the page in return. */
public final class LessonStage {
    /** How an animation advances: the length of one step, and of the stretch worth scrubbing through. */
    public record Pace(double stepMillis, double spanMillis) {}

    private static final int FRAMES_A_SECOND = 60;

    private final WebGLRenderingContext gl;
    private final Stage stage;
    private final Shaders shaders;
    private final Function<Picture, String> pictureUrls;
    private final List<Picture> pictures = new ArrayList<>();
    private Optional<Pace> pace = Optional.empty();
    private List<Factor> product = List.of();
    private boolean timed;

    public LessonStage(WebGLRenderingContext gl, Stage stage, Shaders shaders, Function<Picture, String> pictureUrls) {
        this.gl = gl;
        this.stage = stage;
        this.shaders = shaders;
        this.pictureUrls = pictureUrls;
    }

    /** The number of the frame at a time. It counts 60 a second on any screen, so a link shows the same picture. */
    public static double frameAt(double millis) {
        return Math.floor(millis * FRAMES_A_SECOND / 1000);
    }

    /** The lesson's shaders, with the learner's edits. */
    public Shaders shaders() {
        return shaders;
    }

    /** Compiles, links and uses the lesson's shaders. */
    public Program initShader() {
        return Program.initShader(gl, shaders.vertex(), shaders.fragment());
    }

    /** Draws every {@code millis}. The page's scrubber covers {@code spanMillis}. */
    public void setInterval(int millis, double spanMillis) {
        stage.animate(Timer.setInterval(millis));
        pace = Optional.of(new Pace(millis, spanMillis));
    }

    /** Draws before each refresh of the screen. The page's scrubber covers {@code spanMillis}. */
    public void requestAnimationFrames(double spanMillis) {
        stage.animate(Timer.requestAnimationFrame());
        pace = Optional.of(new Pace(1000.0 / FRAMES_A_SECOND, spanMillis));
    }

    /** Loads a picture into an image element. Nothing is drawn until every picture has arrived. */
    public void loadImage(Picture picture, Consumer<HTMLImageElement> onLoad) {
        pictures.add(picture);
        // A canvas expects premultiplied colours: without this, the see-through parts of a picture would glow.
        gl.pixelStorei(WebGLRenderingContext.UNPACK_PREMULTIPLY_ALPHA_WEBGL, 1);
        stage.loadImage(pictureUrls.apply(picture), onLoad);
    }

    /** Tells the page which matrices make up this frame's transform, as written from left to right. */
    public void showProduct(Factor... factors) {
        product = List.of(factors);
    }

    /** Asks the page to show how long a frame holds the main thread. */
    public void showFrameTime() {
        timed = true;
    }

    public boolean isTimed() {
        return timed;
    }

    public List<Factor> product() {
        return product;
    }

    /** Empty for a still picture. */
    public Optional<Pace> pace() {
        return pace;
    }

    /** The pictures asked for, in order. */
    public List<Picture> pictures() {
        return List.copyOf(pictures);
    }
}

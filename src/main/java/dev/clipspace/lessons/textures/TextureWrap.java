package dev.clipspace.lessons.textures;

import static org.teavm.jso.webgl.WebGLRenderingContext.TEXTURE_2D;
import static org.teavm.jso.webgl.WebGLRenderingContext.TEXTURE_MAG_FILTER;
import static org.teavm.jso.webgl.WebGLRenderingContext.TEXTURE_MIN_FILTER;
import static org.teavm.jso.webgl.WebGLRenderingContext.TEXTURE_WRAP_S;
import static org.teavm.jso.webgl.WebGLRenderingContext.TEXTURE_WRAP_T;

import dev.clipspace.gl.Frame;
import dev.clipspace.gl.Program;
import dev.clipspace.lessons.Lesson;
import dev.clipspace.lessons.LessonStage;
import dev.clipspace.lessons.Picture;
import org.teavm.jso.webgl.WebGLRenderingContext;

/** Coordinates outside 0 to 1: each direction has its own rule for what lies there. */
public final class TextureWrap extends Lesson {
    private final UvQuad quad = new UvQuad(params, -1.5, 1);
    private final Sampling sampling = new Sampling(params);

    public TextureWrap() {
        super("texture.vert", "texture.frag");
    }

    @Override
    public Frame start(WebGLRenderingContext gl, LessonStage stage) {
        Program program = stage.initShader();

        stage.loadImage(Picture.LETTER, image -> {
            sampling.upload(gl, 0, image);
            gl.texParameteri(TEXTURE_2D, TEXTURE_WRAP_S, sampling.wrapS.get().code); // across
            gl.texParameteri(TEXTURE_2D, TEXTURE_WRAP_T, sampling.wrapT.get().code); // up
            // Here a pixel covers more than one texel, so it is the first filter that shows.
            gl.texParameteri(TEXTURE_2D, TEXTURE_MIN_FILTER, sampling.minFilter.get().code);
            gl.texParameteri(TEXTURE_2D, TEXTURE_MAG_FILTER, sampling.magFilter.get().code);
            gl.uniform1i(program.location("u_sampler"), 0);
        });

        return quad.start(gl, program);
    }
}

package dev.clipspace.lessons.textures;

import static org.teavm.jso.webgl.WebGLRenderingContext.RGBA;
import static org.teavm.jso.webgl.WebGLRenderingContext.TEXTURE0;
import static org.teavm.jso.webgl.WebGLRenderingContext.TEXTURE_2D;
import static org.teavm.jso.webgl.WebGLRenderingContext.TEXTURE_MAG_FILTER;
import static org.teavm.jso.webgl.WebGLRenderingContext.TEXTURE_MIN_FILTER;
import static org.teavm.jso.webgl.WebGLRenderingContext.TEXTURE_WRAP_S;
import static org.teavm.jso.webgl.WebGLRenderingContext.TEXTURE_WRAP_T;
import static org.teavm.jso.webgl.WebGLRenderingContext.UNPACK_FLIP_Y_WEBGL;
import static org.teavm.jso.webgl.WebGLRenderingContext.UNSIGNED_BYTE;

import dev.clipspace.gl.Frame;
import dev.clipspace.gl.Program;
import dev.clipspace.lessons.Lesson;
import dev.clipspace.lessons.LessonStage;
import dev.clipspace.lessons.Picture;
import org.teavm.jso.webgl.WebGLRenderingContext;

/** A picture becomes a texture, and each pixel of the square looks up its colour there. */
public final class TextureQuad extends Lesson {
    private final UvQuad quad = new UvQuad(params, 0, 0.5);
    private final Sampling sampling = new Sampling(params);

    public TextureQuad() {
        super("texture.vert", "texture.frag");
    }

    @Override
    public Frame start(WebGLRenderingContext gl, LessonStage stage) {
        Program program = stage.initShader();

        stage.loadImage(Picture.LETTER, image -> {
            // A picture's first row is its top; a texture's first row is v = 0, its bottom.
            gl.pixelStorei(UNPACK_FLIP_Y_WEBGL, sampling.flipY.get() ? 1 : 0);
            gl.activeTexture(TEXTURE0);
            gl.bindTexture(TEXTURE_2D, gl.createTexture());
            gl.texParameteri(TEXTURE_2D, TEXTURE_MIN_FILTER, sampling.minFilter.get().code);
            gl.texParameteri(TEXTURE_2D, TEXTURE_MAG_FILTER, sampling.magFilter.get().code);
            gl.texParameteri(TEXTURE_2D, TEXTURE_WRAP_S, sampling.wrapS.get().code);
            gl.texParameteri(TEXTURE_2D, TEXTURE_WRAP_T, sampling.wrapT.get().code);
            gl.texImage2D(TEXTURE_2D, 0, RGBA, RGBA, UNSIGNED_BYTE, image);
            gl.uniform1i(program.location("u_sampler"), 0); // the unit's number, not the texture
        });

        return quad.start(gl, program);
    }
}

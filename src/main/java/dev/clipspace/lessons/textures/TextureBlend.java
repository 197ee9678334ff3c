package dev.clipspace.lessons.textures;

import static org.teavm.jso.webgl.WebGLRenderingContext.LINEAR;
import static org.teavm.jso.webgl.WebGLRenderingContext.TEXTURE_2D;
import static org.teavm.jso.webgl.WebGLRenderingContext.TEXTURE_MIN_FILTER;

import dev.clipspace.gl.Frame;
import dev.clipspace.gl.Program;
import dev.clipspace.lessons.Lesson;
import dev.clipspace.lessons.LessonStage;
import dev.clipspace.lessons.Picture;
import dev.clipspace.lessons.params.Choice;
import org.teavm.jso.webgl.WebGLRenderingContext;
import org.teavm.jso.webgl.WebGLUniformLocation;

/** Two textures on two units, multiplied in the fragment shader. */
public final class TextureBlend extends Lesson {
    private enum Blend {
        INVERSE,
        MULTIPLY
    }

    private final Choice<Blend> blend = params.choice("blend", Blend.INVERSE, Blend.values());
    private final UvQuad quad = new UvQuad(params, 0, 0.5);
    private final Sampling sampling = new Sampling(params);

    public TextureBlend() {
        super("texture.vert", "texture-blend.frag");
    }

    @Override
    public Frame start(WebGLRenderingContext gl, LessonStage stage) {
        Program program = stage.initShader();
        WebGLUniformLocation inverse = program.location("u_inverse");
        Frame drawQuad = quad.start(gl, program);

        // The pictures may arrive in either order; the first frame waits for both.
        stage.loadImage(Picture.LETTER, image -> {
            sampling.upload(gl, 0, image);
            sampling.configure(gl);
            gl.uniform1i(program.location("u_sampler1"), 0);
        });
        stage.loadImage(Picture.SHAPES, image -> {
            sampling.upload(gl, 1, image);
            // The default filter needs mipmaps, and without them reads black.
            gl.texParameteri(TEXTURE_2D, TEXTURE_MIN_FILTER, LINEAR);
            gl.uniform1i(program.location("u_sampler2"), 1);
        });

        return millis -> {
            gl.uniform1i(inverse, blend.get() == Blend.INVERSE ? 1 : 0);
            drawQuad.draw(millis);
        };
    }
}

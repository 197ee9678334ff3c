package dev.clipspace.lessons;

import dev.clipspace.lessons.animation.SlidingFan;
import dev.clipspace.lessons.animation.SpinningTriangle;
import dev.clipspace.lessons.animation.Trampoline;
import dev.clipspace.lessons.buffers.DrawModes;
import dev.clipspace.lessons.buffers.Interleaved;
import dev.clipspace.lessons.buffers.Quad;
import dev.clipspace.lessons.buffers.Triangle;
import dev.clipspace.lessons.camera.CubeModel;
import dev.clipspace.lessons.camera.CubeOrbit;
import dev.clipspace.lessons.camera.CubeOrtho;
import dev.clipspace.lessons.camera.CubePerspective;
import dev.clipspace.lessons.composition.ComposeMix;
import dev.clipspace.lessons.composition.ComposeUniforms;
import dev.clipspace.lessons.composition.GlMatrix;
import dev.clipspace.lessons.formulas.Rotate2d;
import dev.clipspace.lessons.formulas.RotateCosSinVec2;
import dev.clipspace.lessons.formulas.RotateFormula;
import dev.clipspace.lessons.formulas.RotateInShader;
import dev.clipspace.lessons.formulas.ScaleFactor;
import dev.clipspace.lessons.formulas.ScaleFormula;
import dev.clipspace.lessons.formulas.TranslateFormula;
import dev.clipspace.lessons.matrices.RotateMatrix;
import dev.clipspace.lessons.matrices.ScaleMatrix;
import dev.clipspace.lessons.matrices.TranslateMatrix;
import dev.clipspace.lessons.params.Typed;
import dev.clipspace.lessons.points.FirstPoint;
import dev.clipspace.lessons.points.MovingPoint;
import dev.clipspace.lessons.points.PointAttribute;
import dev.clipspace.lessons.scenes.Blending;
import dev.clipspace.lessons.scenes.IndexedCube;
import dev.clipspace.lessons.scenes.LitCube;
import dev.clipspace.lessons.scenes.Swarm;
import dev.clipspace.lessons.textures.TextureBlend;
import dev.clipspace.lessons.textures.TextureQuad;
import dev.clipspace.lessons.textures.TextureWrap;
import java.util.List;
import java.util.Optional;
import java.util.function.Supplier;

/** Every lesson, in the order taught. This is the one place where a lesson is registered. */
public final class Catalog {
    /** A lesson's place and id, and how to make a new one with every parameter at its default. */
    public record Entry(Chapter chapter, String id, Supplier<Lesson> lesson) {}

    public static final List<Entry> ENTRIES = List.of(
            new Entry(Chapter.POINTS, "first-point", FirstPoint::new),
            new Entry(Chapter.POINTS, "point-attribute", PointAttribute::new),
            new Entry(Chapter.POINTS, "moving-point", MovingPoint::new),
            new Entry(Chapter.BUFFERS, "triangle", Triangle::new),
            new Entry(Chapter.BUFFERS, "quad", Quad::new),
            new Entry(Chapter.BUFFERS, "draw-modes", DrawModes::new),
            new Entry(Chapter.BUFFERS, "interleaved", Interleaved::new),
            new Entry(Chapter.FORMULAS, "translate-formula", TranslateFormula::new),
            new Entry(Chapter.FORMULAS, "rotate-formula", RotateFormula::new),
            new Entry(Chapter.FORMULAS, "rotate-cos-sin-vec2", RotateCosSinVec2::new),
            new Entry(Chapter.FORMULAS, "rotate-2d", Rotate2d::new),
            new Entry(Chapter.FORMULAS, "rotate-in-shader", RotateInShader::new),
            new Entry(Chapter.FORMULAS, "scale-formula", ScaleFormula::new),
            new Entry(Chapter.FORMULAS, "scale-factor", ScaleFactor::new),
            new Entry(Chapter.MATRICES, "translate-matrix", TranslateMatrix::new),
            new Entry(Chapter.MATRICES, "rotate-matrix", RotateMatrix::new),
            new Entry(Chapter.MATRICES, "scale-matrix", ScaleMatrix::new),
            new Entry(Chapter.COMPOSITION, "compose-uniforms", ComposeUniforms::new),
            new Entry(Chapter.COMPOSITION, "compose-mix", ComposeMix::new),
            new Entry(Chapter.COMPOSITION, "gl-matrix", GlMatrix::new),
            new Entry(Chapter.ANIMATION, "spinning-triangle", SpinningTriangle::new),
            new Entry(Chapter.ANIMATION, "trampoline", Trampoline::new),
            new Entry(Chapter.ANIMATION, "sliding-fan", SlidingFan::new),
            new Entry(Chapter.CAMERA, "cube-ortho", CubeOrtho::new),
            new Entry(Chapter.CAMERA, "cube-perspective", CubePerspective::new),
            new Entry(Chapter.CAMERA, "cube-model", CubeModel::new),
            new Entry(Chapter.CAMERA, "cube-orbit", CubeOrbit::new),
            new Entry(Chapter.TEXTURES, "texture-quad", TextureQuad::new),
            new Entry(Chapter.TEXTURES, "texture-wrap", TextureWrap::new),
            new Entry(Chapter.TEXTURES, "texture-blend", TextureBlend::new),
            new Entry(Chapter.SCENES, "indexed-cube", IndexedCube::new),
            new Entry(Chapter.SCENES, "lit-cube", LitCube::new),
            new Entry(Chapter.SCENES, "blending", Blending::new),
            new Entry(Chapter.SCENES, "swarm", Swarm::new));

    private Catalog() {}

    public static Optional<Entry> find(String id) {
        for (Entry entry : ENTRIES) {
            if (Typed.sameWord(entry.id(), id)) {
                return Optional.of(entry);
            }
        }
        return Optional.empty();
    }
}

package dev.clipspace.diagnose;

import dev.clipspace.diagnose.Lab.Stage;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Predicate;

/** Follows a draw down the pipeline to the stage where it vanishes, then back to the input that is at fault. */
public final class Verdict {
    /** A background that no shader is likely to paint. */
    private static final Color UNLIKELY = new Color(37, 113, 201, 77);

    private static final List<String> AS_DRAWN = List.of();
    private static final List<Stage> COVERAGE = List.of(Stage.CULL, Stage.SCISSOR);
    private static final List<Stage> SHADED = with(COVERAGE, Stage.SHADER);
    private static final List<Stage> BLENDED = with(SHADED, Stage.BLEND);
    private static final List<Stage> WRITTEN = with(BLENDED, Stage.COLOR_MASK);

    /** The most forgotten inputs that are tried one by one. */
    private static final int SUSPECTS = 8;

    private final Draw draw;
    private final Pipeline pipeline;
    private final Surface surface;
    private final Lab lab;
    private final boolean buffersWritten;

    private Verdict(Draw draw, Surface surface, boolean buffersWritten, Lab lab) {
        this.draw = draw;
        this.pipeline = draw.pipeline();
        this.surface = surface;
        this.buffersWritten = buffersWritten;
        this.lab = lab;
    }

    /**
     * Why a draw shows nothing, root cause first; empty if by all measures it shows something.
     *
     * @param buffersWritten whether the draw is known to show nothing, and earlier ones may have left depth or stencil
     *     values that the lab does not have
     */
    public static List<Finding> of(Draw draw, Surface surface, boolean buffersWritten, Lab lab) {
        Verdict verdict = new Verdict(draw, surface, buffersWritten, lab);
        List<Finding> findings = verdict.fromState();
        if (findings.isEmpty()) {
            for (Finding finding : verdict.measured()) {
                findings.add(finding.sampledIf(draw.sample().partial()));
            }
        }
        return findings;
    }

    private List<Finding> fromState() {
        List<Finding> findings = new ArrayList<>();
        if (draw.count() < draw.mode().corners) {
            findings.add(Cause.TOO_FEW_VERTICES.error(
                    draw.call(), Numbers.of(draw.count()), draw.mode().name(), Numbers.of(draw.mode().corners)));
        } else if (draw.instances() == 0) {
            findings.add(Cause.NO_INSTANCES.error(draw.call()));
        }
        if (!pipeline.viewport().overlaps(surface.width(), surface.height())) {
            findings.add(emptyViewport());
        }
        if (!pipeline.rasterizes()) {
            findings.add(Cause.RASTERIZER_DISCARD.error());
        }
        if (!draw.offscreen() && !pipeline.hasDrawBuffer()) {
            findings.add(Cause.NO_DRAW_BUFFER.error());
        }
        if (!draw.offscreen() && !pipeline.colorMask().contains(true)) {
            findings.add(colorMasked());
        }
        return findings;
    }

    private List<Finding> measured() {
        if (!covers(COVERAGE)) {
            return covers(List.of()) ? List.of(cutAway()) : geometry();
        }
        if (draw.offscreen()) {
            return List.of();
        }
        Color shaded = lab.paint(SHADED, UNLIKELY, AS_DRAWN);
        if (shaded == null) {
            return behindColor(Cause.DISCARDED.error());
        }
        if (!shows(WRITTEN, AS_DRAWN)) {
            return shows(BLENDED, AS_DRAWN) ? List.of(colorMasked()) : behindColor(unseenColor(shaded));
        }
        return rejected();
    }

    private Finding cutAway() {
        Pipeline.Cull cull = pipeline.cull();
        Box scissor = pipeline.scissor();
        if (scissor != null && (cull == null || covers(List.of(Stage.CULL)))) {
            return Cause.SCISSORED.error(scissor.text());
        }
        if (cull == null || cull.face().equals("FRONT_AND_BACK")) {
            return Cause.CULLED_BOTH.error();
        }
        return cull.face().equals("BACK") == cull.frontFace().equals("CCW")
                ? Cause.CULLED_CLOCKWISE.error()
                : Cause.CULLED_ANTICLOCKWISE.error(cull.frontFace(), cull.face());
    }

    private List<Finding> geometry() {
        if (!draw.vertexShader().contains("gl_Position")) {
            return List.of(Cause.NO_POSITION.error());
        }
        Vertices vertices = lab.vertices(AS_DRAWN);
        Finding symptom = Geometry.explain(vertices);
        Finding wrongType = Inputs.wrongType(draw);
        if (wrongType != null) {
            return List.of(wrongType);
        }
        if (symptom.code() == Code.NOT_FINITE) {
            Finding input = Inputs.uniformNotFinite(draw);
            input = input != null ? input : Inputs.nanInData(draw);
            if (input != null) {
                return List.of(input);
            }
        }
        if (symptom.cause() == Cause.TOO_SMALL && !fitsCanvas(pipeline.viewport())) {
            return List.of(emptyViewport());
        }
        if (!isDegenerate(symptom)) {
            return List.of(symptom);
        }
        List<Finding> roots = forgottenPositions(vertices);
        if (roots.isEmpty() && draw.vertexShader().contains("sampler")) {
            roots = Inputs.incompleteTextures(draw);
        }
        return roots.isEmpty() ? List.of(symptom) : roots;
    }

    private boolean fitsCanvas(Box box) {
        return Math.min(box.width(), box.height()) > 2
                && box.x() >= 0
                && box.y() >= 0
                && box.x() + box.width() <= surface.width()
                && box.y() + box.height() <= surface.height();
    }

    /** Whether it is what zeros in place of real values would cause. */
    private static boolean isDegenerate(Finding symptom) {
        return symptom.cause() == Cause.ONE_POINT
                || symptom.cause() == Cause.NO_AREA
                || symptom.cause() == Cause.W_IS_ZERO
                || symptom.cause() == Cause.NOT_FINITE;
    }

    private List<Finding> forgottenPositions(Vertices asDrawn) {
        List<String> forgotten = Inputs.forgotten(draw);
        if (forgotten.isEmpty()) {
            return List.of();
        }
        Vertices nudged = lab.vertices(forgotten);
        Cause symptom = Geometry.explain(asDrawn).cause();
        List<Finding> roots = new ArrayList<>();
        if (Geometry.explain(nudged).cause() != symptom) {
            roots.addAll(needed(
                    forgotten, others -> Geometry.explain(lab.vertices(others)).cause() == symptom));
        }
        // One value for every vertex never gives a shape, so an attribute is at fault if it moves them at all.
        for (Finding mover : needed(forgotten, others -> !lab.vertices(others).matches(nudged))) {
            if (mover.code() == Code.ATTRIBUTE_DISABLED && Geometry.isOnePoint(nudged) && roots.isEmpty()) {
                roots.add(mover);
            }
        }
        return roots;
    }

    /** Blames each suspect without whose nudge the test holds. */
    private List<Finding> needed(List<String> suspects, Predicate<List<String>> holdsWithOnly) {
        List<Finding> blamed = new ArrayList<>();
        for (int i = 0; i < Math.min(suspects.size(), SUSPECTS); i++) {
            List<String> others = new ArrayList<>(suspects);
            String suspect = others.remove(i);
            if (holdsWithOnly.test(others)) {
                blamed.add(Inputs.blame(draw, suspect));
            }
        }
        return blamed;
    }

    private Finding unseenColor(Color shaded) {
        String blend = pipeline.blend();
        if (shaded.alpha() == 0 && (blend != null || surface.hasAlpha())) {
            return Cause.TRANSPARENT.error(shaded.text());
        }
        return blend != null && shows(SHADED, AS_DRAWN)
                ? Cause.BLENDED_AWAY.error(
                        shaded.text(), blend, surface.background().text())
                : Cause.SAME_AS_BACKGROUND.error(
                        shaded.text(), surface.background().text());
    }

    /** The input that makes the colour what it is, or else the symptom itself. */
    private List<Finding> behindColor(Finding symptom) {
        List<Finding> roots = Inputs.incompleteTextures(draw);
        List<String> forgotten = Inputs.forgotten(draw);
        if (roots.isEmpty() && !forgotten.isEmpty() && shows(WRITTEN, forgotten)) {
            roots = needed(forgotten, others -> !shows(WRITTEN, others));
            // Where any one of them would do, all are named.
            roots = roots.isEmpty() ? needed(forgotten, others -> shows(WRITTEN, without(forgotten, others))) : roots;
            // Zero may be the very value that the page wants, so the symptom stands beside them.
            roots.add(symptom);
        }
        Finding wrongType = Inputs.wrongType(draw);
        if (roots.isEmpty() && wrongType != null) {
            return List.of(wrongType, symptom);
        }
        return roots.isEmpty() ? List.of(symptom) : roots;
    }

    private List<Finding> rejected() {
        Pipeline.Stencil stencil = pipeline.stencil();
        Pipeline.Depth depth = pipeline.depth();
        if (stencil != null
                && (stencil.function().equals("NEVER")
                        || (!stencil.function().equals("ALWAYS")
                                && (depth == null || !buffersWritten)
                                && !shows(with(WRITTEN, Stage.STENCIL), AS_DRAWN)))) {
            return List.of(stencilRejected(stencil));
        }
        if (depth != null && !shows(with(WRITTEN, Stage.DEPTH), AS_DRAWN)) {
            String depths = Geometry.depths(lab.vertices(AS_DRAWN));
            return List.of(
                    depths.equals("1")
                                    && depth.cleared() == 1
                                    && depth.function().equals("LESS")
                            ? Cause.DEPTH_AT_FAR_PLANE.error()
                            : Cause.DEPTH_REJECTED.error(depths, depth.function(), Numbers.of(depth.cleared())));
        }
        if (buffersWritten && stencil != null && !stencil.function().equals("ALWAYS")) {
            return List.of(stencilRejected(stencil));
        }
        return buffersWritten && depth != null ? List.of(Cause.DEPTH_HIDDEN.error(depth.function())) : List.of();
    }

    private static Finding stencilRejected(Pipeline.Stencil stencil) {
        return Cause.STENCIL_REJECTED.error(stencil.function(), Numbers.of(stencil.reference()));
    }

    private Finding emptyViewport() {
        return Cause.EMPTY_VIEWPORT.error(
                pipeline.viewport().text(), Numbers.of(surface.width()), Numbers.of(surface.height()));
    }

    private Finding colorMasked() {
        List<String> channels = new ArrayList<>();
        for (boolean written : pipeline.colorMask()) {
            channels.add(written ? "true" : "false");
        }
        return Cause.COLOR_MASKED.error("(" + String.join(", ", channels) + ")");
    }

    private boolean covers(List<Stage> stages) {
        return lab.paint(stages, UNLIKELY, AS_DRAWN) != null;
    }

    private boolean shows(List<Stage> stages, List<String> nudged) {
        return lab.paint(stages, surface.background(), nudged) != null;
    }

    private static List<Stage> with(List<Stage> stages, Stage next) {
        List<Stage> longer = new ArrayList<>(stages);
        longer.add(next);
        return longer;
    }

    private static List<String> without(List<String> names, List<String> unwanted) {
        List<String> rest = new ArrayList<>(names);
        rest.removeAll(unwanted);
        return rest;
    }
}

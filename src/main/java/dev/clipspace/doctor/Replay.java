package dev.clipspace.doctor;

import static org.teavm.jso.webgl.WebGLRenderingContext.COLOR_BUFFER_BIT;
import static org.teavm.jso.webgl.WebGLRenderingContext.DEPTH_BUFFER_BIT;
import static org.teavm.jso.webgl.WebGLRenderingContext.STENCIL_BUFFER_BIT;

import dev.clipspace.browser.PlainGl;
import dev.clipspace.diagnose.Attribute;
import dev.clipspace.diagnose.Color;
import dev.clipspace.diagnose.Draw;
import dev.clipspace.diagnose.Lab;
import dev.clipspace.diagnose.Mode;
import dev.clipspace.diagnose.Pipeline;
import dev.clipspace.diagnose.Sample;
import dev.clipspace.diagnose.Surface;
import dev.clipspace.diagnose.Uniform;
import dev.clipspace.diagnose.Vertices;
import dev.clipspace.doctor.Snapshot.Block;
import dev.clipspace.doctor.Snapshot.Source;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.teavm.jso.webgl.WebGLProgram;

/** Runs a snapshot again, with programs of the doctor's own. Nothing is set up until the first experiment. */
final class Replay implements Lab, AutoCloseable {
    private final Ledger ledger;
    private final Context context;
    private final PlainGl gl;
    private final Snapshot snapshot;
    private final Draw draw;
    private final Surface surface;
    private @Nullable Rig rig;
    private @Nullable Vertices asDrawn;

    /** The surface is null where only vertices are asked for. */
    Replay(Ledger ledger, Snapshot snapshot, @Nullable Surface surface) {
        this.ledger = ledger;
        this.snapshot = snapshot;
        this.surface = surface != null ? surface : new Surface(1, 1, Color.CLEAR, true);
        context = ledger.context;
        gl = context.gl;
        draw = snapshot.draw;
    }

    @Override
    public @Nullable Color paint(List<Stage> stages, Color background, List<String> nudged) {
        Loan loan = loan();
        Pipeline pipeline = draw.pipeline();
        use(
                ledger.programs.variant(
                        snapshot.linked, stages.contains(Stage.SHADER) ? Variant.Kind.COPY : Variant.Kind.WHITE),
                nudged);
        clear(background);
        snapshot.state.forEach(value -> loan.set(value.setting(), value.numbers()));
        enable(Setting.CULLS, stages.contains(Stage.CULL) && pipeline.cull() != null);
        enable(Setting.SCISSORS, stages.contains(Stage.SCISSOR) && pipeline.scissor() != null);
        enable(Setting.TESTS_STENCIL, stages.contains(Stage.STENCIL) && pipeline.stencil() != null);
        enable(Setting.TESTS_DEPTH, stages.contains(Stage.DEPTH) && pipeline.depth() != null);
        enable(Setting.BLENDS, stages.contains(Stage.BLEND) && pipeline.blend() != null);
        if (!stages.contains(Stage.COLOR_MASK)) {
            loan.set(Setting.COLOR_MASK, 1, 1, 1, 1);
        }
        submit(draw.mode());
        Color changed = Pixels.other(
                gl, surface.width(), surface.height(), background, surface.hasAlpha() ? Pixels.ALL : Pixels.NO_ALPHA);
        check();
        return changed;
    }

    @Override
    public Vertices vertices(List<String> nudged) {
        if (nudged.isEmpty() && asDrawn != null) {
            return asDrawn;
        }
        Loan loan = loan();
        Variant variant = ledger.programs.variant(snapshot.linked, Variant.Kind.PROBE);
        Probe probe = new Probe(ledger, snapshot);
        use(variant, nudged);
        clear(Color.CLEAR);
        loan.set(Setting.BOX, 0, 0, 2 * Variant.SIDE, 2 * Variant.SIDE);
        Vertices vertices = probe.measure(variant, () -> submit(Mode.POINTS));
        check();
        asDrawn = nudged.isEmpty() ? vertices : asDrawn;
        return vertices;
    }

    @Override
    public void close() {
        if (rig != null) {
            rig.close();
        }
    }

    private Loan loan() {
        if (rig == null) {
            rig = new Rig(ledger, snapshot, surface.width(), surface.height());
        }
        return rig.loan;
    }

    private void use(Variant variant, List<String> nudged) {
        WebGLProgram program = variant.program();
        gl.useProgram(program);
        for (Uniform uniform : draw.uniforms()) {
            PlainGl.Binding.uniform(
                    gl,
                    uniform.type().setter(),
                    gl.getUniformLocation(program, uniform.name()),
                    uniform.type().isMatrix(),
                    nudged.contains(uniform.name()) ? uniform.nudged() : uniform.values());
        }
        for (Block block : snapshot.bindings.blocks()) {
            int index = gl.getUniformBlockIndex(program, block.name());
            // INVALID_INDEX arrives as an unsigned number.
            if ((index | 0) >= 0) {
                gl.uniformBlockBinding(program, index, block.binding());
            }
        }
        for (Source source : snapshot.bindings.sources()) {
            Attribute attribute = source.attribute();
            if (attribute.pointer() == null && !source.integer()) {
                Rig.setConstant(
                        gl,
                        "4f",
                        attribute.location(),
                        nudged.contains(attribute.name()) ? new double[] {0.6, 0.7, 0.8, 1} : attribute.constant());
            }
        }
    }

    /** Leaves every stage off. */
    private void clear(Color color) {
        Loan loan = loan();
        for (Setting stage :
                List.of(Setting.CULLS, Setting.SCISSORS, Setting.TESTS_STENCIL, Setting.TESTS_DEPTH, Setting.BLENDS)) {
            enable(stage, false);
        }
        loan.set(Setting.COLOR_MASK, 1, 1, 1, 1);
        loan.set(
                Setting.CLEAR_COLOR,
                color.red() / 255.0,
                color.green() / 255.0,
                color.blue() / 255.0,
                color.alpha() / 255.0);
        Pipeline.Depth depth = draw.pipeline().depth();
        if (depth != null) {
            loan.set(Setting.DEPTH_MASK, 1);
            loan.set(Setting.CLEAR_DEPTH, depth.cleared());
        }
        if (draw.pipeline().stencil() != null) {
            loan.set(Setting.FRONT_STENCIL_MASK, 255);
            loan.set(Setting.BACK_STENCIL_MASK, 255);
            loan.set(Setting.CLEAR_STENCIL, snapshot.clearedStencil);
        }
        gl.clear(COLOR_BUFFER_BIT | DEPTH_BUFFER_BIT | STENCIL_BUFFER_BIT);
    }

    private void enable(Setting toggle, boolean on) {
        loan().set(toggle, on ? 1 : 0);
    }

    private void submit(Mode mode) {
        Sample sample = draw.sample();
        Draw.Indices indices = draw.indices();
        for (int start : sample.starts()) {
            int first = draw.first() + start * (indices == null ? 1 : indices.type().bytes);
            if (indices == null && sample.instances() == 1) {
                gl.drawArrays(mode.constant, first, sample.length());
            } else if (indices == null) {
                gl.drawArraysInstanced(mode.constant, first, sample.length(), sample.instances());
            } else if (sample.instances() == 1) {
                gl.drawElements(mode.constant, sample.length(), indices.type().constant, first);
            } else {
                gl.drawElementsInstanced(
                        mode.constant, sample.length(), indices.type().constant, first, sample.instances());
            }
        }
    }

    private void check() {
        if (context.dropErrors()) {
            throw new Unmeasurable();
        }
    }
}

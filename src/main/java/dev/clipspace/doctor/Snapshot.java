package dev.clipspace.doctor;

import dev.clipspace.browser.Values;
import dev.clipspace.diagnose.Attribute;
import dev.clipspace.diagnose.Box;
import dev.clipspace.diagnose.Color;
import dev.clipspace.diagnose.Draw;
import dev.clipspace.diagnose.Finding;
import dev.clipspace.diagnose.Frame;
import dev.clipspace.diagnose.Surface;
import dev.clipspace.diagnose.Suspicions;
import dev.clipspace.diagnose.Verdict;
import dev.clipspace.diagnose.Vertices;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.teavm.jso.JSObject;

/** A draw as the rules see it, with the GL objects and state that it takes to run it again. */
final class Snapshot {
    /** An enabled attribute's buffer. */
    record Source(Attribute attribute, @Nullable JSObject buffer, boolean normalized, boolean integer) {}

    record BoundTexture(
            int unit,
            int target,
            @Nullable JSObject texture,
            @Nullable JSObject sampler) {}

    /** A uniform block's buffer; a size of 0 means all of it. */
    record Block(String name, int binding, @Nullable JSObject buffer, int start, int size) {}

    /** What the draw read besides plain numbers. */
    record Bindings(
            List<Source> sources,
            List<BoundTexture> textures,
            List<Block> blocks,
            @Nullable JSObject indexBuffer) {}

    final Draw draw;
    final Linked linked;
    final Bindings bindings;
    final List<Setting.Value> state;
    final int clearedStencil;

    boolean failed;

    /** Whether something that it read has changed since, so that it cannot be run again. */
    boolean stale;

    /** Whether earlier draws may have left depth or stencil values in its way. */
    boolean afterOthers;

    @Nullable
    List<Finding> verdict;

    @Nullable
    List<Finding> suspicions;

    @Nullable
    Vertices vertices;

    Snapshot(Draw draw, Linked linked, Bindings bindings, List<Setting.Value> state, int clearedStencil) {
        this.draw = draw;
        this.linked = linked;
        this.bindings = bindings;
        this.state = state;
        this.clearedStencil = clearedStencil;
    }

    /**
     * Makes the measurements that are still missing.
     *
     * @param blankCanvas null unless it is asked why the draw shows nothing
     */
    void measure(Ledger ledger, @Nullable Surface blankCanvas, boolean wantsSuspicions, boolean wantsVertices) {
        Box box = draw.pipeline().viewport();
        Surface target = blankCanvas == null || !draw.offscreen()
                ? blankCanvas
                : new Surface(
                        Math.max(1, box.x() + box.width()), Math.max(1, box.y() + box.height()), Color.CLEAR, true);
        if (stale || failed) {
            return;
        }
        try (Replay replay = new Replay(ledger, this, target)) {
            if (target != null && verdict == null) {
                verdict = Verdict.of(draw, target, afterOthers, replay);
            }
            if (wantsSuspicions && suspicions == null) {
                suspicions = Suspicions.of(draw, replay);
            }
            if (wantsVertices && vertices == null && !draw.offscreen()) {
                vertices = replay.vertices(List.of());
            }
        } catch (Unmeasurable e) {
            stale = true;
        }
    }

    Frame.Examined examined() {
        return new Frame.Examined(
                draw, verdict == null ? List.of() : verdict, suspicions == null ? List.of() : suspicions);
    }

    boolean uses(JSObject object) {
        boolean used = Values.same(object, linked.program) || Values.same(object, bindings.indexBuffer);
        for (Source source : bindings.sources) {
            used |= Values.same(object, source.buffer);
        }
        for (BoundTexture bound : bindings.textures) {
            used |= Values.same(object, bound.texture) || Values.same(object, bound.sampler);
        }
        for (Block block : bindings.blocks) {
            used |= Values.same(object, block.buffer);
        }
        return used;
    }
}

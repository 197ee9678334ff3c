package dev.clipspace.doctor;

import dev.clipspace.browser.Values;
import dev.clipspace.diagnose.Attribute;
import dev.clipspace.diagnose.Draw;
import dev.clipspace.diagnose.Finding;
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

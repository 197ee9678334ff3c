package dev.clipspace.lessons.params;

import java.util.Optional;

/** One value that a learner can change. Its control, its place in the address and its checks derive from this. */
public abstract sealed class Param permits NumberParam, Choice {
    private final String name;

    Param(String name) {
        this.name = name;
    }

    public final String name() {
        return name;
    }

    public abstract boolean isDefault();

    abstract void reset();

    /** Takes the value, or says why not and keeps the old one. */
    abstract Optional<Refusal> read(String text);
}

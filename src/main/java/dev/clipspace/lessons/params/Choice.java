package dev.clipspace.lessons.params;

import java.util.List;
import java.util.Optional;

/** One of a few named values. */
public final class Choice<T> extends Param {
    private final List<T> values;
    private final List<String> options;
    private final int initial;
    private int index;

    Choice(String name, T initial, List<T> values, List<String> options) {
        super(name);
        this.values = values;
        this.options = options;
        this.initial = values.indexOf(initial);
        index = this.initial;
    }

    public T get() {
        return values.get(index);
    }

    /** The values as an address spells them. */
    public List<String> options() {
        return options;
    }

    public String option() {
        return options.get(index);
    }

    public boolean isFlag() {
        return get() instanceof Boolean;
    }

    @Override
    public boolean isDefault() {
        return index == initial;
    }

    @Override
    void reset() {
        index = initial;
    }

    @Override
    Optional<Refusal> read(String text) {
        for (int i = 0; i < options.size(); i++) {
            if (Typed.sameWord(text, options.get(i)) || (isFlag() && text.trim().equals(String.valueOf(i)))) {
                index = i;
                return Optional.empty();
            }
        }
        return Optional.of(Refusal.of(name(), Rule.ONE_OF, String.join(", ", options)));
    }
}

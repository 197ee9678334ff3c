package dev.clipspace.lessons.params;

import dev.clipspace.lessons.params.NumberParam.Slider;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.function.BooleanSupplier;
import java.util.function.Function;

/** A lesson's parameters, in the order declared, and the rules between them. */
public final class Params {
    private record Constraint(BooleanSupplier holds, Refusal otherwise) {}

    private final List<Param> all = new ArrayList<>();
    private final List<Param> readInSetUp = new ArrayList<>();
    private final List<Constraint> constraints = new ArrayList<>();
    private Map<String, String> accepted = Map.of();

    /** A number whose slider runs from {@code min} to {@code max}. */
    public NumberParam number(String name, double initial, double min, double max) {
        double span = max - min;
        double step = span <= 0.1 ? 0.0001 : span <= 10 ? 0.01 : span <= 120 ? 0.1 : 1;
        return add(new NumberParam(name, initial, new Slider(min, max, step)));
    }

    public NumberParam degrees(String name, double initial) {
        return number(name, initial, -180, 180);
    }

    /** A whole number that has a meaning only from {@code min} to {@code max}. */
    public NumberParam whole(String name, int initial, int min, int max) {
        return add(new NumberParam(name, initial, new Slider(min, max, 1)))
                .only(
                        number -> number == Math.rint(number) && number >= min && number <= max,
                        Rule.WHOLE_IN_RANGE,
                        String.valueOf(min),
                        String.valueOf(max));
    }

    public Choice<Boolean> flag(String name, boolean initial) {
        return add(new Choice<>(name, initial, List.of(false, true), List.of("false", "true")));
    }

    /** A choice spelt in camel case: {@code FROM_ROTATION} is {@code fromRotation}. */
    public <E extends Enum<E>> Choice<E> choice(String name, E initial, E[] values) {
        return enumerated(name, initial, values, Params::camelCase);
    }

    /** A choice spelt as GL spells its constants. */
    public <E extends Enum<E>> Choice<E> constant(String name, E initial, E[] values) {
        return enumerated(name, initial, values, Function.identity());
    }

    /** Marks a parameter that {@code start} reads, rather than the frame: changing it starts the lesson again. */
    public <P extends Param> P inSetUp(P param) {
        readInSetUp.add(param);
        return param;
    }

    public void requireDifferent(NumberParam a, NumberParam b) {
        require(() -> a.get() != b.get(), Rule.DIFFERENT, List.of(a.name(), b.name()));
    }

    public void requireLess(NumberParam a, NumberParam b) {
        require(() -> a.get() < b.get(), Rule.LESS, List.of(a.name(), b.name()));
    }

    public void requireNotAllZero(NumberParam x, NumberParam y, NumberParam z) {
        List<String> names = List.of(x.name(), y.name(), z.name());
        require(() -> x.get() != 0 || y.get() != 0 || z.get() != 0, Rule.NOT_ALL_ZERO, names);
    }

    public void requireSumAtMost(int most, NumberParam a, NumberParam b) {
        require(() -> a.get() + b.get() <= most, Rule.SUM_AT_MOST, List.of(a.name(), b.name()), String.valueOf(most));
    }

    public List<Param> all() {
        return Collections.unmodifiableList(all);
    }

    public List<Param> readInSetUp() {
        return Collections.unmodifiableList(readInSetUp);
    }

    /** The texts that belong to a parameter, under its own spelling. Others, such as trackers, are left out. */
    public Map<String, String> pick(Map<String, String> texts) {
        Map<String, String> picked = new HashMap<>();
        texts.forEach((key, text) -> {
            for (Param param : all) {
                if (Typed.sameWord(key, param.name())) {
                    picked.put(param.name(), text);
                }
            }
        });
        return picked;
    }

    /** Sets every parameter from its text, or to its default if it has none. On a refusal nothing changes. */
    public Optional<Refusal> set(Map<String, String> texts) {
        Map<String, String> picked = pick(texts);
        Optional<Refusal> refusal = read(picked);
        if (refusal.isPresent()) {
            read(accepted);
        } else {
            accepted = picked;
        }
        return refusal;
    }

    private Optional<Refusal> read(Map<String, String> texts) {
        for (Param param : all) {
            param.reset();
            Optional<Refusal> refusal =
                    Optional.ofNullable(texts.get(param.name())).flatMap(param::read);
            if (refusal.isPresent()) {
                return refusal;
            }
        }
        for (Constraint constraint : constraints) {
            if (!constraint.holds().getAsBoolean()) {
                return Optional.of(constraint.otherwise());
            }
        }
        return Optional.empty();
    }

    private void require(BooleanSupplier holds, Rule rule, List<String> names, String... details) {
        constraints.add(new Constraint(holds, new Refusal(names, rule, List.of(details))));
    }

    private <E extends Enum<E>> Choice<E> enumerated(
            String name, E initial, E[] values, Function<String, String> spelling) {
        List<String> options = new ArrayList<>();
        for (E value : values) {
            options.add(spelling.apply(value.name()));
        }
        return add(new Choice<>(name, initial, List.of(values), options));
    }

    private <P extends Param> P add(P param) {
        all.add(param);
        return param;
    }

    private static String camelCase(String constant) {
        int gap = constant.indexOf('_');
        return gap < 0
                ? constant.toLowerCase(Locale.ROOT)
                : camelCase(constant.substring(0, gap))
                        + constant.charAt(gap + 1)
                        + camelCase(constant.substring(gap + 2));
    }
}

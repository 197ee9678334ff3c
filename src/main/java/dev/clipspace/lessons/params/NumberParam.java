package dev.clipspace.lessons.params;

import java.util.Optional;
import java.util.function.DoublePredicate;

/** A number. Its {@link Slider} is a convenience: any value with a meaning can be typed. */
public final class NumberParam extends Param {
    /** The range and step of the control. */
    public record Slider(double min, double max, double step) {}

    private final double initial;
    private final Slider slider;
    private DoublePredicate meaningful = any -> true;
    private Optional<Refusal> otherwise = Optional.empty();
    private double value;

    NumberParam(String name, double initial, Slider slider) {
        super(name);
        this.initial = initial;
        this.slider = slider;
        value = initial;
    }

    public double get() {
        return value;
    }

    public float asFloat() {
        return (float) value;
    }

    public int asInt() {
        return (int) value;
    }

    /** The value, which is in degrees, as radians. */
    public double radians() {
        return Math.toRadians(value);
    }

    public Slider slider() {
        return slider;
    }

    public NumberParam positive() {
        return only(number -> number > 0, Rule.POSITIVE);
    }

    public NumberParam notNegative() {
        return only(number -> number >= 0, Rule.NOT_NEGATIVE);
    }

    public NumberParam only(DoublePredicate meaningful, Rule rule, String... details) {
        this.meaningful = meaningful;
        otherwise = Optional.of(Refusal.of(name(), rule, details));
        return this;
    }

    @Override
    public boolean isDefault() {
        return value == initial;
    }

    @Override
    void reset() {
        value = initial;
    }

    @Override
    Optional<Refusal> read(String text) {
        double number = Typed.number(text);
        if (Double.isNaN(number)) {
            return Optional.of(
                    Refusal.of(name(), Typed.hasAmbiguousComma(text) ? Rule.UNAMBIGUOUS_COMMA : Rule.NUMBER));
        }
        if (Math.abs(number) > Float.MAX_VALUE || (number != 0 && Math.abs(number) < Float.MIN_VALUE)) {
            return Optional.of(Refusal.of(name(), Rule.FITS_A_FLOAT));
        }
        if (!meaningful.test(number)) {
            return otherwise;
        }
        value = number;
        return Optional.empty();
    }
}

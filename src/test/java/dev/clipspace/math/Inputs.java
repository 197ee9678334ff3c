package dev.clipspace.math;

import net.jqwik.api.Arbitraries;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.Combinators;
import net.jqwik.api.Provide;
import net.jqwik.api.domains.DomainContextBase;

/** Ordinary values of each type, for properties. */
class Inputs extends DomainContextBase {
    @Provide
    Arbitrary<Double> numbers() {
        return Arbitraries.doubles().between(-3, 3).ofScale(4).withoutEdgeCases();
    }

    /** Never close to zero, so that each is a direction and a scale too. */
    @Provide
    Arbitrary<Vec3> vectors() {
        Arbitrary<Double> part = numbers().map(x -> x + Math.copySign(0.25, x));
        return Combinators.combine(part, part, part).as(Vec3::new);
    }

    @Provide
    Arbitrary<Quat> turns() {
        return Combinators.combine(numbers(), vectors()).as(Quat::rotation);
    }

    @Provide
    Arbitrary<Trs> poses() {
        return Combinators.combine(vectors(), turns(), vectors()).as(Trs::new);
    }

    /** Affine and general ones alike. */
    @Provide
    Arbitrary<Mat4> matrices() {
        return Arbitraries.oneOf(
                poses().map(Mat4::of),
                numbers().array(double[].class).ofSize(16).map(Mat4::ofColumnMajor));
    }
}

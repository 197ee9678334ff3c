package dev.clipspace.math;

import static dev.clipspace.math.Joml.TOLERANCE;
import static dev.clipspace.math.Joml.agrees;
import static dev.clipspace.math.Joml.of;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import net.jqwik.api.Assume;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.domains.Domain;
import org.joml.Matrix3d;
import org.joml.Quaterniond;
import org.joml.Vector2d;
import org.joml.Vector3d;
import org.joml.Vector4d;

/** The records: vectors, quaternions and poses. */
@Domain(Inputs.class)
class ValueTest {
    @Property(seed = "1")
    void vectorsInSpace(@ForAll Vec3 a, @ForAll Vec3 b, @ForAll Double t) {
        agrees(of(a).add(of(b)), a.plus(b));
        agrees(of(a).sub(of(b)), a.minus(b));
        agrees(of(a).mul(t), a.times(t));
        agrees(of(a).mul(of(b)), a.scaledBy(b));
        agrees(of(a).div(of(b)), a.dividedBy(b));
        agrees(of(a).cross(of(b)), a.cross(b));
        agrees(of(a).normalize(), a.normalized());
        agrees(of(a).lerp(of(b), t), a.lerp(b, t));
        agrees(of(a).min(of(b)), a.min(b));
        agrees(of(a).max(of(b)), a.max(b));
        agrees(of(a).floor(), a.map(Math::floor));
        assertEquals(of(a).dot(of(b)), a.dot(b), TOLERANCE);
        assertEquals(of(a).distance(of(b)), a.distanceTo(b), TOLERANCE);
        assertEquals(of(a).angle(of(b)), a.angleTo(b), 1e-7);
    }

    @Property(seed = "1")
    void vectorsInThePlane(@ForAll Vec3 first, @ForAll Vec3 second, @ForAll Double t) {
        Vec2 a = first.xy();
        Vec2 b = second.xy();
        Vector2d other = new Vector2d(b.x(), b.y());
        Vector2d expected = new Vector2d(a.x(), a.y())
                .normalize()
                .add(other)
                .mul(t)
                .div(other)
                .lerp(other, t);
        Vec2 actual = a.normalized().plus(b).times(t).dividedBy(b).lerp(b, t);
        agrees(new Vector3d(expected, 0), actual.withZ(0));
        assertEquals(
                first.scaledBy(second).min(first).max(second).map(Math::ceil).xy(),
                a.scaledBy(b).min(a).max(b).map(Math::ceil));
        agrees(of(a.withZ(0)).rotateZ(t), a.rotated(t).withZ(0));
        assertEquals(first.cross(second).z(), a.cross(b));
        assertEquals(other.dot(expected), b.dot(actual), TOLERANCE);
        assertEquals(other.distance(expected), b.distanceTo(actual), TOLERANCE);
        assertEquals(t, a.signedAngleTo(a.rotated(t)), TOLERANCE);
        assertEquals(Math.abs(t), a.angleTo(a.rotated(t)), TOLERANCE);
    }

    @Property(seed = "1")
    void vectorsOfFour(@ForAll Vec3 first, @ForAll Vec3 second, @ForAll Double t) {
        Vec4 a = first.withW(t);
        Vec4 b = second.withW(2);
        Vector4d own = new Vector4d(of(first), t);
        Vector4d other = new Vector4d(of(second), 2);
        Vector4d expected = new Vector4d(own)
                .normalize()
                .add(other)
                .mul(t)
                .div(other)
                .lerp(other, t)
                .mul(own)
                .min(other)
                .max(own);
        Vec4 actual = a.normalized()
                .plus(b)
                .times(t)
                .dividedBy(b)
                .lerp(b, t)
                .scaledBy(a)
                .min(b)
                .max(a);
        assertTrue(actual.isNear(new Vec4(expected.x, expected.y, expected.z, expected.w), TOLERANCE));
        assertEquals(own.dot(other), a.dot(b), TOLERANCE);
        assertEquals(own.distance(other), a.distanceTo(b), TOLERANCE);
    }

    @Property(seed = "1")
    void quaternions(@ForAll Quat a, @ForAll Quat b, @ForAll Vec3 v, @ForAll Double angle) {
        agrees(new Quaterniond().rotationAxis(angle, v.x(), v.y(), v.z()), Quat.rotation(angle, v));
        agrees(of(a).mul(of(b)), a.times(b));
        agrees(of(a).get(new Matrix3d()), Mat3.of(a));
        agrees(of(a).invert(), a.inverse());
        agrees(of(a).conjugate(), a.conjugate());
        agrees(of(a).transform(of(v)), a.rotate(v));
        assertEquals(a.conjugate().times(b).angle(), a.angleTo(b), TOLERANCE);
        Assume.that(a.angleTo(b) > 0.01);
        agrees(of(a).slerp(of(b), Math.abs(angle) / 3), a.slerp(b, Math.abs(angle) / 3));
    }

    @Property(seed = "1")
    void theTurnBetweenDirectionsIsTheShortest(@ForAll Vec3 from, @ForAll Vec3 to) {
        Quat turn = Quat.between(from, to);
        agrees(of(to).normalize(), turn.rotate(from.normalized()));
        assertEquals(from.angleTo(to), turn.angle(), TOLERANCE);
    }

    @Property(seed = "1")
    void eulerAnglesMultiplyInTheOrderNamed(@ForAll Double x, @ForAll Double y, @ForAll Double z) {
        for (EulerOrder order : EulerOrder.values()) {
            Quaterniond expected = new Quaterniond();
            for (char axis : order.name().toCharArray()) {
                switch (axis) {
                    case 'X' -> expected.rotateX(x / 2);
                    case 'Y' -> expected.rotateY(y / 2);
                    default -> expected.rotateZ(z / 2);
                }
            }
            Quat actual = Quat.euler(x / 2, y / 2, z / 2, order);
            agrees(expected, actual);
            agrees(new Vector3d(x, y, z).div(2), actual.toEuler(order));
        }
    }

    @Property(seed = "1")
    void posesBlendPartByPart(@ForAll Trs a, @ForAll Trs b) {
        agrees(of(a), Mat4.of(a.lerp(b, 0)));
        agrees(of(b), Mat4.of(a.lerp(b, 1)));
        Trs middle = a.lerp(b, 0.5);
        assertEquals(middle.rotation().angleTo(a.rotation()), middle.rotation().angleTo(b.rotation()), TOLERANCE);
    }
}

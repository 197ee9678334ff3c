package dev.clipspace.lessons;

import dev.clipspace.testing.DrawingBuffer;
import java.awt.geom.Path2D;
import java.awt.image.BufferedImage;
import java.util.function.BiFunction;
import org.joml.Intersectiond;
import org.joml.Matrix4d;
import org.joml.Vector2d;
import org.joml.Vector3d;
import org.joml.Vector4d;

/** Pictures worked out pixel by pixel on the JVM, with none of the product's code. */
final class Expected {
    static final Vector4d BLACK = new Vector4d(0, 0, 0, 1);

    private static final int SIZE = 400;

    private Expected() {}

    /** Asks for the colour at the centre of each pixel, in clip coordinates. */
    static DrawingBuffer paint(BiFunction<Double, Double, Vector4d> colorAt) {
        BufferedImage image = new BufferedImage(SIZE, SIZE, BufferedImage.TYPE_INT_ARGB);
        for (int y = 0; y < SIZE; y++) {
            for (int x = 0; x < SIZE; x++) {
                Vector4d color = colorAt.apply((x + 0.5) / SIZE * 2 - 1, 1 - (y + 0.5) / SIZE * 2);
                image.setRGB(x, y, level(color.w) << 24 | level(color.x) << 16 | level(color.y) << 8 | level(color.z));
            }
        }
        return new DrawingBuffer(image);
    }

    /** The standard triangle under an affine transform. */
    static DrawingBuffer triangle(Matrix4d transform, Vector4d color, Vector4d background) {
        Path2D shape = new Path2D.Double();
        Vector3d top = transform.transformPosition(new Vector3d(0, 0.5, 0));
        shape.moveTo(top.x, top.y);
        for (double x : new double[] {-0.5, 0.5}) {
            Vector3d corner = transform.transformPosition(new Vector3d(x, -0.5, 0));
            shape.lineTo(corner.x, corner.y);
        }
        return paint((x, y) -> shape.contains(x, y) ? color : background);
    }

    /** Casts a ray a pixel at the unit cube, on black. The surface gets the point hit and its face's normal. */
    static DrawingBuffer cube(Matrix4d toClip, boolean farSide, BiFunction<Vector3d, Vector3d, Vector4d> surface) {
        Matrix4d fromClip = toClip.invert(new Matrix4d());
        return paint((x, y) -> {
            Vector3d origin = fromClip.transformProject(new Vector3d(x, y, -1));
            Vector3d direction =
                    fromClip.transformProject(new Vector3d(x, y, 1)).sub(origin);
            Vector2d span = new Vector2d();
            if (!Intersectiond.intersectRayAab(origin, direction, new Vector3d(-0.5), new Vector3d(0.5), span)) {
                return BLACK;
            }
            Vector3d point = origin.fma(farSide ? span.y : span.x, direction);
            int axis = point.maxComponent();
            return surface.apply(point, new Vector3d().setComponent(axis, Math.signum(point.get(axis))));
        });
    }

    private static int level(double value) {
        return (int) Math.round(Math.min(1, value) * 255);
    }
}

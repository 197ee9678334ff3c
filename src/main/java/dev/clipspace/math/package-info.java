/**
 * Vectors, quaternions, matrices, projections and bulk transforms.
 *
 * <p>Numbers are doubles, narrowed only when written to a {@code float[]}. Angles are radians, vectors are columns,
 * axes are right-handed, and clip depth runs from −1 to 1. An impossible argument throws an {@link
 * java.lang.IllegalArgumentException} that names it, before anything is written.
 */
@NullMarked
package dev.clipspace.math;

import org.jspecify.annotations.NullMarked;

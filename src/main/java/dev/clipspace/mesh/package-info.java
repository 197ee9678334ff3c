/** Shapes and Wavefront OBJ files as plain arrays, ready for a vertex buffer. */
package dev.clipspace.mesh;

attribute vec2 a_position;
uniform vec3 u_offset;

void main() {
  gl_Position = vec4(vec3(a_position, 0.0) + u_offset, 1.0);
}

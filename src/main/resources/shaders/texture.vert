attribute vec3 a_position;
attribute vec2 a_uv;
uniform float u_pointSize;
varying vec2 v_uv;

void main() {
  gl_Position = vec4(a_position, 1.0);
  gl_PointSize = u_pointSize;
  v_uv = a_uv;
}

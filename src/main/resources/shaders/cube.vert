attribute vec3 a_position;
attribute vec3 a_color;
uniform mat4 u_projMatrix;
uniform mat4 u_viewMatrix;
varying vec3 v_color;

void main() {
  gl_Position = u_projMatrix * u_viewMatrix * vec4(a_position, 1.0);
  v_color = a_color;
}

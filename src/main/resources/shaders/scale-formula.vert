attribute vec4 a_Position;
uniform float u_Sx, u_Sy, u_Sz;

void main() {
  gl_Position.x = u_Sx * a_Position.x;
  gl_Position.y = u_Sy * a_Position.y;
  gl_Position.z = u_Sz * a_Position.z;
  gl_Position.w = 1.0;
}

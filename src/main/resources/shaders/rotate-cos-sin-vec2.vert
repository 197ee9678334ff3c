attribute vec4 a_Position;
uniform vec2 u_CosBSinB;

void main() {
  gl_Position.x = a_Position.x * u_CosBSinB.x - a_Position.y * u_CosBSinB.y;
  gl_Position.y = a_Position.x * u_CosBSinB.y + a_Position.y * u_CosBSinB.x;
  gl_Position.zw = a_Position.zw;
}

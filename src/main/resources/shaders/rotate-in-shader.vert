attribute vec4 aPosition;
uniform float deg;

void main() {
  float c = cos(deg);
  float s = sin(deg);
  gl_Position.x = aPosition.x * c - aPosition.y * s;
  gl_Position.y = aPosition.x * s + aPosition.y * c;
  gl_Position.zw = aPosition.zw;
}

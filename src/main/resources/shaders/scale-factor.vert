attribute vec4 aPosition;
uniform float k;

void main() {
  gl_Position = vec4(k * aPosition.xyz, 1.0);
}

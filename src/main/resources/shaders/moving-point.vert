attribute vec4 aPosition;
attribute float aPosSize;

void main() {
  gl_Position = aPosition;
  gl_PointSize = aPosSize;
}

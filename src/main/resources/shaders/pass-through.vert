attribute vec4 aPosition;

void main() {
  gl_Position = aPosition;
}

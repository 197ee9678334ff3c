attribute vec4 aPosition;
attribute float aPointSize;
uniform mat4 mat;

void main() {
  gl_Position = mat * aPosition;
  gl_PointSize = aPointSize;
}

attribute vec4 aPosition;
uniform mat4 mat;

void main() {
  gl_Position = mat * aPosition;
}

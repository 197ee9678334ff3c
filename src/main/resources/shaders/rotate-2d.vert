attribute vec2 a_position;
uniform float cosB, sinB;

void main() {
  float x = a_position.x * cosB - a_position.y * sinB;
  float y = a_position.x * sinB + a_position.y * cosB;
  gl_Position = vec4(x, y, 0.0, 1.0);
}

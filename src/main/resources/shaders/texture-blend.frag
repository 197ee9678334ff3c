precision mediump float;
uniform sampler2D u_sampler1;
uniform sampler2D u_sampler2;
uniform bool u_inverse;
varying vec2 v_uv;

void main() {
  vec4 c1 = texture2D(u_sampler1, v_uv);
  vec4 c2 = texture2D(u_sampler2, v_uv);
  // Alpha is 2 - 1, so an opaque picture stays opaque.
  vec4 inverse = vec4(1.0, 1.0, 1.0, 2.0) - c2;
  gl_FragColor = c1 * (u_inverse ? inverse : c2);
}

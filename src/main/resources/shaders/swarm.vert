attribute vec3 a_position; // one corner of the bead
attribute vec4 a_row0;     // the top three rows of this bead's world matrix
attribute vec4 a_row1;
attribute vec4 a_row2;
uniform mat4 u_viewProjection;
uniform float u_width;
varying vec3 v_color;

vec3 toWorld(vec4 v) {
  return vec3(dot(a_row0, v), dot(a_row1, v), dot(a_row2, v));
}

void main() {
  vec3 world = toWorld(vec4(a_position * vec3(u_width, u_width, 1.0), 1.0));
  gl_Position = u_viewProjection * vec4(world, 1.0);

  // Beads shrink along their chain, so the scale tells how far out this one is.
  float scale = length(a_row0.xyz);
  vec3 color = mix(vec3(0.35, 0.1, 0.9), vec3(1.0, 0.25, 0.45), smoothstep(0.15, 0.45, 1.0 - scale));
  color = mix(color, vec3(1.0, 0.9, 0.5), smoothstep(0.45, 0.64, 1.0 - scale));
  float light = 0.85 + 0.4 * dot(toWorld(vec4(a_position, 0.0)) / scale, vec3(-0.4, 0.7, 0.6));
  float near = smoothstep(-32.0, 14.0, world.z);
  v_color = mix(vec3(0.02, 0.06, 0.2), color * light, near);
}

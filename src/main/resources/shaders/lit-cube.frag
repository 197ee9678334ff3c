precision mediump float;
uniform vec3 u_toLight;
uniform float u_ambient;
uniform bool u_textured;
uniform sampler2D u_sampler;
varying vec3 v_normal;
varying vec2 v_uv;

void main() {
  vec4 surface = u_textured ? texture2D(u_sampler, v_uv) : vec4(1.0, 0.6, 0.2, 1.0);
  float facing = max(dot(normalize(v_normal), u_toLight), 0.0);
  float brightness = u_ambient + (1.0 - u_ambient) * facing;
  gl_FragColor = vec4(surface.rgb * brightness, surface.a);
}

// A healthy program, a red triangle on black, of which each test changes a part.
const I = [1,0,0,0, 0,1,0,0, 0,0,1,0, 0,0,0,1];
const T = (x, y, z) => [1,0,0,0, 0,1,0,0, 0,0,1,0, x,y,z,1];
const S = k => [k,0,0,0, 0,k,0,0, 0,0,k,0, 0,0,0,1];
const P = (fov = 1, aspect = 1, n = 0.1, f = 100) =>
  [1/Math.tan(fov/2)/aspect,0,0,0, 0,1/Math.tan(fov/2),0,0, 0,0,(f+n)/(n-f),-1, 0,0,2*f*n/(n-f),0];
const times = (a, b) => b.map((_, i) => [0,1,2,3].reduce((sum, k) => sum + a[k*4 + i%4] * b[i - i%4 + k], 0));
const transposed = m => m.map((_, i) => m[i%4*4 + (i >> 2)]);
const CORNERS = [0,0.5, -0.5,-0.5, 0.5,-0.5];
const vertex = (position, head = '') => `attribute vec2 p; uniform mat4 m; ${head}\nvoid main() { gl_Position = ${position}; }`;
const fragment = (color, head = '') => `precision mediump float; ${head}\nvoid main() { gl_FragColor = ${color}; }`;
const vertex3 = (position, head = 'in vec2 p;') => `#version 300 es\nuniform mat4 m; ${head}\nvoid main() { gl_Position = ${position}; }`;
const RED3 = '#version 300 es\nprecision mediump float; out vec4 c; void main() { c = vec4(1, 0, 0, 1); }';
const TEXTURED = fragment('texture2D(picture, vec2(0.5))', 'uniform sampler2D picture;');
const nextFrames = async count => { while (count--) await new Promise(requestAnimationFrame); };

function link(gl, vs, fs) {
  const program = gl.createProgram();
  for (const [type, source] of [[gl.VERTEX_SHADER, vs], [gl.FRAGMENT_SHADER, fs]]) {
    const shader = gl.createShader(type);
    gl.shaderSource(shader, source);
    gl.compileShader(shader);
    gl.attachShader(program, shader);
    gl.deleteShader(shader);
  }
  gl.bindAttribLocation(program, 0, 'p');
  gl.linkProgram(program);
  return program;
}

function buffer(gl, data, target = gl.ARRAY_BUFFER) {
  const made = gl.createBuffer();
  gl.bindBuffer(target, made);
  gl.bufferData(target, data, gl.STATIC_DRAW);
  return made;
}

function texture(gl, side, filter, wrap) {
  const made = gl.createTexture();
  gl.bindTexture(gl.TEXTURE_2D, made);
  gl.texImage2D(gl.TEXTURE_2D, 0, gl.RGBA, side, side, 0, gl.RGBA, gl.UNSIGNED_BYTE, new Uint8Array(side * side * 4).fill(255));
  if (filter) gl.texParameteri(gl.TEXTURE_2D, gl.TEXTURE_MIN_FILTER, filter);
  if (wrap) [gl.TEXTURE_WRAP_S, gl.TEXTURE_WRAP_T].forEach(axis => gl.texParameteri(gl.TEXTURE_2D, axis, wrap));
  return made;
}

function framebuffer(gl) {
  const color = texture(gl, 64, gl.LINEAR);
  gl.bindFramebuffer(gl.FRAMEBUFFER, gl.createFramebuffer());
  gl.framebufferTexture2D(gl.FRAMEBUFFER, gl.COLOR_ATTACHMENT0, gl.TEXTURE_2D, color, 0);
  return color;
}

const RUNS = [];

/** Sets the program up, and returns its parts with `frame()`, which draws it. */
function start(o = {}, version = 1) {
  const canvas = o.canvas ?? (o.offscreen ? new OffscreenCanvas(64, 64)
    : document.body.appendChild(Object.assign(document.createElement('canvas'), {width: 64, height: 64})));
  const gl = canvas.getContext(version === 2 ? 'webgl2' : 'webgl', o.attributes);
  const run = {canvas, gl};
  RUNS.push(run);
  o.first?.(gl, run);
  const program = run.program = link(gl, o.vs ?? vertex('m * vec4(p, 0, 1)'), o.fs ?? fragment('vec4(1, 0, 0, 1)'));
  if (!o.unused) gl.useProgram(program);
  run.buffer = buffer(gl, o.data ?? new Float32Array(CORNERS));
  gl.vertexAttribPointer(0, 2, gl.FLOAT, false, 0, 0);
  if (!o.disabled) gl.enableVertexAttribArray(0);
  run.at = name => gl.getUniformLocation(program, name);
  run.send = m => gl.uniformMatrix4fv(run.at(o.name ?? 'm'), o.transpose ?? false, m);
  if (o.m !== null) run.send(o.m ?? I);
  gl.clearColor(0, 0, 0, 1);
  o.setUp?.(gl, run);
  run.frame = () => {
    if (o.clear !== 0) gl.clear(o.clear ?? gl.COLOR_BUFFER_BIT | gl.DEPTH_BUFFER_BIT | gl.STENCIL_BUFFER_BIT);
    o.draw ? o.draw(gl, run) : gl.drawArrays(o.mode ?? gl.TRIANGLES, 0, o.count ?? 3);
  };
  run.animate = () => { run.frame(); run.timer = requestAnimationFrame(run.animate); };
  run.examine = () => clipspaceDoctor.examine(canvas);
  run.stop = () => { cancelAnimationFrame(run.timer); gl.getExtension('WEBGL_lose_context')?.loseContext(); canvas.remove?.(); };
  return run;
}

/** Every parameter and attribute that the context will tell, with objects numbered. */
function stateOf(gl, ids) {
  const id = v => v && typeof v === 'object' && !('length' in v) ? (ids.has(v) || ids.set(v, ids.size), '#' + ids.get(v)) : String(v);
  const own = Object.getPrototypeOf(gl), state = [];
  for (const name in gl) {
    if (/_BINDING($|_)|^(CURRENT_PROGRAM|VIEWPORT|SCISSOR_|ACTIVE_TEXTURE|DITHER|BLEND($|_[SDEC])|CULL_FACE|FRONT_FACE|(UN)?PACK_[ARS]|READ_BUFFER|RASTERIZER)|^(DEPTH|STENCIL|COLOR)_(BACK_)?(TEST|FUNC|RANGE|WRITEMASK|VALUE_MASK|CLEAR_VALUE)/.test(name)
        && !/ATTRIB|BLOCK|MAX/.test(name)) state.push(name + '=' + id(own.getParameter.call(gl, gl[name])));
  }
  for (let i = 0; i < 4; i++) {
    for (const name of [0x8622, 0x8623, 0x8624, 0x8625, 0x889F, 0x8626]) state.push(`${i}.${name}=` + id(own.getVertexAttrib.call(gl, i, name)));
  }
  return state;
}

function pixelsOf(canvas) {
  const copy = new OffscreenCanvas(canvas.width || 1, canvas.height || 1).getContext('2d', {willReadFrequently: true});
  if (canvas.width) copy.drawImage(canvas, 0, 0);
  return new Uint32Array(copy.getImageData(0, 0, copy.canvas.width, copy.canvas.height).data.buffer);
}

/** Draws once, and returns the findings, whether the canvas is really of one colour, and what the doctor changed. */
async function trial(o, version) {
  const run = start(o, version), ids = new Map();
  try { run.frame(); } catch (e) { if (!o.throws) throw e; }
  const state = stateOf(run.gl, ids), pixels = pixelsOf(run.canvas), answer = run.examine();
  await null;
  const repainted = pixelsOf(run.canvas).some((pixel, i) => pixel !== pixels[i]);
  const changed = stateOf(run.gl, ids).filter((entry, i) => entry !== state[i]).concat(repainted ? ['pixels'] : []);
  const findings = await answer;
  run.stop();
  return {findings, flat: pixels.every(pixel => pixel === pixels[0]), changed};
}

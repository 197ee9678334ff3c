// Each entry: the first finding expected, a part of its message, and the change to the healthy program.
// `only` limits it to one version of WebGL; `visible` marks a mistake that leaves a picture.
const GL = WebGLRenderingContext;
const on = (capability, more) => gl => { gl.enable(capability); more?.(gl); };
const indexed = (indices, type, count = 3) => ({
  setUp: gl => { gl.getExtension('OES_element_index_uint'); buffer(gl, indices, gl.ELEMENT_ARRAY_BUFFER); },
  draw: gl => gl.drawElements(gl.TRIANGLES, count, type, 0)});
const instanced = offsets => ({
  vs: vertex('m * vec4(p + shift, 0, 1)', 'attribute vec2 shift;'),
  setUp(gl, run) {
    const at = gl.getAttribLocation(run.program, 'shift');
    run.angle = gl.getExtension('ANGLE_instanced_arrays');
    buffer(gl, new Float32Array(offsets));
    gl.vertexAttribPointer(at, 2, gl.FLOAT, false, 0, 0);
    gl.enableVertexAttribArray(at);
    run.angle ? run.angle.vertexAttribDivisorANGLE(at, 1) : gl.vertexAttribDivisor(at, 1);
  },
  draw: (gl, {angle}) => angle ? angle.drawArraysInstancedANGLE(4, 0, 3, 2) : gl.drawArraysInstanced(4, 0, 3, 2)});
const inVertexArray = m => ({m, disabled: true,
  setUp(gl, run) {
    const oes = gl.getExtension('OES_vertex_array_object'), array = oes ? oes.createVertexArrayOES() : gl.createVertexArray();
    run.bind = bound => oes ? oes.bindVertexArrayOES(bound && array) : gl.bindVertexArray(bound && array);
    run.bind(true);
    buffer(gl, new Int16Array([9,9, 0,16000, 9,9, -16000,-16000, 9,9, 16000,-16000]));
    gl.vertexAttribPointer(0, 2, gl.SHORT, true, 8, 4);
    gl.enableVertexAttribArray(0);
    buffer(gl, new Uint8Array([7, 0, 1, 2]), gl.ELEMENT_ARRAY_BUFFER);
    run.bind(null);
  },
  draw(gl, run) { run.bind(true); gl.drawElements(gl.TRIANGLES, 3, gl.UNSIGNED_BYTE, 1); run.bind(null); gl.useProgram(null); }});
const inBlock = m => ({only: 2, fs: RED3, vs: vertex3('m * view * vec4(p, 0, 1)', 'in vec2 p; layout(std140) uniform Camera { mat4 view; };'),
  setUp(gl, run) {
    gl.uniformBlockBinding(run.program, 0, 2);
    gl.bindBufferRange(gl.UNIFORM_BUFFER, 2, buffer(gl, new Float32Array([...Array(64).fill(0), ...m]), gl.UNIFORM_BUFFER), 256, 64);
  }});
const inStructs = x => ({vs: vertex('m * vec4(p + parts[1].shifts[2] * (flag ? 1.0 : 0.0), 0, 1)', 'struct Part { vec2 shifts[3]; }; uniform Part parts[2]; uniform bool flag;'),
  setUp(gl, run) { gl.uniform2f(run.at('parts[1].shifts[2]'), x, 0); gl.uniform1i(run.at('flag'), 1); }});
const byVertexId = m => ({only: 2, m, disabled: true, fs: RED3, vs: vertex3('m * vec4(gl_VertexID == 4, gl_VertexID == 5, 0, 1)', ''),
  draw: gl => gl.drawArrays(gl.TRIANGLES, 3, 3)});
const ofIntegers = x => ({only: 2, fs: RED3, vs: vertex3('m * vec4(p, 0, 2)', 'in ivec2 p;'), data: new Int32Array([x,1, x-1,-1, x+1,-1]),
  setUp: gl => gl.vertexAttribIPointer(0, 2, gl.INT, 0, 0)});
const displaced = by => ({vs: vertex(`m * vec4(p, ${by} * texture2D(height, p).r, 1)`, 'uniform sampler2D height;'), setUp: gl => texture(gl, 2, gl.NEAREST)});
const twoPasses = m => ({m,
  setUp(gl, run) { run.copy = link(gl, vertex('vec4(p * 9.0, 0, 1)'), TEXTURED.replace('vec2(0.5)', 'gl_FragCoord.xy / 64.0')); run.color = framebuffer(gl); },
  draw(gl, run) {
    gl.drawArrays(gl.TRIANGLES, 0, 3);
    gl.bindFramebuffer(gl.FRAMEBUFFER, null);
    gl.useProgram(run.copy);
    gl.clear(gl.COLOR_BUFFER_BIT);
    gl.drawArrays(gl.TRIANGLES, 0, 3);
  }});
const crowd = () => Float32Array.from({length: 600_000}, (_, i) => CORNERS[i % 6] / 100);
const turn = a => [Math.cos(a),Math.sin(a),0,0, -Math.sin(a),Math.cos(a),0,0, 0,0,1,0, 0,0,0,1];
const FAR_RIGHT = T(5, 0, 0);

const MISTAKES = [
  ['shader-compile', 'Line 2', {vs: vertex('m * vec4(p, 0, 1)').replace('1);', '1)')}],
  ['shader-compile', 'precision mediump', {fs: 'uniform vec4 c; void main() { gl_FragColor = c; }'}],
  ['program-link', 'tint', {fs: fragment('tint', 'varying vec4 tint;')}],
  ['no-program', 'useProgram', {unused: true}],
  ['bad-argument', 'undefined', {draw: gl => gl.drawArrays(gl.TRIANGLE, 0, undefined)}],
  ['bad-argument', 'Argument 1', {visible: 'maybe', draw: gl => gl.drawArrays(gl.TRIANGLE, 0, 3)}],
  ['bad-argument', 'uniformMatrix4fv(m, false, Array(16)) has NaN at index 12', {m: T(NaN, 0, 0)}],
  ['bad-argument', 'index 2', {data: new Float32Array([0,0.5, undefined,-0.5, 0.5,-0.5])}],
  ['bad-argument', 'refused', {throws: true, draw: (gl, run) => gl.uniformMatrix4fv(run.at('m'), I)}],
  ['gl-error', 'transpose', {only: 1, transpose: true}],
  ['gl-error', '33 bytes and got 27', {fs: TEXTURED, setUp(gl) {
    gl.bindTexture(gl.TEXTURE_2D, gl.createTexture());
    gl.texImage2D(gl.TEXTURE_2D, 0, gl.RGB, 3, 3, 0, gl.RGB, gl.UNSIGNED_BYTE, new Uint8Array(27)); }}],
  ['gl-error', 'declares c as vec4', {fs: fragment('vec4(c.rgb, 1)', 'uniform vec4 c;'), setUp: (gl, run) => gl.uniform3f(run.at('c'), 1, 0, 0)}],
  ['gl-error', 'ELEMENT_ARRAY_BUFFER', {draw: gl => gl.drawElements(gl.TRIANGLES, 3, gl.UNSIGNED_SHORT, 0)}],
  ['gl-error', 'getAttribLocation', {disabled: true, setUp: (gl, run) => gl.enableVertexAttribArray(gl.getAttribLocation(run.program, 'q'))}],
  ['gl-error', 'enable(TEXTURE_2D)', {visible: true, setUp: on(GL.TEXTURE_2D)}],
  ['uniform-unset', 'uniform m ', {m: null, vs: vertex('m * vec4(p + shift, 0, 1)', 'uniform vec2 shift;')}],
  ['uniform-unset', 'uniform view ', {m: P(), vs: vertex('m * view * vec4(p, 0, 1)', 'uniform mat4 view;')}],
  ['uniform-unset', 'uniform size ', {vs: vertex('m * vec4(p / size, 0, 1)', 'uniform vec2 size;')}],
  ['uniform-unset', 'uniform size ', {data: new Float32Array([9,9, 50,9, 9,50]), vs: vertex('m * vec4(p / size * 2.0 - 1.0, 0, 1)', 'uniform vec2 size;')}],
  ['uniform-unset', 'uniform tint ', {fs: fragment('vec4(tint, 1)', 'uniform vec3 tint;')}],
  ['buffer-overrun', 'reads 6 values of p', {count: 6, visible: 'maybe'}],
  ['buffer-overrun', 'index 7', {...indexed(new Uint16Array([0, 1, 7]), GL.UNSIGNED_SHORT), visible: 'maybe'}],
  ['buffer-overrun', 'holds 3', indexed(new Uint16Array([0, 1, 2]), GL.UNSIGNED_SHORT, 6)],
  ['buffer-overrun', 'shift', {...instanced([0, 0]), visible: 'maybe'}],
  ['texture-incomplete', 'no mipmaps', {fs: TEXTURED, setUp: gl => texture(gl, 2)}],
  ['texture-incomplete', '3×3 and uses REPEAT', {only: 1, fs: TEXTURED, setUp: gl => texture(gl, 3, gl.LINEAR)}],
  ['texture-incomplete', 'nothing is bound', {fs: TEXTURED}],
  ['texture-incomplete', 'nothing is bound', {fs: TEXTURED, m: S(9), clear: 0}],
  ['too-few-vertices', 'draws 0', {count: 0}],
  ['too-few-vertices', 'at least 3', {count: 2}],
  ['attribute-disabled', 'attribute p ', {disabled: true}],
  ['attribute-disabled', 'attribute p ', {disabled: true, m: times(P(), T(0, 0, -3))}],
  ['attribute-disabled', 'attribute tint', {vs: vertex('m * vec4(p, 0, 1); c = tint', 'attribute vec4 tint; varying vec4 c;'), fs: fragment('c', 'varying vec4 c;')}],
  ['wrong-data-type', 'Float64Array', {data: new Float64Array(CORNERS)}],
  ['wrong-data-type', 'plain array', {data: CORNERS}],
  ['wrong-data-type', 'Uint32Array', indexed(new Uint32Array([0, 1, 2]), GL.UNSIGNED_SHORT)],
  ['not-finite', 'Infinity', {m: times(P(1, 0), T(0, 0, -3))}],
  ['not-finite', 'vertex 0', {vs: vertex('m * vec4(p / (p.x - p.x * m[0][0]), 0, 1)')}],
  ['behind-camera', 'All 3 vertices are behind the camera (w = −3)', {m: times(P(), T(0, 0, 3))}],
  ['behind-camera', 'w = 0', {m: P()}],
  ['behind-camera', 'w = 0', {m: times(T(0, 0, -3), P())}],
  ['behind-camera', 'w = 0', {vs: vertex('m * vec4(p, 0, 0)')}],
  ['behind-camera', 'w = −3', inVertexArray(times(P(), T(0, 0, 3)))],
  ['behind-camera', 'w = −3', inBlock(times(P(), T(0, 0, 3)))],
  ['behind-camera', 'w = −3', twoPasses(times(P(), T(0, 0, 3)))],
  ['behind-camera', 'sampled', {m: times(P(), T(0, 0, 3)), data: crowd(), count: 300_000}],
  ['behind-camera', 'w = −3', {m: times(P(), T(0, 0, 3)), setUp: on(GL.TEXTURE_2D)}],
  ['clipped-near', 'w = 0.05', {m: times(P(), T(0, 0, -0.05))}],
  ['clipped-far', 'w = 200', {m: times(P(), T(0, 0, -200))}],
  ['clipped-far', 'z/w = 7', displaced('7.0')],
  ['off-screen', 'x = 4.5 … 5.5', {m: T(5, 0, 0)}],
  ['off-screen', 'pixels', {data: new Float32Array([100,20, 20,200, 200,200])}],
  ['off-screen', 'x = 4.5 … 7.5', instanced([5, 0, 7, 0])],
  ['off-screen', 'x = 5.5 … 6.5', inStructs(6)],
  ['off-screen', 'x = 5 … 6', byVertexId(T(5, 0, 0))],
  ['off-screen', 'x = 4.5 … 5.5', ofIntegers(10)],
  ['off-screen', 'x = 4.5 … 5.5', {...indexed(new Uint32Array([2, 0, 1]), GL.UNSIGNED_INT), m: T(5, 0, 0)}],
  ['off-screen', 'x = 8 … 9', {setUp: gl => gl.bufferSubData(gl.ARRAY_BUFFER, 0, new Float32Array([8,0, 9,0, 9,1]))}],
  ['off-screen', 'x = 4.5', {m: T(5, 0, 0), offscreen: true}],
  ['off-screen', 'x = 4.5', {m: T(5, 0, 0), mode: GL.LINE_LOOP, attributes: {preserveDrawingBuffer: true, alpha: false}}],
  ['off-screen', 'x = 4.5', {m: T(5, 0, 0), draw(gl, run) { gl.drawArrays(4, 0, 3); gl.deleteBuffer(run.buffer); gl.deleteProgram(run.program); }}],
  ['off-screen', 'x = 4.5', {m: T(5, 0, 0), only: 1, first: gl => gl.getExtension('OES_standard_derivatives'),
    fs: '#extension GL_OES_standard_derivatives : enable\n' + fragment('vec4(dFdx(gl_FragCoord.x))')}],
  ['off-screen', 'x = 4.5', {m: T(5, 0, 0), vs: vertex('m * vec4(p * size, 0, 1)', '\n#define size 1.0\n#define e 2.718')}],
  ['off-screen', 'x = 4.5', {m: T(5, 0, 0), vs: vertex('m * vec4(p, 0, tint.a)', 'attribute vec4 tint;'), setUp(gl, run) {
    buffer(gl, new Uint32Array(3).fill(0xFF0000FF));
    gl.vertexAttribPointer(1, 4, gl.UNSIGNED_BYTE, true, 0, 0);
    gl.enableVertexAttribArray(1); }}],
  ['off-screen', 'sampled', {only: 2, fs: RED3, m: I, vs: vertex3('m * model * vec4(p, 0, 1)', 'in vec2 p; layout(location = 3) in mat4 model;'),
    setUp(gl) {
      buffer(gl, new Float32Array(16 * 5000).map((_, i) => FAR_RIGHT[i % 16]));
      for (let i = 0; i < 4; i++) { gl.vertexAttribPointer(3 + i, 4, gl.FLOAT, false, 64, 16 * i); gl.vertexAttribDivisor(3 + i, 1); gl.enableVertexAttribArray(3 + i); }
    },
    draw: gl => gl.drawArraysInstanced(4, 0, 3, 5000)}],
  ['collapsed', 'one point', {m: S(0)}],
  ['collapsed', 'one point', {m: S(0), vs: vertex('m * vec4(p + shift, 0, 1); c = tint', 'uniform vec2 shift; attribute vec4 tint; varying vec4 c;'), fs: fragment('c', 'varying vec4 c;')}],
  ['collapsed', 'on a line', {data: new Float32Array([-0.5,-0.5, 0,0, 0.5,0.5])}],
  ['collapsed', 'one point', {m: times(P(), [0,0,0,0, 0,0,0,0, 0,0,1,0, 0,0,-3,1])}],
  ['collapsed', 'on a line', {data: new Float32Array([0.1,0.1, 0.2,0.2, 0.5,0.5]), vs: vertex('m * vec4(p + shift, 0, 1)', 'uniform vec2 shift;')}],
  ['collapsed', 'too small', {m: S(0.0001)}],
  ['culled', 'clockwise', {data: new Float32Array([0,0.5, 0.5,-0.5, -0.5,-0.5]), setUp: on(GL.CULL_FACE)}],
  ['culled', 'cullFace(FRONT)', {setUp: on(GL.CULL_FACE, gl => gl.cullFace(gl.FRONT))}],
  ['empty-viewport', '(0, 0, 0, 0)', {setUp: gl => gl.viewport(0, 0, 0, 0)}],
  ['empty-viewport', '0×64', {setUp: (gl, run) => { run.canvas.width = 0; gl.viewport(0, 0, 0, 64); }}],
  ['scissored', '(0, 0, 0, 0)', {setUp: on(GL.SCISSOR_TEST, gl => gl.scissor(0, 0, 0, 0))}],
  ['scissored', '(0, 0, 4, 4)', {draw(gl) { gl.enable(gl.SCISSOR_TEST); gl.scissor(0, 0, 4, 4); gl.drawArrays(4, 0, 3); }}],
  ['scissored', '(0, 0, 4, 4)', {visible: true, setUp: on(GL.SCISSOR_TEST, gl => gl.scissor(0, 0, 4, 4))}],
  ['color-masked', '(false, false, false, false)', {setUp: gl => gl.colorMask(false, false, false, false)}],
  ['color-masked', '(false, true, true, true)', {setUp: gl => gl.colorMask(false, true, true, true)}],
  ['depth-rejected', 'depth (0.5)', {setUp: on(GL.DEPTH_TEST, gl => gl.clearDepth(0))}],
  ['depth-rejected', 'near plane of 0', {m: times(P(1, 1, 0), T(0, 0, -3)), setUp: on(GL.DEPTH_TEST)}],
  ['depth-rejected', 'drawn before', {setUp: on(GL.DEPTH_TEST), draw(gl) {
    gl.colorMask(false, false, false, false); gl.drawArrays(4, 0, 3); gl.colorMask(true, true, true, true); gl.drawArrays(4, 0, 3); }}],
  ['stencil-rejected', 'NEVER', {attributes: {stencil: true}, setUp: on(GL.STENCIL_TEST, gl => { gl.enable(gl.DEPTH_TEST); gl.stencilFunc(gl.NEVER, 1, 255); })}],
  ['stencil-rejected', 'EQUAL, reference 1', {attributes: {stencil: true}, setUp: on(GL.STENCIL_TEST, gl => gl.stencilFunc(gl.EQUAL, 1, 255))}],
  ['discarded', 'discards', {fs: fragment('vec4(1); if (gl_FragCoord.x > -1.0) discard')}],
  ['discarded', 'discards', {fs: 'void main() { discard; }'}],
  ['discarded', 'discards', {only: 2, vs: vertex3('m * vec4(p, 0, 1)'), fs: RED3.replace('c = vec4(1, 0, 0, 1)', 'discard')}],
  ['discarded', 'discards', {fs: 'void main() { if (true) discard; gl_FragColor = vec4(1); }'}],
  ['gl-error', 'never writes a colour', {fs: 'void main() { /* gl_FragColor = vec4(1); */ }'}],
  ['gl-error', 'both read and drawn to', {fs: TEXTURED, setUp: framebuffer}],
  ['collapsed', 'never writes gl_Position', {vs: 'void main() {}'}],
  ['transparent', '(1, 0, 0, 0)', {fs: fragment('vec4(1, 0, 0, 0)'), setUp: on(GL.BLEND, gl => gl.blendFunc(gl.SRC_ALPHA, gl.ONE_MINUS_SRC_ALPHA))}],
  ['transparent', 'blendFunc(ZERO, ONE)', {setUp: on(GL.BLEND, gl => gl.blendFunc(gl.ZERO, gl.ONE))}],
  ['same-as-background', '(0, 0, 0, 1)', {fs: fragment('vec4(0, 0, 0, 1)')}],
  ['same-as-background', '(0.2, 0.4, 0.6, 1)', {fs: fragment('vec4(0.2, 0.4, 0.6, 1)'), setUp: on(GL.DEPTH_TEST, gl => gl.clearColor(0.2, 0.4, 0.6, 1))}],
  ['same-as-background', 'cannot be told', {visible: 'maybe', fs: fragment('vec4(0.1, 0.3, 0.7, 1)'), setUp: gl => gl.clearColor(0.1, 0.3, 0.7, 1)}],
  ['cleared-after-draw', 'clear was called', {draw(gl) { gl.drawArrays(4, 0, 3); gl.clear(gl.COLOR_BUFFER_BIT); }}],
  ['cleared-after-draw', '80×64', {draw(gl, run) { gl.drawArrays(4, 0, 3); run.canvas.width = 80; }}],
  ['framebuffer-bound', '1 in all', {setUp: framebuffer}],
  ['no-draw', 'Nothing has been drawn', {draw() {}}],
  ['no-draw', 'Nothing has been drawn', {draw() {}, clear: 0}],
];

const SUSPICIONS = [
  ['unknown-name', 'Did you mean "u_tint"?', {fs: fragment('u_tint + 1.0', 'uniform vec4 u_tint;'), setUp: (gl, run) => run.at('u_tnit')}],
  ['looks-transposed', '(0.3, 0.2, 0, 1)', {m: transposed(T(0.3, 0.2, 0))}],
  ['looks-like-degrees', '45 radians', {m: turn(45)}],
  ['looks-like-degrees', '60 radians', {m: times(P(60), T(0, 0, -3))}],
  ['looks-like-degrees', '90 radians', {vs: vertex('m * vec4(p * sin(a), 0, 1)', 'uniform float a;'), setUp: (gl, run) => gl.uniform1f(run.at('a'), 90)}],
  ['transparent', '(1, 0, 0, 0)', {fs: fragment('vec4(1, 0, 0, 0)'), clear: 0}],
  ['attribute-disabled', 'attribute p ', {disabled: true, mode: GL.POINTS, vs: vertex('m * vec4(p, 0, 1); gl_PointSize = 4.0')}],
  ['same-as-background', 'white page', {fs: fragment('vec4(1)'), clear: 0}],
  ['point-size-unset', 'gl_PointSize', {mode: GL.POINTS}],
  ['depth-not-cleared', 'DEPTH_BUFFER_BIT', {setUp: on(GL.DEPTH_TEST), clear: GL.COLOR_BUFFER_BIT}],
  ['viewport-mismatch', '128×64', {setUp: (gl, run) => run.canvas.width = 128}],
  ['texture-incomplete', 'nothing is bound', {fs: TEXTURED, setUp: gl => gl.clearColor(1, 1, 1, 1)}],
];

const HEALTHY = [
  {}, {m: times(P(), T(0, 0, -3)), setUp: on(GL.DEPTH_TEST, on(GL.CULL_FACE))}, {m: turn(Math.PI / 4)},
  instanced([0, 0, 9, 9]), inVertexArray(I), inBlock(I), inStructs(0), byVertexId(I), ofIntegers(0), displaced('0.5'), twoPasses(I),
  indexed(new Uint32Array([0, 1, 2]), GL.UNSIGNED_INT),
  {only: 2, ...indexed(new Uint16Array([0, 1, 2, 65535, 0, 1, 2]), GL.UNSIGNED_SHORT, 7)},
  {fs: fragment('vec4(0.012, 0, 0, 1)')},
  {m: S(9)}, {m: S(9), clear: 0, attributes: {preserveDrawingBuffer: true}}, {m: S(9), fs: fragment('vec4(0, 0, 0, 1)'), clear: 0},
  {fs: fragment('vec4(1)'), clear: 0, setUp: (gl, run) => run.canvas.style.background = 'navy'},
  {fs: fragment('vec4(1, 1, gl_FragCoord.y > 20.0, 1)'), clear: 0},
  {offscreen: true}, {offscreen: true, setUp: on(GL.DEPTH_TEST), draw(gl, run) { gl.drawArrays(4, 0, 3); run.canvas.transferToImageBitmap(); }},
  {fs: TEXTURED, setUp(gl) { texture(gl, 4); gl.generateMipmap(gl.TEXTURE_2D); }},
  {fs: TEXTURED, setUp: gl => texture(gl, 3, gl.LINEAR, gl.CLAMP_TO_EDGE)},
  {only: 2, fs: TEXTURED, setUp(gl) { const s = gl.createSampler(); texture(gl, 3); gl.samplerParameteri(s, gl.TEXTURE_MIN_FILTER, gl.LINEAR); gl.bindSampler(0, s); }},
  {attributes: {depth: false}, setUp: on(GL.DEPTH_TEST, gl => gl.clearDepth(0))},
  {setUp(gl) { gl.bindTexture(gl.TEXTURE_2D, undefined); gl.vertexAttribPointer(0, 2, gl.FLOAT, undefined, 0, 0); }},
  {data: new Float32Array([0,0.5,NaN, -0.5,-0.5,NaN, 0.5,-0.5,NaN]), setUp: gl => gl.vertexAttribPointer(0, 2, gl.FLOAT, false, 12, 0)},
  {disabled: true, setUp: gl => gl.vertexAttrib2f(0, 0.5, 0), mode: GL.POINTS, count: 1, vs: vertex('m * vec4(p, 0, 1); gl_PointSize = 1.0')},
  {vs: vertex('m * vec4(p, 0, 1); c = n * vec4(p, 1, 1)', 'uniform mat4 n; varying vec4 c;'), fs: fragment('vec4(c.xyz, 1)', 'varying vec4 c;'),
    setUp: (gl, run) => gl.uniformMatrix4fv(run.at('n'), false, transposed(T(1, 2, 3)))},
  {draw(gl, run) { for (const x of [9, 0, -9]) { run.send(T(x, 0, 0)); gl.drawArrays(4, 0, 3); } }},
  {draw(gl, run) { for (let i = 0; i <= 300; i++) { run.send(T(300 - i, 0, 0)); gl.drawArrays(4, 0, 3); } }},
  {draw(gl) { for (const x of [9, 0, 9]) { gl.bufferData(gl.ARRAY_BUFFER, new Float32Array(CORNERS.map(c => c + x)), gl.STREAM_DRAW); gl.drawArrays(4, 0, 3); } }},
  {draw(gl) { for (let i = 0; i < 30; i++) { gl.clear(gl.COLOR_BUFFER_BIT); gl.drawArrays(4, 0, 3); } gl.disableVertexAttribArray(0); }},
  {setUp: on(GL.DEPTH_TEST, gl => gl.depthFunc(gl.LEQUAL)), draw(gl) {
    gl.colorMask(false, false, false, false); gl.drawArrays(4, 0, 3); gl.colorMask(true, true, true, true); gl.drawArrays(4, 0, 3); }},
  {m: S(9), draw(gl) { gl.drawArrays(4, 0, 3); gl.colorMask(false, false, false, true); gl.clear(gl.COLOR_BUFFER_BIT); }},
  {draw(gl) { gl.drawArrays(4, 0, 3); gl.enable(gl.SCISSOR_TEST); gl.scissor(0, 0, 8, 8); gl.clear(gl.COLOR_BUFFER_BIT); }},
  {draw(gl) { gl.enable(gl.SCISSOR_TEST); gl.scissor(8, 8, 8, 8); gl.clearColor(1, 0, 0, 1); gl.clear(gl.COLOR_BUFFER_BIT); }},
  {only: 2, attributes: {antialias: false}, setUp: framebuffer, draw(gl) {
    gl.drawArrays(4, 0, 3); gl.bindFramebuffer(gl.DRAW_FRAMEBUFFER, null); gl.blitFramebuffer(0, 0, 64, 64, 0, 0, 64, 64, gl.COLOR_BUFFER_BIT, gl.NEAREST); }},
];

/** Runs the entries, a few at a time, and returns a line for each that turned out otherwise. */
async function surprises(entries, version, severity) {
  const lines = [], due = entries.map((entry, i) => [i, ...entry]).filter(([, , , o]) => (o.only ?? version) === version);
  const check = async ([i, code, words, o]) => {
    const {findings, flat, changed} = await trial(o, version), [first] = findings;
    const found = code ? first?.code === code && first.severity === severity && first.message.includes(words) : !first;
    const honest = severity !== 'error' || o.visible === 'maybe' || flat === !o.visible;
    if (!found || !honest || changed.length) lines.push(`${i} ${code}: ${JSON.stringify({flat, changed, findings})}`);
  };
  while (due.length) await Promise.all(due.splice(0, 8).map(check));
  return lines;
}

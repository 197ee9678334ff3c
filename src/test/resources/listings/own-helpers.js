'use strict';
const canvas = document.getElementById('webgl');
const gl = canvas.getContext('webgl');
const mat4 = { mine: true };
const initShader = (type, source) => {
  const shader = gl.createShader(type);
  gl.shaderSource(shader, source.replace(/["'`]/g, ''));
  gl.compileShader(shader);
  return shader;
};
const closing = '</script><!-- <script>';
let runs = 0;

function main(time) {
  if (time === undefined) console.log('run', ++runs);
  if (!gl.program) {
    gl.program = gl.createProgram();
    const sources = ['void main() { gl_Position = vec4(0, 0, 0, 1); gl_PointSize = 60.0; }',
                     'void main() { gl_FragColor = vec4(0, 1, 0, 1); }'];
    for (let i = 0; ; i++) {
      if (i === 2) break;
      gl.attachShader(gl.program, initShader([gl.VERTEX_SHADER, gl.FRAGMENT_SHADER][i], sources[i]));
    }
    gl.linkProgram(gl.program);
    gl.useProgram(gl.program);
  }
  gl.drawArrays(gl.POINTS, 0, closing.length === 22 && mat4.mine ? 1 : 0);
  if (time === undefined) requestAnimationFrame(main);
}

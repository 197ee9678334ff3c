import * as glMatrix from 'gl-matrix';
import pictureUrl from './assets/shapes.png';

const gl = document.getElementById('canvas').getContext('webgl2');
const image = new Image();
image.src = pictureUrl;
await image.decode();

export async function main() {
  console.log('run', image.width / 256);
  initShader(gl, `#version 300 es
    void main() { gl_Position = vec4(0, 0, 0, 1); gl_PointSize = ${glMatrix.vec2.length([36, 48])}.0; }`,
    `#version 300 es
    precision mediump float;
    out vec4 color;
    void main() { color = vec4(0, 1, 0, 1); }`);
  gl.drawArrays(gl.POINTS, 0, 1);
}

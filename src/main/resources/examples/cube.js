import { mat4 } from 'gl-matrix';

const gl = canvas.getContext('webgl');
const program = initShader(gl, `
  attribute vec2 aCorner;
  uniform mat4 uMatrix;
  varying vec2 vUv;
  void main() {
    gl_Position = uMatrix * vec4(aCorner, 1.0, 1.0);
    vUv = aCorner * 0.5 + 0.5;
  }`, `
  precision mediump float;
  uniform sampler2D uPicture;
  varying vec2 vUv;
  void main() {
    gl_FragColor = texture2D(uPicture, vUv);
  }`);

gl.bindBuffer(gl.ARRAY_BUFFER, gl.createBuffer());
gl.bufferData(gl.ARRAY_BUFFER, new Float32Array([-1, -1, 1, -1, -1, 1, 1, 1]), gl.STATIC_DRAW);
const aCorner = gl.getAttribLocation(program, 'aCorner');
gl.vertexAttribPointer(aCorner, 2, gl.FLOAT, false, 0, 0);
gl.enableVertexAttribArray(aCorner);
const uMatrix = gl.getUniformLocation(program, 'uMatrix');

const faces = [[0, 0], [0, 1], [0, 2], [0, 3], [1, 0], [3, 0]];

function frame(milliseconds) {
  const cube = mat4.perspective(mat4.create(), Math.PI / 4, 1, 0.1, 100);
  mat4.translate(cube, cube, [0, 0, -5.5]);
  mat4.rotate(cube, cube, milliseconds / 1500, [0.6, 1, 0.2]);
  gl.clear(gl.COLOR_BUFFER_BIT | gl.DEPTH_BUFFER_BIT);
  for (const [aboutX, aboutY] of faces) {
    const face = mat4.rotateX(mat4.create(), cube, aboutX * Math.PI / 2);
    mat4.rotateY(face, face, aboutY * Math.PI / 2);
    gl.uniformMatrix4fv(uMatrix, false, face);
    gl.drawArrays(gl.TRIANGLE_STRIP, 0, 4);
  }
  requestAnimationFrame(frame);
}

const image = new Image();
image.onload = () => {
  gl.bindTexture(gl.TEXTURE_2D, gl.createTexture());
  gl.pixelStorei(gl.UNPACK_FLIP_Y_WEBGL, true);
  gl.texImage2D(gl.TEXTURE_2D, 0, gl.RGBA, gl.RGBA, gl.UNSIGNED_BYTE, image);
  gl.generateMipmap(gl.TEXTURE_2D);
  gl.enable(gl.DEPTH_TEST);
  gl.clearColor(0.09, 0.11, 0.16, 1);
  requestAnimationFrame(frame);
};
image.src = 'letter.png';

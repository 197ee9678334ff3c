const gl = document.getElementById('webgl').getContext('webgl');
const program = initShader(gl, `
  attribute vec4 aPosition;
  uniform mat4 uProjection, uModel;
  varying vec2 vPlace;
  void main() {
    gl_Position = uProjection * uModel * aPosition;
    vPlace = aPosition.xy;
  }`, `
  precision mediump float;
  varying vec2 vPlace;
  void main() {
    gl_FragColor = vec4(1.0, 0.5 + 0.4 * vPlace, 1.0);
  }`);

gl.bindBuffer(gl.ARRAY_BUFFER, gl.createBuffer());
gl.bufferData(gl.ARRAY_BUFFER, new Float32Array([0, 1, -1, -1, 1, -1]), gl.STATIC_DRAW);
const aPosition = gl.getAttribLocation(program, 'aPosition');
gl.vertexAttribPointer(aPosition, 2, gl.FLOAT, false, 0, 0);
gl.enableVertexAttribArray(aPosition);

const projection = mat4.perspective(mat4.create(), Math.PI / 3, 1, 0.1, 100);
const model = mat4.fromTranslation(mat4.create(), [0, 0, 3]);
gl.uniformMatrix4fv(gl.getUniformLocation(program, 'uProjection'), false, projection);
gl.uniformMatrix4fv(gl.getUniformLocation(program, 'uModel'), false, model);

gl.clearColor(0, 0, 0, 1);
gl.clear(gl.COLOR_BUFFER_BIT);
gl.drawArrays(gl.TRIANGLES, 0, 3);

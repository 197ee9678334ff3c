var runs = 0;
function main() {
  console.log('run', ++runs);
  var c = document.body.appendChild(document.createElement('canvas'));
  c.width = c.height = 400;
  var gl = c.getContext('webgl'), n = 0;
  do n++; while (n < 1)
  initShader(gl, 'void main() { gl_Position = vec4(0, 0, 0, 1); gl_PointSize = 60.0; }',
    'void main() { gl_FragColor = vec4(0, 1, 0, 1); }');
  gl.drawArrays(gl.POINTS, 0, n);
}
main()

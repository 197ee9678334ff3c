// A wavy sheet as exporters write it, and three's reader. Every library goes from the file's bytes to arrays for the GPU.
import { OBJLoader } from 'three/addons/loaders/OBJLoader.js';

const FULL = 'triangles with UVs and normals';

window.objFile = (work, triangles) => {
  const columns = triangles < 50_000 ? 50 : 500;
  const rows = triangles / 2 / columns;
  const fixed = (digits, ...values) => values.map(value => value.toFixed(digits)).join(' ');
  const lines = ['o sheet'];
  for (let row = 0; row <= rows; row++) {
    for (let column = 0; column <= columns; column++) {
      const [u, v] = [column / columns, row / rows];
      lines.push(`v ${fixed(6, 2 * u - 1, 2 * v - 1, Math.sin(9 * u) * Math.cos(7 * v) / 5)}`);
      if (work === FULL) {
        lines.push(`vt ${fixed(6, u, v)}`, `vn ${fixed(4, -Math.cos(9 * u) / 2, Math.sin(7 * v) / 2, 0.8)}`);
      }
    }
  }
  for (let row = 0; row < rows; row++) {
    for (let column = 0; column < columns; column++) {
      const first = row * (columns + 1) + column + 1;
      const [a, b, c, d] = [first, first + 1, first + columns + 2, first + columns + 1]
        .map(index => work === FULL ? `${index}/${index}/${index}` : index);
      lines.push(work === FULL ? `f ${a} ${b} ${c}\nf ${a} ${c} ${d}` : `f ${a} ${b} ${c} ${d}`);
    }
  }
  return new Int8Array(new TextEncoder().encode(lines.join('\n') + '\n').buffer);
};

for (const work of [FULL, 'bare quads']) {
  enter(work, 'three', triangles => {
    const bytes = objFile(work, triangles);
    let positions;
    let model;
    return {
      run() {
        model = new OBJLoader().parse(new TextDecoder().decode(bytes));
        positions = model.children[0].geometry.attributes.position.array;
      },
      answer: () => [positions.length / 9, ...positions.slice(-3)],
    };
  });
}

// Writes shapes as Wavefront OBJ and MTL text.

/** Rounded, so that engines whose sines differ in the last bit still write the same bytes. */
const numbers = (values) => values.map((value) => String(Math.round(value * 1000 + 1e-6) / 1000)).join(' ');

/** Each point's normal is the mean of the faces round it, weighted by their areas, which shades it smoothly. */
function normalsOf({ points, faces }) {
  const sums = points.map(() => [0, 0, 0]);
  for (const face of faces) {
    const [u, v] = [1, 2].map((corner) => points[face[corner]].map((along, axis) => along - points[face[0]][axis]));
    const normal = [u[1] * v[2] - u[2] * v[1], u[2] * v[0] - u[0] * v[2], u[0] * v[1] - u[1] * v[0]];
    for (const corner of face) sums[corner] = sums[corner].map((along, axis) => along + normal[axis]);
  }
  return sums.map((sum) => sum.map((along) => along / Math.hypot(...sum)));
}

/** `objects` has, for each object's name, its shapes by the name of their material. */
function objText(library, objects) {
  const lines = ['# Written by "npm run assets". Metres, with +Y up and the front on +Z.', `mtllib ${library}`];
  let first = 1;
  for (const [name, shapesByMaterial] of Object.entries(objects)) {
    lines.push(`o ${name}`);
    for (const [material, shapes] of Object.entries(shapesByMaterial)) {
      lines.push(`usemtl ${material}`);
      for (const shape of shapes) {
        lines.push(
          ...shape.points.map((point) => `v ${numbers(point)}`),
          ...normalsOf(shape).map((normal) => `vn ${numbers(normal)}`),
          ...shape.faces.map((face) => `f ${face.map((corner) => `${first + corner}//${first + corner}`).join(' ')}`),
        );
        first += shape.points.length;
      }
    }
  }
  return `${lines.join('\n')}\n`;
}

/** `materials` has, for each name, a `#rrggbb` colour and the share of it that it gives off. */
function mtlText(materials) {
  const entries = Object.entries(materials).map(([name, { color, glow = 0 }]) => {
    const rgb = [1, 3, 5].map((at) => parseInt(color.slice(at, at + 2), 16) / 255);
    return `newmtl ${name}\nKd ${numbers(rgb)}\nKe ${numbers(rgb.map((channel) => channel * glow))}\n`;
  });
  return ['# Written by "npm run assets".\n', ...entries].join('\n');
}

module.exports = { mtlText, objText };

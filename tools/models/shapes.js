// Shapes to build models from. Each is { points, faces }, with triangles that are anticlockwise from outside.

/** Joins rings of points, bottom to top, that each run from +Z toward +X. A ring of one point closes an end. */
function loft(rings) {
  const points = [];
  const starts = rings.map((ring) => points.push(...ring) - ring.length);
  const sides = Math.max(...rings.map((ring) => ring.length));
  const at = (ring, side) => starts[ring] + (side % rings[ring].length);
  const faces = [];
  for (let ring = 0; ring + 1 < rings.length; ring++) {
    for (let side = 0; side < sides; side++) {
      faces.push([at(ring, side), at(ring, side + 1), at(ring + 1, side + 1)]);
      faces.push([at(ring, side), at(ring + 1, side + 1), at(ring + 1, side)]);
    }
  }
  return { points, faces: faces.filter((face) => new Set(face).size === 3) };
}

/** Turns a profile of [radius, height] about Y. `swell` scales the radius by the angle and the side's number. */
function lathe(profile, sides, swell = () => 1) {
  const ring = ([radius, y]) =>
    Array.from({ length: radius === 0 ? 1 : sides }, (_, side) => {
      const angle = (2 * Math.PI * (side + 0.5)) / sides;
      const reach = radius * swell(angle, side);
      return [reach * Math.sin(angle), y, reach * Math.cos(angle)];
    });
  return loft(profile.map(ring));
}

function mapped({ points, faces }, change) {
  return { points: points.map(change), faces };
}

function moved(shape, by) {
  return mapped(shape, (point) => point.map((along, axis) => along + by[axis]));
}

/** Turns it anticlockwise about axis 0, 1 or 2. */
function turned(shape, axis, degrees) {
  const [a, b] = [(axis + 1) % 3, (axis + 2) % 3];
  const [sin, cos] = [Math.sin((degrees * Math.PI) / 180), Math.cos((degrees * Math.PI) / 180)];
  return mapped(shape, (p) => p.with(a, p[a] * cos - p[b] * sin).with(b, p[a] * sin + p[b] * cos));
}

/** An ellipsoid with its poles on Z, so that it is roundest seen from the front. */
function ball(radii, sides, rings) {
  const profile = Array.from({ length: rings + 1 }, (_, i) => [
    i % rings === 0 ? 0 : Math.sin((Math.PI * i) / rings),
    -Math.cos((Math.PI * i) / rings),
  ]);
  return mapped(turned(lathe(profile, sides), 0, 90), (point) => point.map((along, axis) => along * radii[axis]));
}

/** A flat, convex outline. */
function panel(...points) {
  return { points, faces: points.slice(2).map((_, i) => [0, i + 1, i + 2]) };
}

/** A panel and its back. */
function sheet(...points) {
  return [panel(...points), panel(...points.toReversed())];
}

module.exports = { ball, lathe, mapped, moved, panel, sheet, turned };

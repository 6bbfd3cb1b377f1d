// The stray: a cleaning robot in a box 1 x 0.5 x 1 m round the origin. Only a caught one's flag stands above it.
const { ball, lathe, mapped, moved, panel, sheet, turned } = require('./shapes');

/** An uncaught stray is slightly emissive, so that it is visible in shade and against the sun. */
const MATERIALS = {
  shell: { color: '#ff3d9a', glow: 0.22 },
  lid: { color: '#fff3e2', glow: 0.1 },
  eye: { color: '#ffffff', glow: 0.5 },
  rubber: { color: '#23202b' },
  bristle: { color: '#ffd23c', glow: 0.15 },
  lamp: { color: '#ffe9a0', glow: 2.5 },
  asleep: { color: '#3f86c8', glow: 0.05 },
  eyelid: { color: '#a9cdea', glow: 0.05 },
  flag: { color: '#ffffff', glow: 0.35 },
};

const both = (make) => [-1, 1].map(make);
/** Between a circle and a square, so that it fills its box. */
const squarish = (angle) => (Math.abs(Math.sin(angle)) ** 3 + Math.abs(Math.cos(angle)) ** 3) ** (-1 / 3);
/** Flattens a shape for the sleeping pose. */
const slumped = (shape) => mapped(shape, ([x, y, z]) => [x, (y + 0.25) * 0.78 - 0.25, z]);

// prettier-ignore
const BODY = lathe([[0.38, -0.21], [0.44, -0.13], [0.43, -0.01], [0.37, 0.08], [0.25, 0.125], [0, 0.135]], 16, squarish);
// prettier-ignore
const LID = moved(lathe([[0.23, 0.1], [0.2, 0.165], [0, 0.19]], 10), [0, 0, -0.08]);
// prettier-ignore
const WHEELS = both((side) => moved(turned(lathe([[0.13, -0.06], [0.125, 0.035], [0, 0.06]], 8), 2, -90 * side), [0.44 * side, -0.125, -0.14]));

/** A sausage, bent round the front. */
// prettier-ignore
const BUMPER = mapped(
  lathe([[0, -1.4], ...[-1.3, -0.9, -0.55, -0.2, 0.2, 0.55, 0.9, 1.3].map((angle) => [0.06, angle]), [0, 1.4]], 4),
  ([up, angle, out]) => {
    const reach = 0.45 * squarish(angle) + out;
    return [-reach * Math.sin(angle), up * 1.2 - 0.125, reach * Math.cos(angle)];
  },
);

function brush(side) {
  // prettier-ignore
  const star = lathe([[0.17, -0.245], [0, -0.15]], 14, (_, point) => (point % 2 ? 0.55 : 1));
  return moved(star, [0.33 * side, 0, 0.33]);
}

/** Places a shape on an eye, which looks a little upward, since that is where the player is. */
function onEye(side, shape, offset = [0, 0, 0]) {
  return moved(turned(moved(shape, offset), 0, -20), [0.155 * side, 0.1, 0.3]);
}

function pole(height) {
  // prettier-ignore
  return moved(lathe([[0.018, 0], [0.012, height]], 4), [0, 0, -0.36]);
}

/** Set askew, so that it is seen edge on from neither the front nor the side. */
const PENNANT = sheet([0, 0.6, -0.36], [0, 0.3, -0.36], [0.36, 0.45, -0.12]);
const EYES = both((side) => onEye(side, ball([0.135, 0.145, 0.125], 12, 4)));

// prettier-ignore
const SIMPLE_BODY = lathe([[0.52, -0.23], [0.43, 0.08], [0, 0.17]], 6, (angle) => (Math.abs(Math.sin(angle)) > 0.9 ? 0.96 : 1.08));
const simpleEye = (side, half, z) =>
  panel(
    [0.15 * side - half, 0.1 - half, z + half * 0.4],
    [0.15 * side + half, 0.1 - half, z + half * 0.4],
    [0.15 * side + half, 0.1 + half, z - half * 0.4],
    [0.15 * side - half, 0.1 + half, z - half * 0.4],
  );
// prettier-ignore
const SIMPLE_LID = panel([-0.2, 0.175, -0.08], [0, 0.175, 0.14], [0.2, 0.175, -0.08], [0, 0.175, -0.3]);

const OBJECTS = {
  loose: {
    shell: [BODY],
    lid: [LID],
    eye: [
      ...EYES,
      ...both((side) => onEye(side, ball([0.02, 0.02, 0.012], 6, 2), [0.022 - 0.012 * side, 0.03, 0.134])),
    ],
    rubber: [
      BUMPER,
      ...WHEELS,
      pole(0.2),
      ...both((side) => onEye(side, ball([0.068, 0.08, 0.035], 12, 2), [-0.012 * side, 0, 0.112])),
    ],
    bristle: both(brush),
    lamp: [moved(ball([0.05, 0.05, 0.05], 6, 3), [0, 0.2, -0.36])],
  },
  'loose-simple': {
    shell: [SIMPLE_BODY],
    lid: [SIMPLE_LID],
    eye: both((side) => simpleEye(side, 0.12, 0.42)),
    rubber: both((side) => simpleEye(side, 0.06, 0.435)),
  },
  caught: {
    asleep: [slumped(BODY)],
    eyelid: [LID, ...EYES].map(slumped),
    rubber: [
      slumped(BUMPER),
      ...WHEELS.map(slumped),
      pole(0.6),
      ...both((side) => slumped(onEye(side, ball([0.115, 0.02, 0.05], 6, 2), [0, -0.02, 0.095]))),
    ],
    flag: PENNANT,
  },
  'caught-simple': {
    asleep: [slumped(SIMPLE_BODY)],
    flag: [...PENNANT, ...sheet([0, 0.4, -0.36], [-0.02, 0, -0.38], [0.02, 0, -0.34])],
  },
};

module.exports = { MATERIALS, OBJECTS };

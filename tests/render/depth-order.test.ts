import { fromAngles, rotate } from '../../src/math/quaternion';
import { Random } from '../../src/math/random';
import { addScaled, cross, dot, normalize, subtract, vector } from '../../src/math/vector';
import { backToFront } from '../../src/render/effects/depth-order';
import { CORNERS, pointOn } from '../../src/render/geometry/rectangle';

function pane(name, centre, yaw = 0, pitch = 0, half = 1) {
  const [u, v, normal] = [vector(half, 0, 0), vector(0, half, 0), vector(0, 0, 1)].map((axis) =>
    rotate(fromAngles(yaw, pitch), axis),
  );
  const corners = CORNERS.map(([a, b]) => ({ ...pointOn({ centre, u, v }, a, b), strength: 1, u: a, v: b }));
  return { name, centre, normal, corners };
}

function ordered(items, eye) {
  const order = [];
  backToFront(items, eye, (item) => order.push(item));
  return order;
}

/** How far along a ray it crosses a polygon, as a list of one or none. */
function crossing({ corners, centre, normal }, eye, ray) {
  const reach = dot(subtract(centre, eye), normal) / dot(ray, normal);
  const point = addScaled(eye, ray, reach);
  const inside = corners.every(
    (from, i) => dot(cross(subtract(corners[(i + 1) % corners.length], from), subtract(point, from)), normal) > 0,
  );
  return inside && reach > 0 ? [reach] : [];
}

test('steam and holes fall between the panes that they are between, and keep their own order', () => {
  const speck = (name, z) => ({ name, centre: vector(0, 0, z), corners: [] });
  const items = [
    speck('old hole', 0.05),
    speck('new hole', 0.04),
    speck('steam', 1),
    pane('wide', vector(9, 0, 0), 0, 0, 10),
    pane('small', vector(0, 0, 2)),
    speck('smoke', -1),
  ];
  const from = (z) => ordered(items, vector(0, 0, z)).map(({ name }) => name);
  expect(from(-4)).toEqual(['small', 'old hole', 'new hole', 'steam', 'wide', 'smoke']);
  expect(from(6)).toEqual(['smoke', 'wide', 'old hole', 'new hole', 'steam', 'small']);
});

test('along any ray, panes that cut through one another are each drawn once, from back to front', () => {
  const random = new Random(5);
  const within = (reach) => vector(...[0, 0, 0].map(() => random.between(-reach, reach)));
  const panes = Array.from({ length: 12 }, (_, i) =>
    pane(i, within(1), random.between(0, 360), random.between(-90, 90)),
  );
  for (let trial = 0; trial < 60; trial++) {
    const eye = within(5);
    const ray = normalize(subtract(within(0.5), eye));
    const reaches = (list) => list.flatMap((each) => crossing(each, eye, ray));
    const wanted = reaches(panes).sort((a, b) => b - a);
    expect(reaches(ordered(panes, eye))).toEqual(wanted.map((reach) => expect.closeTo(reach, 1)));
  }
});

import fc from 'fast-check';
import type { Lens, Viewpoint } from '../../src/camera/viewpoint';
import { boxOf, solidOf } from '../../src/components/core/solid';
import works from '../../src/levels/works';
import { direction } from '../../src/math/heading';
import { IDENTITY } from '../../src/math/quaternion';
import { Random } from '../../src/math/random';
import { distanceTo, rayDistance, type Solid } from '../../src/math/solid';
import {
  add,
  addScaled,
  cross,
  dot,
  normalize,
  subtract,
  toTriple,
  vector,
  ZERO,
  type Vector,
} from '../../src/math/vector';
import { boxSheets } from '../../src/render/geometry/box';
import { cuboid } from '../../src/render/geometry/part';
import { groupsOf, cluster, isInView } from '../../src/render/scenery/clusters';
import { Sight } from '../../src/render/scenery/sight';
import { OUTDOORS, Zones } from '../../src/render/scenery/zones';
import { angle, point, real, rotation } from '../support/properties';
import { start } from '../support/start';

const LENS: Lens = { fov: 58, aspect: 16 / 9, near: 0.1, far: 600 };
const TOP = Math.tan((LENS.fov * Math.PI) / 360);

function axesOf({ yaw, pitch }: Viewpoint): Vector[] {
  const [right, ahead] = [direction(yaw - 90), direction(yaw, pitch)];
  return [right, cross(right, ahead), ahead];
}

function isOnScreen(viewpoint: Viewpoint, target: Vector): boolean {
  const [x, y, z] = axesOf(viewpoint).map((axis) => dot(axis, subtract(target, viewpoint.position)));
  return Math.abs(x) < z * TOP * LENS.aspect && Math.abs(y) < z * TOP;
}

function box(centre: Vector, half: Vector): Solid {
  return { shape: 'box', centre, half, rotation: IDENTITY };
}

test('a room is seen only through its opening', () => {
  const rooms = [0, 10].map((z) => box(vector(0, 0, z), vector(5, 5, 5)));
  const zones = new Zones(rooms, [box(vector(0, 0, 5), vector(1, 1, 0.5))]);
  const facing = (yaw: number): Sight => new Sight({ position: ZERO, yaw, pitch: 0 }, LENS, zones);
  expect([0, 1, OUTDOORS].map((zone) => facing(0).seesZone(zone))).toEqual([true, true, false]);
  expect([0, 4].map((x) => facing(0).seesBall(1, vector(x, 0, 10), 0.5))).toEqual([true, false]);
  expect([facing(180).seesZone(1), facing(180).seesBall(0, vector(0, 0, 3), 0.5)]).toEqual([false, false]);
});

test('a room beyond a doorway is drawn only in the part of the picture where that is', () => {
  const rooms = [0, 10].map((z) => box(vector(0, 0, z), vector(5, 5, 5)));
  const zones = new Zones(rooms, [box(vector(-2, 1, 5), vector(1, 1, 0.001))]);
  const sight = new Sight({ position: ZERO, yaw: 0, pitch: 0 }, { ...LENS, fov: 90, aspect: 2 }, zones);
  const near = (share: number): unknown => expect.closeTo(share, 3);
  expect(sight.partShowing([1])).toEqual({ left: near(0.55), right: near(0.65), bottom: near(0.5), top: near(0.7) });
  expect(sight.partShowing([0, 1])).toBeUndefined();
});

test('a bunch is ruled out only when every cluster in it is', () => {
  const random = new Random(2);
  const clusters = Array.from({ length: 600 }, (_, i) => ({
    start: 0,
    end: 0,
    zones: [OUTDOORS],
    centre: vector(i / 5 - 60 + random.between(-3, 3), random.between(-3, 3), random.between(17, 23)),
    radius: random.between(0.05, 0.6),
    normal: ZERO,
    depth: -1,
  }));
  const groups = groupsOf(clusters);
  expect(groups.flatMap(({ first, end }) => clusters.slice(first, end))).toEqual(clusters);
  let ruledOut = 0;
  for (let yaw = -90; yaw <= 90; yaw += 5) {
    const sight = new Sight({ position: ZERO, yaw, pitch: 0 }, LENS, new Zones([], []));
    const culling = { sight, backFaces: true, smallest: 0.012, wholeMeshes: false };
    for (const { first, end } of groups.filter(({ proxy, spread }) => !isInView(proxy, culling, spread))) {
      expect(clusters.slice(first, end).filter((each) => isInView(each, culling))).toEqual([]);
      ruledOut += end - first;
    }
  }
  expect(ruledOut).toBeGreaterThan((37 * clusters.length) / 3);
});

test('in The Works, nothing that a ray reaches is culled, even from a doorway', () => {
  const { world } = start(works);
  const zones = Zones.of(world);
  const walls = world.having('collider').map((id) => solidOf(world.columns, id));
  const openings = world.having('portal').map((id) => boxOf(world.columns, id));
  const random = new Random(1);
  const spread = (): number => random.between(-1, 1);
  const missed: string[] = [];
  let throughPortals = 0;
  for (let view = 0; view < 300; view++) {
    const { centre, half } = openings[view % openings.length];
    const reach = add(half, view % 3 ? vector(4, 1, 4) : ZERO);
    const position = add(centre, vector(spread() * reach.x, spread() * reach.y, spread() * reach.z));
    if (walls.some((wall) => distanceTo(wall, position) < 0.2)) continue;
    const viewpoint = { position, yaw: spread() * 180, pitch: spread() * 50 };
    const sight = new Sight(viewpoint, LENS, zones);
    const [right, up, ahead] = axesOf(viewpoint);
    for (let ray = 0; ray < 8; ray++) {
      const along = normalize(addScaled(addScaled(ahead, right, spread() * TOP * LENS.aspect), up, spread() * TOP));
      const far = Math.min(40, ...walls.map((wall) => rayDistance(wall, position, along)));
      const target = addScaled(position, along, far - 0.05);
      const zone = zones.at(target);
      if (zone !== sight.zone) throughPortals++;
      const speck = vector(0.01, 0.01, 0.01);
      const bounds = { low: subtract(target, speck), high: add(target, speck) };
      if (sight.seesBall(zone, target, 0.01) && sight.seesBox(zone, bounds)) continue;
      missed.push([position, target].map((place) => toTriple(place).map((n) => n.toFixed(2))).join(' to '));
    }
  }
  expect(throughPortals).toBeGreaterThan(50);
  expect(missed).toEqual([]);
});

test('clusters hold every triangle once, and none that faces the camera on screen is culled', () => {
  const viewpoints = fc.record({ position: point, yaw: angle, pitch: real(-80, 80) });
  let culled = 0;
  fc.assert(
    fc.property(viewpoints, point, rotation, fc.constantFrom(0, 0.2), (viewpoint, centre, turn, round) => {
      const sight = new Sight(viewpoint, LENS, new Zones([], []));
      const culling = { sight, backFaces: true, smallest: 0, wholeMeshes: false };
      for (const sheet of boxSheets(
        cuboid(toTriple(centre), [14, 1, 7], { material: 'matte' }, turn),
        round,
        () => 3,
      )) {
        const corners = [...sheet.triangles].sort();
        const clusters = cluster(
          sheet,
          30,
          sheet.vertices.map(() => OUTDOORS),
        );
        const held = clusters.map(({ start, end }) => sheet.triangles.slice(start - 30, end - 30));
        expect(held.flat().sort().join()).toBe(corners.join());
        const hidden = held.filter((_, i) => !isInView(clusters[i], culling)).flat();
        const seen = hidden.filter((corner) => {
          const { position, normal } = sheet.vertices[corner];
          return isOnScreen(viewpoint, position) && dot(normal, subtract(viewpoint.position, position)) > 1e-6;
        });
        expect(seen).toEqual([]);
        culled += hidden.length;
      }
    }),
    { numRuns: 40 },
  );
  expect(culled).toBeGreaterThan(0);
});

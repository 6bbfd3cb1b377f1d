import { Debug } from '../../../src/app/debug/debug';
import { Poses } from '../../../src/camera/poses';
import { AIRFRAME_SIZE } from '../../../src/components/ship-airframe';
import { around } from '../../../src/math/bounds';
import { dot, toTriple, ZERO } from '../../../src/math/vector';
import { HierarchyLines, traceColliders, type LineKind, type Trace } from '../../../src/render/effects/debug-lines';
import { ParticlePool } from '../../../src/render/effects/particle-pool';
import { NO_DEBUG_VIEWS, type Frame } from '../../../src/render/frame';
import { tessellate } from '../../../src/render/geometry/mesh-data';
import { FADE, gateRings } from '../../../src/views/gates/gate-rings';
import { traceTests, traceVolumes } from '../../../src/views/ship/debug';
import { drawing } from '../../../src/views/ship/drawing';
import { Marks } from '../../../src/views/ship/marks';
import { shipParts } from '../../../src/views/ship/model';
import { emitShipParticles, GRIT } from '../../../src/views/ship/particles';
import { Meshes, terrain } from '../../support/meshes';
import { startSession } from '../../support/session';
import { flyUntil, RUNWAY } from '../../support/ship-runway';
import { start } from '../../support/start';

const DETAIL = { cell: Infinity, floorCell: Infinity, leastRound: 0, sides: 12 };

function crash(): ReturnType<typeof startSession> {
  const session = startSession(RUNWAY);
  flyUntil(session, () => session.game.world.events.some(({ type }) => type === 'contact'));
  return session;
}

test('the model fills the airframe to within 10 cm, and its body faces outward', () => {
  const sheets = shipParts(null, true).map((part) => tessellate(part, DETAIL, () => undefined));
  const { low, high } = around(sheets.flat().flatMap(({ vertices }) => vertices.map(({ position }) => position)));
  toTriple(AIRFRAME_SIZE).forEach((side, axis) => {
    for (const corner of [low, high]) expect(Math.abs(Math.abs(toTriple(corner)[axis]) - side / 2)).toBeLessThan(0.1);
  });
  const belly = sheets[1][0].vertices;
  expect(belly.every(({ position, normal }) => dot(position, normal) > 0)).toBe(true);
});

test('the next gate is the brightest, and a passed one fades away', () => {
  const session = startSession(RUNWAY);
  const { world } = session.game;
  const strengths = (sincePassed: number): number[] =>
    [20, 60, -200].map((z) =>
      Math.max(0, ...gateRings(world, 0, sincePassed).map((ring) => (ring.centre.z === z ? ring.strength : 0))),
    );
  const [next, after, last] = strengths(FADE);
  expect(next).toBeGreaterThan(after);
  expect(after).toBeGreaterThan(last);
  flyUntil(session, () => world.progress.checkpoint === 0);
  expect(strengths(FADE / 2)[0]).toBeGreaterThan(0);
  expect(strengths(FADE)).toEqual([0, next, after]);
});

test('a crash throws sparks, and leaves one mark on the wall that fades', () => {
  const { world } = crash().game;
  const [pool, marks] = [new ParticlePool(), new Marks()];
  emitShipParticles(pool, world);
  expect(pool.particles.filter(({ recipe }) => recipe === GRIT).length).toBeGreaterThan(20);
  marks.tick(world.events, 0);
  expect(marks.rings()).toMatchObject([{ centre: { z: expect.closeTo(100, 1) as number }, strength: 1 }]);
  marks.tick([], 1);
  expect(marks.rings()[0].strength).toBeLessThan(1);
  marks.tick([], 2);
  expect(marks.rings()).toEqual([]);
});

test('the debug views show a crash, and change nothing', () => {
  const session = crash();
  const { world } = session.game;
  const before = session.reporter.report(world).hash;
  const viewpoint = { position: { ...ZERO, z: 90 }, yaw: 0, pitch: 0 };
  const lens = { fov: 58, aspect: 1, near: 0.1, far: 600 };
  const frame: Frame = {
    world,
    poses: session.poses,
    viewpoint,
    cullFrom: viewpoint,
    lens,
    brightness: 1,
    debug: NO_DEBUG_VIEWS,
  };
  const inks = new Set<LineKind>();
  for (const view of [traceColliders, traceTests, traceVolumes])
    view(frame, (paths, ink) => paths.length > 0 && inks.add(ink));
  expect([...inks].sort()).toEqual(['contact', 'fixed', 'moving', 'tested', 'volume']);
  expect(session.reporter.report(world).hash).toBe(before);
});

test('a mesh shows its triangles, the boxes that a ship entered, and more boxes at each depth', () => {
  const meshes = new Meshes();
  const { world } = start([meshes.place(terrain(8), {}), { prefab: 'ship', position: [0, 1, 0] }], 1, meshes);
  const viewpoint = { position: ZERO, yaw: 0, pitch: 0 };
  const lens = { fov: 58, aspect: 1, near: 0.1, far: 600 };
  const scene = { world, poses: new Poses(world), viewpoint, cullFrom: viewpoint, lens, brightness: 1 };
  const count = (view: (frame: Frame, trace: Trace) => void, wanted: LineKind, depth = 0): number => {
    let total = 0;
    view(
      { ...scene, debug: { ...NO_DEBUG_VIEWS, depth } },
      (paths, ink) => (total += ink === wanted ? paths.length : 0),
    );
    return total;
  };
  expect(count(traceColliders, 'fixed')).toBe(terrain(8).length);
  expect(count(traceTests, 'entered')).toBeGreaterThan(0);
  expect(count(traceTests, 'tested')).toBeLessThan(terrain(8).length / 4);
  const hierarchy = new HierarchyLines();
  const [root, below] = [0, 2].map((depth) =>
    count((frame, trace) => hierarchy.trace(frame, trace), 'hierarchy', depth),
  );
  expect(root).toBeGreaterThan(0);
  expect(below).toBeGreaterThanOrEqual(4 * root);
});

test('the debug panel offers its switches only with a ship, and they turn its lines on', () => {
  const [debug, session] = [new Debug([drawing]), crash()];
  const idsIn = (each) => debug.state(each, undefined, 0).toggles.map(({ id }) => id);
  expect(idsIn(session)).toEqual(expect.arrayContaining(['tested', 'volumes']));
  expect(idsIn(startSession([{ prefab: 'block', position: [0, 0, 0] }]))).not.toContain('tested');
  debug.toggle('volumes', session);
  expect(debug.switches.lines).toEqual({ volumes: true });
});

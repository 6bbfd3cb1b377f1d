import type { ComponentValues } from '../../src/ecs/registry';
import { getVector, setQuaternion, setVector } from '../../src/ecs/field';
import { around } from '../../src/math/bounds';
import { direction } from '../../src/math/heading';
import { fromAngles, type Quaternion } from '../../src/math/quaternion';
import { Random } from '../../src/math/random';
import { TriangleMesh } from '../../src/math/triangle-mesh';
import { addScaled, scale, subtract, ZERO, type Vector } from '../../src/math/vector';
import type { Havok } from '../../src/physics/havok';
import { TICK_SECONDS, type Game } from '../../src/sim/game';
import { Geometries } from '../../src/sim/geometries';
import { shipCollision } from '../../src/systems/ship/collision';
import type { Geometry } from '../../src/world/geometry';
import { newGame, STOCK_RULES } from '../../tests/support/stock';
import { cityMesh, openPlace } from './city';
import { SEED } from './field';
import { check, timeInterleaved, type Findings, type Result } from './measure';

const POSES = 200;
/** Metres a second. */
const SPEED = 40;

interface State {
  position: Vector;
  rotation: Quaternion;
  velocity: Vector;
}

/** The city with nine copies around it. Generating a larger city instead would change the buildings near the ship. */
function tenfold({ corners, bounds }: TriangleMesh): TriangleMesh {
  const side = subtract(bounds.high, bounds.low);
  const all = new Float32Array(corners.length * 10);
  for (let copy = 0; copy < 10; copy++) {
    const shift = [((copy % 3) - 1) * side.x, 0, (Math.floor(copy / 3) - 1) * side.z];
    for (let at = 0; at < corners.length; at++) all[copy * corners.length + at] = corners[at] + shift[at % 3];
  }
  return TriangleMesh.of(all);
}

class OneMesh extends Geometries {
  constructor(private readonly mesh: TriangleMesh) {
    super(STOCK_RULES);
  }

  override of({ city }: ComponentValues): Geometry | undefined {
    return city ? { bounds: this.mesh.bounds, mesh: this.mesh, source: this.mesh } : undefined;
  }
}

/** A ship in a city, which can be put anywhere for one tick's collision test. */
class CollisionTest {
  readonly game: Game;
  private readonly ids: readonly number[];

  constructor(havok: Havok, mesh: TriangleMesh) {
    const entities = [
      { prefab: 'city', position: [0, 0, 0] },
      { prefab: 'ship', position: [0, 1000, 0], hull: { fragility: 0 } },
    ] as const;
    this.game = newGame(havok, { format: 1, name: 'Benchmark', entities }, SEED, new OneMesh(mesh));
    this.ids = this.game.world.having('ship');
  }

  fly({ position, rotation, velocity }: State): { position: Vector; touched: boolean } {
    const [{ world }, [id]] = [this.game, this.ids];
    const { columns } = world;
    setVector(columns.position, id, position);
    setQuaternion(columns.rotation, id, rotation);
    setVector(columns.velocity, id, velocity);
    setVector(columns.spin, id, ZERO);
    shipCollision(this.ids, columns, TICK_SECONDS, world);
    return { position: getVector(columns.position, id), touched: columns.ship.sinceStruck[id] === 0 };
  }
}

/** Flies at buildings from the open, and keeps the tick that first touches and the one that is two before it. */
function approaches(mesh: TriangleMesh, test: CollisionTest): { free: State[]; scraping: State[] } {
  const random = new Random(SEED);
  const found = { free: [] as State[], scraping: [] as State[] };
  for (let tries = 0; found.free.length < POSES && tries < POSES * 1000; tries++) {
    const [start, yaw] = [openPlace(mesh, random, random.between(6, 80)), random.between(0, 360)];
    const way = direction(yaw, 0);
    const hit = mesh.raycast(start, way, 30);
    let isClear = true;
    mesh.overlapping(around([start], 5), () => (isClear = false));
    if (!hit || !isClear) continue;
    const [rotation, velocity] = [fromAngles(yaw, 0, 0), scale(way, SPEED)];
    const at = (tick: number): State => ({
      position: addScaled(start, velocity, tick * TICK_SECONDS),
      rotation,
      velocity,
    });
    let tick = 0;
    while (tick < 60 && !test.fly(at(tick)).touched) tick++;
    if (tick === 60) continue;
    found.free.push(at(tick - 2));
    found.scraping.push(at(tick));
  }
  check(found.free.length === POSES, 'the ship found too few buildings to touch');
  return found;
}

export function ship(havok: Havok): Findings {
  const mesh = cityMesh();
  const [small, large] = [new CollisionTest(havok, mesh), new CollisionTest(havok, tenfold(mesh))];
  const { free, scraping } = approaches(mesh, small);
  const compare = (work: string, states: readonly State[]): Result => {
    const flyAll = (test: CollisionTest): unknown => states.map((state) => test.fly(state));
    check(
      JSON.stringify(flyAll(small)) === JSON.stringify(flyAll(large)),
      'the ship ended elsewhere in the larger city',
    );
    const [ours, theirs] = timeInterleaved(11, [{ run: () => flyAll(large) }, { run: () => flyAll(small) }]);
    return { work, against: 'a tenth of the city', ours, theirs, target: { within: 2 } };
  };
  const results = [compare(`${POSES} ship tests, clear`, free), compare(`${POSES} ship tests, scraping`, scraping)];
  for (const { game } of [small, large]) game.dispose();
  return {
    results,
    notes: [`Among ${mesh.count} triangles and ten times as many, the ship ended in the same places.`],
  };
}

import { NullEngine } from '@babylonjs/core/Engines/nullEngine.js';
import { Vector3 } from '@babylonjs/core/Maths/math.vector.js';
import { TransformNode } from '@babylonjs/core/Meshes/transformNode.js';
import { Logger } from '@babylonjs/core/Misc/logger.js';
import { Scene } from '@babylonjs/core/scene.js';
import { getTriple } from '../../src/ecs/field';
import type { Havok } from '../../src/physics/havok';
import { TICK_SECONDS } from '../../src/sim/game';
import { movement as system } from '../../src/systems/core/movement';
import { MANY, swarmOf } from './field';
import { check, timeInterleaved, type Findings } from './measure';

function bareLoop([x, y, z, vx, vy, vz]: readonly Float64Array[], dt: number): void {
  for (let i = 0; i < x.length; i++) {
    x[i] += vx[i] * dt;
    y[i] += vy[i] * dt;
    z[i] += vz[i] * dt;
  }
}

function moveNodes(nodes: readonly TransformNode[], velocities: readonly Vector3[], dt: number): void {
  for (let i = 0; i < nodes.length; i++) velocities[i].scaleAndAddToRef(dt, nodes[i].position);
}

/** Babylon draws a node, and places its children, by its world matrix, so a node has not moved until that has. */
function updateMatrices(nodes: readonly TransformNode[]): void {
  for (let i = 0; i < nodes.length; i++) nodes[i].computeWorldMatrix(true);
}

export function movement(havok: Havok): Findings {
  const game = swarmOf(havok, MANY);
  const { columns, entities } = game.world;
  const { position, velocity } = columns;
  const line = game.rules.schedule.find(({ run }) => run === system);
  if (!line) throw new Error('The schedule has no movement system.');
  const select = entities.select(line.with, line.without);
  const ids = select();
  const arrays = [position, velocity].flatMap(({ x, y, z }) =>
    [x, y, z].map((column) => Float64Array.from(ids, (id) => column[id])),
  );

  Logger.LogLevels = Logger.NoneLogLevel;
  const scene = new Scene(new NullEngine());
  const velocities = ids.map((id) => new Vector3(...getTriple(velocity, id)));
  const nodes = ids.map((id) => {
    const node = new TransformNode('stray', scene);
    node.position.set(...getTriple(position, id));
    return node;
  });

  const [ours, bare, positions, matrices] = timeInterleaved(21, [
    { run: () => system(select(), columns, TICK_SECONDS), repeats: 5 },
    { run: () => bareLoop(arrays, TICK_SECONDS), repeats: 5 },
    { run: () => moveNodes(nodes, velocities, TICK_SECONDS), repeats: 5 },
    { run: () => updateMatrices(nodes) },
  ]);
  const agrees = (id: number, i: number): boolean =>
    getTriple(position, id).every((at, axis) => at === arrays[axis][i] && at === nodes[i].position.asArray()[axis]);
  check(ids.length >= MANY && ids.every(agrees), 'the three ways of moving ended in other places');
  game.dispose();
  const work = 'Movement of 100,000';
  return {
    results: [
      { work, against: 'a bare loop', ours, theirs: bare, target: { within: 1.5 } },
      { work, against: 'TransformNode', ours, theirs: positions + matrices, target: { faster: 25 } },
    ],
    notes: [
      `Without their world matrices the nodes take ${positions.toFixed(2)} ms, ${(positions / ours).toFixed(1)}× the system's time.`,
      'All three ways of moving ended in the same places, bit for bit.',
    ],
  };
}

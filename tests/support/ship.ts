import { SHIP_PARTS, volumeOf } from '../../src/components/ship-airframe';
import { getQuaternion, getVector } from '../../src/ecs/field';
import { around } from '../../src/math/bounds';
import { rotate } from '../../src/math/quaternion';
import { distanceTo } from '../../src/math/solid';
import type { Convex } from '../../src/math/sweep';
import { mapTriangle, type Triangle } from '../../src/math/triangle';
import { add, distance, type Triple, type Vector } from '../../src/math/vector';
import type { GameEvent } from '../../src/world/events';
import type { Placement } from '../../src/world/prefab';
import type { World } from '../../src/world/world';
import { pierces, side } from './brute-force';
import type { Trial } from './trial';

/** A ship that no crash can wreck. */
export function ship(position: Triple = [0, 0, 0], rest: Partial<Placement> = {}): Placement {
  return { prefab: 'ship', name: 'player', position, hull: { fragility: 0 }, ...rest };
}

/** A ship that keeps its speed. */
export function glider(position: Triple, velocity: Triple, rest: Partial<Placement> = {}): Placement {
  return ship(position, { velocity, ship: { drag: 0, airDrag: 0 }, ...rest });
}

export function contacts({ events }: Trial): Extract<GameEvent, { type: 'contact' }>[] {
  return events.filter((event) => event.type === 'contact');
}

// What follows judges a flight by signed volumes and rays, and shares no test with the ship's own collision.

function hasEdgeThrough({ a, b, c }: Triangle, piece: Convex): boolean {
  return pierces(a, b, piece) || pierces(b, c, piece) || pierces(c, a, piece);
}

/** Whatever a ship's skin is in, or its middle has gone through on its way from `from`. */
export function pieceInShip(world: World, id: number, from: Vector): Convex | undefined {
  const [here, rotation] = [getVector(world.columns.position, id), getQuaternion(world.columns.rotation, id)];
  const box = around([from, here], 2.3);
  const others = world.solids.within(box.low, box.high).filter((other) => other !== id);
  const pieces = others.flatMap((other) => world.solids.pieces(other, box));
  if (pieces.length === 0) return undefined;
  const skins = SHIP_PARTS.map((part) =>
    volumeOf(part, getVector(world.columns.size, id)).map((each) =>
      mapTriangle(each, (at) => add(here, rotate(rotation, at))),
    ),
  );
  const isIn = (skin: Triangle[], piece: Convex): boolean => {
    const inner = piece.shape === 'triangle' ? piece.a : piece.centre;
    return (
      skin.every(({ a, b, c }) => side(a, b, c, inner) <= 0) ||
      skin.some((own) => hasEdgeThrough(own, piece) || (piece.shape === 'triangle' && hasEdgeThrough(piece, own)))
    );
  };
  // A scrape bends the path within a tick, so only a short step is sure to be straight.
  const isStraight = distance(from, here) > 0 && (distance(from, here) < 2 || world.events.length === 0);
  return pieces.find((piece) => {
    const holds = piece.shape !== 'triangle' && distanceTo(piece, here) === 0;
    return holds || (isStraight && pierces(from, here, piece)) || skins.some((skin) => isIn(skin, piece));
  });
}

/** A watcher for `play`, which throws if the ship's middle went through anything or its skin is in anything. */
export function staysOutside(trial: Trial): () => void {
  const { world } = trial;
  const [id] = trial.all('player');
  let before = trial.position();
  return () => {
    const piece = pieceInShip(world, id, before);
    before = getVector(world.columns.position, id);
    if (piece)
      throw new Error(`At tick ${world.tick} the ship at ${JSON.stringify(before)} is in ${JSON.stringify(piece)}.`);
  };
}

import { Hasher } from '../math/hash';
import { progressOf } from './progress';
import type { World } from './world';

/** A digest of everything that the next tick depends on. Equal worlds give equal hashes in every engine. */
export function hashWorld(world: World): string {
  const hasher = new Hasher();
  hasher.add([
    world.tick,
    world.outcome,
    world.pace,
    world.random.state,
    [...world.flags].sort(),
    progressOf(world.progress),
  ]);
  // What was held decides whether the next `restart` is a fresh press.
  hasher.add(world.input.held);
  const { echoes } = world;
  if (echoes.count > 0) hasher.add([echoes.age, echoes.attempts.recordings.map(({ digest }) => digest)]);
  for (const id of world.entities.all()) {
    hasher.open(3);
    hasher.add(world.serialOf(id));
    hasher.add(world.entities.namesOf(id));
    world.entities.hash(id, hasher);
  }
  return hasher.digest();
}

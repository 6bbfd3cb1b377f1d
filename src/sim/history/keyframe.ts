import { LONGEST_INTERVAL } from '../../formats/save-past';
import type { WorldState } from '../../world/state';
import type { World } from '../../world/world';

/** All of a game between two ticks but Havok's caches. */
export interface GameState {
  readonly world: WorldState;
  readonly restarts: number;
  /** The serial number of the first placement since the last restart. The others follow in order. */
  readonly firstSerial: number;
}

/** A state from which Havok's world was built, and so from which a run can be simulated again exactly. */
export interface Keyframe extends GameState {
  readonly tick: number;
  /** The serial numbers of the bodies that start asleep. */
  readonly asleep: readonly number[];
  /** The world was changed from outside here, so the ticks before do not lead to it. */
  readonly isCut: boolean;
}

const SHORTEST_INTERVAL = 64;
/** A tick takes about as long for one awake body as for this many other entities. */
const BODY_WORK = 40;
/** The most work between two keyframes, in entities times ticks. It bounds the time of a seek and of a load. */
const MOST_WORK = 4_000_000;

/** Every restart has one. This is a rule of the simulation: changing it changes how rigid bodies move. */
export function isKeyframeDue(world: World): boolean {
  const { age } = world.echoes;
  if (age % SHORTEST_INTERVAL !== 0) return false;
  const work = world.entities.count + BODY_WORK * world.physics.awakeCount;
  let interval = LONGEST_INTERVAL;
  while (interval > SHORTEST_INTERVAL && interval * work > MOST_WORK) interval /= 2;
  return age % interval === 0;
}

import { getTriple } from '../ecs/field';
import type { World } from '../world/world';
import type { Loop } from './loop-player';

/** An echo is this much quieter than the player's own machine. */
const ECHO_GAIN = 0.6;

/** A machine's own loops as the player hears them. Another's come from where it is, and a parked one's only if placed. */
export function machineLoops(world: World, id: number, loops: Loop[]): Loop[] {
  if (id === world.localPlayer) return loops;
  const { player, position } = world.columns;
  return loops
    .filter(({ point }) => point !== undefined || !player.parked[id])
    .map((loop) => ({
      ...loop,
      key: `${loop.key} ${world.serialOf(id)}`,
      point: loop.point ?? getTriple(position, id),
      gain: loop.gain * ECHO_GAIN,
    }));
}

// A checkpoint keeps the flags, so a flag says which machine the player is in.
import { drivingFlag, HOPPED_OUT } from '../../components/swapping';
import type { Columns, Ids } from '../../ecs/registry';
import type { Placement } from '../../world/prefab';
import type { World } from '../../world/world';
import { setFlag } from '../core/triggers';
import { dockedMachine, flagDocked } from '../docks';
import { offersSwapping } from './reach';

const DRIVING = drivingFlag('');
/** The origin of an echo's copy of the level's first machine. No placement has it. */
const FIRST = '#first';

/** `index` counts the level's machines. */
function originOf(name: string | undefined, index: number): string {
  return name ?? `#${index + 1}`;
}

/** The origin of the machine that these flags have the player in, after a swap. */
export function drivenOrigin(flags: Iterable<string>): string | undefined {
  return [...flags].findLast((flag) => flag.startsWith(DRIVING))?.slice(DRIVING.length);
}

/** Notes which of the level's machines each one is. An echo is a copy of the one that its attempt started in. */
export function noteOrigins(
  ids: Ids,
  { player }: Columns<'player'>,
  world: Parameters<typeof offersSwapping>[0] & Pick<World, 'flags' | 'prefabs' | 'labelOf' | 'echoes'>,
): void {
  if (!offersSwapping(world)) return;
  for (const [index, id] of ids.entries()) {
    player.origin[id] = player.echo[id] ? FIRST : originOf(world.labelOf(id).name, index);
    if (player.parked[id]) continue;
    const recording = player.echo[id] ? world.echoes.attempts.recordings.at(player.echo[id] - 1) : undefined;
    const flags = recording ? new Set(recording.from.flags) : world.flags;
    player.origin[id] = drivenOrigin(flags) ?? player.origin[id];
    player.docked[id] = Number(dockedMachine({ prefabs: world.prefabs, flags }) !== undefined);
  }
}

export function flagMachine(
  id: number,
  { player }: Columns<'player'>,
  world: Pick<World, 'flags' | 'prefabs' | 'emit' | 'labelOf'>,
): void {
  for (const flag of world.flags) if (flag.startsWith(DRIVING)) world.flags.delete(flag);
  if (player.origin[id] !== '') setFlag(world, drivingFlag(player.origin[id]));
  flagDocked(player.docked[id] ? world.labelOf(id).prefab : undefined, world);
}

/** The machine that the flags have the player in. The offcut alone starts where the first machine is placed. */
export function flaggedMachine(
  machines: readonly Placement[],
  { flags, environment }: Pick<World, 'flags' | 'environment'>,
): Placement | undefined {
  const [origin, { prefab }, first] = [drivenOrigin(flags), environment.hopOut, machines.at(0)];
  if (origin === HOPPED_OUT)
    return first && prefab !== '' ? { prefab, position: first.position, yaw: first.yaw } : undefined;
  return machines.find(({ name }, index) => originOf(name, index) === origin);
}

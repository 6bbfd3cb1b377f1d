import { HOPPED_OUT } from '../components/swapping';
import type { Steps } from '../ecs/registry';
import { fromTriple, toTriple } from '../math/vector';
import type { Behaviour, RouteRules, Senses } from '../rules/routes';
import { go } from '../sim/autopilot/moves';
import { positionOf } from '../sim/autopilot/senses';
import { FIELDS, PAUSE, tap } from '../sim/autopilot/step-parts';
import { drivenOrigin } from '../systems/swapping/origins';
import { parkedInReach } from '../systems/swapping/reach';
import type { Placement } from '../world/prefab';

export interface SwappingSteps {
  /**
   * Goes toward the parked machine named `into` until it is the nearest in reach, and swaps. With no name it swaps where
   * it stands, which may be to hop out.
   */
  swap: { into?: string };
}

/** It goes on for this many ticks once the machine is in reach, so that it is still in reach after a late press. */
const MARGIN_TICKS = 6;

function* approach(senses: Senses, machine: number): Behaviour {
  const { world } = senses;
  const isInReach = (): boolean => parkedInReach(senses.player, world.columns, world) === machine;
  if (isInReach()) return;
  let left = MARGIN_TICKS;
  for (const wish of go(senses, { to: toTriple(positionOf(senses, machine)) })) {
    if (isInReach() && --left < 0) return;
    yield wish;
  }
}

function* swap(senses: Senses, { into }: Steps['swap']): Behaviour {
  const { world } = senses;
  const machine = into === undefined ? undefined : world.named(into);
  if (machine === senses.player) return;
  if (into !== undefined && (machine === undefined || !world.has(machine, 'player'))) yield { missed: true };
  if (machine !== undefined) yield* approach(senses, machine);
  // It comes to rest first, so that the machine stays where the route left it.
  for (let tick = 0; tick < PAUSE; tick++) yield {};
  // An echo may still be in it. A change of machine ends the step.
  for (;;) {
    if (machine === undefined || parkedInReach(senses.player, world.columns, world) === machine) yield* tap('swap');
    else yield {};
  }
}

/** The name of a machine, unless it is the one that the leg starts in. */
function unlessFirst({ world, level }: Senses, name: string | undefined): string | undefined {
  const isDriven = ({ prefab, player }: Placement): boolean =>
    !(player?.parked ?? world.prefabs.get(prefab)?.player?.parked);
  const first = drivenOrigin(world.progress.flags);
  const isFirst =
    first === undefined ? level.entities.some((each) => each.name === name && isDriven(each)) : name === first;
  return isFirst ? undefined : name;
}

export const swappingRoute: RouteRules = {
  steps: {
    swap: {
      fields: { into: FIELDS.maybeName },
      hint: 'Swap machines here',
      run: swap,
      end: (senses, { into }) => {
        const placed = senses.level.entities.find(({ name }) => name !== undefined && name === into)?.position;
        return placed && fromTriple(placed);
      },
    },
  },
  tracked: {
    now: (senses) => unlessFirst(senses, drivenOrigin(senses.world.flags)),
    after: (senses, step, _end, before) => {
      if (step.do === 'swap') return unlessFirst(senses, step.into ?? HOPPED_OUT);
      return step.do === 'echo' || step.do === 'dismiss' ? undefined : before;
    },
  },
};

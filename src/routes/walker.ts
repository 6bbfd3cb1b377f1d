import { holds, type Condition } from '../ecs/condition';
import type { Steps } from '../ecs/registry';
import { direction, yawOf } from '../math/heading';
import { wrapDegrees } from '../math/scalar';
import { fromTriple, length, type Triple } from '../math/vector';
import type { Behaviour, RouteRules, Senses } from '../rules/routes';
import { here, levelOffset, positionOf, undersideHeight } from '../sim/autopilot/senses';
import { guide } from '../sim/autopilot/steering';
import { endsAtTarget, FIELDS, isDoneOnceUntil, PRESS, tap } from '../sim/autopilot/step-parts';
import { loadOf } from '../systems/walker/handling';
import { useOf } from '../systems/walker/use';
import { talkStep } from './dialogue';

export interface WalkerSteps {
  /** Walks to the named thing and picks it up. */
  take: { target: string };
  /** Throws what is held at the named thing or a point, fetching it again until the condition holds. */
  throw: { target?: string; at?: Triple; until?: Condition };
}

/** A throw is given this many ticks to land. */
const THROW_TICKS = 150;
/** The aiming tolerance for a throw, in degrees. */
const AIM_TOLERANCE = 5;
/** It takes this many ticks to walk off a small thing, which cannot be picked up from on top. */
const STEP_OFF_TICKS = 15;

function isStandingOn(senses: Senses, id: number): boolean {
  const centre = positionOf(senses, id);
  const gap = undersideHeight(senses) - centre.y;
  return gap > 0 && gap < 0.6 && length(levelOffset(here(senses), centre)) < 0.4;
}

function* take(senses: Senses, { target }: Steps['take']): Behaviour {
  const { world, player } = senses;
  for (let id; (id = world.named(target)) !== undefined && loadOf(world, senses.player) !== id;) {
    const use = useOf(player, world.columns, world);
    if (use?.does === 'put-down' || use?.target === id) yield* tap('use');
    else if (isStandingOn(senses, id))
      for (let tick = 0; tick < STEP_OFF_TICKS; tick++) yield { steer: direction(world.columns.player.yaw[player]) };
    else
      for (let tick = 0, steer = guide(senses, positionOf(senses, id)); tick < PRESS; tick++) yield { steer: steer() };
  }
}

/** Fetches the same thing again after a miss, and throws from the same place. */
function* toss(senses: Senses, { target, at, until = [] }: Steps['throw']): Behaviour {
  const { world, player } = senses;
  const [mark, thing, stand] = [
    target === undefined ? undefined : world.named(target),
    loadOf(world, senses.player),
    here(senses),
  ];
  const point = mark === undefined ? at && fromTriple(at) : positionOf(senses, mark);
  if (!point || thing === undefined) return;
  const name = world.labelOf(thing).name;
  const aside = (): number =>
    Math.abs(wrapDegrees(yawOf(levelOffset(here(senses), point)) - world.columns.player.yaw[player]));
  do {
    if (name !== undefined) yield* take(senses, { target: name });
    for (const steer = guide(senses, stand); length(levelOffset(here(senses), stand)) > 0.6;) yield { steer: steer() };
    while (aside() > AIM_TOLERANCE) yield { look: point };
    yield* tap('fire', { look: point });
    for (let tick = 0; tick < THROW_TICKS && !holds(until, world.flags); tick++) yield { look: point };
  } while (!holds(until, world.flags));
}

export const walkerRoute: RouteRules = {
  steps: {
    take: { fields: { target: FIELDS.name }, hint: 'Pick it up', run: take, end: endsAtTarget },
    throw: {
      fields: { target: FIELDS.maybeName, at: FIELDS.maybePoint, until: FIELDS.maybeCondition },
      hint: 'Throw it',
      run: toss,
      isDone: isDoneOnceUntil,
    },
    // With hands, `use` may pick something up instead.
    talk: talkStep(({ world, player }) => useOf(player, world.columns, world)?.target),
  },
  tracked: {
    now({ world, player }) {
      const load = loadOf(world, player);
      return load === undefined ? undefined : world.labelOf(load).name;
    },
    after: (_senses, step, _end, held) => (step.do === 'take' ? step.target : step.do === 'throw' ? undefined : held),
  },
};

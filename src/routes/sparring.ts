import type { Steps } from '../ecs/registry';
import { direction, yawOf } from '../math/heading';
import { addScaled, length, normalize } from '../math/vector';
import type { Behaviour, RouteRules, Senses } from '../rules/routes';
import { here, levelOffset, positionOf } from '../sim/autopilot/senses';
import { steerTo } from '../sim/autopilot/steering';
import { endsAtTarget, FIELDS, tap } from '../sim/autopilot/step-parts';
import { COMMITTED } from '../systems/walker/sparring';

export interface SparringSteps {
  /** Fights the named sparring machine until it is down. */
  spar: { target: string };
}

/** Metres from a sparring machine's centre to fight from. */
const SPARRING_RANGE = 1.35;

/** Circles out of each punch, and kicks while the machine is open. */
function* spar(senses: Senses, { target }: Steps['spar']): Behaviour {
  const { world } = senses;
  const id = world.named(target);
  if (id === undefined || !world.has(id, 'sparring')) return;
  const { stance, time, windUp } = world.columns.sparring;
  const centre = positionOf(senses, id);
  while (stance[id] !== 'down') {
    const from = levelOffset(centre, here(senses));
    const dodges = stance[id] === 'punch' || (stance[id] === 'wind-up' && time[id] > windUp[id] * (0.8 - COMMITTED));
    const spot = addScaled(centre, direction(yawOf(from) + (dodges ? 50 : 0)), SPARRING_RANGE);
    if (stance[id] === 'open' && length(from) < SPARRING_RANGE + 0.3) yield* tap('fire', { look: centre });
    else yield { steer: dodges ? normalize(levelOffset(here(senses), spot)) : steerTo(senses, spot), look: centre };
  }
}

export const sparringRoute: RouteRules = {
  steps: {
    spar: {
      fields: { target: FIELDS.name },
      hint: 'Kick it down',
      run: spar,
      end: endsAtTarget,
      isDone({ world }, { target }) {
        const id = world.named(target);
        return id === undefined ? undefined : world.columns.sparring.stance[id] === 'down';
      },
    },
  },
};

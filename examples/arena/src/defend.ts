import { math } from 'offcut';
import type { Behaviour, Senses, Vector, Wish } from 'offcut';
import { offset } from './foes';

declare module 'offcut' {
  interface OwnSteps {
    defend: { until?: number };
  }
}

/** The autopilot circles the middle at this many metres. */
const ORBIT = 5.5;

function decide({ world, player }: Senses): Wish {
  const { columns } = world;
  const here = { ...math.getVector(columns.position, player), y: 0 };
  const gap = (id: number): number => math.length(offset(columns, player, id)) - columns.size.x[id] / 2;
  const toward = (id: number): Vector => math.normalize(offset(columns, player, id));

  const threats = [...world.having('foe'), ...world.having('bubble')];
  const treat = world.having('treat').at(0);
  const ahead = math.scale(math.direction(math.yawOf(here) + 40), ORBIT);
  let steer = treat === undefined ? math.normalize(math.subtract(ahead, here)) : toward(treat);
  for (const id of threats) steer = math.addScaled(steer, toward(id), -Math.max(0, 3 - gap(id)));
  steer = math.normalize(steer);

  const target = [...world.having('foe')].sort((a, b) => gap(a) - gap(b)).at(0);
  if (target === undefined) return { steer };
  const lead = math.scale(math.getVector(columns.velocity, target), gap(target) / 19);
  const twirls = columns.hero.dizzy[player] === 0 && threats.some((id) => gap(id) < 1.2);
  return { steer, look: math.add(math.getVector(columns.position, target), lead), hold: [twirls ? 'twirl' : 'fire'] };
}

/** A route step: it plays as a person would, until only that many waves are left. */
export function* defend(senses: Senses, { until = 0 }: { until?: number }): Behaviour {
  while (senses.world.having('wave').length > until) yield decide(senses);
}

import type { Action } from '../../src/components/core/actions';
import { distance, fromTriple, type Triple } from '../../src/math/vector';
import type { Placement } from '../../src/world/prefab';
import type { Trial } from './trial';

export function walker(position: Triple = [0, 0.9, 0], rest: Partial<Placement> = {}): Placement {
  return { prefab: 'walker', name: 'player', position, ...rest };
}

export function npc(position: Triple, dialogue: Placement['dialogue'] = {}, rest: Partial<Placement> = {}): Placement {
  return { prefab: 'npc', name: 'npc', position, dialogue: { lines: ['Hello.'], ...dialogue }, ...rest };
}

/** One tick down and one up, for each press. */
export function tap(trial: Trial, action: Action, presses = 1): Trial {
  for (let done = 0; done < presses; done++) trial.play({ ticks: 1, hold: [action] }).idle(1);
  return trial;
}

export function count(trial: Trial, type: Parameters<Trial['ticksOf']>[0]): number {
  return trial.ticksOf(type).length;
}

export function offBy(trial: Trial, point: Triple, target = 'player'): number {
  return distance(trial.position(target), fromTriple(point));
}

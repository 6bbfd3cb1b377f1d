import { ownValue } from '../../ecs/record';
import { trialsOf, type ResolvedGame } from '../../rules/game-definition';
import { readableAccent } from '../../ui/accent';
import type { MapSet } from '../../ui/campaign/state';
import { medalTimes } from './medals';
import type { Pictures } from './view';

export { TrialMap } from '../../ui/campaign/map';

export function describeSets(game: Pick<ResolvedGame, 'levels' | 'sets'>, pictures: Pictures): MapSet[] {
  return Object.entries(game.sets ?? {}).map(([set, { name, about = '', color, hasExtras = false }]) => ({
    ...{ name, about, hasExtras, color: color && readableAccent(color) },
    trials: trialsOf(game)
      .filter((trial) => trial.set === set)
      .map(({ id, name, bestTicks, data }) => ({
        ...{ id, name, picture: ownValue(pictures, id) },
        times: data?.medals ?? (bestTicks === undefined ? undefined : medalTimes(bestTicks)),
      })),
  }));
}

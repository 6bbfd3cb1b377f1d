import type { VNode } from 'preact';
import { hudItem, type Target, type HudContext, type HudView } from '../../app/hud/view';
import type { Columns, Ids } from '../../ecs/registry';
import type { Vector } from '../../math/vector';
import { Readout } from '../../ui/hud/readout';
import type { ItemProps } from '../../ui/hud/state';
import { formatCount } from '../../ui/text';
import './hud.css';

/** A large crowd is counted less often, so that the cost per tick is about that of counting this many strays. */
const STRAYS_PER_TICK = 15_000;

interface Counts {
  loose: number;
  caught: number;
}

interface Survey extends Counts {
  /** The nearest that is loose. */
  nearest: number | undefined;
}

interface Cache {
  /** Undefined while the counts are hidden. */
  survey: Survey | undefined;
  tick: number;
}

function survey(ids: Ids, { stray, position }: Columns<'stray' | 'position'>, from: Vector): Survey {
  const { x, y, z } = position;
  let loose = 0;
  let nearest: number | undefined;
  let least = Infinity;
  for (let i = 0; i < ids.length; i++) {
    const id = ids[i];
    if (stray.caught[id]) continue;
    loose++;
    const squared = (x[id] - from.x) ** 2 + (y[id] - from.y) ** 2 + (z[id] - from.z) ** 2;
    if (squared >= least) continue;
    least = squared;
    nearest = id;
  }
  return { loose, caught: ids.length - loose, nearest };
}

function readCounts({ world, frame, realTime }: HudContext, cache: Cache): Counts | undefined {
  const ids = world.having('stray');
  const scorers = world.having('tally').filter((id) => !world.columns.player.parked[id]);
  const hasStrays = ids.length > 0 || world.having('spawner').length > 0;
  // Where there is a choice of machines, only one that keeps score is shown the counts.
  if (!hasStrays || (world.having('dock').length > 0 && scorers.length === 0)) {
    cache.survey = undefined;
    return undefined;
  }
  if (!realTime || !cache.survey || Math.abs(world.tick - cache.tick) * STRAYS_PER_TICK >= ids.length) {
    cache.survey = survey(ids, world.columns, frame.viewpoint.position);
    cache.tick = world.tick;
  }
  const { loose, caught } = cache.survey;
  // Those caught before a restart's checkpoint are gone from the field, and still count.
  return { loose, caught: Math.max(caught, ...scorers.map((id) => world.columns.tally.caught[id])) };
}

/** Only a player that flies is shown the way. */
function nearestStray({ world, player }: HudContext, cache: Cache): Target | undefined {
  if (!cache.survey || player === undefined || !world.has(player, 'flies')) return undefined;
  return { entity: cache.survey.nearest, label: 'Nearest stray' };
}

function StrayCounts({ values: { loose, caught } }: ItemProps<Counts>): VNode {
  return (
    <div class="stray-counts plate">
      <Readout label="On the field" value={formatCount(loose)} />
      <Readout label="Caught" value={formatCount(caught)} pops />
    </div>
  );
}

export const hud: HudView = {
  hud: [
    hudItem({
      slot: 'corner',
      state: (): Cache => ({ survey: undefined, tick: 0 }),
      read: readCounts,
      Draw: StrayCounts,
      target: nearestStray,
    }),
  ],
  results({ world, player }) {
    if (player === undefined || !world.has(player, 'tally')) return [];
    const { score, best } = world.columns.tally;
    return [
      { label: 'Score', value: formatCount(score[player]) },
      { label: 'Best streak', value: best[player] },
    ];
  },
};

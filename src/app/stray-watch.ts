import type { Columns, Ids } from '../ecs/registry';
import type { Vector } from '../math/vector';
import type { HudState } from '../ui/hud/state';
import type { World } from '../world/world';
import { pointerTo, type Outlook } from './pointers';

/** A crowd is counted less often, so that a tick pays for about this many strays. */
const STRAYS_A_TICK = 15_000;

interface Survey {
  loose: number;
  caught: number;
  /** The nearest that is loose. */
  nearest: number | undefined;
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

/** Counts the strays for the HUD, and points to the nearest. */
export class StrayWatch {
  /** Weakly, or the chapters after a hunt would keep its whole world. */
  private readonly surveys = new WeakMap<World, Survey & { tick: number }>();

  /** Unless `fresh`, a crowd's count may be a few ticks old. */
  read(outlook: Outlook, fresh: boolean): Pick<HudState, 'strays' | 'pointer'> {
    const { world, viewpoint } = outlook;
    const ids = world.having('stray');
    if (ids.length === 0 && world.having('spawner').length === 0) return { strays: null, pointer: null };
    // Where there is a choice of machines, the hunt belongs to the one that keeps score.
    if (world.having('dock').length > 0 && world.having('tally').length === 0) return { strays: null, pointer: null };
    let last = this.surveys.get(world);
    if (fresh || !last || Math.abs(world.tick - last.tick) * STRAYS_A_TICK >= ids.length) {
      last = { ...survey(ids, world.columns, viewpoint.position), tick: world.tick };
      this.surveys.set(world, last);
    }
    const { loose, caught, nearest } = last;
    // Those caught before a restart's checkpoint are gone from the field, and still count.
    const tallied = world.having('tally').map((id) => world.columns.tally.caught[id]);
    return { strays: { loose, caught: Math.max(caught, ...tallied) }, pointer: pointerTo(nearest, outlook) };
  }
}

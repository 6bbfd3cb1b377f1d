import type { Placed } from '../components/core/solid';
import { getTriple } from '../ecs/field';
import type { Columns, Ids } from '../ecs/registry';
import { halfBounds, overlapsBox } from '../math/solid';
import { addScaled, UP, vector } from '../math/vector';
import { massOf } from '../world/forces';
import { RESTING_GAP } from '../world/queries';
import type { World } from '../world/world';
import { forEachPair } from './core/pairs';
import { forEachTouch, type TouchContext } from './core/touches';

/** Each layer of a stack costs a pass over all bodies, so no more than this many count. */
const TALLEST_STACK = 16;
/** In kilograms. Three of 0.1 do not add up to 0.3 exactly. */
const ROUNDING = 1e-9;

type Needs = Columns<Placed | 'plate' | 'carried'>;
type Context = TouchContext & Pick<World, 'having' | 'survivor' | 'emit' | 'targetOf'>;

/** A plate, and a thing that is on it. */
interface Touch {
  id: number;
  thing: number;
}

/** Whether `upper` rests on `lower`. One that only leans on its side does not. */
function restsOn(upper: number, lower: number, { solids }: Context): boolean {
  const top = solids.peek(upper);
  const base = solids.peek(lower);
  if (top.centre.y - halfBounds(top).y < base.centre.y) return false;
  // Narrowed and then raised, it reaches past only those of its faces that slope by less than about 45°.
  const inset = Math.min(3.5 * RESTING_GAP, base.half.x / 2, base.half.y / 2, base.half.z / 2);
  const raised = addScaled(base.centre, UP, inset + 1.5 * RESTING_GAP);
  const half = addScaled(base.half, vector(1, 1, 1), -inset);
  return overlapsBox(top, { ...base, shape: 'box', centre: raised, half });
}

/** By entity, what rests on it or is carried by it: for these things, for those, and so on upward. */
function stacksOn(lowest: Ids, columns: Needs, world: Context): Map<number, number[]> {
  const things = world.having('weighs');
  const above = new Map<number, number[]>();
  for (const id of world.having('carried')) {
    const carrier = world.survivor(columns.carried.by[id]);
    if (carrier !== undefined) above.set(carrier, [id]);
  }
  const seen = new Set(lowest);
  for (let layer = [...seen], height = 0; layer.length > 0 && height < TALLEST_STACK; height++) {
    const next: number[] = [];
    forEachPair(layer, things, columns, world, 2 * RESTING_GAP, (lower, upper) => {
      if (world.has(upper, 'carried') || !restsOn(upper, lower, world)) return;
      above.set(lower, [...(above.get(lower) ?? []), upper]);
      if (!seen.has(upper)) next.push(upper);
      seen.add(upper);
    });
    layer = next;
  }
  return above;
}

/** Weighs again, with what is stacked on it, each plate that the things which touch it do not press down. */
function weighStacks(touching: readonly Touch[], columns: Needs, world: Context): void {
  const { load, mass } = columns.plate;
  const light = touching.filter(({ id }) => load[id] < mass[id]);
  const above = stacksOn(
    light.map(({ thing }) => thing),
    columns,
    world,
  );
  if (above.size === 0) return;
  const short = new Map<number, Set<number>>();
  for (const { id, thing } of light) short.set(id, (short.get(id) ?? new Set<number>()).add(thing));
  for (const [id, things] of short) {
    load[id] = 0;
    // A set's loop also visits what is added along the way.
    for (const thing of things) {
      load[id] += massOf(thing, world);
      for (const upper of above.get(thing) ?? []) things.add(upper);
    }
  }
}

/** Weighs what is on each plate. */
export function weighing(ids: Ids, columns: Needs, _dt: number, world: Context): void {
  const { plate, position } = columns;
  const touching: Touch[] = [];
  const place = (id: number, thing: number): void => {
    if (world.has(thing, 'carried')) return;
    touching.push({ id, thing });
    plate.load[id] += massOf(thing, world);
  };
  for (let i = 0; i < ids.length; i++) plate.load[ids[i]] = 0;
  forEachTouch(ids, world.having('weighs'), columns, world, place, RESTING_GAP);
  if (touching.some(({ id }) => plate.load[id] < plate.mass[id])) weighStacks(touching, columns, world);

  for (let i = 0; i < ids.length; i++) {
    const id = ids[i];
    const on = Number(plate.load[id] >= plate.mass[id] - ROUNDING);
    if (on !== plate.on[id])
      world.emit({ type: on ? 'plate-down' : 'plate-up', target: world.targetOf(id), point: getTriple(position, id) });
    plate.on[id] = on;
  }
}

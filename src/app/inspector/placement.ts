import { getTriple } from '../../ecs/field';
import { isRecord } from '../../ecs/record';
import { fromAngles } from '../../math/quaternion';
import type { Triple } from '../../math/vector';
import type { Game } from '../../sim/game';
import {
  componentsOf,
  override,
  type ComponentSet,
  type Placement,
  type Prefab,
  type Prefabs,
} from '../../world/prefab';
import { STOCK_PREFABS } from '../temporary';
import { anglesOf, isSame, roams, tidyTriple, type Thing, type Values } from './thing';

/** The stock prefab with the least in it, for a level's own that extends none. */
const PLAINEST = 'decor';

/** A placement turned to these angles. A prefab's own `rotation`, or a pipe's axis, gives way only to a `rotation`. */
export function turned(placement: Placement, prefab: Prefab, [yaw, pitch, roll]: Triple): Placement {
  const angled: Placement = { ...placement, rotation: undefined, yaw, pitch, roll };
  const { rotation, pipe } = override(prefab, angled);
  if (!rotation && !pipe?.axis?.some(Boolean)) return angled;
  const { x, y, z, w } = fromAngles(yaw, pitch, roll);
  return { ...angled, rotation: [x, y, z, w] };
}

/** The least that has to be said on top of `base` to give `whole`. */
function difference(whole: Values, base: Values, components: ComponentSet): Values {
  const least: Record<string, unknown> = {};
  const wanted = componentsOf(whole, components);
  for (const key of new Set([...Object.keys(whole), ...Object.keys(base)])) {
    if (key === 'position') continue;
    const declared = components[key];
    const [value, below] = [whole[key], base[key]];
    if (declared && !wanted.has(key)) {
      if (below) least[key] = null;
    } else if (isRecord(declared?.initial)) {
      const [now, was] = [value, below].map((each): Values => ({ ...(declared.initial as Values), ...(each ?? {}) }));
      const fields = Object.entries(now).filter(([field, each]) => !isSame(each, was[field]));
      if (fields.length > 0 || !below) least[key] = Object.fromEntries(fields);
    } else {
      const initial = declared ? declared.initial : 0;
      // With no `size`, a model has its own.
      const counts = key === 'size' ? Boolean(whole.model && value) : declared !== undefined;
      if (!isSame(value ?? initial, below ?? initial) || (counts && !below)) least[key] = value ?? initial;
    }
  }
  // What is named only to be there need not be, if another component brings it along.
  for (const [key, value] of Object.entries(least)) {
    const isBlank = isSame(value, {}) || (key !== 'size' && isSame(value, components[key]?.initial));
    if (isBlank && !base[key] && componentsOf(override(base, { ...least, [key]: null }), components).has(key))
      least[key] = undefined;
  }
  return least;
}

function stockAncestor(prefabs: Prefabs, name: string): string {
  if (!Object.hasOwn(prefabs, name)) return name;
  const parent = prefabs[name]?.extends ?? PLAINEST;
  return parent === name || parent === PLAINEST ? parent : stockAncestor(prefabs, parent);
}

/** A thing as it stands, as a line for a level's `entities`. With `stock`, it leans on none of this level's prefabs. */
export function placementText(game: Game, thing: Thing, stock: boolean): string {
  const { world, rules } = game;
  let { placement } = thing;
  if (roams(world, thing)) {
    const position = tidyTriple(getTriple(world.columns.position, thing.id));
    const still = thing.index === undefined ? { velocity: undefined, spin: undefined } : {};
    placement = turned({ ...placement, ...still, position }, thing.prefab, anglesOf(world, thing.id));
  }
  const { prefab: own, name, position, ...values } = override(thing.prefab, placement);
  const prefab = stock ? stockAncestor(game.level.prefabs ?? {}, own) : own;
  const base = { ...(stock ? STOCK_PREFABS.get(prefab) : thing.prefab) };
  const least = { prefab, name, position, ...difference(values, base, rules.components) };
  // Laid out on one line, the way that levels are written.
  return JSON.stringify(least, null, 1)
    .replace(/\[\n\s*/g, '[')
    .replace(/\n\s*\]/g, ']')
    .replace(/\n\s*/g, ' ');
}

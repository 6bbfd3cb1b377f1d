import { roundTriple } from '../../../document/numbers';
import { getTriple } from '../../../ecs/field';
import { isEqual, isRecord } from '../../../ecs/record';
import { oneLine } from '../../../formats/one-line';
import { fromAngles } from '../../../math/quaternion';
import type { Triple } from '../../../math/vector';
import type { Game } from '../../../sim/game';
import { componentsOf, override, type ComponentSet, type Placement, type Prefabs } from '../../../world/prefab';
import { anglesOf, movesFreely, type Inspected, type Values } from './entity';

/** The smallest stock prefab, which stands in for a level's own that extends none. */
const BASE_PREFAB = 'decor';

/** What a placement must set to be turned to these angles. */
export function rotationValues(
  { placement, prefab }: Inspected,
  [yaw, pitch, roll]: Triple,
  components: ComponentSet,
): Pick<Placement, 'yaw' | 'pitch' | 'roll' | 'rotation'> {
  const values = override(prefab, placement);
  const isOriented = Object.entries(values).some(
    ([name, value]) => value && components[name]?.orient?.(value, values.size ?? [1, 1, 1]),
  );
  // Only a `rotation` overrides the prefab's `rotation`, or one that a component gives.
  const { x, y, z, w } = fromAngles(yaw, pitch, roll);
  return { yaw, pitch, roll, rotation: prefab.rotation || isOriented ? [x, y, z, w] : undefined };
}

/** The fewest overrides of `base` that give `whole`. */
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
      const fields = Object.entries(now).filter(([field, each]) => !isEqual(each, was[field]));
      if (fields.length > 0 || !below) least[key] = Object.fromEntries(fields);
    } else {
      const initial = declared ? declared.initial : 0;
      // With no `size`, a model has its own.
      const counts = key === 'size' ? Boolean(whole.model && value) : declared !== undefined;
      if (!isEqual(value ?? initial, below ?? initial) || (counts && !below)) least[key] = value ?? initial;
    }
  }
  // A component at its defaults is left out if another one needs it, and so adds it.
  for (const [key, value] of Object.entries(least)) {
    const isBlank = isEqual(value, {}) || (key !== 'size' && isEqual(value, components[key]?.initial));
    if (isBlank && !base[key] && componentsOf(override(base, { ...least, [key]: null }), components).has(key))
      least[key] = undefined;
  }
  return least;
}

function stockAncestor(prefabs: Prefabs, name: string): string {
  if (!Object.hasOwn(prefabs, name)) return name;
  const parent = prefabs[name]?.extends ?? BASE_PREFAB;
  return parent === name || parent === BASE_PREFAB ? parent : stockAncestor(prefabs, parent);
}

/** An entity as it stands, as a line for a level's `entities`. With `stock`, it uses none of this level's prefabs. */
export function placementText(game: Game, entity: Inspected, stock: boolean): string {
  const { world, rules } = game;
  let { placement } = entity;
  if (movesFreely(world, entity)) {
    const position = roundTriple(getTriple(world.columns.position, entity.id));
    const still = entity.placementId === undefined ? { velocity: undefined, spin: undefined } : {};
    const rotation = rotationValues(entity, anglesOf(world, entity.id), rules.components);
    placement = { ...placement, ...still, position, ...rotation };
  }
  const { prefab: own, name, position, ...values } = override(entity.prefab, placement);
  const prefab = stock ? stockAncestor(game.level.prefabs ?? {}, own) : own;
  const base = { ...(stock ? rules.prefabs.get(prefab) : entity.prefab) };
  const least = { prefab, name, position, ...difference(values, base, rules.components) };
  return oneLine(least);
}

import { getQuaternion, getTriple } from '../../ecs/field';
import { isRecord } from '../../ecs/record';
import { pitchOf, yawOf } from '../../math/heading';
import { fromAngles, rotate, unrotate } from '../../math/quaternion';
import { atan2 } from '../../math/trig';
import { UP, vector, type Triple } from '../../math/vector';
import type { Game } from '../../sim/game';
import { flattenPrefabs, type Placement, type Prefab } from '../../world/prefab';
import type { World } from '../../world/world';
import { STOCK_PREFABS } from '../temporary';

export type Values = Readonly<Record<string, unknown>>;

/** What only play gives a thing, and a level has no use for. */
export const PASSING: readonly string[] = ['carried', 'thrown', 'dispensed', 'attached'];

/** An entity, and what the level says of it. */
export interface Thing {
  id: number;
  /** Its place in the level's `entities`; undefined for what came later, such as a dispenser's crate. */
  index: number | undefined;
  placement: Placement;
  prefab: Prefab;
}

export function isSame(a: unknown, b: unknown): boolean {
  return JSON.stringify(a) === JSON.stringify(b);
}

/** To a thousandth, which is as fine as anyone places things. */
export function tidy(value: number): number {
  return Math.round(value * 1000) / 1000 + 0;
}

export function tidyTriple([x, y, z]: Triple): Triple {
  return [tidy(x), tidy(y), tidy(z)];
}

/** Whether it goes where play takes it. Anything else, a lift included, has the place that the level gave it. */
export function roams(world: World, { id, index }: Thing): boolean {
  return index === undefined || (['body', 'player', 'stray'] as const).some((name) => world.has(id, name));
}

/** Yaw, pitch and roll as a placement would give them. A player's are its view. */
export function anglesOf(world: World, id: number): Triple {
  const { player, rotation } = world.columns;
  if (world.has(id, 'player')) return tidyTriple([player.yaw[id], player.pitch[id], 0]);
  const turned = getQuaternion(rotation, id);
  const ahead = rotate(turned, vector(0, 0, 1));
  const [yaw, pitch] = [Math.abs(ahead.y) > 1 - 1e-9 ? 0 : yawOf(ahead), pitchOf(ahead)];
  const up = unrotate(fromAngles(yaw, pitch), rotate(turned, UP));
  return tidyTriple([yaw, pitch, atan2(-up.x, up.y)]);
}

/**
 * The serial number that the level's first placement was given. They are spawned in order, at each restart anew, and
 * some may have gone since: so this finds the numbering that fits all that are left.
 */
function firstSerial({ world, level: { entities } }: Game): number {
  const ids = world.entities.all();
  const oldest = world.serialOf(ids[0]);
  const fits = (first: number, id: number): boolean => {
    const placement = entities.at(world.serialOf(id) - first);
    if (!placement) return true;
    const { prefab, name } = world.labelOf(id);
    if (prefab !== placement.prefab || name !== placement.name) return false;
    const mayHaveMoved = (['velocity', 'parent', 'keepsake'] as const).some((each) => world.has(id, each));
    return mayHaveMoved || isSame(getTriple(world.columns.position, id), placement.position);
  };
  for (let first = oldest; first > Math.max(0, oldest - entities.length); first--)
    if (ids.every((id) => fits(first, id))) return first;
  return oldest;
}

export function thingOf(game: Game, id: number): Thing {
  const { world, level } = game;
  const label = world.labelOf(id);
  const prefab = flattenPrefabs(level.prefabs ?? {}, STOCK_PREFABS).get(label.prefab) ?? {};
  const index = world.serialOf(id) - firstSerial(game);
  const placed = level.entities.at(index);
  if (placed?.prefab === label.prefab) return { id, index, placement: placed, prefab };
  const position = getTriple(world.columns.position, id);
  return { id, index: undefined, placement: { ...authoredValues(game, id), prefab: label.prefab, position }, prefab };
}

/** What the arrays hold of the fields that a level may set, by component. */
export function authoredValues({ world, rules }: Game, id: number): Values {
  const entries = Object.entries(world.entities.read(id)).filter(([name]) => !PASSING.includes(name));
  return Object.fromEntries(
    entries.map(([name, value]) => {
      const initial = rules.components[name]?.initial;
      if (!isRecord(initial) || !isRecord(value)) return [name, value];
      return [name, Object.fromEntries(Object.keys(initial).map((field) => [field, value[field]]))];
    }),
  );
}

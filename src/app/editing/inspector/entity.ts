import type { PlacementId } from '../../../document/document';
import { getQuaternion, getTriple } from '../../../ecs/field';
import { isRecord } from '../../../ecs/record';
import { pitchOf, yawOf } from '../../../math/heading';
import { fromAngles, rotate, unrotate } from '../../../math/quaternion';
import { atan2 } from '../../../math/trig';
import { UP, vector, type Triple } from '../../../math/vector';
import type { Game } from '../../../sim/game';
import type { Placement, Prefab } from '../../../world/prefab';
import type { World } from '../../../world/world';

export type Values = Readonly<Record<string, unknown>>;

/** An entity, and what the level says of it. */
export interface Inspected {
  id: number;
  /** Undefined for one that was spawned in play. Its `placement` is then made from its components. */
  placementId: PlacementId | undefined;
  placement: Placement;
  prefab: Prefab;
}

/** To a thousandth, and never to -0. */
export function round(value: number): number {
  return Math.round(value * 1000) / 1000 + 0;
}

export function roundTriple([x, y, z]: Triple): Triple {
  return [round(x), round(y), round(z)];
}

/** Whether play decides where it is. Anything else, even on a fixed path, is shown where the level placed it. */
export function movesFreely(world: World, { id, placementId }: Inspected): boolean {
  return placementId === undefined || (['body', 'player', 'crowd'] as const).some((name) => world.has(id, name));
}

/** Yaw, pitch and roll as a placement would give them. A player's are its view. */
export function anglesOf(world: World, id: number): Triple {
  const { player, rotation } = world.columns;
  if (world.has(id, 'player')) return roundTriple([player.yaw[id], player.pitch[id], 0]);
  const turned = getQuaternion(rotation, id);
  const ahead = rotate(turned, vector(0, 0, 1));
  const [yaw, pitch] = [Math.abs(ahead.y) > 1 - 1e-9 ? 0 : yawOf(ahead), pitchOf(ahead)];
  const up = unrotate(fromAngles(yaw, pitch), rotate(turned, UP));
  return roundTriple([yaw, pitch, atan2(-up.x, up.y)]);
}

export function inspect(game: Game, id: number): Inspected {
  const { world } = game;
  const label = world.labelOf(id);
  const prefab = world.prefabs.get(label.prefab) ?? {};
  const placementId = game.placementIdOf(id);
  const placed = placementId === undefined ? undefined : game.document.placement(placementId);
  // A mechanic may respawn a player as another prefab, which the placement does not describe.
  if (placed?.prefab === label.prefab) return { id, placementId, placement: placed, prefab };
  const position = getTriple(world.columns.position, id);
  const placement = { ...authoredValues(game, id), prefab: label.prefab, position };
  return { id, placementId: undefined, placement, prefab };
}

/** The current values of the fields that a level may set, by component. */
export function authoredValues({ world, rules: { components } }: Game, id: number): Values {
  const entries = Object.entries(world.entities.read(id)).filter(([name]) => !components[name]?.transient);
  return Object.fromEntries(
    entries.map(([name, value]) => {
      const initial = components[name]?.initial;
      if (!isRecord(initial) || !isRecord(value)) return [name, value];
      return [name, Object.fromEntries(Object.keys(initial).map((field) => [field, value[field]]))];
    }),
  );
}

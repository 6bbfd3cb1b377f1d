import type { PlacementId } from '../../../document/document';
import { roundTriple } from '../../../document/numbers';
import { getQuaternion, getTriple } from '../../../ecs/field';
import { isRecord } from '../../../ecs/record';
import { toAngles } from '../../../math/heading';
import type { Triple } from '../../../math/vector';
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

/** Whether play decides where it is. Anything else, even on a fixed path, is shown where the level placed it. */
export function movesFreely(world: World, { id, placementId }: Inspected): boolean {
  return placementId === undefined || (['body', 'player', 'crowd'] as const).some((name) => world.has(id, name));
}

/** Yaw, pitch and roll as a placement would give them. A player's are its view. */
export function anglesOf(world: World, id: number): Triple {
  const { player, rotation } = world.columns;
  if (world.has(id, 'player')) return roundTriple([player.yaw[id], player.pitch[id], 0]);
  return roundTriple(toAngles(getQuaternion(rotation, id)));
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

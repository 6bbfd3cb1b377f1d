import { newPlacementId, type LevelDocument, type PlacementId } from '../../../document/document';
import { apply, type Edit } from '../../../document/edits';
import { isRecord } from '../../../ecs/record';
import { InputError } from '../../../formats/errors';
import { checkLevel } from '../../../formats/level';
import { findProblems } from '../../../formats/problems';
import type { Triple } from '../../../math/vector';
import type { Rules } from '../../../rules/mechanic';
import { freePlayers } from '../../../sim/carry-over';
import type { Game } from '../../../sim/game';
import type { ComponentSet } from '../../../world/prefab';
import type { LevelChange } from '../editing';
import { rotationValues } from './copy';
import { movesFreely, type Inspected, type Values } from './entity';

/** A new value for one field, or with an empty `field` for the whole component, which `null` removes. */
interface FieldChange {
  component: string;
  field: string;
  value: unknown;
}

/** The file name that `checkLevel` starts its messages with. */
const FILE = 'level';

function checkValue({ components }: Rules, { component, field, value }: FieldChange): void {
  const whole = field === '' ? value : { [field]: value };
  // The rotation is edited as three angles.
  const schema = components[component === 'rotation' ? 'position' : component]?.schema;
  const problems = schema && whole !== null ? findProblems(schema, whole, component) : [];
  if (problems.length > 0) throw new InputError(problems.map(({ place, fault }) => `${place} ${fault}`).join('\n'));
}

/** Runs the checks of a level file, such as that a named prefab exists, with messages relative to the placement. */
function checkDocument(rules: Rules, document: LevelDocument, id: PlacementId): void {
  try {
    checkLevel(document.level, FILE, rules);
  } catch (error) {
    if (!(error instanceof InputError)) throw error;
    const place = `entities[${String(document.indexOf(id))}].`;
    throw new InputError(error.message.replaceAll(`${FILE}: `, '').replaceAll(place, ''));
  }
}

function editsFor(rules: Rules, id: PlacementId, entity: Inspected, { component, field, value }: FieldChange): Edit[] {
  if (component !== 'rotation') return [{ type: 'set', id, path: field ? [component, field] : [component], value }];
  const values: Values = rotationValues(entity, value as Triple, rules.components);
  return Object.keys(values).map((key) => ({ type: 'set', id, path: [key], value: values[key] }));
}

/** An entity's `live` components, with the edited value taken from those that its placement now spawns, `fresh`. */
function merge(live: Values, fresh: Values, { component, field }: FieldChange, components: ComponentSet): Values {
  const transient = Object.keys(live).filter((name) => components[name]?.transient);
  const merged = Object.fromEntries(
    [...Object.keys(fresh), ...transient].map((name) => [name, live[name] ?? fresh[name]]),
  );
  if (!('body' in fresh)) delete merged.carried;
  const [now, wanted] = [merged[component], fresh[component]];
  if (wanted !== undefined)
    merged[component] = isRecord(now) && isRecord(wanted) ? { ...now, [field]: wanted[field] } : wanted;
  if (component === 'rotation' && isRecord(merged.player) && isRecord(fresh.player))
    merged.player = { ...merged.player, yaw: fresh.player.yaw, pitch: fresh.player.pitch };
  if (component === 'model') merged.size = fresh.size;
  return merged;
}

/**
 * The edits that write a value into an entity's placement, so that it outlasts a restart and goes into saves and links.
 * Everything else goes on as it was. Throws an InputError that says what is wrong with the value.
 */
export function changeField(
  game: Game,
  entity: Inspected,
  change: FieldChange,
): Required<Pick<LevelChange, 'edits' | 'carry'>> {
  const { rules, world } = game;
  const { placementId } = entity;
  checkValue(rules, change);
  const id = placementId ?? newPlacementId();
  const edits = editsFor(rules, id, entity, change);
  // An entity that was spawned in play is added to a copy of the level, only to be checked.
  const add: Edit = { type: 'add', id, placement: entity.placement, after: game.document.ids.at(-1) ?? null };
  const { document } = apply(game.document, placementId === undefined ? [add, ...edits] : edits);
  checkDocument(rules, document, id);
  const serial = world.serialOf(entity.id);
  const keepsState = movesFreely(world, entity);
  return {
    edits: placementId === undefined ? [] : edits,
    carry(old, next): void {
      const fresh = next.world.entities.read(
        next.entityOf(id) ?? next.world.spawn(document.placement(id) ?? entity.placement),
      );
      // The game may have restarted since the change was planned.
      const current = old.entityOf(id);
      const edited = current === undefined ? serial : old.world.serialOf(current);
      next.continueFrom(old, (saved) =>
        saved.serial === edited
          ? { ...saved, components: keepsState ? merge(saved.components, fresh, change, rules.components) : fresh }
          : saved,
      );
      freePlayers(old, next);
    },
  };
}

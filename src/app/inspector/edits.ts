import type { Level } from '../../document/level';
import { isRecord } from '../../ecs/record';
import { InputError } from '../../formats/errors';
import { checkLevel } from '../../formats/level';
import { findProblems } from '../../formats/problems';
import type { Triple } from '../../math/vector';
import { freePlayer } from '../../sim/carry-over';
import type { Game } from '../../sim/game';
import { override, type Placement } from '../../world/prefab';
import { turned } from './placement';
import { PASSING, roams, type Thing, type Values } from './thing';

/** A new value for one field, or with no `field` for the whole component: `null` takes it away. */
export interface Edit {
  component: string;
  field: string;
  value: unknown;
}

/** The level with an edit in it, and the way to take the game in progress across to a game of that. */
export interface Edited {
  level: Level;
  carry(this: void, old: Game, game: Game): void;
}

const NAME = 'level';

function editPlacement({ rules }: Game, { placement, prefab }: Thing, { component, field, value }: Edit): Placement {
  const whole = field === '' ? value : { [field]: value };
  // The rotation is edited as three angles.
  const schema = rules.components[component === 'rotation' ? 'position' : component]?.schema;
  const problems = schema && whole !== null ? findProblems(schema, whole, component) : [];
  if (problems.length > 0) throw new InputError(problems.map(({ place, fault }) => `${place} ${fault}`).join('\n'));
  return component === 'rotation'
    ? turned(placement, prefab, value as Triple)
    : override<Placement>(placement, { [component]: whole } as unknown as Placement);
}

/** Holds the edit to the checks of a level file too, such as that a named prefab exists. */
function checked({ level, rules }: Game, index: number, placement: Placement): Level {
  try {
    return checkLevel({ ...level, entities: level.entities.toSpliced(index, 1, placement) }, NAME, rules);
  } catch (error) {
    if (!(error instanceof InputError)) throw error;
    throw new InputError(error.message.replaceAll(`${NAME}: `, '').replaceAll(`entities[${index}].`, ''));
  }
}

/** A thing that roams keeps all that has happened to it, but for what was edited. */
function merge(live: Values, fresh: Values, { component, field }: Edit): Values {
  const merged: Record<string, unknown> = {};
  for (const name of [...Object.keys(fresh), ...('body' in fresh ? PASSING : ['dispensed', 'attached'])])
    if (name in live || name in fresh) merged[name] = live[name] ?? fresh[name];
  const [now, wanted] = [merged[component], fresh[component]];
  if (wanted !== undefined)
    merged[component] = isRecord(now) && isRecord(wanted) ? { ...now, [field]: wanted[field] } : wanted;
  if (component === 'rotation' && isRecord(merged.player) && isRecord(fresh.player))
    merged.player = { ...merged.player, yaw: fresh.player.yaw, pitch: fresh.player.pitch };
  if (component === 'model') merged.size = fresh.size;
  return merged;
}

/**
 * Writes an edit into the thing's placement, so that it outlasts a restart and goes into saves and links. Everything else
 * goes on as it was. Throws an InputError that says what is wrong with the edit.
 */
export function applyEdit(game: Game, thing: Thing, edit: Edit): Edited {
  const { index, id } = thing;
  const placement = editPlacement(game, thing, edit);
  const level = checked(game, index ?? game.level.entities.length, placement);
  const serial = game.world.serialOf(id);
  const keepsState = roams(game.world, thing);
  return {
    level: index === undefined ? game.level : level,
    carry(old, next): void {
      const { world } = next;
      const placed = index === undefined ? undefined : world.entities.idOf(index + 1);
      const fresh = world.entities.read(placed ?? world.spawn(placement));
      const save = old.save();
      const entities = save.entities.map((each) =>
        each.serial === serial
          ? { ...each, components: keepsState ? merge(each.components, fresh, edit) : fresh }
          : each,
      );
      next.load({ ...save, entities });
      freePlayer(old, next);
    },
  };
}

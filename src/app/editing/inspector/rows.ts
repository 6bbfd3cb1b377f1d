import * as v from 'valibot';
import { round } from '../../../document/numbers';
import type { AnyField } from '../../../ecs/field';
import { parseJson } from '../../../formats/json';
import { fromTriple, length } from '../../../math/vector';
import type { Game } from '../../../sim/game';
import type { Row, Section, InspectedEntity } from '../../../ui/inspector/sheet';
import { ALWAYS, componentsOf } from '../../../world/prefab';
import { anglesOf, authoredValues, movesFreely, type Inspected, type Values } from './entity';

const AXES = ['x', 'y', 'z', 'w'];
const ANGLES = ['yaw', 'pitch', 'roll'];

function formatNumber(value: number): string {
  return String(Math.abs(value) < 0.1 && Math.abs(value) > 1e-4 ? Number(value.toPrecision(3)) : round(value));
}

/** The kind of row comes from the field's declaration, so a user's own component gets rows too. */
function rowOf(field: string, { schema, initial }: AnyField, value: unknown = initial): Row {
  const { options } = ('wrapped' in schema ? schema.wrapped : schema) as { options?: unknown[] };
  if (typeof initial === 'boolean') return { field, kind: 'toggle', value: value === true };
  if (typeof initial === 'number') return { field, kind: 'number', value: formatNumber(value as number) };
  if (typeof initial === 'string' && options?.every((option) => typeof option === 'string'))
    return { field, kind: 'choice', value: String(value), options };
  if (v.is(schema, '#808080') && !v.is(schema, 'grey'))
    return { field, kind: 'color', value: typeof value === 'string' ? value : '' };
  if (typeof initial === 'string' && typeof value === 'string' && !value.includes('\n') && !v.is(schema, []))
    return { field, kind: 'text', value };
  if (Array.isArray(initial) && initial.every((each) => typeof each === 'number') && !v.is(schema, []))
    return {
      field,
      kind: 'numbers',
      value: (value as number[]).map(formatNumber),
      parts: AXES.slice(0, initial.length),
    };
  return { field, kind: 'json', value: JSON.stringify(value ?? null) };
}

/** The values to show and edit: the current ones, but an entity on a fixed path has its placement's position. */
export function valuesOf(game: Game, entity: Inspected): Values {
  const values = { ...authoredValues(game, entity.id), rotation: anglesOf(game.world, entity.id) };
  const { position, velocity } = entity.placement;
  const drifts = length(fromTriple(velocity ?? entity.prefab.velocity ?? [0, 0, 0])) > 0;
  return movesFreely(game.world, entity) || drifts ? values : { ...values, position };
}

export function sheetOf(game: Game, entity: Inspected): InspectedEntity {
  const { world, level, rules } = game;
  const values = valuesOf(game, entity);
  const sections = Object.entries(rules.components).flatMap(([component, declared]): Section[] => {
    const value = values[component];
    if (!declared || value === undefined) return [];
    const needing = Object.keys(values).filter(
      (other) => other !== component && componentsOf({ [other]: {} }, rules.components).has(component),
    );
    const isAlways = ALWAYS.some((each) => each === component);
    const keptBecause = isAlways ? 'Everything has this' : needing.length > 0 ? `Needed by ${needing.join(', ')}` : '';
    const rows: Row[] =
      component === 'rotation'
        ? [{ field: '', kind: 'numbers', value: (value as number[]).map(formatNumber), parts: ANGLES }]
        : declared.fields
          ? Object.entries(declared.fields).map(([name, field]) => rowOf(name, field, (value as Values)[name]))
          : [rowOf('', declared, value)];
    return [{ component, rows, keptBecause }];
  });
  const { prefab, name = '' } = world.labelOf(entity.id);
  return {
    serial: world.serialOf(entity.id),
    prefab,
    name,
    sections,
    absent: Object.keys(rules.components)
      .filter((component) => !(component in values) && !rules.components[component]?.transient)
      .sort(),
    ownPrefab: Object.hasOwn(level.prefabs ?? {}, prefab),
  };
}

/** What was typed in a row, as a value. What is not a number stays text, for the schema to refuse. */
export function readTyped(row: Row, typed: string | boolean, current: unknown, part?: number): unknown {
  if (typeof typed === 'boolean') return typed;
  const number = typed.trim() === '' || Number.isNaN(Number(typed)) ? typed : Number(typed);
  if (row.kind === 'numbers') return (current as unknown[]).with(part ?? 0, number);
  if (row.kind === 'number') return number;
  if (row.kind === 'color') return typed.trim() || null;
  return row.kind === 'json' ? parseJson(typed.trim() || 'null', row.field) : typed;
}

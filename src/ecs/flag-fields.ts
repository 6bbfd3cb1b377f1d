import type { Component } from './component';
import { conditionSchema } from './condition';
import { isRecord } from './record';

/** The names of the fields that set flags, in any component, at any depth. */
export const SETTING = ['sets', 'flags', 'counts'];

/** Calls `visit` with each flag in a field with one of these names, at any depth. */
export function forFlags(
  value: unknown,
  place: string,
  fields: readonly string[],
  visit: (flag: string, place: string) => void,
): void {
  if (Array.isArray(value)) {
    for (const [index, item] of value.entries())
      if (isRecord(item)) forFlags(item, `${place}[${index}]`, fields, visit);
  } else if (isRecord(value)) {
    for (const [key, field] of Object.entries(value)) {
      if (!fields.includes(key)) forFlags(field, `${place}.${key}`, fields, visit);
      else for (const flag of [field].flat()) if (typeof flag === 'string') visit(flag, `${place}.${key}`);
    }
  }
}

/** The names of a component's fields that are declared as conditions. */
export function conditionFieldsOf({ fields = {} }: Component): string[] {
  return Object.keys(fields).filter((name) => fields[name].schema === conditionSchema);
}

/** The flags that a component with this value sets. */
export function flagsSetBy(component: Component, value: unknown): string[] {
  const flags = [...(component.setsFlags?.(value) ?? [])];
  forFlags(value, '', SETTING, (flag) => flags.push(flag));
  return flags.filter((flag) => flag !== '');
}

/** The flags that a component with this value waits on, with or without a `!`. */
export function flagsAwaitedBy(component: Component, value: unknown): string[] {
  const flags: string[] = [];
  forFlags(value, '', conditionFieldsOf(component), (test) => flags.push(test.replace(/^!/, '')));
  return flags;
}

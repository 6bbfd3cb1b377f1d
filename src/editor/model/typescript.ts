import type { Level } from '../../document/level';
import { isRecord } from '../../ecs/record';

const WIDTH = 120;

function quoted(text: string): string {
  const escaped = JSON.stringify(text).slice(1, -1);
  return text.includes("'")
    ? `"${escaped}"`
    : `'${escaped.replace(/\\(.)/g, (whole, next) => (next === '"' ? '"' : whole))}'`;
}

function keyOf(name: string): string {
  // As a plain key, this one would set the prototype.
  if (name === '__proto__') return `[${quoted(name)}]`;
  return /^[a-z_$][\w$]*$/i.test(name) ? name : quoted(name);
}

/** On one line if that fits in the `room` that is left, and otherwise a part to a line. */
function print(value: unknown, indent: string, room: number): string {
  if (typeof value === 'string') return quoted(value);
  if (!Array.isArray(value) && !isRecord(value)) return JSON.stringify(value);
  const isList = Array.isArray(value);
  const parts = Object.entries(value as object)
    .filter(([, part]) => part !== undefined)
    .map(([key, part]) => ({ label: isList ? '' : `${keyOf(key)}: `, part: part as unknown }));
  const [open, close] = isList ? '[]' : '{}';
  if (parts.length === 0) return open + close;
  const flat = parts.map(({ label, part }) => label + print(part, '', Infinity)).join(', ');
  const line = isList ? `[${flat}]` : `{ ${flat} }`;
  if (line.length <= room) return line;
  const inner = `${indent}  `;
  const lines = parts.map(
    ({ label, part }) => `${inner}${label}${print(part, inner, WIDTH - inner.length - label.length - 1)},\n`,
  );
  return `${open}\n${lines.join('')}${indent}${close}`;
}

/** A level as a module. Its proof, which nobody reads, goes last. */
export function toTypeScript(level: Level): string {
  const { format, name, prefabs, entities, route, proof, ...rest } = level;
  const ordered = { format, name, ...rest, $schema: undefined, prefabs, entities, route, proof };
  return `import { defineLevel } from 'offcut';\n\nexport default defineLevel(${print(ordered, '', 0)});\n`;
}

import { LARGEST_NUMBER } from '../../src/ecs/field';
import { isRecord } from '../../src/ecs/record';
import type { Catalogue, Entry } from './catalogue';
import type { JsonSchema } from '../../src/formats/json-schema';

const INTRODUCTION = `# Reference

Every stock [prefab](#prefabs), [component](#components), [scene section](#scene) and [route step](#route-steps).
[Levels](levels.md) explains how they fit together. \`npm run reference\` writes this page from the declarations and their
doc comments, so change those rather than this.

A number with no range given may be anything within ±1,000,000.`;

const code = (value: unknown): string => `\`${JSON.stringify(value).replaceAll(',', ', ')}\``;
const link = (component: string): string => `[\`${component}\`](#${component.toLowerCase()})`;

function table(heads: readonly string[], rows: readonly (readonly string[])[]): string {
  const line = (cells: readonly string[]): string =>
    `| ${cells.map((cell) => cell.replaceAll('|', '\\|')).join(' | ')} |`;
  return [heads, heads.map(() => '---'), ...rows].map(line).join('\n');
}

function rangeOf({ minimum = -LARGEST_NUMBER, exclusiveMinimum, maximum = LARGEST_NUMBER }: JsonSchema): string {
  const most = maximum === LARGEST_NUMBER ? '' : maximum.toLocaleString('en');
  if (exclusiveMinimum !== undefined) return `, over ${exclusiveMinimum}${most && `, up to ${most}`}`;
  if (minimum === -LARGEST_NUMBER) return most && `, up to ${most}`;
  return most ? `, ${minimum} to ${most}` : `, ${minimum} or more`;
}

function typeOf(schema: JsonSchema): string {
  const { type = '', items, properties = {}, required = [] } = schema;
  if (schema.anyOf?.[0].minLength === 1) return 'condition';
  if (schema.anyOf) return schema.anyOf.map(typeOf).join(' or ');
  if (schema.enum) return schema.enum.map((option) => `\`${option}\``).join(', ');
  if (items) return schema.maxItems ? `${schema.maxItems} numbers${rangeOf(items)}` : `list, each ${typeOf(items)}`;
  if (type === 'object')
    return `\`{ ${Object.keys(properties)
      .map((name) => (required.includes(name) ? name : `${name}?`))
      .join(', ')} }\``;
  if (type === 'string') return schema.pattern ? 'colour' : 'text';
  if (type === 'number' || type === 'integer') return (type === 'number' ? type : 'whole number') + rangeOf(schema);
  return type === 'boolean' ? 'true or false' : type;
}

function sectionOf({ name, schema, needs = [], conflicts = [] }: Entry, heading = name): string {
  const fields = Object.entries(schema.properties ?? {});
  const notes = [
    schema.description,
    needs.length > 0 && `Brings ${needs.map(link).join(', ')}.`,
    conflicts.length > 0 && `Does not work with ${conflicts.map(link).join(', ')}.`,
    schema.default !== undefined && `It is ${typeOf(schema)}, and by default ${code(schema.default)}.`,
  ];
  const rows = fields.map(([field, each]) => [
    `\`${field}\``,
    typeOf(each),
    code(each.default),
    each.description ?? '',
  ]);
  const listing = fields.length > 0 && table(['Field', 'Value', 'Default', 'Notes'], rows);
  return [`### ${heading}`, notes.filter(Boolean).join(' '), listing].filter(Boolean).join('\n\n');
}

function prefabRow({ name, description, values: { size, ...values } }: Catalogue['prefabs'][number]): string[] {
  const parts = Object.entries(values).map(([component, value]) => {
    if (!isRecord(value)) return `\`${component}\` ${code(value)}`;
    const fields = Object.entries(value).map(([field, each]) => `${field} ${code(each)}`);
    return link(component) + (fields.length > 0 ? ` (${fields.join(', ')})` : '');
  });
  return [`\`${name}\``, description, size?.join(', ') ?? '', parts.join(', ')];
}

function stepRow({ name, schema: { properties = {}, required = [], description = '' } }: Entry): string[] {
  const fields = Object.entries(properties).map(
    ([field, each]) => `\`${field}${required.includes(field) ? '' : '?'}\` (${typeOf(each)})`,
  );
  return [`\`${name}\``, description, fields.join(', ')];
}

const alphabetical = <Named extends { name: string }>(all: readonly Named[]): Named[] =>
  all.toSorted((a, b) => (a.name < b.name ? -1 : 1));

export function referenceText({ prefabs, components, sections, steps }: Catalogue): string {
  const blocks = [
    INTRODUCTION,
    '## Prefabs',
    "The size is 1 m each way unless given. A field that a prefab does not set is at its component's default.",
    table(['Prefab', 'What it is', 'Size', 'Components'], alphabetical(prefabs).map(prefabRow)),
    '## Components',
    ...alphabetical(components).map((entry) => sectionOf(entry)),
    '## Scene',
    'These stand at the top level of a file, as do [`hints`](levels.md#hints-and-the-extra) and `medals`: `{ platinum?, gold, silver }`, the seconds within which a game awards [each medal](saves.md#records-and-medals).',
    ...sections.map((entry) => sectionOf(entry)),
    '## Route steps',
    'A field with `?` may be left out. [Routes](routes.md) shows them in use.',
    table(['`do`', 'What it does', 'Fields'], steps.map(stepRow)),
  ];
  return `${blocks.join('\n\n')}\n`;
}

import type * as v from 'valibot';
import { LARGEST_NUMBER } from '../ecs/field';
import { SETTING } from '../ecs/flag-fields';
import type { Meaning, Outline, Range } from '../ecs/outline';

/** The part of JSON Schema, draft 7, that is used here. */
export interface JsonSchema {
  /** No part of the standard, so a published schema leaves it out. */
  meaning?: Meaning;
  $schema?: string;
  $ref?: string;
  title?: string;
  description?: string;
  default?: unknown;
  type?: string;
  const?: unknown;
  enum?: readonly string[];
  minimum?: number;
  exclusiveMinimum?: number;
  maximum?: number;
  pattern?: string;
  minLength?: number;
  items?: JsonSchema;
  minItems?: number;
  maxItems?: number;
  properties?: Record<string, JsonSchema>;
  required?: readonly string[];
  additionalProperties?: false | JsonSchema;
  anyOf?: readonly JsonSchema[];
  allOf?: readonly JsonSchema[];
  if?: JsonSchema;
  then?: JsonSchema;
  definitions?: Record<string, JsonSchema>;
}

/** What is read of a valibot schema, or of an action in its pipe. */
interface Check {
  type: string;
  outline?: Outline;
  meaning?: Meaning;
  pipe?: readonly Check[];
  wrapped?: Check;
  item?: Check;
  options?: readonly string[];
  requirement?: unknown;
}

function numberOf({ min = -LARGEST_NUMBER, above, max = LARGEST_NUMBER, whole }: Range): JsonSchema {
  const least = above === undefined ? { minimum: min } : { exclusiveMinimum: above };
  return { type: whole ? 'integer' : 'number', ...least, maximum: max };
}

export function objectOf(properties: Record<string, JsonSchema>, required: readonly string[] = []): JsonSchema {
  return { type: 'object', properties, ...(required.length > 0 && { required }), additionalProperties: false };
}

function recordOf(fields: v.ObjectEntries): JsonSchema {
  const entries = Object.entries(fields);
  return objectOf(
    Object.fromEntries(entries.map(([name, field]) => [name, fieldToJsonSchema(name, field)])),
    entries.filter(([, { type }]) => type !== 'optional').map(([name]) => name),
  );
}

/** JSON Schema's patterns have no flags. */
function patternOf({ source, ignoreCase }: RegExp): string {
  return ignoreCase ? source.replace(/[a-z]-[a-z]/g, (span) => span + span.toUpperCase()) : source;
}

function narrow(json: JsonSchema, { type, requirement }: Check): JsonSchema {
  if (type === 'regex') return { ...json, pattern: patternOf(requirement as RegExp) };
  if (type === 'length') return { ...json, minItems: requirement as number, maxItems: requirement as number };
  if (type !== 'min_length' && type !== 'non_empty') return json;
  return { ...json, [json.type === 'array' ? 'minItems' : 'minLength']: requirement ?? 1 };
}

function convert(check: Check): JsonSchema {
  return { ...shapeOf(check), ...(check.meaning && { meaning: check.meaning }) };
}

function shapeOf(check: Check): JsonSchema {
  const { type, outline, pipe, wrapped, item, options } = check;
  if (outline?.range) return numberOf(outline.range);
  if (outline?.fields) return recordOf(outline.fields);
  if (outline?.forms) return { anyOf: outline.forms.map(convert) };
  if (pipe) return pipe.slice(1).reduce(narrow, convert(pipe[0]));
  if (wrapped) return type === 'optional' ? convert(wrapped) : { anyOf: [convert(wrapped), { type: 'null' }] };
  if (item) return { type: 'array', items: convert(item) };
  if (type === 'picklist') return { type: 'string', enum: options };
  if (type === 'string' || type === 'boolean') return { type };
  // A program's own check may accept anything.
  return {};
}

export function toJsonSchema(schema: v.GenericSchema): JsonSchema {
  return convert(schema);
}

/** A field's name says whether it sets flags. */
export function fieldToJsonSchema(name: string, schema: v.GenericSchema): JsonSchema {
  const json = convert(schema);
  const isText = (json.items ?? json).type === 'string';
  return SETTING.includes(name) && isText ? { ...json, meaning: 'flag' } : json;
}

export function recordToJsonSchema(fields: v.ObjectEntries): JsonSchema {
  return recordOf(fields);
}

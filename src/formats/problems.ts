import * as v from 'valibot';
import { KNOWN_KEY } from '../components/record';
import { InputError } from './errors';

/** One mistake in a file, at a place such as `entities[2].body.mass`. */
export interface Problem {
  place: string;
  fault: string;
}

const MOST_LISTED = 20;

function editDistance(a: string, b: string): number {
  let row = Array.from({ length: b.length + 1 }, (_, i) => i);
  for (let i = 0; i < a.length; i++) {
    const next = [i + 1];
    for (let j = 0; j < b.length; j++) next.push(Math.min(next[j] + 1, row[j + 1] + 1, row[j] + Number(a[i] !== b[j])));
    row = next;
  }
  return row[b.length];
}

/** The end of a message about an unknown name: the nearest valid one, or else all of them. */
export function suggest(name: string, valid: Iterable<string>): string {
  const names = [...valid];
  const ranked = names.map((each) => ({
    each,
    edits: editDistance(name.slice(0, 64).toLowerCase(), each.toLowerCase()),
  }));
  const nearest = ranked.sort((a, b) => a.edits - b.edits).at(0);
  if (nearest && nearest.edits <= Math.max(2, name.length / 3)) return `did you mean "${nearest.each}"?`;
  return names.length > 0 ? `use one of ${names.join(', ')}` : 'there are none';
}

function shown(value: unknown): string {
  const text =
    typeof value === 'number' ? String(value) : ((JSON.stringify(value) as string | undefined) ?? typeof value);
  return text.length > 60 ? `${text.slice(0, 57)}...` : text;
}

function placeOf(root: string, issue: v.GenericIssue): string {
  const steps = (issue.path ?? []).map(({ key }) => (typeof key === 'number' ? `[${key}]` : `.${String(key)}`));
  return (root + steps.join('')).replace(/^\./, '');
}

function faultOf(issue: v.GenericIssue): string {
  if (issue.expected === KNOWN_KEY)
    return `is not a known field; ${suggest(String(issue.input), issue.message.split(' ').filter(Boolean))}`;
  return issue.received === 'undefined' ? 'is missing' : `${issue.message}, but is ${shown(issue.input)}`;
}

export function findProblems(schema: v.GenericSchema, input: unknown, root = ''): Problem[] {
  return (v.safeParse(schema, input).issues ?? []).map((issue) => ({
    place: placeOf(root, issue),
    fault: faultOf(issue),
  }));
}

/** Throws one error that lists the problems, if there are any. */
export function refuse(file: string, problems: readonly Problem[]): void {
  if (problems.length === 0) return;
  const lines = problems
    .slice(0, MOST_LISTED)
    .map(({ place, fault }) => `${file}: ${place || 'the top level'} ${fault}`);
  if (problems.length > MOST_LISTED) lines.push(`${file}: and ${problems.length - MOST_LISTED} more mistakes`);
  throw new InputError(lines.join('\n'));
}

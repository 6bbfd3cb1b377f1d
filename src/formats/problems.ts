import leven from 'leven';
import * as v from 'valibot';
import { KNOWN_KEY } from '../ecs/record';
import type { Problem } from '../rules/checks';
import { InputError } from './errors';
import { excerptOf } from './excerpt';

const MOST_LISTED = 20;
const MOST_NAMED = 100;

/** The valid name of which `name` is probably a misspelling. */
export function nearest(name: string, valid: Iterable<string>): string | undefined {
  const normalize = (text: string): string => text.slice(0, 64).normalize('NFKC').toLowerCase();
  const ranked = [...valid].map((each) => ({ each, edits: leven(normalize(name), normalize(each)) }));
  const best = ranked.sort((a, b) => a.edits - b.edits).at(0);
  return best && best.edits <= Math.max(2, name.length / 3) ? best.each : undefined;
}

/** The end of a message about an unknown name: the nearest valid one, or else all of them. */
export function suggest(name: string, valid: Iterable<string>): string {
  const names = [...valid];
  const suggestion = nearest(name, names);
  if (suggestion !== undefined) return `did you mean "${suggestion}"?`;
  if (names.length > MOST_NAMED) return `use one of ${names.slice(0, MOST_NAMED).join(', ')}, ...`;
  return names.length > 0 ? `use one of ${names.join(', ')}` : 'there are none';
}

/** A reference to an unknown name. The suggestion is computed lazily, since most problems are never printed. */
export function unknownName(place: string, what: string, name: string, valid: Iterable<string>): Problem {
  return {
    place,
    get fault(): string {
      return `names ${what}, "${name}"; ${suggest(name, valid)}`;
    },
  };
}

function shown(value: unknown): string {
  const text = excerptOf(value);
  return text.length > 60 ? `${text.slice(0, 57)}...` : text;
}

function placeOf(root: string, issue: v.GenericIssue): string {
  const steps = (issue.path ?? []).map(({ key }) => (typeof key === 'number' ? `[${key}]` : `.${String(key)}`));
  return (root + steps.join('')).replace(/^\./, '');
}

function faultOf(issue: v.GenericIssue): string {
  if (issue.expected === KNOWN_KEY)
    return `is not a known field; ${suggest(String(issue.input), issue.message.split(' ').filter(Boolean))}`;
  if (issue.received === 'undefined') return 'is missing';
  const options = /^must be one of (.*)/.exec(issue.message)?.[1].split(', ');
  const suggestion = options && typeof issue.input === 'string' ? nearest(issue.input, options) : undefined;
  return `${issue.message}, but is ${shown(issue.input)}${suggestion === undefined ? '' : `; did you mean "${suggestion}"?`}`;
}

export function findProblems(schema: v.GenericSchema, input: unknown, root = ''): Problem[] {
  return (v.safeParse(schema, input).issues ?? []).map((issue) => ({
    place: placeOf(root, issue),
    path: issue.path?.map(({ key }) => key),
    get fault(): string {
      return faultOf(issue);
    },
  }));
}

/** A line for each of the first problems, and a count of the rest. */
export function linesOf(file: string, problems: readonly Problem[], kind = 'mistakes'): string[] {
  const lines = problems
    .slice(0, MOST_LISTED)
    .map(({ place, fault }) => `${file}: ${place || 'the top level'} ${fault}`);
  if (problems.length > MOST_LISTED) lines.push(`${file}: and ${problems.length - MOST_LISTED} more ${kind}`);
  return lines;
}

/** Throws one error that lists the problems, if there are any. */
export function refuse(file: string, problems: readonly Problem[]): void {
  if (problems.length > 0) throw new InputError(linesOf(file, problems).join('\n'));
}

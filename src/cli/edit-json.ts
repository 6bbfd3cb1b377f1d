// Writes new data into a JSON text, changing no more of it than has to be.
import { createScanner, parseTree, type Node } from 'jsonc-parser';
import { matchItems } from '../document/diff';
import { isEqual, isRecord, ownValue } from '../ecs/record';
import { decodeText, encodingOf } from '../formats/json';
import { oneLine } from '../formats/one-line';

/** One member of an object or a list, with the white space and comments before it, and after it on its last line. */
interface Member {
  lead: string;
  body: string;
  /** Between it and its comma. */
  gap: string;
  trail: string;
}

/** A member as it should be, with the index that it had if it is not new. */
interface Wanted {
  from: number | undefined;
  key?: string;
  value: unknown;
}

interface Source {
  text: string;
  newline: string;
  indent: string;
}

const MARK = '\uFEFF';
const COMMENT = /\/[/*]/;
const ENDS_IN_LINE_COMMENT = /\/\/[^\n]*$/;

/** Splits the text between two members at its comma, and at the end of that line. */
function splitGap(between: string): { gap: string; trail: string; rest: string; hasComma: boolean } {
  const scanner = createScanner(between);
  const tokens: string[] = [];
  while (scanner.getPosition() < between.length) {
    scanner.scan();
    tokens.push(between.slice(scanner.getTokenOffset(), scanner.getPosition()));
  }
  const comma = tokens.indexOf(',');
  const lineEnd = tokens.findIndex((token, i) => i > comma && /^[\r\n]/.test(token));
  const end = lineEnd < 0 ? comma + 1 : lineEnd;
  const join = (from: number, to?: number): string => tokens.slice(from, to).join('');
  return { gap: join(0, Math.max(0, comma)), trail: join(comma + 1, end), rest: join(end), hasComma: comma >= 0 };
}

function membersOf(
  { text }: Source,
  node: Node,
): { opening: string; members: Member[]; closing: string; hasLastComma: boolean } {
  const children = node.children ?? [];
  const startOf = (index: number): number => children.at(index)?.offset ?? node.offset + node.length - 1;
  const first = splitGap(text.slice(node.offset + 1, startOf(0)));
  let { rest, hasComma } = first;
  const members = children.map(({ offset, length }, index): Member => {
    const [lead, after] = [rest, splitGap(text.slice(offset + length, startOf(index + 1)))];
    ({ rest, hasComma } = after);
    return { lead, body: text.slice(offset, offset + length), gap: after.gap, trail: after.trail };
  });
  return { opening: first.trail, members, closing: rest, hasLastComma: hasComma };
}

/** Keys that were there keep their order, and new ones follow. */
function wantedOf(node: Node, before: unknown, after: unknown): Wanted[] {
  if (Array.isArray(after)) {
    const matches = after.every(isRecord)
      ? matchItems(
          (before as unknown[]).map((each) => (isRecord(each) ? each : {})),
          after,
        )
      : [];
    const inPlace = (index: number): number | undefined =>
      matches.length === 0 && index < (before as unknown[]).length ? index : undefined;
    return after.map((value: unknown, index) => ({ from: matches[index] ?? inPlace(index), value }));
  }
  const keys = (node.children ?? []).map(({ children = [] }) => children[0].value as string);
  const added = Object.keys(after as object).filter((key) => !keys.includes(key));
  return [...keys, ...added].flatMap((key, index) => {
    // Of a key that is given twice, as "//" may be in a package.json, only the last counts.
    const value = ownValue(index < keys.lastIndexOf(key) ? before : after, key);
    return ownValue(after, key) === undefined ? [] : { from: index < keys.length ? index : undefined, key, value };
  });
}

/** An object's fields, or the placements of a list, go a line each. */
function layOut({ newline, indent }: Source, value: unknown, margin: string | undefined, isItem: boolean): string {
  const parts = isRecord(value)
    ? Object.entries(value).map(([key, part]) => `${JSON.stringify(key)}: ${oneLine(part)}`)
    : Array.isArray(value) && value.some(isRecord)
      ? value.map(oneLine)
      : [];
  if (margin === undefined || isItem || parts.length === 0) return oneLine(value);
  const [open, close] = isRecord(value) ? '{}' : '[]';
  return `${open}${parts.map((part) => newline + margin + indent + part).join(',')}${newline}${margin}${close}`;
}

function rewriteMembers(source: Source, node: Node, before: unknown, after: unknown): string {
  const { text, newline, indent } = source;
  const { opening, members, closing, hasLastComma } = membersOf(source, node);
  const wanted = wantedOf(node, before, after);
  const outer = /^[ \t]*/.exec(text.slice(text.lastIndexOf('\n', node.offset) + 1, node.offset))?.[0] ?? '';
  const opensUp =
    members.length === 0 && text.trim().includes('\n') && (outer.length <= indent.length || closing.includes('\n'));
  const margin =
    /\n([ \t]*)$/.exec(members.findLast(({ lead }) => lead.includes('\n'))?.lead ?? '')?.[1] ??
    (opensUp ? outer + indent : undefined);
  const usualLead = (index: number): string =>
    margin === undefined ? (index > 0 || (isRecord(after) && members.at(0)?.lead !== '') ? ' ' : '') : newline + margin;

  // The comments of a member that has gone stay where it was.
  const kept = new Set(wanted.map(({ from }) => from));
  const commentsBefore = (index: number): string => {
    if (index === 0 || kept.has(index - 1)) return '';
    const { lead, gap, trail } = members[index - 1];
    const own = [lead.trimEnd(), COMMENT.test(gap + trail) ? usualLead(1) + (gap + trail).trim() : ''];
    return commentsBefore(index - 1) + own.join('');
  };
  const written = wanted.map(({ from, key, value }, index): Member => {
    const label = key === undefined ? '' : `${JSON.stringify(key)}: `;
    if (from === undefined)
      return {
        lead: usualLead(index),
        body: label + layOut(source, value, margin, key === undefined),
        gap: '',
        trail: '',
      };
    const child = (node.children ?? [])[from];
    const held = key === undefined ? child : (child.children ?? [])[1];
    const body =
      text.slice(child.offset, held.offset) +
      rewrite(source, held, key === undefined ? (before as unknown[])[from] : ownValue(before, key), value);
    const { lead } = members[from];
    return {
      ...members[from],
      body,
      lead:
        commentsBefore(from) +
        (lead.trim() === '' && !lead.includes('\n') && (from === 0) !== (index === 0) ? usualLead(index) : lead),
    };
  });
  const end =
    commentsBefore(members.length) +
    (opensUp && !closing.includes('\n') ? closing.trimEnd() + newline + outer : closing);
  const pieces = written.flatMap(({ lead, body, gap, trail }, index) => [
    lead,
    body + gap + (index < written.length - 1 || hasLastComma ? ',' : '') + trail,
  ]);
  // Whatever follows a line comment has to be on the next line.
  const joined = [opening, ...pieces, end + text[node.offset + node.length - 1]].map((piece, index, all) =>
    index > 0 && endsInComment(all[index - 1]) && !/^[\r\n]/.test(piece) ? newline + piece : piece,
  );
  return text[node.offset] + joined.join('');
}

function endsInComment(piece: string): boolean {
  if (!ENDS_IN_LINE_COMMENT.test(piece)) return false;
  const scanner = createScanner(piece);
  while (scanner.getPosition() < piece.length) scanner.scan();
  return piece.startsWith('//', scanner.getTokenOffset());
}

function rewrite(source: Source, node: Node, before: unknown, after: unknown): string {
  const own = source.text.slice(node.offset, node.offset + node.length);
  if (isEqual(before, after)) return own;
  const isAlike = (isRecord(before) && isRecord(after)) || (Array.isArray(before) && Array.isArray(after));
  return isAlike ? rewriteMembers(source, node, before, after) : oneLine(after);
}

/** The JSON text of `before`, edited to hold `after`. Comments, and the lines of whatever is the same, stay as they are. */
export function editJson(text: string, before: unknown, after: unknown): string {
  const root = parseTree(text, [], { allowTrailingComma: true });
  if (!root) return oneLine(after);
  const source = { text, newline: /\r?\n/.exec(text)?.[0] ?? '\n', indent: /^[ \t]+(?=")/m.exec(text)?.[0] ?? '  ' };
  return text.slice(0, root.offset) + rewrite(source, root, before, after) + text.slice(root.offset + root.length);
}

/** The same for a file's bytes. UTF-16 stays so, as does a byte-order mark. Any other file becomes UTF-8 once it differs. */
export function editJsonFile(bytes: Uint8Array, before: unknown, after: unknown): Uint8Array {
  const old = decodeText(bytes);
  const text = editJson(old, before, after);
  if (text === old) return bytes;
  const encoding = encodingOf(bytes);
  const hasMark = new TextDecoder(encoding, { ignoreBOM: true }).decode(bytes.subarray(0, 4)).startsWith(MARK);
  const written = Buffer.from((hasMark ? MARK : '') + text, encoding.startsWith('utf-16') ? 'utf16le' : 'utf8');
  return encoding === 'utf-16be' ? written.swap16() : written;
}

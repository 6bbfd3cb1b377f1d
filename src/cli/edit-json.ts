import { applyEdits, findNodeAtLocation, modify, parseTree, stripComments, type Node } from 'jsonc-parser';
import { isRecord } from '../ecs/record';

/** The white space that begins the line of this offset. */
function indentAt(text: string, offset: number): string {
  return /^[ \t]*/.exec(text.slice(text.lastIndexOf('\n', offset) + 1))?.[0] ?? '';
}

/**
 * Adds a last property to an object, laid out as its others are. `modify` would reformat the line before it, and take a
 * comment from the end of that line to the new one.
 */
function append(text: string, object: Node, key: string, value: unknown): string {
  const newline = /\r?\n/.exec(text.trim())?.[0];
  const indent = /^[ \t]+(?=")/m.exec(text)?.[0] ?? '  ';
  const last = object.children?.at(-1);
  const close = object.offset + object.length - 1;
  const end = text.slice(0, close).trimEnd().length;
  const lastEnd = last ? last.offset + last.length : end;
  const hasTrailingComma = stripComments(text.slice(lastEnd, close)).includes(',');
  const isMultiline = text.slice(object.offset, close).includes('\n');

  let content = `${last ? ' ' : ''}${JSON.stringify(key)}: ${JSON.stringify(value)}`;
  if (newline && (isMultiline || !last)) {
    const outer = indentAt(text, object.offset);
    const margin = last ? indentAt(text, last.offset) : outer + indent;
    const lines = `\n${JSON.stringify(key)}: ${JSON.stringify(value, null, indent)}`;
    content = lines.replaceAll('\n', newline + margin) + (isMultiline ? '' : newline + outer);
  }
  const added = applyEdits(text, [{ offset: end, length: 0, content: content + (hasTrailingComma ? ',' : '') }]);
  return last && !hasTrailingComma ? applyEdits(added, [{ offset: lastEnd, length: 0, content: ',' }]) : added;
}

/** Edits the JSON text of `before` to have every property of `after`. Comments and layout stay as they are. */
export function editJson(text: string, before: unknown, after: unknown, path: string[] = []): string {
  if (JSON.stringify(before) === JSON.stringify(after)) return text;
  if (!isRecord(before) || !isRecord(after)) return applyEdits(text, modify(text, path, after, {}));
  return Object.entries(after).reduce((edited, [key, value]) => {
    if (Object.hasOwn(before, key)) return editJson(edited, before[key], value, [...path, key]);
    const root = parseTree(edited);
    const object = root && findNodeAtLocation(root, path);
    return object ? append(edited, object, key, value) : edited;
  }, text);
}

import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import ts from 'typescript';

/** Doc comments by the declaration that they describe: `lift`, or `lift.period` for a property or member of it. */
export type Comments = ReadonlyMap<string, string>;

function commentOn(node: ts.Node): string {
  const texts = ts.getJSDocCommentsAndTags(node).map((doc) => ts.getTextOfJSDocComment(doc.comment) ?? '');
  return texts.join(' ').replace(/\s+/g, ' ').trim();
}

function gather(node: ts.Node, path: readonly string[], found: Map<string, string>): void {
  const isNamed =
    ts.isVariableDeclaration(node) ||
    ts.isInterfaceDeclaration(node) ||
    ts.isPropertyAssignment(node) ||
    ts.isPropertySignature(node);
  const name = isNamed && (ts.isIdentifier(node.name) || ts.isStringLiteral(node.name)) ? node.name.text : undefined;
  if (name === 'state' || ts.isFunctionLike(node)) return;
  // A comment on a component's `fields` counts as a comment on the component.
  const own = name === undefined || name === 'fields' ? path : [...path, name];
  const comment = name === undefined ? '' : commentOn(node);
  if (comment) found.set(own.join('.'), [found.get(own.join('.')), comment].filter(Boolean).join(' '));
  node.forEachChild((child) => gather(child, own, found));
}

/** Reads TypeScript files, and every such file within a folder. */
export function commentsIn(root: string, ...paths: string[]): Comments {
  const found = new Map<string, string>();
  const files = paths.flatMap((path) =>
    path.endsWith('.ts')
      ? path
      : readdirSync(join(root, path), { recursive: true, encoding: 'utf8' }).map((name) => join(path, name)),
  );
  for (const file of files.filter((name) => name.endsWith('.ts')).sort()) {
    const text = readFileSync(join(root, file), 'utf8');
    gather(ts.createSourceFile(file, text, ts.ScriptTarget.Latest, true), [], found);
  }
  return found;
}

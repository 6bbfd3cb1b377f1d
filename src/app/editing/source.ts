// Keeps the inspector's edits when the file that a level came from is saved again.
import { diff } from '../../document/diff';
import { LevelDocument } from '../../document/document';
import { apply, type Edit } from '../../document/edits';
import type { Level } from '../../document/level';
import { isEqual, isRecord, ownValue } from '../../ecs/record';
import { InputError } from '../../formats/errors';
import { checkLevel } from '../../formats/level';
import type { Rules } from '../../rules/mechanic';

/** Each edited level as its file last had it. The inspector adds and removes no placement, so the two lists match. */
const sources = new WeakMap<Level, Level>();

export function sourceOf(level: Level): Level {
  return sources.get(level) ?? level;
}

export function setSource(level: Level, source: Level): void {
  sources.set(level, source);
}

/** What the inspector and the file have each made of `was`, field by field. The file wins where both changed one. */
function merge(was: unknown, edited: unknown, saved: unknown): unknown {
  if (isEqual(was, saved)) return edited;
  if (!isRecord(edited) || !isRecord(saved)) return saved;
  const fields = Object.keys({ ...saved, ...edited }).map(
    (key) => [key, merge(ownValue(was, key), ownValue(edited, key), ownValue(saved, key))] as const,
  );
  return Object.fromEntries(fields.filter(([, value]) => value !== undefined));
}

function isValid({ level }: LevelDocument, rules: Rules): boolean {
  try {
    checkLevel(level, level.name, rules);
    return true;
  } catch (error) {
    if (error instanceof InputError) return false;
    throw error;
  }
}

/**
 * The change that brings a document up to a new version of its file. A placement keeps its edits, unless it is now of
 * another prefab or they no longer fit the level or the rules.
 */
export function followSource(document: LevelDocument, source: Level, rules: Rules): { edits: Edit[]; source: Level } {
  const base = new LevelDocument(sourceOf(document.level), document.ids);
  const edits = diff(base, source);
  let merged = apply(base, edits).document;
  for (const id of document.ids) {
    const [was, edited, saved] = [base.placement(id), document.placement(id), merged.placement(id)];
    if (!saved || isEqual(was, edited)) continue;
    const set = (value: unknown): Edit => ({ type: 'set', id, path: [], value });
    const kept = apply(merged, [set(merge(was, edited, saved))]).document;
    if (saved.prefab === was?.prefab && isValid(kept, rules)) merged = kept;
    edits.push(set(merged.placement(id)));
  }
  return { edits, source };
}

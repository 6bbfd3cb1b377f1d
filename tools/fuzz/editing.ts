import type { Edit } from '../../src/document/edits';
import type { Level } from '../../src/document/level';
import { isEqual } from '../../src/ecs/record';
import { copiedText, stampOfText } from '../../src/editor/commands';
import { problemsIn } from '../../src/editor/model/problems';
import { toTypeScript } from '../../src/editor/model/typescript';
import { Workspace } from '../../src/editor/model/workspace';
import { InputError } from '../../src/formats/errors';
import { checkDraft } from '../../src/formats/level';
import { vector } from '../../src/math/vector';
import { Geometries } from '../../src/sim/geometries';
import type { Files } from '../../tests/support/models';
import { checkLevel, STOCK_RULES } from '../../tests/support/stock';
import { keepBusy, shapesOf, withGame, type Engines } from './playing';

/** Where a fix or a paste puts things. */
const SPOT = vector(4, 0, 4);
const MOST_FIXES = 6;

/** Undefined if it is refused. */
async function unlessRefused<Result>(work: () => Promise<Result> | Result): Promise<Result | undefined> {
  try {
    return await work();
  } catch (error) {
    if (error instanceof InputError) return undefined;
    throw error;
  }
}

/** For what the editor has already accepted, where a refusal would be lost work. */
function insist(what: string, check: () => unknown): void {
  try {
    check();
  } catch (cause) {
    throw new Error(`${what}: ${(cause as Error).message}`, { cause });
  }
}

/** An edit may be refused. One that is made must open again once it is stored, and be undone exactly. */
function tryEdits(workspace: Workspace, edits: readonly Edit[]): void {
  const before = workspace.level;
  workspace.commit(edits);
  if (workspace.level === before) return;
  const stored: unknown = JSON.parse(JSON.stringify(workspace.level));
  insist('An edited draft does not open', () => checkDraft(stored, 'draft', STOCK_RULES));
  problemsIn(workspace.things);
  workspace.undo();
  if (!isEqual(workspace.level.entities, before.entities)) throw new Error('An edit is not undone');
}

/** As in the editor, a level whose models cannot be read opens without them. */
async function workspaceOn(level: Level, files?: Files): Promise<Workspace> {
  const geometries = await unlessRefused(() => shapesOf({ level }, files));
  return new Workspace(level, STOCK_RULES, geometries ?? new Geometries(STOCK_RULES));
}

function paste(workspace: Workspace, text: string): void {
  tryEdits(workspace, stampOfText(workspace.things, text).adding({ shift: SPOT }));
}

/** Opens a level in the editor, takes the fixes that it offers, copies all of it, and plays it unless a problem forbids. */
export async function edit(input: unknown, name: string, engines: Engines, files?: Files): Promise<void> {
  const workspace = await workspaceOn(checkDraft(input, name, STOCK_RULES), files);
  const { level, things } = workspace;
  const problems = problemsIn(things);
  toTypeScript(level);
  for (const { fix } of problems.slice(0, MOST_FIXES))
    if (fix) await unlessRefused(() => tryEdits(workspace, fix.edits(SPOT)));
  workspace.select(things.document.ids);
  const copied = copiedText({ workspace });
  if (copied !== undefined) await unlessRefused(() => paste(workspace, copied));

  const ready = things.list.filter(({ isReady }) => isReady).map(({ placement }) => placement);
  if (ready.length < things.list.length || problems.some(({ isBlocking }) => isBlocking)) {
    const parts = { havok: engines.havok, geometries: things.geometries, isPreview: true };
    return engines.draw?.({ level: { ...level, entities: ready } }, parts);
  }
  insist('A draft with no blocking problem is not a level', () => checkLevel(level, name));
  return withGame({ level }, engines, keepBusy, { files });
}

export async function pasteInto(level: Level, text: string): Promise<void> {
  const workspace = await workspaceOn(level);
  const edits = stampOfText(workspace.things, text).adding({ shift: SPOT });
  await unlessRefused(() => tryEdits(workspace, edits));
}

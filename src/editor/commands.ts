// What can be done to the selection, by a key or a button.
import { LEVEL_FORMAT, type Level } from '../document/level';
import { isRecord } from '../ecs/record';
import { parseJson } from '../formats/json';
import { checkDraft } from '../formats/level';
import { writeLevelFile } from '../formats/save';
import { fromAxisAngle } from '../math/quaternion';
import { dot, scale, subtract, UP, ZERO, type Vector } from '../math/vector';
import type { Editing } from './editing';
import { claimName, grouping, groupsIn, removing } from './model/names';
import { extract, Stamp } from './model/stamp';
import { boundsOf, centreOf, footOf, moving, resizing, snap, withChildren } from './model/transform';
import { snapLevel } from './tools/drags';

const CLIPBOARD = 'The clipboard';
/** The metres that a key moves things with the grid off. */
const FINE_STEP = 0.05;

function stepOf({ grid }: Editing): number {
  return grid || FINE_STEP;
}

/** Moves the selection one step of the grid. */
export function nudge(editing: Editing, way: Vector): void {
  const { things, selection } = editing.workspace;
  editing.commit(moving(things, selection, { shift: scale(way, stepOf(editing)) }));
}

/** Moves the face that looks this way by one step of the grid, outward or with a `sign` of -1 inward. */
export function grow(editing: Editing, way: Vector, sign: number): void {
  editing.commit(resizing(editing.workspace.selected, way, sign * stepOf(editing)));
}

/** Turns what is about to be placed, or else the selection. */
export function turn(editing: Editing, degrees: number): void {
  const { things, selection, selected } = editing.workspace;
  if (editing.tool.turn) editing.tool.turn(degrees);
  else if (selected.length > 0)
    editing.commit(moving(things, selection, { turn: fromAxisAngle(UP, degrees), pivot: centreOf(selected) }));
}

export function remove(editing: Editing): void {
  const { things, selection } = editing.workspace;
  if (selection.length > 0 && editing.commit(removing(things, selection))) editing.say('Deleted. Undo brings it back.');
}

/** The copy goes just to the right. */
export function duplicate(editing: Editing): void {
  const { things, selection, selected } = editing.workspace;
  if (selected.length === 0) return;
  const [{ low, high }, right] = [boundsOf(selected), editing.camera.squared(-90)];
  const width = Math.abs(dot(subtract(high, low), right));
  const stamp = new Stamp(things, extract(things, selection));
  const step = stepOf(editing);
  editing.commit(stamp.adding({ shift: scale(right, snap(width + step * 0.49, step)) }), stamp.ids);
}

export function selectAll({ workspace }: Editing): void {
  workspace.select(workspace.things.document.ids);
}

/** The selection as a level file. Undefined if there is none. */
export function copiedText({ workspace: { things, selection } }: Editing): string | undefined {
  return selection.length > 0 ? writeLevelFile({ level: extract(things, selection) }) : undefined;
}

function isInView({ projection }: Editing, point: Vector): boolean {
  const at = projection.pixelOf(point);
  return at !== undefined && at.x > 0 && at.x < projection.width && at.y > 0 && at.y < projection.height;
}

/**
 * Takes a level, one placement or a list of them. It goes under the pointer. If that is not over the picture, it goes where
 * it was, unless that is out of view.
 */
export function paste(editing: Editing, text: string): void {
  const { things } = editing.workspace;
  editing.attempt(() => {
    const input = parseJson(text, CLIPBOARD);
    const isLevel = isRecord(input) && 'entities' in input;
    const given = isLevel
      ? input
      : { format: LEVEL_FORMAT, name: '', prefabs: things.level.prefabs, entities: [input].flat() };
    const stamp = new Stamp(things, checkDraft(given, CLIPBOARD, things.rules));
    if (stamp.ids.length === 0) return;
    const foot = footOf(stamp.part.list);
    const stays = !editing.gestures.pointing && isInView(editing, foot);
    const shift = stays ? ZERO : snapLevel(subtract(editing.ground, foot), editing.grid);
    editing.workspace.commit(stamp.adding({ shift }), stamp.ids);
    editing.useTool('move');
    if (stays) editing.say('Pasted where it was copied from. Drag it to move it.');
  });
}

/** Makes the selection one group. Gives that as a level of its own, to be placed again. */
export function group(editing: Editing, wanted: string): Level | undefined {
  const { things, selection } = editing.workspace;
  const name = wanted.trim() || 'Group';
  if (
    selection.length === 0 ||
    !editing.commit(grouping(withChildren(things, selection), claimName(name, groupsIn(things))))
  )
    return undefined;
  return extract(editing.workspace.things, selection, name);
}

export function ungroup(editing: Editing): void {
  editing.commit(grouping(editing.workspace.selected, undefined));
}

/** Goes back a step: out of a drag, a half-made wire, a tool, and last the selection. */
export function escape(editing: Editing): void {
  if (editing.gestures.cancel() || editing.tool.cancel?.()) editing.say('');
  else if (editing.tool.name !== 'move') editing.useTool('move');
  else editing.workspace.select([]);
}

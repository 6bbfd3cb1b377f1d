import { distance, length, UP } from '../../math/vector';
import { withGroups } from '../model/names';
import { thingAlong, thingsWithin, type Surface } from '../model/picking';
import type { Thing } from '../model/things';
import { boundsOf } from '../model/transform';
import { moveFreely, resizeToward } from './drags';
import { faceHandles, gripHandles, moveHandles, turnHandles } from './handles';
import type { Drag, Handle, Pointing, Tool, ToolContext } from './tool';

/** A thing whose radius is more than this share of its distance is a floor or a wall. Dragging that turns the view, unless it is selected. */
const BACKDROP = 0.15;
/** In metres. One that is this broad both ways is a floor, and dragging it turns the view even when it is selected. */
const FLOOR = 5;

const FLOOR_HINTS = { move: 'Drag an arrow to move it', resize: 'Drag a square to resize it' };
const HINTS = {
  move: 'Drag it to move it, or an arrow to keep to one line',
  turn: 'Drag a ring to turn it',
  resize: 'Drag a face or its square to resize it',
};

/** What the pointer is on: a marker's thing, or else whatever is drawn there. */
export function pointedAt({ workspace }: ToolContext, { ray, marked }: Pointing): Required<Surface> | undefined {
  return marked ? { thing: marked, point: marked.box.centre, normal: UP } : thingAlong(workspace.things, ray);
}

/** Selects, and gives the selection one kind of handle. */
export class SelectTool implements Tool {
  constructor(
    private readonly context: ToolContext,
    readonly name: keyof typeof HINTS,
  ) {}

  hint(verb: string): string {
    const { selected } = this.context.workspace;
    if (selected.length === 0) return `${verb} a thing to select it`;
    return this.name !== 'turn' && selected.every((each) => this.isFloor(each))
      ? FLOOR_HINTS[this.name]
      : HINTS[this.name];
  }

  /** A double click takes one thing out of its group. */
  click(at: Pointing, isDouble: boolean): void {
    const { workspace } = this.context;
    const { things, selection } = workspace;
    const hit = pointedAt(this.context, at)?.thing;
    const ids = (hit ? (isDouble ? [hit] : withGroups(things, [hit])) : []).map(({ id }) => id);
    const isSelected = hit !== undefined && selection.includes(hit.id);
    // In a room there is no empty space to click, so a click on the floor lets go, and so does a second one on a wall.
    const letsGo =
      hit &&
      !at.marked &&
      !isDouble &&
      (this.isFloor(hit) ? selection.length > 0 : isSelected && selection.length === 1 && this.isBackdrop(hit));
    if (!at.isMany) workspace.select(letsGo ? [] : ids);
    else workspace.select(isSelected ? selection.filter((id) => !ids.includes(id)) : [...selection, ...ids]);
  }

  drag(from: Pointing): Drag | undefined {
    const { context } = this;
    const { workspace } = context;
    if (from.isMany) return this.boxing(from);
    const hit = pointedAt(context, from);
    if (!hit) return undefined;
    const isSelected = workspace.selection.includes(hit.thing.id);
    if (!from.marked && (isSelected ? this.isFloor(hit.thing) : this.isBackdrop(hit.thing))) return undefined;
    if (!isSelected) workspace.select(withGroups(workspace.things, [hit.thing]).map(({ id }) => id));
    if (this.name === 'resize' && isSelected && !from.marked) return resizeToward(context, from, hit.point, hit.normal);
    return moveFreely(context, from, hit.point);
  }

  handles(): Handle[] {
    const { context } = this;
    const selected = context.workspace.shown.among(context.workspace.selection);
    if (selected.length === 0) return [];
    if (this.name === 'turn') return turnHandles(context, selected);
    if (this.name === 'resize') return faceHandles(context, selected[0]);
    return [...moveHandles(context, selected), ...(selected.length === 1 ? gripHandles(context, selected[0]) : [])];
  }

  private isBackdrop({ box }: Thing): boolean {
    return length(box.half) > Math.max(2.5, BACKDROP * distance(box.centre, this.context.projection.eye));
  }

  private isFloor(thing: Thing): boolean {
    const { low, high } = boundsOf([thing]);
    return this.isBackdrop(thing) && Math.min(high.x - low.x, high.z - low.z) >= FLOOR;
  }

  private boxing({ pixel: from }: Pointing): Drag {
    const { workspace, projection } = this.context;
    let to = from;
    return {
      hint: 'Everything wholly inside the box is added to the selection',
      get box(): Drag['box'] {
        return [from, to];
      },
      move: ({ pixel }) => void (to = pixel),
      end(): void {
        const inside = withGroups(workspace.things, thingsWithin(workspace.things, projection, from, to));
        workspace.select([...workspace.selection, ...inside.map(({ id }) => id)]);
      },
    };
  }
}

import type { Segment } from '../../camera/projection';
import type { Edit } from '../../document/edits';
import { headingOf, yawOf } from '../../math/heading';
import { fromAngles, IDENTITY, nearestFace, rotate, unrotate, type Quaternion } from '../../math/quaternion';
import { halfBounds } from '../../math/solid';
import { add, addScaled, dot, mix, scale, subtract, UP, vector, type Vector } from '../../math/vector';
import type { Item } from '../content/palette';
import { doorway } from '../model/doorway';
import { onPlane, surfaceAlong, type Surface } from '../model/picking';
import { Stamp } from '../model/stamp';
import { isSolid, type Thing, type Things } from '../model/things';
import { AXES, boundsOf, sizeOf, snap, THINNEST, tidy, unitAlong } from '../model/transform';
import { editingDrag, LEVEL_ENOUGH } from './drags';
import type { Drag, Pointing, Tool, ToolContext } from './tool';

/** Lines of the grid that are shown to each side of the pointer. */
const GRID_LINES = [-3, -2, -1, 0, 1, 2, 3];
/** In pixels. A shorter drag is a click by an unsteady hand, and places the thing at its usual size. */
const LEAST_DRAWN = 16;

/** On the grid, but for the axis along which the surface faces. */
function snapOn({ point, normal }: Surface, grid: number): Vector {
  const facing = nearestFace(IDENTITY, normal);
  const snapped = vector(...AXES.map((axis) => (facing[axis] ? point[axis] : snap(point[axis], grid))));
  // Back onto a surface that slopes.
  return addScaled(snapped, facing, dot(subtract(point, snapped), normal) / dot(facing, normal));
}

function gridAround(surface: Surface, grid: number): Segment[] {
  const [at, facing] = [snapOn(surface, grid), nearestFace(IDENTITY, surface.normal)];
  const [a, b] = AXES.filter((axis) => !facing[axis]).map((axis) => scale(unitAlong(axis), Math.max(grid, 0.5)));
  return [
    [a, b],
    [b, a],
  ].flatMap(([along, across]) =>
    GRID_LINES.map((line): Segment => [
      addScaled(addScaled(at, across, line), along, -3.5),
      addScaled(addScaled(at, across, line), along, 3.5),
    ]),
  );
}

/** What would fall, and a pad that is not solid, such as a plate. */
function belongsOnFloor(thing: Thing): boolean {
  const { x, y, z } = sizeOf(thing);
  const isPad = thing.isDrawn && !isSolid(thing) && 4 * y < Math.min(x, z);
  return isPad || ['body', 'character'].some((name) => thing.components.has(name));
}

/** Puts an item on the surface under the pointer. A drag stretches a single box over the ground that it covers. */
export class PlaceTool implements Tool {
  readonly name = 'place';
  private made: { things: Things; stamp: Stamp } | undefined;
  private turned = 0;
  private surface: Surface | undefined;

  constructor(
    private readonly context: ToolContext,
    readonly item: Item,
  ) {}

  private get stamp(): Stamp {
    const { things } = this.context.workspace;
    if (this.made?.things !== things) this.made = { things, stamp: new Stamp(things, this.item.part) };
    return this.made.stamp;
  }

  private get stretches(): boolean {
    const { list } = this.stamp.part;
    return (
      list.length === 1 && !['player', 'model'].some((name) => list[0].components.has(name)) && !list[0].values.pitch
    );
  }

  hint(verb: string): string {
    return `${verb} to place: ${this.item.label}${this.stretches ? ' · Drag to draw it out' : ''}`;
  }

  hover(at: Pointing | undefined): void {
    this.surface = at && surfaceAlong(this.context.workspace.things, at.ray);
    this.show();
  }

  turn(degrees: number): void {
    this.turned += degrees;
    this.show();
  }

  lines(): Segment[] {
    return this.surface && this.context.grid > 0 ? gridAround(this.surface, this.context.grid) : [];
  }

  click({ ray, isMany }: Pointing): void {
    const surface = surfaceAlong(this.context.workspace.things, ray);
    if (surface) this.place(surface, isMany);
    else this.context.say('There is nothing there to put it on.');
  }

  /** With `goesOn`, the tool stays for another. */
  place(surface: Surface, goesOn = false): void {
    if (this.context.commit(this.edits(surface), this.stamp.ids) && !goesOn) this.context.useTool('move');
  }

  drag(from: Pointing): Drag | undefined {
    const { context, stamp } = this;
    const surface = this.stretches ? surfaceAlong(context.workspace.things, from.ray) : undefined;
    if (!surface) return undefined;
    const [thing] = stamp.part.list;
    const [start, normal, usual] = [
      snapOn(surface, context.grid),
      nearestFace(IDENTITY, surface.normal),
      sizeOf(thing),
    ];
    let isDrawn = false;
    const propose: Parameters<typeof editingDrag>[1] = ({ ray, pixel }) => {
      isDrawn ||= Math.hypot(pixel.x - from.pixel.x, pixel.y - from.pixel.y) >= LEAST_DRAWN;
      if (!isDrawn) return { edits: this.edits(surface), selection: stamp.ids, hint: this.item.label };
      const point = onPlane(ray, start, normal);
      if (!point) return undefined;
      const end = snapOn({ point, normal }, context.grid);
      const span = vector(...AXES.map((axis) => Math.abs(end[axis] - start[axis])));
      const turn = this.turnToFill(span, normal);
      const [own, out] = [unrotate(turn, span), unrotate(turn, normal)];
      // A thin thing, such as a door or a belt, keeps its own thickness along a line that is drawn.
      const least = (axis: (typeof AXES)[number]): number => Math.min(usual[axis], Math.max(context.grid, THINNEST));
      const size = vector(
        ...AXES.map((axis) => (Math.abs(out[axis]) > 0.5 ? usual[axis] : Math.max(least(axis), Math.abs(own[axis])))),
      );
      const centre = addScaled(mix(start, end, 0.5), normal, Math.abs(dot(size, out)) / 2);
      const edits = stamp.adding(
        { turn, pivot: thing.box.centre, shift: subtract(centre, thing.box.centre) },
        (each) => ({ ...each, size: tidy(size) }),
      );
      return { edits, selection: stamp.ids, hint: `${tidy(size).join(' × ')} m` };
    };
    return editingDrag(context, propose, () => from.isMany || context.useTool(isDrawn ? 'resize' : 'move'));
  }

  /** A thing that is longer one way than the other lies along the longer side of what is drawn. */
  private turnToFill(span: Vector, normal: Vector): Quaternion {
    const usual = sizeOf(this.stamp.part.list[0]);
    if (usual.x === usual.z) return IDENTITY;
    if (normal.y === 0) return fromAngles(yawOf(normal));
    const turn = this.turnOn({ point: span, normal });
    const [own, isWide] = [unrotate(turn, span), usual.x > usual.z];
    return Math.abs(own.x) > Math.abs(own.z) === isWide ? turn : fromAngles(headingOf(turn) + 90);
  }

  /** On a wall it faces out. Elsewhere a flat or tilted thing faces the camera, and the rest keep to the way that the camera looks. */
  private turnOn({ normal }: Surface): Quaternion {
    const { list } = this.stamp.part;
    const { x, z } = sizeOf(list[0]);
    const isMachine = list[0].components.has('player');
    const [isFacing, isSquare] = [z < x || (!isMachine && Boolean(list[0].values.pitch)), z === x && !isMachine];
    const isOnWall = Math.abs(normal.y) < LEVEL_ENOUGH;
    const own = isOnWall ? yawOf(normal) : yawOf(this.context.camera.squared(isFacing ? 180 : 0));
    return fromAngles((list.length > 1 || (isSquare && !isOnWall) ? 0 : own) + this.turned);
  }

  private edits(surface: Surface): Edit[] {
    const { stamp } = this;
    const { list } = stamp.part;
    const cut = list.length === 1 && this.turned === 0 ? doorway(list[0], surface, this.context.grid) : undefined;
    if (cut) return [...cut.edits, ...stamp.adding(cut.move)];
    const { low, high } = boundsOf(list);
    const [pivot, turn] = [mix(low, high, 0.5), this.turnOn(surface)];
    const isOnWall = Math.abs(surface.normal.y) < LEVEL_ENOUGH;
    const out = isOnWall ? surface.normal : scale(UP, Math.sign(surface.normal.y));
    const half = scale(subtract(high, low), 0.5);
    const clearance = AXES.reduce(
      (sum, axis) => sum + Math.abs(dot(rotate(turn, unitAlong(axis)), out)) * half[axis],
      0,
    );
    const centre = addScaled(snapOn(surface, this.context.grid), out, clearance);
    // On a wall, it is kept from sinking into the floor, and what belongs on a floor goes down to it.
    const floor = isOnWall
      ? surfaceAlong(this.context.workspace.things, {
          origin: addScaled(surface.point, out, clearance),
          direction: scale(UP, -1),
        })
      : undefined;
    const toFloor = floor?.thing ? floor.point.y + halfBounds({ rotation: turn, half }).y - centre.y : 0;
    const lift = list.some(belongsOnFloor) ? toFloor : Math.max(0, toFloor);
    return stamp.adding({ turn, pivot, shift: subtract(add(centre, scale(UP, lift)), pivot) });
  }

  private show(): void {
    this.context.workspace.preview(this.surface ? this.edits(this.surface) : []);
  }
}

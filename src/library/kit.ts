import { PALETTE } from '../components/core/materials';
import { conveyor } from '../components/platforms';
import { wind } from '../components/wind';
import type { SharedName } from '../document/level';
import { extent, middle, type Piece, type Span } from '../levels/kit/boxes';
import { stand } from '../levels/kit/frame';
import { Placing, type Unplaced } from '../levels/kit/placing';
import { room, type RoomPlan, type Side } from '../levels/kit/room';
import { stairs, type Flight } from '../levels/kit/stairs';
import type { Triple } from '../math/vector';
import { componentsOf, flattenPrefabs, override, type Placement, type Prefab } from '../world/prefab';
import { STOCK } from './stock';

/** Functions that make placements. `Name` is the prefabs that they know the sizes of. */
export interface Kit<Name extends string = SharedName> {
  /** Places a thing by the space that it fills, rather than by its centre. */
  box<Given extends Name>(this: void, thing: Unplaced<Given>, x: Span, y: Span, z: Span): Placement<Given>;
  /** Stands a thing on a box, a slope or a terrain: on its middle, or that far from it in x and z. */
  on<Given extends Name>(
    this: void,
    base: Placement,
    thing: Unplaced<Given>,
    offset?: readonly [x: number, z: number],
  ): Placement<Given>;
  /** Puts a thing against one side of another, with their tops level unless `level` says otherwise. */
  beside<Given extends Name>(
    this: void,
    base: Placement,
    side: Side,
    thing: Unplaced<Given>,
    options?: { gap?: number; level?: 'top' | 'bottom' },
  ): Placement<Given>;
  /** Lays a thing so that the middle line of its top runs between two points. Its size gives its width and thickness. */
  ramp<Given extends Name>(
    this: void,
    thing: Unplaced<Given>,
    from: Triple,
    to: Triple,
    options?: { width?: number },
  ): Placement<Given>;
  /** The height of the top of a box, a slope or a terrain, at that x and z of the level. */
  heightAt(this: void, base: Placement, x: number, z: number): number;
  /** A floor, which comes first, and four walls round a space. */
  room(this: void, plan: RoomPlan): Piece[];
  /** Steps that start at `foot` and rise toward `yaw`. Each is 0.4 m deep and at most 0.34 m high. */
  stairs(this: void, foot: Triple, yaw: number, flight: Pick<Flight, 'height'> & Partial<Flight>): Piece[];
  /** Moves things that were built round the origin, facing +Z, to stand at `position` and face `yaw`. */
  stand<Given extends Name>(
    this: void,
    position: Triple,
    yaw: number,
    things: readonly Placement<Given>[],
  ): Placement<Given>[];
}

/** The components that face some way with no field set. */
const FACING = { conveyor: conveyor.initial, wind: wind.initial, checkpoint: {} };

/** The level kit. Give it any prefabs of your own that it should place. */
export function kit<Own extends string = never>(own?: Readonly<Record<Own, Prefab>>): Kit<SharedName | Own> {
  const placing = new Placing(flattenPrefabs(own ?? {}, STOCK.prefabs), STOCK.components);
  const wholeOf = (thing: Unplaced): Unplaced => {
    const values = placing.resolve(thing);
    const names = componentsOf(values, STOCK.components);
    return override(Object.fromEntries(Object.entries(FACING).filter(([name]) => names.has(name))), values);
  };
  return {
    box: (thing, x, y, z) => ({
      ...thing,
      position: [middle(x), middle(y), middle(z)],
      size: [extent(x), extent(y), extent(z)],
    }),
    on: (base, thing, offset = [0, 0]) => ({ ...thing, position: placing.on(base, thing, offset) }),
    beside: (base, side, thing, { gap = 0, level = 'top' } = {}) => ({
      ...thing,
      position: placing.beside(base, side, thing, gap, level),
    }),
    ramp: (thing, from, to, { width } = {}) => ({ ...thing, ...placing.ramp(thing, from, to, width) }),
    heightAt: (base, x, z) => placing.heightAt(base, x, z),
    room,
    stairs: (foot, yaw, flight) => stairs(foot, yaw, { width: 2, color: PALETTE.machine, rails: [], ...flight }),
    stand: (position, yaw, things) => stand(position, yaw, things, wholeOf),
  };
}

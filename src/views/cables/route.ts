import { Heap } from '../../math/heap';
import { distanceTo } from '../../math/solid';
import type { Task } from '../../math/task';
import { distance, dot, normalize, subtract, UP, vector, type Vector } from '../../math/vector';
import type { Port } from './ports';
import { headingsOn, LEVEL, type Move, type Spot, type Surfaces } from './surfaces';

/** Metres between the lines that a cable may follow. */
const LANE = 0.4;
const SIDE_ROOM = 0.15;
/** Costs, as metres of floor: once for each of these... */
const ONCE = { run: 0, fold: 0.5, bore: 12, span: 2, turn: 1.5, hiddenTurn: 0.4, air: 12 };
/** ...and for each metre of these. */
const EACH_METRE = { wall: 1.1, ceiling: 2, span: 4, air: 5, cramped: 1, taken: 6 };
/** Overestimating what is left finds a good route much sooner than the best. */
const HASTE = 1.2;
/** Places that are tried between yields. */
const STEP = 64;
const AXES = ['x', 'y', 'z'] as const;

interface Node extends Spot {
  heading?: Vector;
  cost: number;
  rank: number;
  previous?: Node;
}

export interface Search {
  surfaces: Surfaces;
  /** Whether another cable, or something that a cable should keep off, is at a point. */
  isTaken(point: Vector): boolean;
  /** It gives up when the surfaces' `work` reaches this. */
  until: number;
}

function blocksApart(a: Vector, b: Vector): number {
  return Math.abs(a.x - b.x) + Math.abs(a.y - b.y) + Math.abs(a.z - b.z);
}

function mainAxis({ x, y, z }: Vector): number {
  const most = Math.max(Math.abs(x), Math.abs(y), Math.abs(z));
  return most === Math.abs(x) ? 0 : most === Math.abs(y) ? 1 : 2;
}

/** A number for the 10 cm cell that holds a point. It repeats every 3 km. */
export function cellOf({ x, y, z }: Vector): number {
  const wrap = (value: number): number => Math.round(value * 10) & 0x7fff;
  return (wrap(x) * 0x8000 + wrap(y)) * 0x8000 + wrap(z);
}

function keyOf({ point, normal, heading = UP }: Spot & { heading?: Vector }): number {
  return cellOf(point) * 9 + mainAxis(normal) * 3 + mainAxis(heading);
}

/** Metres along `heading` to the next lane. The lanes are laid out from the goal, so that one leads straight to it. */
function stepToLane(point: Vector, heading: Vector, goal: Vector): number {
  const axis = AXES[mainAxis(heading)];
  const lanes = (Math.sign(heading[axis]) * (point[axis] - goal[axis])) / LANE;
  return ((Math.floor(lanes + 0.1) + 1 - lanes) * LANE) / Math.abs(heading[axis]);
}

/** The way to a goal that no surface leads to: at right angles, and at the lower of the two heights. */
function throughAir(from: Vector, to: Spot): Spot[] {
  const { x, y, z } = to.point;
  const low = Math.min(from.y, y);
  const corners = [from, vector(from.x, low, from.z), vector(x, low, from.z), vector(x, low, z)];
  const upright = Math.abs(to.normal.y) > LEVEL ? vector(0, 0, 1) : to.normal;
  return [...corners.map((point, i) => ({ point, normal: i % 3 === 0 ? upright : UP })), to];
}

/** Leaves out the spots that are on the way from the one before to the one after. */
function straightened(spots: readonly Spot[]): Spot[] {
  const kept: Spot[] = [];
  for (const spot of spots) {
    const [before, last] = [kept.at(-2), kept.at(-1)];
    if (last && distance(last.point, spot.point) < 1e-3) {
      kept.pop();
    } else if (before && last && dot(before.normal, last.normal) > 0.9999) {
      const [first, second] = [subtract(last.point, before.point), subtract(spot.point, last.point)].map(normalize);
      if (dot(first, second) > 0.99999) kept.pop();
    }
    kept.push({ point: spot.point, normal: spot.normal });
  }
  return kept;
}

function trail(node: Node): Spot[] {
  const spots: Spot[] = [];
  for (let each: Node | undefined = node; each; each = each.previous) spots.push(each);
  return spots.reverse();
}

/** Finds a cable's corners by A* over the surfaces. */
export function* route(from: Port, to: Port, search: Search): Task<Spot[]> {
  const { surfaces, until } = search;
  const goal = to.point;
  const isCovered = (point: Vector, margin: number): boolean =>
    [from, to].some(({ cover }) => cover && distanceTo(cover, point) <= margin);
  const costOf = (node: Node, heading: Vector, move: Move): number => {
    const { y } = node.normal;
    let rate =
      move.kind === 'span' ? EACH_METRE.span : y > LEVEL ? 1 : y < -LEVEL ? EACH_METRE.ceiling : EACH_METRE.wall;
    if (!isCovered(move.point, 0) && search.isTaken(move.point)) rate += EACH_METRE.taken;
    if (move.kind === 'run' && surfaces.isCramped(move, heading, SIDE_ROOM)) rate += EACH_METRE.cramped;
    const turns = node.heading && dot(node.heading, heading) < 0.7;
    const turn = turns ? (isCovered(node.point, 0) ? ONCE.hiddenTurn : ONCE.turn) : 0;
    return rate * distance(node.point, move.point) + ONCE[move.kind] + turn;
  };
  const byAir = ({ point, cost }: Node): number => cost + ONCE.air + EACH_METRE.air * blocksApart(point, goal);

  const start: Node = { point: from.point, normal: from.normal, cost: 0, rank: 0 };
  const open = new Heap<Node>();
  const closed = new Set<number>();
  let closest = start;
  for (let node: Node | undefined = start; node && surfaces.work < until; node = open.pop()) {
    if (node.rank > byAir(closest)) break;
    if (closed.has(keyOf(node))) continue;
    if (node !== start) closed.add(keyOf(node));
    if (closed.size % STEP === STEP - 1) yield 0;
    if (distance(node.point, goal) < LANE / 4) return straightened(trail(node));
    if (byAir(node) < byAir(closest)) closest = node;
    for (const heading of headingsOn(node.normal)) {
      if (node.heading && dot(node.heading, heading) < -0.7) continue;
      for (const move of surfaces.moves(node, heading, stepToLane(node.point, heading, goal))) {
        if (closed.has(keyOf(move))) continue;
        const cost = node.cost + costOf(node, heading, move);
        open.push({ ...move, cost, rank: cost + HASTE * blocksApart(move.point, goal), previous: node });
      }
    }
  }
  return straightened([...trail(closest), ...throughAir(closest.point, to)]);
}

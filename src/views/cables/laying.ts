import { distanceTo, rayDistance, type Solid } from '../../math/solid';
import { treeOf } from '../../math/solid-tree';
import { during, type Task } from '../../math/task';
import { add, addScaled, cross, distance, normalize, subtract, vector, type Vector } from '../../math/vector';
import type { World } from '../../world/world';
import { doorPorts, leadPorts, mountedPort, restingBox, type Port } from './ports';
import { cellOf, route } from './route';
import { headingsOn, Surfaces, type Spot } from './surfaces';
import { isVisible, linksOf, type Link } from './wiring';

export interface Cable extends Link {
  /** Its corners, from the source to the consumer. */
  spots: Spot[];
}

/** Limits on `Surfaces.work`. Past those on searching, a cable goes by the shortest way. */
const MOST_WORK = { search: 250_000, allSearches: 1_000_000, all: 1_200_000 };
/** Metres that a cable keeps from signs and other parts. */
const BERTH = vector(0.15, 0.15, 0.15);
/** A cable takes up the cells this many metres to each side, over at most `LONGEST_MARKED` metres from each corner. */
const ACROSS = [-0.2, -0.1, 0, 0.1, 0.2];
const LONGEST_MARKED = 50;

/** Cuts off the start of a cable where it is under `cover`. */
function uncovered(spots: Spot[], cover: Solid | undefined): Spot[] {
  if (!cover) return spots;
  const first = spots.findIndex(({ point }) => distanceTo(cover, point) > 1e-6);
  if (first <= 0) return first < 0 ? [] : spots;
  const { point } = spots[first];
  const back = normalize(subtract(spots[first - 1].point, point));
  const reach = Math.min(rayDistance(cover, point, back), distance(spots[first - 1].point, point));
  return [{ point: addScaled(point, back, reach), normal: spots[first - 1].normal }, ...spots.slice(first)];
}

/** The same cable from its other end. Each spot has the normal of the stretch that follows it. */
function reversed(spots: readonly Spot[]): Spot[] {
  return spots.map(({ point }, i) => ({ point, normal: spots[Math.max(0, i - 1)].normal })).reverse();
}

/** Makes the start of a cable meet its entity. */
function fitted(spots: Spot[], { cover, lead, normal }: Port): Spot[] {
  if (!lead || spots.length === 0) return uncovered(spots, cover);
  return [{ point: add(spots[0].point, lead), normal: headingsOn(normal)[1] }, ...spots];
}

function mark(cells: Set<number>, spots: readonly Spot[]): void {
  for (let i = 1; i < spots.length; i++) {
    const { point, normal } = spots[i - 1];
    const way = normalize(subtract(spots[i].point, point));
    const side = cross(normal, way);
    const length = Math.min(LONGEST_MARKED, distance(point, spots[i].point));
    for (let along = -0.1; along <= length + 0.2; along += 0.1)
      for (const across of ACROSS) cells.add(cellOf(addScaled(addScaled(point, way, along), side, across)));
  }
}

/** Routes every cable of a level, each clear of the earlier ones where there is room. */
export function* layCables(world: World): Task<Cable[]> {
  const links = linksOf(world);
  const surfaces = new Surfaces(world, MOST_WORK.all);
  const parts = new Set([...world.having('drivesFlag'), ...links.flatMap((link) => [link.source, link.consumer])]);
  const obstacles = treeOf(
    [...[...parts].filter((id) => isVisible(world, id)), ...world.having('sign')].map((id) => restingBox(world, id)),
  );
  const cells = new Set<number>();
  const isTaken = (point: Vector): boolean => {
    const before = surfaces.work;
    obstacles.overlapping(subtract(point, BERTH), add(point, BERTH), () => surfaces.work++);
    return surfaces.work > before || cells.has(cellOf(point));
  };
  const portOf = (id: number, toward: Vector): Port => {
    const box = restingBox(world, id);
    if (world.has(id, 'door'))
      for (const port of doorPorts(surfaces, box, toward)) if (!isTaken(port.point)) return port;
    const port = mountedPort(world, surfaces, id, box);
    return (port.lead && leadPorts(port, box).find(({ point }) => !cells.has(cellOf(point)))) ?? port;
  };

  const cables: Cable[] = [];
  for (const [index, link] of links.entries()) {
    const from = portOf(link.source, restingBox(world, link.consumer).centre);
    const to = portOf(link.consumer, add(from.point, from.normal));
    const until = Math.min(surfaces.work + MOST_WORK.search, MOST_WORK.allSearches);
    const found = yield* during(
      index / links.length,
      (index + 1) / links.length,
      route(from, to, { surfaces, isTaken, until }),
    );
    const spots = reversed(fitted(reversed(fitted(found, from)), to));
    if (surfaces.work < MOST_WORK.allSearches) mark(cells, spots);
    if (spots.length > 1) cables.push({ ...link, spots });
    yield index / links.length;
  }
  return cables;
}

import type { PlacementId } from '../../document/document';
import { apply, type Edit } from '../../document/edits';
import { LEVEL_FORMAT } from '../../document/level';
import { findPiles } from '../../formats/contacts';
import { findLooseEnds } from '../../formats/level';
import { resolveLevel } from '../../formats/resolve';
import { findSlips } from '../../formats/warnings';
import { boxesOverlap, halfBounds, rayDistance, type Solid } from '../../math/solid';
import { add, addScaled, distance, mix, subtract, UP, vector, type Vector } from '../../math/vector';
import type { Problem } from '../../rules/checks';
import { wordsOfComponent, wordsOfField } from '../words/fields';
import { replacing, withoutComponent } from './fields';
import { removing } from './names';
import { surfaceAlong } from './picking';
import { Stamp } from './stamp';
import { firstMachineOf, isPlayer, type Thing, type Things } from './things';
import { footOf, moving } from './transform';
import { danglingIn, endsOf, testsOf, wiring, withoutFlags } from './wiring';

export interface Fix {
  label: string;
  /** `spot` is a place on the ground that is in view. */
  edits(spot: Vector): Edit[];
}

export interface LevelProblem {
  text: string;
  id?: PlacementId;
  /** The level cannot be played or shared until it is mended. */
  isBlocking?: boolean;
  fix?: Fix;
}

/** Metres by which a player may sink into something without being in it. */
const SKIN = 0.06;
const DOWN = vector(0, -1, 0);

function adding(things: Things, prefab: string, spot: Vector): Edit[] {
  const stamp = new Stamp(things, { format: LEVEL_FORMAT, name: '', entities: [{ prefab, position: [0, 0, 0] }] });
  return stamp.adding({ shift: addScaled(spot, UP, -footOf(stamp.part.list).y) });
}

function findMissing(things: Things): LevelProblem[] {
  const { list, prefabs, rules } = things;
  const problems: LevelProblem[] = [];
  const parked = list.find(({ components }) => components.has('player'));
  const machine = firstMachineOf(prefabs, rules);
  if (!parked) {
    const fix =
      machine === undefined
        ? undefined
        : { label: 'Add a player', edits: (spot: Vector) => adding(things, machine, spot) };
    problems.push({ text: 'There is no player.', isBlocking: true, fix });
  } else if (!list.some(isPlayer)) {
    const edits = (): Edit[] => [{ type: 'set', id: parked.id, path: ['player', 'parked'], value: false }];
    problems.push({ text: 'Every machine is parked.', id: parked.id, fix: { label: 'Start in this one', edits } });
  }
  // A program's own systems may win in another way.
  if (!list.some(({ components }) => components.has('goal')) && !rules.schedule.some(({ foreign }) => foreign))
    problems.push({
      text: 'There is no goal, so nobody can win.',
      fix: { label: 'Add a goal', edits: (spot) => adding(things, 'goal', spot) },
    });
  return problems;
}

function obstacleOf({ list }: Things, player: Thing, centre: Vector): Thing | undefined {
  const inner: Solid = { ...player.box, centre, half: addScaled(player.box.half, vector(1, 1, 1), -SKIN) };
  const isSolidBox = ({ components, mesh, values }: Thing): boolean =>
    components.has('collider') && !components.has('player') && !mesh && (values.collider?.shape ?? 'box') === 'box';
  return list.find((each) => each.isReady && isSolidBox(each) && boxesOverlap(inner, each.box));
}

/** The shortest shift that frees a player: to a side if that is near, and otherwise upward. */
function wayOut(things: Things, player: Thing): Vector {
  const { centre, half } = player.box;
  for (let reach = 0.25; reach <= 3; reach += 0.25)
    for (const way of [UP, vector(1, 0, 0), vector(-1, 0, 0), vector(0, 0, 1), vector(0, 0, -1)]) {
      const shift = addScaled(vector(), way, reach);
      if (!obstacleOf(things, player, add(centre, shift))) return shift;
    }
  const top = (thing: Thing): number => thing.box.centre.y + halfBounds(thing.box).y + half.y - centre.y;
  let rise = 0;
  for (let above; (above = obstacleOf(things, player, addScaled(centre, UP, rise)));)
    rise = Math.max(rise + 0.25, top(above));
  return vector(0, rise, 0);
}

function findStranded(things: Things, player: Thing): LevelProblem[] {
  const { id, box } = player;
  const label = things.labelOf(player);
  const obstacle = obstacleOf(things, player, box.centre);
  if (obstacle) {
    const edits = (): Edit[] => moving(things, [id], { shift: wayOut(things, player) });
    return [{ text: `${label} starts inside ${things.labelOf(obstacle)}.`, id, fix: { label: 'Move it out', edits } }];
  }
  const isBelow = (thing: Thing): boolean => thing !== player && thing.components.has('collider');
  const hasFloor = things.list.some((each) => isBelow(each) && rayDistance(each.box, box.centre, DOWN) < Infinity);
  if (hasFloor || !(player.components.has('footing') && !things.hasTrait(player, 'flies'))) return [];
  const edits = (spot: Vector): Edit[] => moving(things, [id], { shift: subtract(spot, footOf([player])) });
  return [
    { text: `${label} has nothing to stand on.`, id, fix: { label: 'Move it to the middle of the view', edits } },
  ];
}

/** The things that exist only to switch something. */
function isSwitch(things: Things, thing: Thing): boolean {
  return things.hasTrait(thing, 'drivesFlag') || thing.components.has('latch');
}

function nearestTo({ box }: Thing, others: readonly Thing[]): Thing | undefined {
  const gap = (each: Thing): number => distance(each.box.centre, box.centre);
  return others.toSorted((a, b) => gap(a) - gap(b)).at(0);
}

/** Adds a plate on the player's side of a door, and wires the two. */
function addingPlate(things: Things, door: Thing): Edit[] {
  const toward = things.list.find(isPlayer)?.box.centre ?? addScaled(door.box.centre, vector(0, 0, -1), 8);
  const origin = addScaled(mix(door.box.centre, toward, 0.5), vector(1, 0, 0), 3);
  const edits = adding(things, 'plate', surfaceAlong(things, { origin, direction: DOWN })?.point ?? origin);
  const after = things.of(apply(things.document, edits).document);
  return [...edits, ...wiring(after, after.list[after.list.length - 1], door)];
}

function findUnwired(things: Things): LevelProblem[] {
  const { list, rules, level } = things;
  // A program's own systems may read any flag, and a route or a hint may wait on one.
  const elsewhere = JSON.stringify([level.route, level.hints]);
  const awaited = new Set(list.flatMap((thing) => endsOf(thing, rules).awaits));
  const isUsed = (flag: string): boolean =>
    awaited.has(flag) || elsewhere.includes(flag) || rules.schedule.some(({ foreign }) => foreign);
  const idle = list.filter((thing) => isSwitch(things, thing) && !endsOf(thing, rules).sets.some(isUsed));
  const isLoose = ({ components, values }: Thing): boolean =>
    components.has('door') && testsOf(values.door?.when).length === 0;
  const waiting = list.filter((thing) => isLoose(thing) || danglingIn(things, thing).length > 0);
  const wire = (source: Thing, target: Thing, other: Thing): Fix => ({
    label: `Wire it to ${things.labelOf(other)}`,
    edits: () => wiring(things, source, target),
  });
  return [
    ...waiting.map((target): LevelProblem => {
      const [label, isDoor] = [things.labelOf(target), target.components.has('door')];
      const source = nearestTo(
        target,
        idle.filter((each) => each !== target),
      );
      const fallback: Fix =
        isDoor && things.prefabs.has('plate')
          ? { label: 'Add a plate that opens it', edits: () => addingPlate(things, target) }
          : {
              label: 'Stop it waiting',
              edits: () => replacing(target, withoutFlags(target, rules, danglingIn(things, target))),
            };
      const text = isLoose(target)
        ? `Nothing is wired to ${label}, so it opens as the level starts.`
        : isDoor
          ? `Nothing opens ${label}.`
          : `${label} waits for something that never happens.`;
      return { text, id: target.id, fix: source ? wire(source, target, source) : fallback };
    }),
    ...idle.map((source): LevelProblem => {
      const target = nearestTo(
        source,
        waiting.filter((each) => each !== source),
      );
      const fix = target
        ? wire(source, target, target)
        : { label: 'Delete it', edits: () => removing(things, [source.id]) };
      return { text: `${things.labelOf(source)} is wired to nothing.`, id: source.id, fix };
    }),
  ];
}

/** One of the problems that a file's check finds, told of the thing that it is in. */
function retell(things: Things, { place, fault }: Problem, isBlocking: boolean): LevelProblem {
  const [, index, component = '', rest = ''] = /^entities\[(\d+)\]\.?([^.[]*)(.*)/.exec(place) ?? [];
  const thing = index ? things.list.at(Number(index)) : undefined;
  if (!thing) {
    const fix = place.startsWith('route')
      ? { label: 'Remove the route', edits: (): Edit[] => [{ type: 'setSection', key: 'route' }] }
      : undefined;
    return { text: `${place} ${fault}.`, isBlocking, fix };
  }
  const fix: Fix = thing.components.has(component)
    ? { label: `Remove its ${component}`, edits: () => replacing(thing, withoutComponent(thing, component)) }
    : { label: 'Delete it', edits: () => removing(things, [thing.id]) };
  const field = rest && wordsOfField(component, rest.split(/[.[]/)[1]).label;
  const where = component && `: “${field || wordsOfComponent(component)}”`;
  return { text: `${things.labelOf(thing)}${where} ${fault}.`, id: thing.id, isBlocking, fix };
}

/** The worst come first. */
export function problemsIn(things: Things): LevelProblem[] {
  const { level, rules, list } = things;
  const resolved = resolveLevel(level, rules);
  return [
    ...[...findLooseEnds(resolved, rules), ...findPiles(resolved.placed, rules)].map((each) =>
      retell(things, each, true),
    ),
    ...findMissing(things),
    ...list.filter(isPlayer).flatMap((player) => findStranded(things, player)),
    ...findUnwired(things),
    ...findSlips(resolved, rules).map((each) => retell(things, each, false)),
  ];
}

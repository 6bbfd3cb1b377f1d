import type { Edit } from '../../src/document/edits';
import { newLevel } from '../../src/editor/content/new-level';
import { itemOf, itemsFor, MODEL } from '../../src/editor/content/palette';
import { doorway } from '../../src/editor/model/doorway';
import { joining } from '../../src/editor/model/joining';
import { removing, renaming } from '../../src/editor/model/names';
import { makingUsual } from '../../src/editor/model/prefabs';
import { problemsIn } from '../../src/editor/model/problems';
import { extract, Stamp } from '../../src/editor/model/stamp';
import { boundsOf, moving, resizing } from '../../src/editor/model/transform';
import { unwiring, wiresIn, wiring } from '../../src/editor/model/wiring';
import type { Workspace } from '../../src/editor/model/workspace';
import { fromAngles } from '../../src/math/quaternion';
import { boxesOverlap } from '../../src/math/solid';
import { scale, UP, vector, ZERO, type Triple } from '../../src/math/vector';
import { isTrial } from '../../src/rules/game-definition';
import type { Placement } from '../../src/world/prefab';
import { sharedHavok } from '../support/havok';
import { near } from '../support/near';
import { checkLevel, GAME, loadBuiltIn, STOCK_RULES } from '../support/stock';
import { crate, cube, FLOOR, Trial } from '../support/trial';
import { named, workspaceOf, workspaceOn } from './workspace';

const GOAL: Placement = { prefab: 'goal', position: [0, 1, 20] };
const DOOR: Placement = { prefab: 'door', name: 'door', position: [0, 1.5, 10] };
const plate = (name: string, x: number): Placement => ({ prefab: 'plate', name, position: [x, 0.05, 4] });

function wire(workspace: Workspace, from: string, to: string, make = wiring): void {
  workspace.commit(make(workspace.things, named(workspace, from), named(workspace, to)));
}

function wiresOf({ things }: Workspace): string[] {
  return wiresIn(things).map(({ source, target }) => `${things.labelOf(source)} > ${things.labelOf(target)}`);
}

function copy(from: Workspace, names: string[], into = from): Edit[] {
  const ids = names.map((name) => named(from, name).id);
  return new Stamp(into.things, extract(from.things, ids)).adding({ shift: vector(30, 0, 0) });
}

async function placeAfterPlay({ level }: Workspace, name: string) {
  return new Trial(await sharedHavok(), checkLevel(level, 'built')).idle(120).position(name);
}

describe('wiring', () => {
  it('has a door wait for every plate that is wired to it', async () => {
    const workspace = workspaceOf([FLOOR, cube(), DOOR, plate('a', 5), plate('b', -5), crate(200, [5, 1, 4])]);
    wire(workspace, 'a', 'door');
    wire(workspace, 'b', 'door');
    expect(wiresOf(workspace)).toEqual(['a > door', 'b > door']);
    expect((await placeAfterPlay(workspace, 'door')).y).toBeCloseTo(1.5);
    wire(workspace, 'b', 'door', unwiring);
    expect((await placeAfterPlay(workspace, 'door')).y).toBeGreaterThan(4);
  });

  it('gives a copy of a plate and its door a wire of their own', () => {
    const workspace = workspaceOf([DOOR, plate('a', 5)]);
    wire(workspace, 'a', 'door');
    workspace.commit(copy(workspace, ['a', 'door']));
    expect(wiresOf(workspace)).toEqual(['a > door', 'a 2 > door 2']);
  });

  it('keeps a copied door on the plate that was not copied', () => {
    const workspace = workspaceOf([DOOR, plate('a', 5)]);
    wire(workspace, 'a', 'door');
    workspace.commit(copy(workspace, ['door']));
    expect(wiresOf(workspace)).toEqual(['a > door', 'a > door 2']);
  });
});

describe('joints', () => {
  function roped(): Workspace {
    const workspace = workspaceOf([
      FLOOR,
      cube(),
      crate(20, [5, 5, 0]),
      { prefab: 'lift', name: 'beam', position: [5, 8, 0], lift: { travel: [0, 0, 0] } },
    ]);
    const [load, beam] = ['crate', 'beam']
      .map((name) => named(workspace, name))
      .map((thing) => ({ thing, point: thing.box.centre, normal: UP }));
    workspace.commit(joining(workspace.things, 'rope', beam, load, 0.5).edits);
    return workspace;
  }

  it('hangs the loose one of two things from the other, whichever was clicked first', async () => {
    expect((await placeAfterPlay(roped(), 'crate')).y).toBeGreaterThan(4);
  });

  it('hangs a rope from above when the floor behind is clicked', () => {
    const workspace = workspaceOf([FLOOR, crate(20, [5, 0.5, 0])]);
    const [floor, load] = workspace.things.list.map((thing) => ({ thing, point: vector(5, 0, 4), normal: UP }));
    workspace.commit(joining(workspace.things, 'rope', load, floor, 0.5).edits);
    expect(named(workspace, 'crate').placement.joint.at).toEqual([5, 3.5, 0]);
  });

  it('follows its holder through a new name, a copy and a deletion', () => {
    const workspace = roped();
    workspace.commit(renaming(workspace.things, named(workspace, 'beam'), 'hook'));
    workspace.commit(copy(workspace, ['crate', 'hook']));
    workspace.commit(removing(workspace.things, [named(workspace, 'hook').id]));
    expect(named(workspace, 'crate').placement.joint.to).toBeUndefined();
    expect(named(workspace, 'crate 2').placement.joint).toMatchObject({ to: 'hook 2', at: [35, 8, 0] });
  });
});

describe('moving', () => {
  it("turns a launcher's throw with it", () => {
    const workspace = workspaceOf([
      { prefab: 'launcher', name: 'it', position: [0, 0, 2], launcher: { velocity: [0, 9, 4] } },
    ]);
    workspace.commit(moving(workspace.things, workspace.things.document.ids, { turn: fromAngles(90), pivot: ZERO }));
    expect(workspace.level.entities[0]).toMatchObject({
      position: [2, 0, 0],
      yaw: 90,
      launcher: { velocity: [4, 9, 0] },
    });
  });

  it('leaves the opposite face of a turned block where it is', () => {
    const workspace = workspaceOf([{ prefab: 'block', position: [0, 0, 0], size: [1, 1, 4], yaw: 90 }]);
    workspace.commit(resizing(workspace.things.list, vector(1, 0, 0), 2));
    expect(workspace.level.entities[0]).toMatchObject({ position: [1, 0, 0], size: [1, 1, 6] });
  });
});

describe('a door on a wall', () => {
  it.each<[number, Triple, Triple[]]>([
    [
      0,
      [0.5, 4, 10],
      [
        [0.5, 4, 4.5],
        [0.5, 1, 3],
        [0.5, 4, 2.5],
      ],
    ],
    [
      90,
      [10, 3, 0.5],
      [
        [2.5, 3, 0.5],
        [4.5, 3, 0.5],
      ],
    ],
  ])('stands in a doorway that it fills, with the wall at %d°', (yaw, size, sizes) => {
    const workspace = workspaceOf([{ prefab: 'block', name: 'wall', position: [4, size[1] / 2, 0], size, yaw }]);
    const stamp = new Stamp(workspace.things, itemOf(workspace.things, 'door').part);
    const surface = { thing: named(workspace, 'wall'), point: vector(3.75, 2, 1.1), normal: vector(-1, 0, 0) };
    const { edits, move } = doorway(stamp.part.list[0], surface, 0.5);
    workspace.commit([...stamp.adding(move), ...edits]);
    const [door, ...walls] = workspace.things.list.toReversed();
    expect(walls.toReversed().map(({ placement }) => placement.size)).toEqual(sizes);
    expect(boundsOf([door])).toEqual({ low: near([3.85, 0, -0.5]), high: near([4.15, 3, 2.5]) });
    const inner = { ...door.box, half: scale(door.box.half, 0.99) };
    expect(walls.filter(({ box }) => boxesOverlap(box, inner))).toEqual([]);
  });
});

describe('pasting', () => {
  it("brings a level's own prefab along, under a new name if that is taken", () => {
    const made = (mass: number) =>
      workspaceOf([{ prefab: 'safe', name: 'safe', position: [0, 0, 0] }], {
        prefabs: { safe: { extends: 'crate', body: { mass } } },
      });
    const into = made(10);
    into.commit(copy(made(99), ['safe'], into));
    expect(into.things.list.map(({ values }) => values.body.mass)).toEqual([10, 99]);
  });

  it('parks a second machine', () => {
    const workspace = workspaceOf([cube()]);
    workspace.commit(copy(workspace, ['player']));
    expect(workspace.level.entities.map(({ player }) => player?.parked)).toEqual([undefined, true]);
  });
});

it('makes one thing the usual one of its kind', () => {
  const workspace = workspaceOf([crate(70, [1, 2, 3]), { prefab: 'crate', position: [5, 0, 0] }]);
  workspace.commit(makingUsual(workspace.things, named(workspace, 'crate')));
  expect(workspace.level.prefabs).toEqual({ crate: { extends: 'crate', body: { mass: 70 } } });
  expect(workspace.things.list.map(({ values }) => values.body.mass)).toEqual([70, 70]);
});

describe('the palette', () => {
  it('offers every prefab, and can place all that it offers', () => {
    const workspace = workspaceOn(newLevel(STOCK_RULES));
    const items = itemsFor(workspace.things);
    expect(items.map(({ key }) => key)).toEqual(expect.arrayContaining([...STOCK_RULES.prefabs.keys()]));
    for (const { part } of items.filter(({ key }) => key !== MODEL))
      workspace.commit(new Stamp(workspace.things, part).adding({ shift: ZERO }));
    expect(workspace.level.entities.length).toBeGreaterThan(items.length);
  });
});

describe('problems', () => {
  const WALL: Placement = { prefab: 'block', name: 'wall', position: [0, 2, 0], size: [9, 4, 9] };
  const WAITING = { ...DOOR, door: { when: 'never' } };

  it.each<[string, Placement[]]>([
    ['There is no player.', [FLOOR, GOAL]],
    ['There is no goal, so nobody can win.', [FLOOR, cube()]],
    ['Every machine is parked.', [FLOOR, GOAL, { ...cube(), player: { parked: true } }]],
    ['player starts inside wall.', [FLOOR, GOAL, cube(), WALL]],
    ['player has nothing to stand on.', [FLOOR, GOAL, cube([90, 0.5, 0])]],
    ['Nothing opens door.', [FLOOR, GOAL, cube(), WAITING]],
    ['Nothing opens door.', [FLOOR, GOAL, cube(), WAITING, plate('a', 5)]],
    ['a is wired to nothing.', [FLOOR, GOAL, cube(), plate('a', 5)]],
  ])('says "%s", and its fix leaves none', (text, entities) => {
    const workspace = workspaceOf(entities);
    const [problem] = problemsIn(workspace.things);
    expect(problem.text).toBe(text);
    workspace.commit(problem.fix.edits(vector(3, 0, -3)));
    expect(problemsIn(workspace.things)).toEqual([]);
  });

  it('finds none in a new level, or in any trial', async () => {
    const ids = GAME.levels.filter(({ id }) => isTrial(GAME, id)).map(({ id }) => id);
    const levels = [newLevel(STOCK_RULES), ...(await Promise.all(ids.map(loadBuiltIn)))];
    expect(levels.length).toBeGreaterThan(40);
    expect(
      levels.flatMap((level) => problemsIn(workspaceOn(level).things).map(({ text }) => `${level.name}: ${text}`)),
    ).toEqual([]);
  });
});

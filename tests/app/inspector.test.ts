import { placementText } from '../../src/app/editing/inspector/copy';
import { changeField } from '../../src/app/editing/inspector/edits';
import { authoredValues, inspect, type Inspected } from '../../src/app/editing/inspector/entity';
import { entitiesAt, outlineOf } from '../../src/app/editing/inspector/picking';
import { readTyped, sheetOf, valuesOf } from '../../src/app/editing/inspector/rows';
import { Poses } from '../../src/camera/poses';
import { apply } from '../../src/document/edits';
import { defineComponent } from '../../src/ecs/component';
import { choice, getTriple, number } from '../../src/ecs/field';
import { vector } from '../../src/math/vector';
import { rulesWith, STOCK_RULES } from '../../src/mechanics/stock';
import { Game } from '../../src/sim/game';
import type { Placement } from '../../src/world/prefab';
import { sharedHavok } from '../support/havok';
import { start } from '../support/start';
import { crate, cube, FLOOR, FORWARD, levelOf, type Trial } from '../support/trial';

const WALL: Placement = { prefab: 'block', name: 'wall', position: [0, 1, 3], size: [8, 2, 1] };

function thing(trial: Trial, target: string): Inspected {
  return inspect(trial.game, trial.all(target)[0]);
}

function edit(trial: Trial, target: string, path: string, value: unknown): Trial {
  const [component, field = ''] = path.split('.');
  const { edits, carry } = changeField(trial.game, thing(trial, target), { component, field, value });
  const next = start(apply(trial.game.document, edits).document);
  carry(trial.game, next.game);
  return next;
}

function where(trial: Trial, target: string): readonly number[] {
  return getTriple(trial.world.columns.position, trial.all(target)[0]);
}

function copied(trial: Trial, target: string, stock = false): Placement {
  return JSON.parse(placementText(trial.game, thing(trial, target), stock)) as Placement;
}

describe('editing', () => {
  test('a moved wall stops the player in its new place, after a restart too', () => {
    const trial = edit(start([FLOOR, WALL, cube()]).restart(), 'wall', 'position', [0, 1, 6]);
    expect(where(trial.play({ ticks: 150, move: FORWARD }), 'player')[2]).toBeCloseTo(5, 1);
    expect(where(trial.restart(), 'wall')).toEqual([0, 1, 6]);
  });

  test('everything else stays as play left it', () => {
    const old = start([FLOOR, crate(1, [0, 0.5, 2]), cube()]).play({ ticks: 60, move: FORWARD });
    const next = edit(old, 'crate', 'body.mass', 50);
    expect(['crate', 'player'].map((each) => where(next, each))).toEqual([where(old, 'crate'), where(old, 'player')]);
    expect(next.game.level.entities[1]).toEqual(crate(50, [0, 0.5, 2]));
    expect(next.world.columns.body.mass[next.all('crate')[0]]).toBe(50);
  });

  test('a block that is given a body falls, and one that loses its collider lets the player by', () => {
    const old = start([FLOOR, WALL, { prefab: 'block', name: 'high', position: [9, 3, 0] }, cube()]);
    const next = edit(edit(old, 'high', 'body', {}), 'wall', 'collider', null).play({ ticks: 120, move: FORWARD });
    expect(where(next, 'high')[1]).toBeCloseTo(0.5, 1);
    expect(where(next, 'player')[2]).toBeGreaterThan(5);
  });

  test('the right placement is found among its twins once the first has burnt', () => {
    const crates = [0, 4, 8].map((x): Placement => ({ prefab: 'crate', position: [x, 0.5, 9] }));
    const trial = start([...crates, FLOOR, { prefab: 'furnace', position: [0, 0.5, 9] }, cube()]).restart();
    expect(thing(trial.idle(200), 'crate').placementId).toBe(trial.game.document.ids[1]);
    const next = edit(edit(trial, 'crate', 'body.mass', 3), 'crate', 'body.mass', 4);
    expect(next.game.level.entities.slice(0, 3).map(({ body }) => body?.mass)).toEqual([undefined, 4, undefined]);
  });

  test('a component that orients its entity gives way to typed angles', () => {
    const old = start([{ prefab: 'pipe', position: [0, 0, 0], pipe: { axis: [1, 0, 0] } }]);
    const next = edit(old, 'pipe', 'rotation', [30, 20, 10]);
    expect(valuesOf(next.game, thing(next, 'pipe')).rotation).toEqual([30, 20, 10]);
  });

  test('a dispensed crate changes, and the level does not', () => {
    const old = start([FLOOR, { prefab: 'dispenser', position: [5, 3, 0], dispenser: { period: 0.5 } }]).idle(40);
    const next = edit(old, 'crate', 'body.mass', 7);
    expect(next.game.level).toEqual(old.game.level);
    expect(next.world.entities.read(next.all('crate')[0])).toMatchObject({ body: { mass: 7 }, dispensed: {} });
  });

  test.each([
    ['size', [1, -1, 1], 'size[1] must be more than 0, but is -1'],
    ['rotation', ['left', 0, 0], 'rotation[0] must be a number, but is "left"'],
    ['dispenser.prefab', 'crat', 'dispenser.prefab names an unknown prefab, "crat"; did you mean "crate"?'],
  ])('a wrong %s is refused', (path, value, message) => {
    expect(() => edit(start([FLOOR, WALL]), 'wall', path, value)).toThrow(
      new RegExp(`^${message.replace(/[[?]/g, '\\$&')}`),
    );
  });
});

describe('rows and copies', () => {
  const parts = ['model', 'city', 'terrain'];
  const everyPrefab = [...STOCK_RULES.prefabs.keys()]
    .filter((prefab) => !parts.includes(prefab))
    .map((prefab, i): Placement => ({ prefab, position: [i * 30, 5, 0] }));

  test('every stock prefab copies as just its name and place, and its rows read back as what they show', () => {
    const trial = start(everyPrefab);
    for (const placement of everyPrefab) {
      expect(copied(trial, placement.prefab)).toEqual(placement);
      const each = thing(trial, placement.prefab);
      const values = valuesOf(trial.game, each) as Record<string, Record<string, unknown>>;
      for (const { component, rows } of sheetOf(trial.game, each).sections) {
        for (const row of rows) {
          // A field may be unlisted at its default.
          const initial = trial.world.entities.declarationOf(component).fields?.[row.field]?.initial;
          const now = row.field === '' ? values[component] : (values[component][row.field] ?? initial);
          expect(readTyped(row, row.kind === 'numbers' ? row.value[0] : row.value, now, 0)).toEqual(now);
        }
      }
    }
  });

  test('a copy has only what differs, and spawns the same thing in another level', () => {
    const prefabs = { anvil: { extends: 'crate', size: [2, 1, 1], body: { mass: 100 } } } as const;
    let trial = start(levelOf([FLOOR, { prefab: 'anvil', position: [1, 2, 3] }], { prefabs }));
    trial = edit(edit(trial, 'anvil', 'rotation', [30, 20, -10]), 'anvil', 'magnetic', {});
    const least = { position: [1, 2, 3], yaw: 30, pitch: 20, roll: -10, magnetic: {} };
    expect(copied(trial, 'anvil')).toEqual({ prefab: 'anvil', ...least });
    const forOthers = copied(trial, 'anvil', true);
    expect(forOthers).toEqual({ prefab: 'crate', ...least, size: [2, 1, 1], body: { mass: 100 } });
    const other = start([forOthers]);
    expect(authoredValues(other.game, other.all('crate')[0])).toEqual(
      authoredValues(trial.game, thing(trial, 'anvil').id),
    );
  });

  test("a component of the user's own gets rows from its declaration", async () => {
    const wobble = defineComponent({
      fields: { rate: number(2), way: choice(['x', 'y'], 'y') },
      state: { at: number(0) },
    });
    const level = { ...levelOf([]), entities: [{ ...WALL, wobble: {} } as Placement] };
    const game = new Game({ havok: await sharedHavok(), level, rules: rulesWith([{ components: { wobble } }]) });
    expect(sheetOf(game, inspect(game, game.world.entities.all()[0])).sections.at(-1)?.rows).toEqual([
      { field: 'rate', kind: 'number', value: '2' },
      { field: 'way', kind: 'choice', value: 'y', options: ['x', 'y'] },
    ]);
    game.dispose();
  });
});

test('a click finds what is seen first, then a trigger in front of it, and outlines it where it is', () => {
  const trial = start([
    { prefab: 'trigger', position: [-1, 0, 2], size: [2, 2, 1] },
    { prefab: 'decor', position: [-2, 0, 4] },
    { ...WALL, position: [0, 0, 9], size: [30, 2, 1] },
  ]);
  const { world } = trial;
  const lens = { fov: 90, aspect: 1, near: 0.1, far: 100 };
  const frame = { world, poses: new Poses(world), lens, viewpoint: { position: vector(0, 0, 0), yaw: 0, pitch: 0 } };
  expect(entitiesAt(frame, 0.75, 0.5).map((id) => world.targetOf(id))).toEqual(['decor', 'trigger', 'wall']);
  expect(entitiesAt(frame, 0.25, 0.1)).toEqual([]);
  const across = [...outlineOf(frame, trial.all('decor')[0]).matchAll(/[ML](\S+)/g)].map(([, x]) => Number(x));
  expect([Math.min(...across), Math.max(...across)]).toEqual([0.6667, 0.8571]);
});

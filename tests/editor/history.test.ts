import fc from 'fast-check';
import { JOINT_TYPES } from '../../src/components/joints';
import type { Edit } from '../../src/document/edits';
import { newLevel } from '../../src/editor/content/new-level';
import { itemsFor } from '../../src/editor/content/palette';
import { fieldsOf, replacing, withField, withoutComponent } from '../../src/editor/model/fields';
import { joining } from '../../src/editor/model/joining';
import { grouping, removing, renaming } from '../../src/editor/model/names';
import { makingUsual } from '../../src/editor/model/prefabs';
import { problemsIn } from '../../src/editor/model/problems';
import { extract, Stamp } from '../../src/editor/model/stamp';
import type { Thing, Things } from '../../src/editor/model/things';
import { moving, resizing } from '../../src/editor/model/transform';
import { inputsOf, isSource, unwiring, wiring } from '../../src/editor/model/wiring';
import { InputError } from '../../src/formats/errors';
import { checkDraft } from '../../src/formats/level';
import { fromAngles } from '../../src/math/quaternion';
import { UP, vector, type Vector } from '../../src/math/vector';
import { point } from '../support/properties';
import { GAME, loadBuiltIn, STOCK_RULES } from '../support/stock';
import { cube, FLOOR } from '../support/trial';
import { named, workspaceOf, workspaceOn } from './workspace';

interface Choice {
  things: Things;
  a: Thing;
  b: Thing;
  at: Vector;
  pick: <Item>(items: readonly Item[]) => Item | undefined;
}

const surface = (thing: Thing) => ({ thing, point: thing.box.centre, normal: UP });

function wired(make: typeof wiring) {
  return ({ things, pick }: Choice): Edit[] => {
    const source = pick(things.list.filter((each) => isSource(each, things.rules)));
    const target = pick(things.list.filter((each) => each !== source && inputsOf(each, things.rules).length > 0));
    return source && target ? make(things, source, target) : [];
  };
}

/** All that the tools and panels do. */
const EDITS: Record<string, (choice: Choice) => Edit[]> = {
  place: ({ things, at, pick }) => new Stamp(things, pick(itemsFor(things)).part).adding({ shift: at }),
  duplicate: ({ things, a, b, at }) => new Stamp(things, extract(things, [a.id, b.id])).adding({ shift: at }),
  move: ({ things, a, b, at }) => moving(things, [a.id, b.id], { shift: at }),
  turn: ({ things, a, at }) => moving(things, [a.id], { turn: fromAngles(at.x * 36, at.y * 18), pivot: at }),
  resize: ({ a, at }) => resizing([a], at, at.x),
  remove: ({ things, a }) => (things.list.length > 5 ? removing(things, [a.id]) : []),
  rename: ({ things, a, pick }) => renaming(things, a, pick(['', 'player', '<b>', '__proto__', 'crate 2'])),
  group: ({ a, b, pick }) => grouping([a, b], pick(['group', undefined])),
  wire: wired(wiring),
  unwire: wired(unwiring),
  join: ({ things, a, b, pick }) => joining(things, pick(JOINT_TYPES), surface(a), surface(b), 0.5).edits,
  field: ({ things, a, at, pick }) => {
    const field = pick(fieldsOf(a, things.rules).filter(({ value }) => typeof value === 'number'));
    return field ? replacing(a, withField(a.placement, field, at.x)) : [];
  },
  strip: ({ a, pick }) => replacing(a, withoutComponent(a, pick([...a.components]))),
  usual: ({ things, a }) => makingUsual(things, a),
  section: ({ at }) => [{ type: 'setSection', key: 'name', value: `Level ${at.x}` }],
  fix: ({ things, at, pick }) => pick(problemsIn(things))?.fix?.edits(at) ?? [],
};

const step = fc.record({
  kind: fc.constantFrom(...Object.keys(EDITS), 'undo', 'redo'),
  numbers: fc.tuple(fc.nat(999), fc.nat(999), fc.nat(999)),
  at: point,
});

describe("the editor's history", () => {
  const trials = ['weight', 'magnet', 'relay', 'rush'].map(
    (set) => GAME.levels.findLast((each) => each.set === set).id,
  );

  it.each(['new', ...trials])('takes back any run of edits to %s, and makes them again', async (id) => {
    const first = id === 'new' ? newLevel(STOCK_RULES) : await loadBuiltIn(id);
    let changed = 0;
    const property = fc.property(fc.array(step, { minLength: 15, maxLength: 30 }), (steps) => {
      const workspace = workspaceOn(first);
      const before = JSON.stringify(workspace.level);
      for (const { kind, numbers, at } of steps) {
        const { things } = workspace;
        const [a, b] = numbers.map((number) => things.list[number % things.list.length]);
        const pick = (items) => items[numbers[2] % items.length];
        try {
          if (kind === 'undo' || kind === 'redo') workspace[kind]();
          else workspace.commit(EDITS[kind]({ things, a, b, at, pick }));
        } catch (error) {
          if (!(error instanceof InputError)) throw error;
          expect(workspace.things).toBe(things);
        }
        if (workspace.things !== things) changed++;
      }
      while (workspace.canRedo) workspace.redo();
      const after = JSON.stringify(workspace.level);
      // Whatever is stored has to open again.
      checkDraft(JSON.parse(after), 'draft', STOCK_RULES);
      while (workspace.canUndo) workspace.undo();
      expect(JSON.stringify(workspace.level)).toBe(before);
      while (workspace.canRedo) workspace.redo();
      expect(JSON.stringify(workspace.level)).toBe(after);
    });
    fc.assert(property, { numRuns: 10 });
    expect(changed).toBeGreaterThan(80);
  });

  it('makes one step of a drag, and gives the selection back with it', () => {
    const workspace = workspaceOf([FLOOR, cube()]);
    const { id } = named(workspace, 'player');
    const dragged = (x: number) => moving(workspace.things, [id], { shift: vector(x, 0, 0) });
    workspace.select([id]);
    for (const x of [1, 2, 3]) workspace.preview(dragged(x));
    expect([workspace.shown.get(id).box.centre.x, workspace.things.get(id).box.centre.x]).toEqual([3, 0]);
    workspace.commit(dragged(3), []);
    workspace.undo();
    expect([workspace.things.get(id).box.centre.x, workspace.selection, workspace.canUndo]).toEqual([0, [id], false]);
  });

  it('refuses a value that a file could not have, and says which', () => {
    const workspace = workspaceOf([{ prefab: 'crate', name: 'crate', position: [0, 0, 0] }]);
    const { id } = named(workspace, 'crate');
    expect(() => workspace.commit([{ type: 'set', id, path: ['body', 'mass'], value: -1 }])).toThrow(/body\.mass/);
    expect(workspace.canUndo).toBe(false);
  });
});

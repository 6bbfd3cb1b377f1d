import fc from 'fast-check';
import { diff } from '../../src/document/diff';
import { LevelDocument, newPlacementId } from '../../src/document/document';
import { apply, type Edit } from '../../src/document/edits';
import type { Level } from '../../src/document/level';
import type { Placement } from '../../src/world/prefab';
import '../support/properties';

// Few values, so that twins and repeated names are common.
const small = fc.integer({ min: 0, max: 2 });
const word = fc.constantFrom('a', 'b', 'constructor', '__proto__');
const body = fc.record({ mass: small });
const prefab = fc.record({ body }, { requiredKeys: [] });
const placement: fc.Arbitrary<Placement> = fc.record(
  { prefab: fc.constantFrom('block', 'crate'), position: fc.tuple(small, small, small), name: word, body },
  { requiredKeys: ['prefab', 'position'] },
);
const level = fc
  .record(
    {
      format: fc.constant(1),
      name: word,
      entities: fc.array(placement),
      prefabs: fc.dictionary(word, prefab),
      sky: fc.record({ clouds: small }),
    },
    { requiredKeys: ['format', 'name', 'entities'] },
  )
  .map((each) => JSON.parse(JSON.stringify(each)) as Level);

const choices = fc.array(
  fc.record({
    type: fc.constantFrom('add', 'remove', 'move', 'set', 'setPrefab', 'setSection'),
    picks: fc.tuple(fc.nat(), fc.nat()),
    path: fc.constantFrom(['name'], ['body'], ['body', 'mass'], ['position', 'x'], ['lamp', 'color']),
    key: fc.constantFrom('sky', 'prefabs'),
    value: fc.option(prefab, { nil: undefined }),
    name: word,
    placement,
  }),
);

/** Turns random choices into edits that are each valid after the last. */
function editsOf(
  document: LevelDocument,
  list: typeof choices extends fc.Arbitrary<infer List> ? List : never,
): Edit[] {
  return list.map(({ type, picks, path, key, value, name, placement }) => {
    const id = type === 'add' ? undefined : document.ids.at(picks[0] % document.ids.length);
    const places = [null, ...document.ids.filter((each) => each !== id)];
    const after = places[picks[1] % places.length];
    const edit: Edit =
      id === undefined
        ? { type: 'add', id: newPlacementId(), placement, after }
        : ({ type, id, after, path, key, value, name, prefab: value } as Edit);
    ({ document } = apply(document, [edit]));
    return edit;
  });
}

/** Unlike `toStrictEqual` it is not misled by a key named `constructor`, and unlike `toEqual` it sees `undefined`. */
function listed(value: unknown): unknown {
  if (typeof value !== 'object' || value === null) return value;
  return Object.entries(value)
    .sort(([a], [b]) => (a < b ? -1 : 1))
    .map(([key, each]) => [key, listed(each)]);
}

function documentOf(entities: readonly Placement[]): LevelDocument {
  return new LevelDocument({ format: 1, name: 'Test', entities });
}

function saved(document: LevelDocument, entities: readonly Placement[]): LevelDocument {
  return apply(document, diff(document, { ...document.level, entities })).document;
}

test('edits leave the original alone, and their inverses, even through JSON, give it back', () => {
  fc.assert(
    fc.property(level, choices, (first, list) => {
      const [original, document] = [listed(first), new LevelDocument(first)];
      const edited = apply(document, editsOf(document, list));
      const undone = apply(edited.document, JSON.parse(JSON.stringify(edited.inverse)) as Edit[]);
      expect(document.level).toBe(first);
      expect([listed(first), listed(undone.document.level)]).toEqual([original, original]);
      expect(undone.document.ids).toEqual(document.ids);
      const redone = apply(undone.document, undone.inverse).document;
      expect([listed(redone.level), redone.ids]).toEqual([listed(edited.document.level), edited.document.ids]);
    }),
  );
});

test('a placement that no edit changes keeps its id', () => {
  fc.assert(
    fc.property(level, choices, (first, list) => {
      const document = new LevelDocument(first);
      const edits = editsOf(document, list);
      const changed = edits.flatMap((edit) => (edit.type === 'set' || edit.type === 'remove' ? edit.id : []));
      const edited = apply(document, edits).document;
      for (const id of document.ids)
        if (!changed.includes(id)) expect(edited.placement(id)).toBe(document.placement(id));
    }),
  );
});

test('applying a diff gives the target, and leaves nothing more to do', () => {
  fc.assert(
    fc.property(level, level, (first, target) => {
      const document = new LevelDocument(first);
      const edited = apply(document, diff(document, target)).document;
      expect(listed(edited.level)).toEqual(listed(target));
      expect(diff(edited, structuredClone(target))).toEqual([]);
    }),
  );
});

test('a diff keeps the id of each placement that is unchanged or has its own name, in any order', () => {
  const fates = fc.array(fc.record({ fate: fc.constantFrom('keep', 'change', 'drop', 'new'), order: fc.nat() }));
  fc.assert(
    fc.property(fates, (list) => {
      const rows = list.map(({ fate, order }, i) => {
        const was: Placement = { prefab: 'block', position: [i, 0, 0], ...(fate === 'change' && { name: `n${i}` }) };
        const now: Placement = fate === 'change' ? { ...was, prefab: 'crate', position: [0, 9, 0] } : { ...was };
        return { fate, order, was, now };
      });
      const before = rows.filter(({ fate }) => fate !== 'new');
      const after = rows.filter(({ fate }) => fate !== 'drop').sort((a, b) => a.order - b.order);
      const document = documentOf(before.map(({ was }) => was));
      const { ids } = saved(
        document,
        after.map(({ now }) => now),
      );
      for (const [i, row] of after.entries())
        if (row.fate !== 'new') expect(ids[i]).toBe(document.ids[before.indexOf(row)]);
    }),
  );
});

describe('an edited placement with no name', () => {
  const [a, b, c] = [0, 1, 2].map((x): Placement => ({ prefab: 'block', position: [x, 0, 0] }));
  const added: Placement = { prefab: 'crate', position: [7, 7, 7] };

  test.each<[string, Placement[], number]>([
    ['its position, behind a new one of its kind', [a, { ...b, position: [8, 8, 8] }, { ...b, yaw: 5 }, c], 2],
    ['its prefab, behind a new one of another', [a, added, { ...b, position: [8, 8, 8] }, c], 2],
    ['its order, when all of it has changed', [{ ...added, yaw: 1 }, a, added, c], 2],
  ])('is known by %s', (_, entities, index) => {
    const document = documentOf([a, b, c]);
    expect(saved(document, entities).ids[index]).toBe(document.ids[1]);
  });

  test('is not confused with one that is added elsewhere', () => {
    const document = documentOf([a, b, c]);
    expect(saved(document, [a, c, { ...b, position: [8, 8, 8] }]).ids).not.toContain(document.ids[1]);
  });
});

test('a level of 50,000 placements can be reversed', () => {
  const document = documentOf(Array.from({ length: 50_000 }, (_, x) => ({ prefab: 'block', position: [x, 0, 0] })));
  expect(saved(document, document.level.entities.toReversed()).ids.join()).toBe(document.ids.toReversed().join());
});

test('an edit that cannot be applied is refused', () => {
  const document = documentOf([{ prefab: 'block', position: [0, 0, 0] }]);
  const [id] = document.ids;
  const refused: [Edit, string][] = [
    [{ type: 'remove', id: newPlacementId() }, 'has no placement'],
    [{ type: 'move', id, after: id }, 'has no placement'],
    [{ type: 'add', id, placement: document.level.entities[0], after: null }, 'already has'],
    [{ type: 'set', id, path: [] }, 'must be an object'],
    [{ type: 'setSection', key: 'entities', value: [] }, 'one placement at a time'],
  ];
  for (const [edit, message] of refused) expect(() => apply(document, [edit])).toThrow(message);
});

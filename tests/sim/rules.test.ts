import { createWorld, defineComponent, defineMechanic, field, type Level, type Mechanic } from '../../src';
import { rulesWith, STOCK_RULES } from '../../src/mechanics/stock';
import { PHASES, type PlacedSystem } from '../../src/rules/schedule';

const ageing = defineComponent({ fields: { rate: field.number(1, { min: 0 }) }, state: { age: field.number(0) } });

declare module '../../src/ecs/registry' {
  interface OwnComponents {
    ageing: typeof ageing;
  }
}

const mechanics = [
  defineMechanic({
    components: { ageing },
    systems: [
      {
        name: 'ageing',
        with: ['ageing'],
        run(ids, { ageing }, dt): void {
          for (const id of ids) ageing.age[id] += ageing.rate[id] * dt;
        },
      },
    ],
  }),
];

function levelAt(rate: number): Level {
  return {
    format: 1,
    name: 'Cellar',
    entities: [{ prefab: 'block', name: 'cheese', position: [0, 0, 0], ageing: { rate } }],
  };
}

function system(name: string, place: Partial<PlacedSystem> = {}): PlacedSystem {
  return { name, with: ['position'], run: () => undefined, ...place };
}

test('an own component is run, hashed and saved like a stock one', async () => {
  const [slow, fast] = await Promise.all([1, 2].map((rate) => createWorld(levelAt(rate), { mechanics })));
  slow.step(60);
  fast.step(60);
  expect(fast.entity('cheese').components.ageing?.age).toBeCloseTo(2);
  expect(fast.report().hash).not.toBe(slow.report().hash);
  const loaded = await createWorld(fast.save(), { mechanics });
  expect(loaded.report().hash).toBe(fast.report().hash);
});

test('an own component is checked, and is unknown to a world that was not given it', async () => {
  await expect(createWorld(levelAt(-1), { mechanics })).rejects.toThrow('entities[0].ageing.rate must be at least 0');
  await expect(createWorld(levelAt(1))).rejects.toThrow('entities[0].ageing is not a known field');
});

test.each<[unknown, string]>([
  [{ components: { body: ageing } }, 'components.body has a name that the engine uses itself'],
  [{ components: { yaw: ageing } }, 'components.yaw has a name that the engine uses itself'],
  [{ components: { ageing: defineComponent({}) } }, 'has the name of a different component'],
  [{ components: { odd: { fields: {} } } }, 'must be made by defineComponent'],
  [{ components: { odd: defineComponent({ needs: ['volum'] }) } }, 'did you mean "volume"?'],
  [{ systems: [system('ageing')] }, 'which another system has'],
  [
    { systems: [system('a', { after: 'movment' })] },
    'systems[0].after names "movment", which is neither a phase nor an earlier system of yours; the phases are control,',
  ],
  [{ systems: [system('a', { after: 'drive' })] }, 'names "drive", which is neither a phase'],
  [{ actions: { honk: { keys: 'KeyH' } } }, 'actions.honk must have a "label"'],
  [{ actions: { honk: { label: 'Honk', bit: 3 } } }, 'actions.honk.bit is only for stock actions'],
  [{ components: { odd: defineComponent({ traits: ['flys' as 'flies'] }) } }, 'did you mean "flies"?'],
  [{ components: { odd: defineComponent({ kept: ['age'] }) } }, 'components.odd.kept names an unknown field, "age"'],
  [{ systems: [system('a', { after: 'doors', before: 'fade' })] }, 'keep one'],
  [{ systems: [{ ...system('a'), with: ['aging'] }] }, 'did you mean "ageing"?'],
  [{ systems: [{ name: 'a' }] }, 'must have a name'],
  [{ systems: system('a') }, 'must be a list of what defineMechanic returns'],
  [undefined, 'must be a list of what defineMechanic returns'],
])('refuses a faulty mechanic: %#', (faulty, message) => {
  expect(() => rulesWith([...mechanics, faulty as Mechanic])).toThrow(message);
});

test("a program's own system runs last of those that name its place, in every phase", () => {
  for (const phase of PHASES) {
    const systems = [system('early', { before: phase }), system('late', { after: phase })];
    const names = rulesWith([{ systems }]).schedule.map(({ name }) => name);
    const stockAfter = STOCK_RULES.mechanics
      .flatMap((mechanic) => mechanic.systems ?? [])
      .filter(({ after }) => after === phase);
    const first = STOCK_RULES.mechanics.flatMap(({ systems = [] }) => systems).find(({ during }) => during === phase);
    expect([phase, names.indexOf('early')]).toEqual([phase, names.indexOf(first?.name ?? '') - 1]);
    for (const { name } of stockAfter) expect(names.indexOf('late')).toBeGreaterThan(names.indexOf(name));
  }
});

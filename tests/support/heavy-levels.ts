// Levels that a short file can ask for, and whose cost could grow with the square of their size.
import type { Level } from '../../src/document/level';
import type { Triple } from '../../src/math/vector';
import type { Placement } from '../../src/world/prefab';

type Maker = (count: number) => Level;

const FLOOR: Placement = { prefab: 'block', position: [0, -0.5, 0], size: [4000, 1, 4000] };
const PLAYER: Placement = { prefab: 'gunner', name: 'player', position: [-900, 0.9, -900] };
const SPOT: Triple = [0, 0.5, 0];
const POURING = { period: 0.01, count: 1_000_000 };

/** The given placements start at index 2. */
export function heavyLevel(entities: readonly Placement[], prefabs?: Level['prefabs']): Level {
  return { format: 1, name: 'Heavy', prefabs, entities: [FLOOR, PLAYER, ...entities] };
}

/** `count` of each thing in turn, on a square grid with `spacing` metres between them. */
export function spread(
  count: number,
  spacing: number,
  ...makers: ((at: Triple, i: number) => Placement)[]
): Placement[] {
  const across = Math.ceil(Math.sqrt(count));
  return makers.flatMap((make) =>
    Array.from({ length: count }, (_, i) => make([(i % across) * spacing, 0.5, Math.floor(i / across) * spacing], i)),
  );
}

export function a(prefab: string, rest: Partial<Placement> = {}): (at: Triple) => Placement {
  return (position) => ({ prefab, position, ...rest });
}

/** Things that overlap, or soon will. */
export const PILES = {
  'crates at one spot': (count) => heavyLevel(spread(count, 0, a('crate'))),
  'balls near one spot': (count) => heavyLevel(spread(count, 0.01, a('ball'))),
  'machines at one spot': (count) => heavyLevel(spread(count, 0, a('gunner', { position: [0, 0.9, 0] }))),
  'strays at one spot': (count) => heavyLevel(spread(count, 0, a('stray'))),
  'fields at one spot': (count) => heavyLevel(spread(count, 0, a('stray-spawner', { spawner: { initial: 20 } }))),
  'crates inside blocks': (count) => heavyLevel([...spread(count, 0, a('block')), ...spread(100, 0, a('crate'))]),
  'crates inside winds': (count) => heavyLevel(spread(count, 2, a('wind', { size: [900, 9, 900] }), a('crate'))),
  'a machine inside blocks': (count) => heavyLevel([...spread(count, 0, a('block')), a('gunner')(SPOT)]),
  'a crate as large as a terrain': (count) => {
    const size: Triple = [count / 4, 4, count / 4];
    return heavyLevel([a('terrain', { size })(SPOT), a('crate', { size })(SPOT)]);
  },
  'loose terrains': (count) => heavyLevel(spread(2, 0, a('terrain', { size: [count / 8, 1, count / 8], body: {} }))),
  'dispensers of large crates': (count) =>
    heavyLevel(spread(count, 1, a('dispenser', { dispenser: { ...POURING, prefab: 'large' } })), {
      large: { extends: 'crate', size: [40, 40, 40] },
    }),
  'dispensers of dispensers': (count) =>
    heavyLevel([a('breeder')(SPOT)], {
      breeder: { extends: 'dispenser', dispenser: { ...POURING, count, prefab: 'breeder' } },
    }),
  'fuses with one home': (count) =>
    heavyLevel(spread(count, 2, a('fuse', { keepsake: { home: [-9, 0.3, -9], patience: 0.01 } }))),
  'joints on one body': (count) =>
    heavyLevel([
      a('crate', { name: 'hub' })([-9, 0.5, -9]),
      ...spread(count, 2, a('crate', { joint: { type: 'ball', to: 'hub' } })),
    ]),
} satisfies Record<string, Maker>;

/** Things with room between them, of which ten times as many should cost about ten times as much. */
export const CROWDS = {
  Dispensers: (count) => heavyLevel(spread(count, 6, a('dispenser', { dispenser: { period: 0.02 } }))),
  'Fuses and sockets': (count) => heavyLevel(spread(count, 6, a('fuse'), ([x, y, z]) => a('socket')([x + 3, y, z]))),
  'Crates and furnaces': (count) =>
    heavyLevel(spread(count, 12, a('crate'), ([x, y, z]) => a('furnace')([x + 6, y, z]))),
  'Checkpoints on flags': (count) =>
    heavyLevel(
      spread(count, 6, (position, i) => ({
        prefab: 'checkpoint',
        position,
        volume: { everywhere: true, when: '!never' },
        checkpoint: { flags: [`flag ${i}`] },
      })),
    ),
  'Fields and crates': (count) =>
    heavyLevel(spread(count, 24, a('stray-spawner', { spawner: { period: 0.1 } }), a('crate'))),
  'Plates and crates': (count) => heavyLevel(spread(count, 6, a('plate'), a('crate'))),
} satisfies Record<string, Maker>;

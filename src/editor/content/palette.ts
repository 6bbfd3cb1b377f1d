import { LEVEL_FORMAT, type Level } from '../../document/level';
import { findDraftFaults } from '../../formats/level';
import { made, shaped, type Extras } from '../../levels/kit/boxes';
import { LEAVES } from '../../levels/kit/garden';
import type { Triple } from '../../math/vector';
import type { IconSource } from '../../ui/widgets/icon';
import type { Placement } from '../../world/prefab';
import type { Things } from '../model/things';
import { LISTED_PREFABS, SECTIONS, wordsOfPrefab, type Section } from '../words/prefabs';

/** Something that can be placed. */
export interface Item {
  key: string;
  label: string;
  about: string;
  section: string;
  icon?: IconSource;
  /** What is placed, as a level of its own. */
  part: Level;
}

interface Preset {
  label: string;
  about: string;
  section: Section;
  entities: readonly Placement[];
}

export const MODEL = 'model';
export const GROUPS = 'My groups';
const [OF_LEVEL, OF_GAME] = ['This level', 'This game'];
export const PALETTE_ORDER: readonly string[] = [GROUPS, OF_LEVEL, OF_GAME, ...SECTIONS];

const PLANK = shaped('box', made('wood', '#b98552'));

function timber(position: Triple, size: Triple): Placement {
  return { prefab: 'block', position, size, partOf: 'swing', ...made('wood', '#8a5a34') };
}

function ornament(label: string, shape: string, size: Triple, look: Extras): Preset {
  const entities = [{ prefab: 'decor', position: [0, 0, 0] as const, size, ...shaped(shape, look) }];
  return { label, about: 'For looks. It is not solid.', section: 'Scenery', entities };
}

/** Stock prefabs as they are often wanted. */
const PRESETS: readonly Preset[] = [
  {
    ...{ label: 'Wall', about: 'A block that is as high as a door.', section: 'Building' },
    entities: [{ prefab: 'block', position: [0, 0, 0], size: [4, 3, 0.5], ...made('brick', '#e0956c', 0.06) }],
  },
  {
    ...{ label: 'Ramp', about: 'A slope that rises 2 m.', section: 'Building' },
    entities: [{ prefab: 'block', position: [0, 0, 0], size: [3, 0.05, 6.32], pitch: -18.4, ...made('wood') }],
  },
  {
    ...{ label: 'Seesaw', about: 'A plank on a hinge.', section: 'Puzzle' },
    entities: [
      { prefab: 'decor', position: [0, 0.3, 0], size: [1, 0.6, 1], partOf: 'seesaw', ...shaped('cone') },
      {
        prefab: 'crate',
        position: [0, 0.7, 0],
        size: [6, 0.2, 1.5],
        partOf: 'seesaw',
        ...PLANK,
        joint: { axis: [0, 0, 1] },
      },
    ],
  },
  {
    ...{ label: 'Swing', about: 'A platform that swings from a beam.', section: 'Puzzle' },
    entities: [
      ...[-1.6, 1.6].map((x) => timber([x, 2.5, 0], [0.3, 5, 0.3])),
      timber([0, 5.15, 0], [3.8, 0.3, 0.3]),
      {
        prefab: 'crate',
        position: [0, 0.35, 0],
        size: [2, 0.2, 2],
        partOf: 'swing',
        ...PLANK,
        joint: { at: [0, 5, 0], axis: [1, 0, 0] },
      },
    ],
  },
  ornament('Tree', 'oak', [4.5, 5, 4.5], made('matte', LEAVES[0])),
  ornament('Poplar', 'poplar', [2.2, 6.5, 2.2], made('matte', LEAVES[2])),
  ornament('Bush', 'bush', [1.6, 1.2, 1.6], made('matte', LEAVES[1])),
  ornament('Rock', 'boulder', [1.6, 1.1, 1.6], made('matte', '#989488')),
  ornament('Drum', 'drum', [0.8, 1.1, 0.8], made('paint', '#c96a3a')),
  ornament('Arrow', 'chevron', [1, 1, 0.04], made('marking')),
];

function partOf(entities: readonly Placement[]): Level {
  return { format: LEVEL_FORMAT, name: '', entities };
}

export function itemOf({ level, rules }: Things, prefab: string): Item {
  const isLevels = Object.hasOwn(level.prefabs ?? {}, prefab);
  const { section, starts, ...words } = wordsOfPrefab(prefab);
  const isOwn = isLevels || rules.ownPrefabs.includes(prefab);
  return {
    ...(isOwn ? { label: words.label, about: '' } : words),
    key: prefab,
    section: isLevels ? OF_LEVEL : isOwn ? OF_GAME : (section ?? 'More'),
    part: { ...partOf([{ ...(!isOwn && starts), prefab, position: [0, 0, 0] }]), prefabs: level.prefabs },
  };
}

/** Every prefab that a level can place, and the presets that its game has the parts for. */
export function itemsFor(things: Things): Item[] {
  const names = new Set([...LISTED_PREFABS.filter((name) => things.prefabs.has(name)), ...things.prefabs.keys()]);
  const presets = PRESETS.map(({ entities, ...words }) => ({
    ...words,
    key: `preset ${words.label}`,
    part: partOf(entities),
  }));
  return [
    ...[...names].map((name) => itemOf(things, name)),
    ...presets.filter(({ part }) => findDraftFaults(part, things.rules).length === 0),
  ];
}

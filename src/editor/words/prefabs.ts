// What the palette says of the stock prefabs. Any other is called by its name, and listed with the game's own.
import type { IconSource } from '../../ui/widgets/icon';
import type { Prefab } from '../../world/prefab';
import { spelledOut } from './plain';

export interface PrefabWords {
  label: string;
  about: string;
  section?: Section;
  /** For one that has no shape to picture. */
  icon?: IconSource;
  /** What a new placement starts with, so that it shows or does something at once. */
  starts?: Prefab;
}

export const SECTIONS = [
  'Building',
  'Puzzle',
  'Machines',
  'Logic',
  'Danger and company',
  'Scenery',
  'Light and sound',
  'More',
] as const;
export type Section = (typeof SECTIONS)[number];

type Row = readonly [about: string, more?: Partial<PrefabWords>];

const BULB = 'M9 18h6M10 21.5h4M9 15c-4-3-3-12 3-12s7 9 3 12z';
const AREA = 'M4 8V4h4M16 4h4v4M20 16v4h-4M8 20H4v-4';
const SPARKS = 'M12 3v4M12 17v4M3 12h4M17 12h4M6 6l2.5 2.5M15.5 15.5 18 18M18 6l-2.5 2.5M8.5 15.5 6 18';
const PANE = 'M5 3h14v18H5zM9 11l4-4M10 16l6-6';

const ROWS: Record<Section, Readonly<Record<string, Row>>> = {
  Building: {
    block: ['A floor, a wall or a step. Drag to draw it out.', { starts: { renderable: { color: '#8fa6c4' } } }],
    metal: ['A block that the magnet cube can climb.'],
    pane: ['Glass that does not break.', { label: 'Window', icon: PANE }],
    glass: ['Glass that one shot breaks.', { label: 'Thin glass', icon: 'M5 3h14v18H5zM13 3l-3 7 5 3-4 8' }],
    ladder: ['Click a wall to stand it there.'],
    sign: [
      'Words of your own. Make it larger for larger letters.',
      { icon: 'M3 5h18v11H3zM12 16v5M7 9h10M7 12h6', starts: { sign: { text: 'This way', color: '#2b333e' } } },
    ],
  },
  Puzzle: {
    goal: ['Reach it to win.'],
    crate: ['To push, carry and climb on.'],
    ball: ['It rolls.'],
    plate: ['On while something heavy stands on it. Wire it to a door.', { label: 'Plate' }],
    door: [
      'Slides open while whatever is wired to it is on. Click a wall to cut a doorway.',
      { starts: { door: { travel: [0, -3.05, 0] } } },
    ],
    lift: [
      'Goes there and back without stopping. Wired, it runs only while that is on.',
      { starts: { size: [3, 0.1, 3] } },
    ],
    conveyor: ['Carries whatever is on it.', { label: 'Belt', starts: { size: [2, 0.1, 6] } }],
    launcher: [
      'Throws whatever lands on it. Drag the orange dots to aim it.',
      { starts: { launcher: { velocity: [0, 9, 3] } } },
    ],
    wind: ['Air that pushes things.', { icon: 'M3 9h12a3 3 0 1 0-3-3M3 14h15a3 3 0 1 1-3 3M3 19h6' }],
    target: ['Switches on when it is shot or hit by a throw.'],
    dispenser: ['Drops crates.'],
    extra: ['A brass screw to hide, for players to collect.'],
    checkpoint: ['Where a restart goes back to.', { icon: 'flag' }],
    gate: ['A ring to fly through.', { icon: 'M12 3a9 9 0 1 0 .01 0M12 8v8M9 11l3-3 3 3' }],
    can: ['Something light to throw.'],
    fuse: ['Something to fetch, which cannot be lost.'],
    socket: ['Takes a fuse, and switches on.', { icon: 'M4 4h16v16H4zM9.5 10v4M14.5 10v4' }],
  },
  Machines: {
    cube: ['The player. It slides and hops.'],
    'magnet-cube': ['The offcut with a magnet, for blue metal.'],
    walker: ['Walks, jumps, carries and throws.'],
    drone: ['Flies.'],
    gunner: ['Shoots rivets, and slows time.'],
    ship: ['Flies fast, and needs room.'],
    dock: ['Changes the player into another machine.'],
    rivets: ["Fills a gunner's gun."],
  },
  Logic: {
    timer: ['Stays on for a while after it is switched.'],
    delay: ['Comes on a while after it is switched.'],
    toggle: ['Flips each time that it is switched.'],
    counter: ['Comes on after so many presses.'],
    relay: ['On while all, or any, of its wires are on.'],
    sensor: ['An unseen area. On while something is in it.', { icon: `${AREA}M12 9.5a2.5 2.5 0 1 0 .01 0` }],
    trigger: ['An unseen area. Stays on once it is entered.', { icon: `${AREA}M13 7l-3 5h4l-3 5` }],
    prompt: [
      'Shows a line of text to a player who is here.',
      { label: 'Message', icon: 'M4 5h16v11h-9l-4 4v-4H4z', starts: { prompt: { text: 'Press {jump} to hop' } } },
    ],
  },
  'Danger and company': {
    furnace: ['Loses the level, and burns crates.'],
    camera: ['Loses the level if it sees the player for long.', { label: 'Camera' }],
    pipe: ['Leaks steam where it is shot, which hides you.', { label: 'Steam pipe' }],
    npc: ['Someone who talks.', { label: 'Talker', starts: { dialogue: { lines: ['Lovely day for it.'] } } }],
    'sparring-machine': ['Boxes with whoever comes near.', { label: 'Boxer' }],
    stray: ['A robot to catch.', { icon: 'M4 17a8 8 0 0 1 16 0zM12 9V5M9 14h.01M15 14h.01' }],
    'shy-stray': ['A robot that runs away.', { icon: 'M8 17a7 7 0 0 1 14 0zM15 10V6M2 11h3M2 15h2' }],
    'stray-spawner': ['A field that strays appear in.', { label: 'Stray field', icon: `${AREA}M8 15a4 4 0 0 1 8 0z` }],
  },
  Scenery: {
    decor: ['Any shape, for looks. It is not solid.', { label: 'Decoration' }],
    water: ['A pond. It is not solid.'],
    mirror: ['It reflects.'],
    terrain: ['Rolling grass.', { icon: 'M2 19c3-9 6-9 9-3 3-11 8-11 11 3z' }],
    city: ['A whole town. It is very large.', { icon: 'M3 21V10h6v11M9 21V4h7v17M16 21v-8h5v8z' }],
    model: ['Your own OBJ or glTF file. You can also drop one here.', { label: 'Your model', icon: 'plus' }],
  },
  'Light and sound': {
    lamp: ['Soft light all round.', { icon: BULB }],
    spotlight: ['A cone of light.', { icon: 'M9 3h6v4l5 14H4L9 7z' }],
    sunbeam: ['Shafts of sunlight from an opening.', { icon: 'M4 4l10 16M10 4l10 16M4 12l5 8M16 4l4 6' }],
    emitter: ['Sparks, flames or steam.', { label: 'Particles', icon: SPARKS }],
    sound: ['A sound that plays in one place.', { icon: 'M4 9v6h4l5 4V5L8 9zM17 8c2 2 2 6 0 8' }],
  },
  More: {
    barrier: ['Solid, but unseen.', { label: 'Unseen wall' }],
    room: ['Fills a closed room, so that its inside is drawn only from within.'],
    portal: ['An opening through which a room is seen.'],
    picker: [
      'Switches on one of several signals, by chance.',
      { icon: 'M4 4h16v16H4zM8.5 8.5h.01M12 12h.01M15.5 15.5h.01' },
    ],
    'steam-jet': ['A jet of steam.', { icon: SPARKS }],
    'bullet-hole': ['What a shot leaves where it hits.'],
    tracer: ['What a shot leaves along its path.'],
  },
};

export const UNSEEN_ICON = AREA;

const WORDS: ReadonlyMap<string, PrefabWords> = new Map(
  SECTIONS.flatMap((section) =>
    Object.entries(ROWS[section]).map(([name, [about, more]]) => [
      name,
      { label: spelledOut(name), about, section, ...more },
    ]),
  ),
);

/** In the order of the palette. */
export const LISTED_PREFABS: readonly string[] = [...WORDS.keys()];

export function wordsOfPrefab(name: string): PrefabWords {
  return WORDS.get(name) ?? { label: spelledOut(name), about: '' };
}

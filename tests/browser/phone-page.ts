// The menus and the HUD with no game behind them, so that every screen can be shown and measured in a moment.
import { describeSets, TrialMap } from '../../src/app/campaign/map';
import { controlsState, inputState } from '../../src/app/controls/control-state';
import { stylePage } from '../../src/app/display/comfort';
import { gauge, readout } from '../../src/app/hud/items';
import type { HudView } from '../../src/app/hud/view';
import { DEFAULT_SETTINGS, type Settings } from '../../src/formats/settings';
import { OFFCUT } from '../../src/game';
import { Controls } from '../../src/input/controls';
import { promptLabels } from '../../src/input/prompts';
import { TIME_CONTROLS } from '../../src/input/time-controls';
import { resolveGame, STOCK_RULES } from '../../src/mechanics/stock';
import { mountUi, type Ui } from '../../src/ui/mount';
import { INITIAL_STATE, type UiActions, type UiState } from '../../src/ui/state';
import { STOCK_VIEWS } from '../../src/views';
import { hud as camerasHud } from '../../src/views/cameras/hud';
import { hud as cubeHud } from '../../src/views/cube/hud';
import { hud as dialogueHud } from '../../src/views/dialogue/hud';
import { hud as droneHud } from '../../src/views/drone/hud';
import { hud as gunnerHud } from '../../src/views/gunner/hud';
import { hud as keepsakesHud } from '../../src/views/keepsakes/hud';
import { hud as shipHud } from '../../src/views/ship/hud';
import { hud as straysHud } from '../../src/views/strays/hud';
import { faultsOfLayout } from './phone-faults';
import '../../src/game/menus.css';
import '../../src/views/walker/hud.css';

interface Case {
  state: Partial<UiState>;
  /** The buttons to press first. */
  presses?: string[];
  /** What may be scrolled. Any other control must be in view. */
  scrolls?: string;
  /** The level has echoes and another machine. */
  hasAll?: boolean;
}

/** A view's items, each with the values at its place in the list. Undefined hides one. */
function itemsOf(...views: [HudView, ...unknown[]][]): UiState['items'] {
  return views
    .flatMap(([{ hud = [] }, ...values]) => hud.map((item, index) => ({ ...item, values: values[index] })))
    .flatMap(({ slot, Draw, values }, key) => (Draw && values !== undefined ? { key, slot, Draw, values } : []));
}

const STORY = ['The Works', 'The Yard', 'Round-Up', 'The Watchhouse', 'Skyline'];
const IDS = ['works', 'yard', 'roundup', 'watchhouse', 'skyline'];
const chapters = (current: string): UiState['chapters'] =>
  [...STORY, 'Swarm', 'Free Flight', 'Workshop'].map((name, index) => ({
    id: IDS[index] ?? name,
    name,
    current: name === current,
    freePlay: index >= STORY.length,
    picture: 'data:,',
  }));
// The first has no record, since "Finished" is wider than a time.
const standings = IDS.map((id, index) => ({
  id,
  best: index > 0 ? { seconds: 754.3, medal: 'bronze' as const, isFormer: false, rewound: true } : null,
  started: true,
  finished: true,
}));
const campaign: UiState['campaign'] = {
  ...INITIAL_STATE.campaign,
  standings,
  verdict: { medal: 'bronze', isBest: true, next: { medal: 'gold', seconds: 600 } },
  destination: 'The Old Town, checkpoint 22 of 36',
};
const ignore = (): void => undefined;
const controls = new Controls(document.createElement('canvas'), {
  onCommand: ignore,
  onFocusLost: ignore,
  onLockChange: ignore,
});
controls.offer(STOCK_RULES, STOCK_VIEWS);
controls.enabled = false;
const ALL_SHARED = [...TIME_CONTROLS, ...STOCK_VIEWS.flatMap((view) => view.sharedControls ?? [])];
const rows = Object.entries(controls.scheme.of('ship').actions).map(([name, label]) => ({
  name,
  machine: 'ship',
  label,
  keyBindings: [{ cap: 'Shift', clashes: [] }],
  padBindings: [],
}));
const groups = ['shared', ...controls.scheme.machines].map((id) => ({ id, rows }));

const hints = [
  'The camera ignores echoes. And an echo repeats what you pressed, not where you went.',
  'Drive into the shut gate and keep pushing for a slow count of six. Leave that echo, and open the gate for it.',
];
const trial: Partial<UiState> = {
  chapter: 'Nothing to Declare',
  trial: { id: 'yard', place: 'Magnet 4', hasExtras: true },
  run: { seconds: 754, hasExtra: true },
};
const title: Partial<UiState> = { screen: 'title', chapters: chapters('The Watchhouse'), hasTrials: true };
const swarm = { chapters: chapters('Swarm'), counts: [1000, 5000, 20000, 50000, 100000], count: 1000 };
const paused: Partial<UiState> = { screen: 'paused', hasRoute: true, canShare: true, canLoad: true, hints };
const won: Partial<UiState> = { screen: 'won', campaign, result: { seconds: 754.3, restarts: 12, rewound: true } };
const playing: Partial<UiState> = {
  screen: 'playing',
  objective: 'Round the clock tower, and under the railway',
  prompt: 'Push a carton into the yellow box, and hop on. Stuck? {restart} starts over.',
};
const ship: Partial<UiState> = {
  machine: 'ship',
  items: itemsOf([
    shipHud,
    0,
    { speed: 240, hull: 0.5, struck: '', shaken: false, assist: true, burning: false },
    { passed: 21, gates: 30, seconds: 754.3 },
  ]),
};
const readyMade: HudView = {
  hud: [
    gauge({ label: 'Fuel', icon: 'clock', control: 'jump', read: () => 0.6 }),
    readout({ label: 'Coins', read: () => 12 }),
  ],
};
const fuses = { fitted: 1, wanted: 3 };
const talk = { speaker: 'The Foreman', text: 'Three fuses, and the gate opens. '.repeat(4), typed: 200, left: 1 };
const resultRows = [
  { label: 'Score', value: '12,500' },
  { label: 'Best streak', value: 11 },
];
const marks = [
  { kind: 'lost', at: 0.7 },
  { kind: 'checkpoint', at: 0.3 },
] as const;
const watch = {
  ...{ seconds: 300, length: 754, ready: 0.8, marks, playing: true, speed: 1 },
  ...{ seeking: false, divergedAt: null, rewound: true, canRace: true },
};
const rewind = { back: 554.3, left: 46, at: 0.2, speed: 128, stop: null, marks };
const panel = (...presses: string[]): Case => ({ state: title, presses, scrolls: '.tab-page' });

const thirty: UiState['chapters'] = Array.from({ length: 30 }, (_, index) => ({
  id: IDS[index] ?? `level-${index}`,
  name: `Down the long and winding stair, part ${index + 1}`,
  current: index === 2,
}));

const CASES: Record<string, Case> = {
  'title of thirty levels': { state: { ...title, chapters: thirty, campaign }, scrolls: '.level-list' },
  title: { state: title },
  'title with progress': { state: { ...title, campaign, canLoad: true } },
  'title of the swarm': { state: { ...title, ...swarm, campaign, canLoad: true } },
  paused: { state: paused },
  'paused swarm': { state: { ...paused, ...swarm } },
  won: { state: { ...won, chapters: chapters('Round-Up'), next: 'The Watchhouse', resultRows } },
  'won trial': { state: { ...won, ...trial, next: 'Nothing to Declare' } },
  map: {
    state: { ...title, campaign, map: { Draw: TrialMap, sets: describeSets(resolveGame(OFFCUT), {}) } },
    scrolls: '.map-sets',
  },
  hints: { state: { ...paused, hintsRead: hints }, presses: ['Get a hint'], scrolls: '.hints' },
  trial: { state: { ...playing, ...trial, objective: '' } },
  ending: {
    state: { ...won, chapters: chapters('Skyline'), chapter: 'Skyline', hasTrials: true },
    scrolls: '.ending-cards',
  },
  lost: {
    state: {
      screen: 'lost',
      cause: 'The cameras had a good long look at you.',
      canLoad: true,
      canRewind: true,
      canEcho: true,
    },
  },
  scene: { state: { screen: 'scene', campaign } },
  error: { state: { screen: 'error', error: 'The level could not be read.\n'.repeat(20) } },
  ...Object.fromEntries(
    ['Picture', 'Sound', 'Controls', 'Accessibility'].map((tab) => [`settings ${tab}`, panel('Settings', tab)]),
  ),
  controls: panel('Controls'),
  bindings: panel('Controls', 'Ship'),
  arrange: { state: { ...title, machine: 'ship' }, presses: ['Controls', 'Arrange touch controls'] },
  backup: { state: title, presses: ['Backup'] },
  replay: { state: { ...playing, ...ship, screen: 'watching', watch: { ...watch, free: false } } },
  'free camera': { state: { screen: 'watching', watch: { ...watch, free: true } } },
  dialogue: {
    state: {
      ...playing,
      machine: 'walker',
      prompt: '',
      items: itemsOf([dialogueHud, talk, talk], [keepsakesHud, fuses]),
    },
  },
  cube: {
    state: {
      ...playing,
      items: itemsOf([cubeHud, { boost: 1, magnet: 'fitted', flashlight: false }]),
      toast: 'The sorting floor',
    },
  },
  walker: {
    state: {
      ...playing,
      machine: 'walker',
      items: itemsOf([keepsakesHud, fuses]),
      offers: [{ control: 'use', label: 'Pick up' }],
    },
  },
  drone: {
    state: {
      ...playing,
      machine: 'drone',
      items: itemsOf(
        [straysHud, { loose: 1200, caught: 340 }],
        [droneHud, { gear: 0, seconds: 0, fps: 0, tally: { score: 12500, streak: 4, left: 0 } }],
      ),
    },
  },
  gunner: {
    state: {
      ...playing,
      machine: 'gunner',
      items: itemsOf(
        [camerasHud, { level: 0.5, seen: false }],
        [gunnerHud, false, { focus: 1, slow: false, nightVision: false }, 24],
      ),
      prompt: 'Hold {slow} to slow time, and {fire} at the glass.',
    },
  },
  'ready-made items': { state: { ...playing, items: itemsOf([readyMade, 0.6, '12']) } },
  ship: { state: { ...playing, ...ship, prompt: 'Hold {roll} to tip on one side for the gap.' } },
};
CASES.rewinding = { state: { ...CASES.ship.state, rewind } };
CASES['rewound to the oldest'] = { state: { ...CASES.gunner.state, rewind: { ...rewind, stop: 'oldest' } } };
for (const name of ['walker', 'ship']) CASES[`${name} with echoes`] = { ...CASES[name], hasAll: true };

/** Any action, at any depth, does nothing. */
const idle: unknown = new Proxy(() => undefined, { get: () => idle });
let ui: Ui | undefined;

async function press(name: string): Promise<void> {
  const button = [...document.querySelectorAll('button')].find((each) => each.textContent === name);
  if (!button) throw new Error(`There is no "${name}" button`);
  button.click();
  await new Promise((resolve) => setTimeout(resolve));
}

async function show(name: string, changed: Partial<Settings>): Promise<void> {
  const { state, presses = [], hasAll } = CASES[name];
  const settings: Settings = { ...DEFAULT_SETTINGS, reducedMotion: 'on', ...changed };
  stylePage(window, settings);
  ui?.dispose();
  ui = mountUi(document.querySelector('#ui')!);
  ui.connect(idle as UiActions);
  const machine = state.machine ?? 'cube';
  controls.offer(STOCK_RULES, STOCK_VIEWS, { offered: hasAll ? ALL_SHARED : undefined });
  const { scheme } = controls;
  Object.assign(controls, { device: 'touch', enabled: state.screen === 'playing', rewindsInMenu: state.canRewind });
  controls.takeOver(machine, 0);
  controls.look.viewHeld = name === 'dialogue';
  const keys = promptLabels(scheme, { device: 'touch', machine, settings, layout: new Map(), padName: '' });
  ui.update({
    title: 'Offcut',
    accent: '#e0a560',
    words: { level: 'chapter', won: 'Onward', lost: 'Scrapped', error: 'Out of order' },
    chapter: 'The Watchhouse',
    tagline: 'Surplus to requirements. Leaving anyway.',
    ending: {
      line: 'Surplus to requirements, and gone by sunrise.',
      total: 'Belt to sunrise',
      credits: {
        Starring: 'A bit of pine',
        'Built on':
          'Babylon.js, Havok, bitECS, Preact, Valibot, Earcut, idb-keyval, jsonc-parser, encoding.js and leven',
        'Lettered in': 'Fredoka',
      },
    },
    sceneLine: 'The drone had done its rounds. The cube had somewhere else to be.',
    machine,
    keys,
    input: inputState(controls),
    controls: controlsState(scheme, machine, keys),
    rebinding: { ...INITIAL_STATE.rebinding, groups },
    settings,
    ...state,
  });
  controls.enabled = false;
  await new Promise((resolve) => setTimeout(resolve));
  for (const each of [...(document.querySelector('.turn-phone') ? ['Keep it upright'] : []), ...presses])
    await press(each);
}

async function survey(settings: Partial<Settings>, only?: string): Promise<string[]> {
  await Promise.all([...document.fonts].map((font) => font.load()));
  const faults: string[] = [];
  for (const [name, { state, scrolls }] of Object.entries(CASES)) {
    if (only && state.screen !== only) continue;
    await show(name, settings);
    faults.push(...faultsOfLayout(scrolls).map((fault) => `${name}: ${fault}`));
  }
  return faults;
}

const phone = { names: Object.keys(CASES), show, survey };
window.phone = phone;

declare global {
  interface Window {
    phone: typeof phone;
  }
}

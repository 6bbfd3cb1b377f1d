// The contraptions of these trials.
import { PALETTE } from '../../../components/core/materials';
import type { StockName } from '../../../document/level';
import type { Condition } from '../../../ecs/condition';
import type { Triple } from '../../../math/vector';
import { around, at, box, every, extent, made, middle, shaped, type Piece, type Span } from '../../kit/boxes';
import { stand } from '../../kit/frame';
import { IRON, pipework, railing, rod, STEEL } from '../../kit/props';
import { COPPER } from '../../kit/security';
import { stencil, trail } from '../../kit/signage';
import { above, doorway, exit, prompt, put, slope } from '../parts';
import { widened } from '../trial';
import { ARMOURED, FRAME, glazing, post, TIMBER, WALL_HEIGHT } from './place';
import { PAINT } from './scenery';

/** From the middle of a booth to each of its walls. */
const BOOTH = 1.8;

const GATE_HEIGHT = WALL_HEIGHT - 0.3;
const FRAGILE = { breakable: { tint: '#7fd0ff' } };
const TAPE = made('paint', PAINT.coral, 0);

/** A barred gate in a frame, as high and wide as a booth. It is passed through along Z, and sinks while `when` holds. */
export function gate(name: string, when: Condition, foot: Triple, travel = -GATE_HEIGHT - 0.02): Piece[] {
  const [door, ...frame] = doorway(when, foot, 0, [3, GATE_HEIGHT]);
  const leaf = (x: Span, y: Span, depth: number): Piece =>
    box('decor', x, y, around(0, depth), { ...made('paint', PALETTE.machine, 0), parent: { name } });
  return [
    { ...door, name, door: { when, duration: 0.35, travel: [0, travel, 0] }, renderable: null, cable: {} },
    ...frame,
    ...stand(foot, 0, [
      ...[0.15, 1.15, 2.15, 3.15].map((y) => leaf([-1.5, 1.5], around(y, 0.28), 0.3)),
      ...every(0.56, -1.4, 1.4).map((x) => leaf(around(x, 0.14), [0.1, GATE_HEIGHT - 0.1], 0.2)),
    ]),
  ];
}

/** A gate that rises, so that it still shows when it is open. */
export function portcullis(name: string, when: Condition, foot: Triple): Piece[] {
  const rise = GATE_HEIGHT - 0.5;
  const top = GATE_HEIGHT + rise;
  return [
    ...gate(name, when, foot, rise),
    ...stand(foot, 0, [
      ...[-1.65, 1.65].map((x) => box('decor', around(x, 0.3), [WALL_HEIGHT, top], around(0, 0.4), IRON)),
      box('decor', [-1.8, 1.8], [top, top + 0.3], around(0, 0.4), IRON),
    ]),
  ];
}

/** A roofed glass box, whose -Z side is left for a `gate` or a `fragileDoor`. */
export function showcase(foot: Triple): Piece[] {
  const sides: Span = [-BOOTH, BOOTH];
  return stand(foot, 0, [
    ...glazing([
      [-BOOTH, 0, -BOOTH],
      [-BOOTH, 0, BOOTH],
      [BOOTH, 0, BOOTH],
      [BOOTH, 0, -BOOTH],
    ]),
    box('pane', sides, [WALL_HEIGHT - 0.1, WALL_HEIGHT], sides, ARMOURED),
  ]);
}

/** The goal in a showcase. */
export function booth(foot: Triple): Piece[] {
  return [...exit(foot), ...showcase(foot)];
}

/** A booth with a gate. */
export function lockedBooth(when: Condition, [x, y, z]: Triple): Piece[] {
  return [...booth([x, y, z]), ...gate('booth gate', when, [x, y, z - BOOTH])];
}

/** Glass that breaks, across the -Z side of a booth. */
export function fragileDoor(name: string, foot: Triple): Piece[] {
  return stand(foot, 0, [
    box('glass', [-BOOTH, BOOTH], [0, 3], around(-BOOTH, 0.06), { name, ...FRAGILE }),
    box('block', [-BOOTH, BOOTH], [3, WALL_HEIGHT], around(-BOOTH, 0.2), TAPE),
    stencil('FRAGILE', [0, 3.3, -BOOTH - 0.12], 180, [2.6, 0.45], PAINT.white),
  ]);
}

/** Level glass that bears any machine until it is shot, which sets the flag of its name. */
export function fragileDeck(name: string, x: Span, top: number, z: Span): Piece[] {
  const trim: Span = [top - 0.45, top + 0.05];
  return [
    box('glass', x, [top - 0.22, top], z, { name, breakable: { ...FRAGILE.breakable, sets: name } }),
    ...x.map((edge) => box('decor', around(edge, 0.12), [top - 0.12, trim[1]], z, TAPE)),
    box('decor', widened(x, 0.06), [top - 0.12, trim[1] + 0.005], around(z[1], 0.12), TAPE),
    box('decor', widened(x, 0.06), trim, around(z[0], 0.14), TAPE),
    stencil('FRAGILE', [middle(x), top - 0.22, z[0] - 0.09], 180, [1.8, 0.34], PAINT.white),
  ];
}

/** A camera that neither sweeps nor follows, so that its cone marks what is watched. */
export function fixedCamera(position: Triple, yaw: number, pitch: number, fov: number, range: number): Piece {
  return at('camera', position, [0.9, 0.8, 1.3], { yaw, pitch, watcher: { fov, range, turn: 0, patience: 0.8 } });
}

/** A platform that is at the far end of its `travel` while `when` holds. Its top is just above `foot`. */
function platform(
  name: string,
  when: Condition,
  foot: Triple,
  width: number,
  travel: Triple,
  duration: number,
): Piece[] {
  const deck = at('lift', above(foot, -0.22), [width, 0.5, width], { lift: null, sound: null });
  // What moves is not drawn, so that its cable goes only to its `junction`.
  return [
    { ...deck, name, door: { when, travel, duration }, renderable: null },
    { ...deck, collider: null, parent: { name } },
  ];
}

/** Where a platform's cable ends, in plain view. It sparks while `when` holds. */
function junction(when: Condition, foot: Triple, yaw = 0): Piece {
  return at('decor', above(foot, 0.08), [0.9, 0.16, 0.5], {
    ...made('paint', PALETTE.wayOn),
    yaw,
    emitter: { when, effect: 'sparks', rate: 3 },
  });
}

/** A lift 2.9 m square that is boarded from -Z, with its guides on a wall behind it. */
export function hoist(name: string, when: Condition, foot: Triple, rise: number): Piece[] {
  return [
    ...platform(name, when, foot, 2.9, [0, rise - 0.03, 0], 2),
    ...stand(foot, 0, [
      junction(when, [0, 0, -1.75]),
      box('decor', [-1.45, 1.45], [0, rise - 0.05], [1.46, 1.5], FRAME),
      ...[-1, 1].map((x) => box('decor', around(x, 0.16), [0, rise - 0.05], [1.38, 1.46], STEEL)),
      ...trail([0, 0.7, 1.44], [0, rise - 1.5, 1.44], 180),
      stencil('LIFT', [0, rise - 0.6, 1.43], 180, [1.6, 0.7], PAINT.white),
    ]),
  ];
}

/** A boat named `ferry`, moored by its stern, that sails toward -X. `foot` is the middle of its deck, which is open to +Z. */
export function ferry(when: Condition, foot: Triple, crossing: number): Piece[] {
  const strake = (y: Span, color: string, proud: number): Piece[] => [
    box('decor', [-3.9, 1.9 + proud], y, around(0, 4 + 2 * proud), made('paint', color, 0)),
    at('decor', [-3.9, middle(y), 0], [(4 + 2 * proud) / Math.SQRT2, extent(y), (4 + 2 * proud) / Math.SQRT2], {
      ...made('paint', color, 0),
      yaw: 45,
    }),
  ];
  const white = made('paint', PAINT.white, 0.15);
  const boat = [
    ...strake([-2.6, -1.8], PAINT.navy, 0.03),
    ...strake([-1.8, -0.35], PAINT.coral, 0),
    ...strake([-0.35, -0.05], PAINT.white, 0.08),
    box('block', [-3.9, -1.95], [-0.4, 0.03], [-1.95, 1.95], TIMBER),
    at('block', [-3.9, -0.2, 0], [2.75, 0.44, 2.75], { ...TIMBER, yaw: 45 }),
    box('block', [-4.1, -1.95], [0, 2.5], [-1.2, 1.2], white),
    box('decor', [-3.8, -2.3], [1.4, 2.1], [-1.23, 1.23], FRAME),
    box('decor', [-4.13, -1.92], [1.4, 2.1], [-0.9, 0.9], FRAME),
    box('decor', [-4.4, -1.75], [2.5, 2.75], [-1.4, 1.4], made('paint', PAINT.teal, 0.1)),
    rod([-2.8, 2.7, 0], [-2.6, 4, 0], 0.9, TAPE),
    rod([-2.6, 4, 0], [-2.55, 4.35, 0], 0.94, FRAME),
    ...puffs([-2.4, 4.7, 0], 0.6),
    ...railing([
      [-3.9, 0, -1.85],
      [1.8, 0, -1.85],
    ]),
    ...[-3.2, 1.2].map((x) => rod([x, -0.95, -2], [x, -0.95, -2.25], 0.8, IRON)),
    stencil('FERRY', [-1, -1.05, -2.03], 180, [3, 1], PAINT.white),
  ];
  return [
    ...platform('ferry', when, foot, 3.9, [-crossing, 0, 0], 3.5),
    ...stand(foot, 0, boat).map((piece) => ({ ...piece, parent: { name: 'ferry' } })),
    ...stand(foot, 0, [
      junction(when, [2.5, 0, 0], 90),
      // The chain that it runs along.
      rod([2, -1.4, 0], [-crossing - 7, -1.4, 0], 0.14, IRON),
      rod([-crossing - 7, -4, 0], [-crossing - 7, 0.4, 0], 0.7, TIMBER),
    ]),
  ];
}

/** Three puffs of steam that rise toward +X. They hide nothing. */
function puffs([x, y, z]: Triple, width: number): Piece[] {
  const steam = shaped('ball', made('glow', '#f2f6f8'));
  return [0.6, 0.8, 1].map((share, i) =>
    at(
      'decor',
      [x + i * i * width * 0.3, y + i * width * 0.75, z],
      [width * share, width * share * 0.85, width * share],
      steam,
    ),
  );
}

/** A bolted copper standpipe with a hole in it, from which steam already blows toward its own +X. */
export function leakingPipe(foot: Triple, yaw: number): Piece[] {
  return stand(foot, yaw, [
    put('pipe', [0, 0, 0], { size: [0.6, 2.2, 0.6], renderable: { color: COPPER } }),
    ...pipework(
      [
        [0, 2.2, 0],
        [0, 2.6, 0],
        [-0.9, 2.6, 0],
        [-0.9, -2.6, 0],
      ],
      0.4,
      COPPER,
    ),
    at('decor', [0, 0.1, 0], [0.8, 0.2, 0.8], IRON),
    ...[-0.32, 0.32].flatMap((x) => [-0.32, 0.32].map((z) => rod([x, 0.2, z], [x, 0.32, z], 0.13, STEEL))),
    rod([0.2, 1.3, 0], [0.33, 1.3, 0], 0.3, IRON),
    ...puffs([0.65, 1.35, 0], 0.9),
    { prefab: 'steam-jet', position: [0.3, 1.3, 0], roll: -90, emitter: { rate: 60 } },
  ]);
}

/** A loose thing named `kettle` that leaks when shot. Its spout is toward `yaw`. */
export function kettle(foot: Triple, yaw: number): Piece[] {
  return [
    put('pipe', foot, {
      name: 'kettle',
      yaw,
      size: [0.7, 0.5, 0.7],
      body: { mass: 12 },
      collider: { shape: 'box', friction: 1 },
      keepsake: {},
      renderable: { shape: 'box', color: COPPER, round: 0.2 },
    }),
    ...stand(foot, yaw, [
      at('decor', [0, 0.5, 0], [0.4, 0.14, 0.4], shaped('ball', IRON)),
      ...pipework(
        [
          [0, 0.45, -0.26],
          [0, 0.78, -0.2],
          [0, 0.78, 0.2],
          [0, 0.45, 0.26],
        ],
        0.06,
        PAINT.navy,
      ),
      rod([0, 0.2, 0.25], [0, 0.55, 0.58], 0.14, made('paint', COPPER, 0)),
      ...[90, -90].map((side) => stencil('12 kg', [Math.sign(side) * 0.36, 0.25, 0], side, [0.5, 0.24], PAINT.navy)),
    ]).map((piece) => ({ ...piece, parent: { name: 'kettle' } })),
  ];
}

/** A striped roof along Z that only the cube fits under. */
export function awning(x: Span, z: Span): Piece[] {
  const eaves = 1.35;
  const stripes = every(1, z[0] + 0.5, z[1]).flatMap((along, i) =>
    x.map((edge) =>
      slope(
        'block',
        [edge, eaves + 0.1, along],
        [middle(x), eaves + 0.7, along],
        1,
        {
          ...made('paint', i % 2 ? PAINT.white : PAINT.teal, 0),
          slight: {},
        },
        0.1,
      ),
    ),
  );
  const posts = [z[0] + 0.2, middle(z), z[1] - 0.2].flatMap((along) =>
    widened(x, -0.1).map((across) => post([across, 0, along], eaves, 0.16)),
  );
  return [box('block', x, [eaves, eaves + 0.08], z, { ...FRAME, slight: {} }), ...stripes, ...posts];
}

/** A ladder up a wall that faces -Z. */
export function ladder([x, y, z]: Triple, height: number): Piece {
  return at('ladder', [x, y + height / 2, z - 0.15], [0.9, height, 0.2], { name: 'ladder', yaw: 180 });
}

/** Names a control only while the player is in one machine. */
export function promptIn(machine: StockName, text: string, foot: Triple, reach = 3): Piece {
  return { ...prompt(text, foot, [], reach), volume: { only: machine } };
}

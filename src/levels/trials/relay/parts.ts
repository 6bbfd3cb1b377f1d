// The contraptions of these trials.
import { PALETTE } from '../../../components/core/materials';
import type { StockName } from '../../../document/level';
import type { Condition } from '../../../ecs/condition';
import type { Triple } from '../../../math/vector';
import { around, at, box, made, middle, shaped, type Piece, type Span } from '../../kit/boxes';
import { stand } from '../../kit/frame';
import { dial, IRON, pipework, rod } from '../../kit/props';
import { COPPER } from '../../kit/security';
import { stencil } from '../../kit/signage';
import { above, doorway, exit, prompt, put } from '../parts';
import { widened } from '../trial';
import { ARMOURED, FRAME, glazing, WALL_HEIGHT } from './place';
import { PAINT } from './scenery';

/** From the middle of a booth to each of its walls. */
export const BOOTH = 1.8;

const FRAGILE = { breakable: { tint: '#7fd0ff' } };
const TAPE = made('paint', PAINT.coral, 0);

/** A glazed gate in a frame, as high and wide as a booth. It is passed through along Z, and sinks while `when` holds. */
export function gate(name: string, when: Condition, foot: Triple): Piece[] {
  const height = WALL_HEIGHT - 0.3;
  const [door, ...frame] = doorway(when, foot, 0, [3, height], 0.35);
  const leaf = (x: Span, y: Span): Piece =>
    box('decor', x, y, around(0, 0.3), { ...made('paint', PALETTE.machine, 0), parent: { name } });
  return [
    { ...door, ...ARMOURED, name, renderable: null, cable: {} },
    ...frame,
    ...stand(foot, 0, [
      leaf([-1.5, 1.5], [0, 0.6]),
      leaf([-1.5, 1.5], [height - 0.4, height]),
      ...[-1.42, -0.8, 0.8, 1.42].map((x) => leaf(around(x, 0.14), [0.6, height - 0.4])),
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
  const trim: Span = [top - 0.45, top + 0.02];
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
export function platform(
  name: string,
  when: Condition,
  foot: Triple,
  width: number,
  travel: Triple,
  duration: number,
): Piece {
  return at('lift', above(foot, -0.22), [width, 0.5, width], {
    name,
    lift: null,
    sound: null,
    door: { when, travel, duration },
  });
}

/** A boat named `ferry`, 4 m long, that crosses along Z. */
export function ferry(when: Condition, foot: Triple, crossing: number): Piece[] {
  const boat = [
    box('decor', [-4.2, 2.3], [-2.8, -0.4], [-1.95, 1.95], made('paint', PAINT.coral, 0.4)),
    box('block', [1.95, 2.25], [-0.4, 0.8], [-1.9, 1.9], made('paint', PAINT.coral, 0.1)),
    box('block', [-4, -1.95], [-0.4, 2.5], [-1.6, 1.6], made('paint', PAINT.white, 0.15)),
    box('decor', [-4.03, -1.92], [1.4, 2.1], [-1.3, 1.3], FRAME),
    box('decor', [-4.2, -1.75], [2.5, 2.75], [-1.8, 1.8], made('paint', PAINT.coral, 0.1)),
    rod([-3, 2.7, 0], [-3, 4.2, 0], 0.9, FRAME),
    stencil('FERRY', [-2.98, 1.5, -1.62], 180, [1.8, 0.6], PAINT.navy),
  ];
  const aboard = boat.map((piece) => ({ ...piece, parent: { name: 'ferry' } }));
  return [platform('ferry', when, foot, 3.9, [0, 0, crossing], 3), ...stand(foot, 0, aboard)];
}

/** A little steam, which shows what has more inside. */
export function wisp(position: Triple): Piece {
  return at('emitter', position, [0.1, 0.05, 0.1], { emitter: { effect: 'steam', rate: 1.5 } });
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
      ...dial([-0.28, 0.26, 0], -90, 0.26, 40),
      wisp([0, 0.6, 0.6]),
    ]).map((piece) => ({ ...piece, parent: { name: 'kettle' } })),
  ];
}

/** A ladder up a wall that faces -Z. */
export function ladder([x, y, z]: Triple, height: number): Piece {
  return at('ladder', [x, y + height / 2, z - 0.15], [0.9, height, 0.2], { name: 'ladder', yaw: 180 });
}

/** Names a control only while the player is in one machine. */
export function promptIn(machine: StockName, text: string, foot: Triple, reach = 3): Piece {
  return { ...prompt(text, foot, [], reach), volume: { only: machine } };
}

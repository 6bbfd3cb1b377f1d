import { PALETTE } from '../../../components/core/materials';
import type { Step } from '../../../document/route';
import { atan2 } from '../../../math/trig';
import type { Triple } from '../../../math/vector';
import { around, at, box, every, extent, made, middle, shaped, type Piece, type Span } from '../../kit/boxes';
import { roof } from '../../kit/country';
import { stand } from '../../kit/frame';
import { CREAM, IRON } from '../../kit/props';
import { board } from '../../kit/signage';
import { doorway, launcher } from '../parts';
import { widened } from '../trial';
import { glazing, PLANKS, TIMBER } from './place';
import { SNOW } from './scenery';

/** Metres that a bridge hangs above its piers, which is more than a cube reaches from an echo. */
const HOISTED = 4;
/** The near and far ends of a bridge. A boost from the back of a running echo covers 8 m. */
const SPAN: Span = [6, 15];
const GLASS = { pane: { opacity: 0.12 } };
const SPRINGY = made('bouncy', PALETTE.springy);
const SIDES = made('paint', PALETTE.machine, 0.03);

/** A bridge along Z that hangs in a glazed shed on stilts, and comes down while the flag of its `name` is set. */
export function hoistedBridge(name: string, x: number): Piece[] {
  const z = SPAN;
  const top = HOISTED + 1.9;
  const aboard = { parent: { name } };
  return [
    box('door', around(x, 3), [HOISTED - 0.3, HOISTED], z, {
      ...shaped('box', PLANKS),
      name,
      door: { when: name, travel: [0, -HOISTED, 0], duration: 0.7 },
    }),
    // Sides, without which it would be seen edge on.
    ...[-1.45, 1.45].flatMap((side) => [
      box('decor', around(x + side, 0.14), [HOISTED - 0.45, HOISTED + 0.15], z, { ...SIDES, ...aboard }),
      box('decor', around(x + side, 0.12), around(HOISTED + 0.8, 0.12), z, { ...SIDES, ...aboard }),
      ...every(extent(z) / 3 - 0.1, z[0] + 0.15, z[1]).map((post) =>
        at('decor', [x + side, HOISTED + 0.45, post], [0.1, 0.7, 0.1], { ...PLANKS, ...aboard }),
      ),
    ]),
    ...[z[0] - 0.2, z[1] + 0.2].flatMap((end) =>
      [-1.7, 1.7].flatMap((side) => [
        at('block', [x + side, top / 2, end], [0.3, top, 0.3], TIMBER),
        at('decor', [x + side, 0.2, end], [0.42, 0.4, 0.42], IRON),
      ]),
    ),
    // The shed keeps out anyone who boosts off an echo that is boosting too.
    ...[-1.7, 1.7].flatMap((side) => [
      box('decor', around(x + side, 0.3), [top - 0.3, top], z, TIMBER),
      box('pane', around(x + side, 0.06), [HOISTED - 0.3, top], widened(z, 0.2), GLASS),
    ]),
    ...widened(z, 0.2).map((end) => box('pane', around(x, 3.4), [HOISTED - 0.3, top + 0.2], around(end, 0.06), GLASS)),
    ...stand([x, 0, middle(z)], 0, roof('block', 4.2, extent(z) + 1.2, top, SNOW)),
  ];
}

/** A glass pen, 5 m wide, that runs toward -Z from a gate. The gate has no lintel, and sinks while `when` holds. */
export function pen(when: string, gate: Triple, length: number): Piece[] {
  return stand(gate, 0, [
    at('door', [0, 1.65, 0], [3.6, 3.3, 0.7], { yaw: 180, door: { when, duration: 0.4, travel: [0, -3.32, 0] } }),
    ...[-2.25, 2.25].map((x) => at('block', [x, 1.75, 0], [0.9, 3.5, 0.8], IRON)),
    ...[-2.5, 2.5].flatMap((x) => stand([x, 0, 0], 90, glazing([0.4, length], 0))),
    ...screen([0, 0, -length], 0, 5, 3.3),
  ]);
}

/** A roofed glass hut round a point. Its door faces -Z, and is 3 m toward +X so that it does not hide the point. */
export function glasshouse(when: string, foot: Triple): Piece[] {
  return stand(foot, 0, [
    ...doorway(when, [3, 0, -2], 0, [2.2, 2.7]),
    ...screen([0, 0, -2], 0, 3.2, 3),
    ...screen([1.4, 0, 2], 0, 6, 3),
    ...[-1.6, 4.4].flatMap((x) => screen([x, 0, 0], 90, 4, 3)),
    ...[-2, 2].map((z) => at('block', [-1.6, 1.5, z], [0.2, 3, 0.2], TIMBER)),
    at('block', [4.4, 1.5, 2], [0.2, 3, 0.2], TIMBER),
    at('block', [1.4, 3.2, 0], [6.5, 0.3, 4.9], SNOW),
  ]);
}

/** A launcher that throws `reach` metres along X, between kerbs that line up whoever is on it. Arrows show the flight. */
export function launchBay(foot: Triple, reach: number, when: string): Piece[] {
  const [x, y, z] = foot;
  const rise = 4.8;
  const onArc = (share: number): Triple => [x + reach * share, y + 0.5 + 4 * rise * share * (1 - share), z];
  const arrow = (share: number): Piece =>
    at('decor', onArc(share), [0.38, 0.85, 0.38], {
      ...shaped('cone', made('marking', PALETTE.springy)),
      roll: atan2(-reach, 4 * rise * (1 - 2 * share)),
    });
  return [
    { ...launcher(foot, [x + reach, y, z], rise, when), size: [2.4, 0.1, 1.5] },
    ...[-0.9, 0.9].map((side) => at('block', [x, y + 0.1, z + side], [2.4, 0.2, 0.3], SPRINGY)),
    ...every(0.06, 0.04, 0.95).map(arrow),
  ];
}

/** A board on a post, which faces `yaw`. */
export function signpost(text: string, foot: Triple, yaw: number, width: number): Piece[] {
  const height = width / 4;
  return stand(foot, yaw, [
    at('decor', [0, 1, -0.08], [0.16, 2, 0.16], TIMBER),
    ...board(text, [0, 1.8 + height / 2, 0], 0, [width, height], 'light'),
  ]);
}

/** Framed glass, from `foot` up to the height `top`. */
export function screen(foot: Triple, yaw: number, width: number, top: number): Piece[] {
  const height = top - foot[1];
  return stand(foot, yaw, [
    at('pane', [0, height / 2, 0], [width, height, 0.1], GLASS),
    ...[0, height].map((y) => at('decor', [0, y, 0], [width + 0.14, 0.14, 0.14], IRON)),
  ]);
}

/** A 9 m plank along X. Its longer end is toward -X, rests on the floor, and has a seat 4.3 m from the pivot. */
export function seesaw(foot: Triple): Piece[] {
  const roll = 5.5;
  const aboard = { roll, parent: { name: 'seesaw' } };
  return stand(foot, 0, [
    at('crate', [-0.7, 0.6, 0], [9, 0.2, 2], {
      ...shaped('box', PLANKS),
      name: 'seesaw',
      roll,
      body: { mass: 10 },
      joint: { at: [0, 0.65, 0], axis: [0, 0, 1], friction: 3 },
    }),
    at('decor', [-4.3, 0.3, 0], [1.9, 0.16, 2.04], { ...SPRINGY, ...aboard }),
    // Sides, without which it would be seen edge on.
    ...[-1.03, 1.03].flatMap((z) => [
      at('decor', [0.25, 0.76, z], [7.1, 0.5, 0.06], { ...made('marking', '#e8a04c'), ...aboard }),
      at('decor', [-4.26, 0.33, z], [1.95, 0.5, 0.06], { ...made('marking', PALETTE.springy), ...aboard }),
    ]),
    at('decor', [0, 0.65, 0], [0.5, 2.9, 0.5], { ...shaped('cylinder', CREAM), pitch: 90 }),
    ...[-1.2, 1.2].map((z) => at('block', [0, 0, z], [1.3, 1.3, 0.3], { ...IRON, roll: 45 })),
  ]);
}

export const ECHO: Step = { do: 'echo' };

export function pause(seconds: number): Step {
  return { do: 'wait', seconds };
}

/** Comes to rest on a point of the floor. */
export function stopAt(to: Triple, within = 0.3): Step {
  return { do: 'go', to, within };
}

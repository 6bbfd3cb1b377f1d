import { PALETTE } from '../../components/core/materials';
import { pitchOf, yawOf } from '../../math/heading';
import { Random } from '../../math/random';
import { fromTriple, length, mix, subtract, toTriple, type Triple } from '../../math/vector';
import { around, at, box, every, made, shaped, type Extras, type Piece } from './boxes';
import { stand } from './frame';

export const IRON = made('paint', PALETTE.charcoal, 0.05);
export const GREEN = made('paint', PALETTE.machine, 0.16);
export const CREAM = made('paint', PALETTE.cream, 0.12);
export const STEEL = made('steel', undefined, 0.03);
export const STRIPES = made('hazard', undefined, 0.03);
const TIMBER_TONES = ['#e8b876', '#dba25e', '#f0c88c', '#d29352'];

/** A round bar or pipe between two points. */
export function rod(from: Triple, to: Triple, thickness: number, look: Extras): Piece {
  const path = subtract(fromTriple(to), fromTriple(from));
  return at('decor', toTriple(mix(fromTriple(from), fromTriple(to), 0.5)), [thickness, length(path), thickness], {
    ...shaped('cylinder', look),
    yaw: yawOf(path),
    pitch: pitchOf(path) - 90,
  });
}

/** A painted pipe through the points, with a knuckle at each bend. */
export function pipework(points: readonly Triple[], thickness: number, color: string): Piece[] {
  const knuckle = thickness * 1.3;
  return [
    ...points.slice(1).map((point, i) => rod(points[i], point, thickness, made('paint', color, 0))),
    ...points.slice(1, -1).map((point) => at('decor', point, [knuckle, knuckle, knuckle], shaped('ball', IRON))),
  ];
}

/** A handrail along the points. It is solid, and low enough to hop. `solid` is added to its barrier. */
export function railing(points: readonly Triple[], solid: Extras = {}): Piece[] {
  const raised = ([x, y, z]: Triple, by: number): Triple => [x, y + by, z];
  return points.slice(1).flatMap((end, i) => {
    const [from, to] = [fromTriple(points[i]), fromTriple(end)];
    const path = subtract(to, from);
    const posts = Math.ceil(length(path) / 1.6);
    return [
      at('barrier', raised(toTriple(mix(from, to, 0.5)), 0.5), [0.1, 1, length(path)], { yaw: yawOf(path), ...solid }),
      ...[0.5, 1].map((height) =>
        rod(raised(points[i], height), raised(end, height), 0.09, made('paint', PALETTE.cream, 0)),
      ),
      ...every(1, i === 0 ? 0 : 1, posts).map((post) =>
        at('decor', raised(toTriple(mix(from, to, post / posts)), 0.54), [0.13, 1.08, 0.13], IRON),
      ),
    ];
  });
}

/** Shelves of sawn boards, 4.6 m wide, with their back at the origin. */
export function timberRack(position: Triple, yaw: number, seed: number): Piece[] {
  const random = new Random(seed);
  const tone = (): string => TIMBER_TONES[random.below(TIMBER_TONES.length)];
  return stand(position, yaw, [
    box('barrier', [-2.3, 2.3], [0, 4], [0, 1.4]),
    ...[-2, 0, 2].map((x) => box('decor', around(x, 0.2), [0, 4.2], [0, 0.25], IRON)),
    ...[0.35, 1.6, 2.85].flatMap((y) => [
      ...[-2, 0, 2].map((x) => box('decor', around(x, 0.16), [y - 0.16, y], [0, 1.45], IRON)),
      ...every(0.3, y, y + 0.3 * (1 + random.below(2))).map((layer) =>
        box(
          'decor',
          around(random.between(-0.15, 0.15), 4.4),
          [layer, layer + 0.28],
          [0.25, random.between(1.15, 1.35)],
          made('wood', tone()),
        ),
      ),
    ]),
  ]);
}

/** A pallet under a strapped stack of boards. */
export function lumber(position: Triple, yaw: number, layers: number, solid: Extras = {}): Piece[] {
  const top = 0.22 + layers * 0.3;
  return stand(position, yaw, [
    box('barrier', [-1.2, 1.2], [0, top], [-0.75, 0.75], solid),
    at('decor', [0, 0.11, 0], [2.2, 0.22, 1.5], shaped('pallet', made('wood'))),
    ...every(1, 0, layers - 1).map((layer) =>
      at(
        'decor',
        [layer % 2 ? 0.05 : -0.04, 0.37 + layer * 0.3, 0],
        [2.4, 0.29, 1.4],
        made('wood', TIMBER_TONES[layer % 4]),
      ),
    ),
    ...[-0.7, 0.7].map((x) =>
      box('decor', around(x, 0.08), [0.2, top + 0.01], [-0.715, 0.715], made('paint', PALETTE.charcoal, 0)),
    ),
  ]);
}

export function drum([x, y, z]: Triple, color: string): Piece {
  return at('block', [x, y + 0.65, z], [0.95, 1.3, 0.95], {
    ...shaped('drum', made('paint', color)),
    collider: { shape: 'cylinder' },
  });
}

/** A pile of logs, 4 m long along Z, three high. */
export function logPile(position: Triple, yaw: number): Piece[] {
  const logs = [0, 1, 2].flatMap((row) =>
    every(0.8, -1.2 + row * 0.4, 1.2 - row * 0.4).map((x) => [x, 0.4 + row * 0.68]),
  );
  return stand(position, yaw, [
    box('barrier', [-1.55, 1.55], [0, 0.8], [-2, 2]),
    box('barrier', [-1, 1], [0.8, 2.1], [-2, 2]),
    ...logs.flatMap(([x, y], i) => {
      const end = 1.9 + (i % 3) * 0.07;
      return [
        rod([x, y, -end], [x, y, end], 0.8, made('timber', '#80563a', 0.05)),
        rod([x, y, -end - 0.02], [x, y, end + 0.02], 0.66, made('timber', '#f0c88c', 0)),
      ];
    }),
  ]);
}

/** A switch cabinet with its back at the origin. */
export function cabinet(position: Triple, yaw: number): Piece[] {
  return stand(position, yaw, [
    box('block', [-0.8, 0.8], [0.15, 2.3], [0, 0.7], CREAM),
    box('decor', [-0.72, 0.72], [0, 0.2], [0, 0.62], IRON),
    box('decor', [-0.6, 0.6], [1.45, 2.05], [0.68, 0.73], IRON),
    ...[-0.35, 0, 0.35].map((x, i) =>
      at('decor', [x, 1.75, 0.73], [0.18, 0.18, 0.1], shaped('ball', made('glow', i ? '#7dffb0' : '#fff4de'))),
    ),
    ...every(0.16, 0.5, 1).map((y) =>
      box('decor', [-0.5, 0.5], around(y, 0.06), [0.68, 0.72], made('paint', PALETTE.charcoal, 0)),
    ),
  ]);
}

/** An extractor fan, 2.6 m across, on a wall. */
export function wallFan(position: Triple, yaw: number): Piece[] {
  return stand(position, yaw, [
    at('decor', [0, 0, 0.08], [2.8, 2.8, 0.16], GREEN),
    rod([0, 0, 0.1], [0, 0, 0.2], 2.45, made('paint', '#151a20', 0)),
    at('decor', [0, 0, 0.32], [2.3, 2.3, 0.2], { ...shaped('fan', made('paint', PALETTE.cream)), spin: [0, 0, 110] }),
  ]);
}

/** Two meshing wheels on a face. */
export function gearPair(position: Triple, yaw: number, across: number): Piece[] {
  const wheel = (x: number, color: string, speed: number, roll: number): Piece =>
    at('decor', [x * across, 0, 0.14], [across, across, 0.24], {
      ...shaped('gear', made('paint', color)),
      roll,
      spin: [0, 0, speed],
    });
  return stand(position, yaw, [wheel(-0.45, PALETTE.cream, 40, 0), wheel(0.45, PALETTE.charcoal, -40, 15)]);
}

/** A round gauge on a face. */
export function dial(position: Triple, yaw: number, across: number, reading: number): Piece[] {
  return stand(position, yaw, [
    rod([0, 0, 0], [0, 0, 0.14], across, STEEL),
    rod([0, 0, 0.1], [0, 0, 0.16], across * 0.82, made('paint', '#fffaf0', 0)),
    at('decor', [0, 0, 0.17], [across * 0.07, across * 0.66, 0.03], {
      ...made('paint', PALETTE.charcoal, 0),
      roll: reading,
    }),
  ]);
}

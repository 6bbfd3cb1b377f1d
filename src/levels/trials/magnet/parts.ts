// The set's larger contraptions.
import { PALETTE } from '../../../components/core/materials';
import type { Triple } from '../../../math/vector';
import { around, at, box, made, shaped, type Piece, type Span } from '../../kit/boxes';
import { stand } from '../../kit/frame';
import { CREAM, IRON } from '../../kit/props';
import { exit } from '../parts';
import { widened } from '../trial';
import { BRICK, FRAME, RUST, WAY_ON } from './colours';
import { RAIL_TOP, screen, wayOutSign } from './place';
import { MELT } from './scenery';

const GLASS = { pane: { tint: '#d8f0e0', opacity: 0.3 }, slight: {} };

/** A frame round the outside of a rectangle that stands across the way. */
function border(x: Span, y: Span, z: Span, look: typeof FRAME): Piece[] {
  const [outX, outY] = [widened(x, 0.22), widened(y, 0.22)];
  return [0, 1].flatMap((end) => [
    box('decor', [x[end], outX[end]], y, z, look),
    box('decor', outX, [y[end], outY[end]], z, look),
  ]);
}

/** Glass across the way at `z`, with one opening that is framed in yellow. */
export function hatchScreen(x: Span, y: Span, z: number, hatch: { x: Span; y: Span }): Piece[] {
  return [
    ...[0, 1].flatMap((end) => [
      box('pane', [x[end], hatch.x[end]], y, around(z, 0.24), GLASS),
      box('pane', hatch.x, [y[end], hatch.y[end]], around(z, 0.24), GLASS),
    ]),
    ...border(x, y, around(z, 0.36), FRAME),
    ...border(hatch.x, hatch.y, around(z, 0.4), WAY_ON),
  ];
}

/** The goal in a glass house with no door. Its roof is sprung, and gives way to a fall of about 3 m. */
export function glasshouse(foot: Triple, height: number): Piece[] {
  const wall = screen([-2.4, 2.4], [0, height], 2.4);
  const rim = at('decor', [0, height, 1.9], [4.1, 0.34, 0.3], { ...CREAM, parent: { name: 'roof' } });
  return [
    ...stand(foot, 0, [
      at('pane', [0, height, 0], [4.05, 0.3, 4], {
        name: 'roof',
        pane: { tint: '#f0e8d0', opacity: 0.5 },
        body: { mass: 4 },
        joint: { type: 'slider', min: -1.4, max: 0.4, stiffness: 900, damping: 1.6, breaks: 1000 },
      }),
      ...[0, 90, 180, -90].flatMap((yaw) => stand([0, 0, 0], yaw, [...wall, rim])),
      ...wayOutSign(height + 0.55, 2.6),
    ]),
    ...exit(foot),
  ];
}

/** Cream spokes, which show the wheel of that name turning. */
function spokes(name: string, centre: Triple, width: number, across: number): Piece[] {
  const look = { ...made('paint', PALETTE.cream, 0), parent: { name } };
  return [0, 90].map((pitch) => at('decor', centre, [width + 0.04, 0.16, across * 0.94], { ...look, pitch }));
}

/** A cylinder on an axle along X. */
function wheel(prefab: 'block' | 'metal', centre: Triple, width: number, across: number, extras: typeof IRON): Piece {
  const collider = { shape: 'cylinder', friction: 2 } as const;
  return at(prefab, centre, [across, width, across], { ...shaped('cylinder', extras), roll: 90, collider });
}

/** A slider along the track. Its own rail is drawn out of sight, under the pool. */
const alongTrack = (z: number, min: number, max: number, friction = 0): Piece['joint'] => ({
  type: 'slider',
  at: [0, MELT - 0.6, z],
  axis: [0, 0, 1],
  min,
  max,
  friction,
});

/** The roller's size in metres: its wheel's radius and width, and those of the metal drum on each side. */
export const ROLLER = { radius: 3.2, width: 0.9, drumRadius: 2.5, drumWidth: 1.1 };

/** An iron wheel between two metal drums. The slider inside it, named `guide`, does not turn. */
export function roller(axle: Triple, travel: number): Piece[] {
  const { radius, width, drumRadius, drumWidth } = ROLLER;
  return [
    at('barrier', axle, [width - 0.2, 3, 3], {
      name: 'guide',
      body: { mass: 10 },
      joint: alongTrack(axle[2], 0, travel),
    }),
    wheel('block', axle, width, radius * 2, {
      ...IRON,
      name: 'roller',
      body: { mass: 12 },
      joint: { to: 'guide', axis: [1, 0, 0], friction: 55 },
    }),
    ...around(0, width + drumWidth).map((x) =>
      wheel('metal', [x, axle[1], axle[2]], drumWidth, drumRadius * 2, {
        body: { mass: 10 },
        joint: { type: 'fixed', to: 'roller' },
      }),
    ),
    ...spokes('roller', axle, width + drumWidth * 2, drumRadius * 2),
  ];
}

/** The height of the wagon's deck, and the gauge of its track. */
export const WAGON = { top: RAIL_TOP + 2.5, gauge: 3.7 };

/** A flat metal wagon from z = 0 to `length`, with a kerb at its tail. `travel` is how far it can go each way. */
export function wagon(length: number, travel: Span): Piece[] {
  const { top, gauge } = WAGON;
  const wheels = [1.8, length / 2, length - 1.8].flatMap((z) =>
    around(0, gauge).flatMap((x) => {
      const [name, centre]: [string, Triple] = [`wheel ${x} ${z}`, [x, RAIL_TOP + 1.095, z]];
      const joint: Piece['joint'] = { to: 'wagon', axis: [1, 0, 0] };
      return [
        wheel('block', centre, 0.4, 2.2, { ...RUST, name, body: { mass: 6 }, joint }),
        ...spokes(name, centre, 0.4, 2.2),
      ];
    }),
  );
  return [
    box('metal', around(0, 3.2), [top - 1.5, top], [0, length], {
      name: 'wagon',
      body: { mass: 80 },
      joint: alongTrack(length / 2, ...travel, 150),
    }),
    box('block', around(0, 3.2), [top, top + 0.35], [0, 0.4], {
      ...RUST,
      body: { mass: 10 },
      joint: { type: 'fixed', to: 'wagon' },
    }),
    ...wheels,
  ];
}

/** A fixed bar just above the wagon, from a pier on its left to a leg on its right. It can be hopped. */
export function boom(z: number): Piece[] {
  const { top } = WAGON;
  return [
    box('block', [2.6, 4.2], [MELT, top + 0.4], around(z, 1.4), BRICK),
    box('block', [-2.8, 4.3], [top + 0.4, top + 1], around(z, 0.5), { ...CREAM, slight: {} }),
    box('block', [-2.8, -2.4], [MELT, top + 0.4], around(z, 0.5), { ...CREAM, slight: {} }),
    box('decor', [-3.2, -2.15], [MELT, MELT + 0.5], around(z, 1.1), BRICK),
    ...[-2.6, 3.4].map((x) => box('decor', around(x, 0.56), [top + 0.34, top + 1.06], around(z, 0.62), IRON)),
  ];
}

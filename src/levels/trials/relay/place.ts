// A harbour freight depot on a bright morning.
import { PALETTE } from '../../../components/core/materials';
import type { StockName } from '../../../document/level';
import { yawOf } from '../../../math/heading';
import { fromTriple, length, subtract, type Triple } from '../../../math/vector';
import { around, at, box, every, extent, made, middle, shaped, type Piece, type Span } from '../../kit/boxes';
import { stand } from '../../kit/frame';
import { IRON, rod } from '../../kit/props';
import { GRILLE } from '../../kit/stairs';
import { trialsIn, widened, type Bounds } from '../trial';
import { harbour, PAINT, SEA_LEVEL } from './scenery';

const CONTAINER_HEIGHT = 2.6;
/** More than a boost from a machine's head. */
export const WALL_HEIGHT = 3.6;
export const FRAME = made('paint', PAINT.navy, 0);
export const TIMBER = made('wood', '#b98d5f');
export const WHITEWASH = made('concrete', PAINT.white, 0);
/** Glass that does not break is green, and nearly clear. */
export const ARMOURED = { pane: { tint: '#8fe8c8', opacity: 0.14 } };

export const SUN = { yaw: 140, pitch: 44, color: '#fff0d2', intensity: 1.05 };

const COPING = made('matte', PAINT.white, 0);
const SINKABLE: readonly StockName[] = ['walker', 'gunner', 'cube', 'magnet-cube'];

/** Ends an attempt in which a parked machine has sunk, perhaps out of sight. */
function overboard({ x, z }: Bounds): Piece[] {
  const depths = (prefab: StockName, extras: Partial<Piece>): Piece =>
    box(prefab, widened(x, 40), [SEA_LEVEL - 9, SEA_LEVEL - 3], widened(z, 40), extras);
  return [
    ...SINKABLE.map((only) => depths('trigger', { trigger: { sets: 'sunk' }, volume: { notices: 'bodies', only } })),
    depths('barrier', {
      collider: null,
      hazard: { cause: 'Machine overboard. There will be a form to fill in.' },
      volume: { when: 'sunk', everywhere: true },
    }),
  ];
}

export const trial = trialsIn({
  scene: {
    sky: { zenith: '#2585ea', horizon: '#d3f0fa', ground: '#58b4d8', clouds: 0.55 },
    sun: SUN,
    ambient: { above: '#c4dff7', below: '#b9d2d2', intensity: 1 },
    scenery: { coarse: true },
    soundtrack: { music: 'depot' },
  },
  fall: { height: SEA_LEVEL - 0.5, cause: 'Wood floats. It does not steer.' },
  surroundings: (bounds, seed) => [...harbour(bounds, seed), ...overboard(bounds)],
});

/** Evenly spaced points along a span, about `gap` apart, and `inset` from its ends. */
function spaced(span: Span, gap: number, inset = 0): number[] {
  const [from, to] = widened(span, -inset);
  return every((to - from) / Math.max(1, Math.round((to - from) / gap)), from, to);
}

/** A stone quay with its top at height 0, edged and fendered. */
export function quay(x: Span, z: Span): Piece[] {
  const fender = (across: number, along: number): Piece =>
    box('decor', around(across, 0.5), [-3, -0.15], around(along, 0.5), made('wood', '#8a6242', 0));
  const top: Span = [-0.3, 0.012];
  return [
    box('block', x, [-4, 0], z, made('concrete', '#b9b4aa', 0)),
    box('decor', widened(x, 0.04), [-3, -1.6], widened(z, 0.04), made('matte', '#47656b', 0)),
    ...[x[0] + 0.15, x[1] - 0.15].map((edge) => box('decor', around(edge, 0.42), top, widened(z, 0.06), COPING)),
    ...[z[0] + 0.15, z[1] - 0.15].map((edge) => box('decor', widened(x, -0.36), top, around(edge, 0.42), COPING)),
    ...x.flatMap((edge) => spaced(z, 5, 0.8).map((along) => fender(edge, along))),
    ...(extent(x) > 6 ? z.flatMap((edge) => widened(x, -0.8).map((across) => fender(across, edge))) : []),
  ];
}

export function bollards(...feet: readonly Triple[]): Piece[] {
  return feet.flatMap((foot) =>
    stand(foot, 0, [
      at('block', [0, 0.25, 0], [0.45, 0.5, 0.45], { ...shaped('cylinder', FRAME), collider: { shape: 'cylinder' } }),
      at('decor', [0, 0.5, 0], [0.7, 0.26, 0.7], shaped('ball', FRAME)),
    ]),
  );
}

/** A timber stage to start on, from which the whole quay shows. Any machine can hop back up one of 1 m. */
export function stage([x, top, z]: Triple, yaw = 0): Piece[] {
  const [wide, deep]: Span[] = [around(0, 3.4), [-3, 0.9]];
  return stand([x, 0, z], yaw, [
    box('block', wide, [top - 0.2, top], deep, TIMBER),
    box('block', widened(wide, -0.15), [0, top - 0.2], widened(deep, -0.15), FRAME),
  ]);
}

/** A lamp post with a life ring on it, which faces `yaw`. */
export function lampPost(foot: Triple, yaw = 180): Piece[] {
  return stand(foot, yaw, [
    at('block', [0, 2.2, 0], [0.18, 4.4, 0.18], FRAME),
    at('decor', [0, 4.5, 0], [0.55, 0.55, 0.55], shaped('ball', made('glow', '#fff4d6'))),
    at('decor', [0, 4.85, 0], [0.9, 0.4, 0.9], shaped('cone', FRAME)),
    rod([0, 1.6, 0.09], [0, 1.6, 0.25], 0.8, made('paint', PAINT.coral, 0)),
    rod([0, 1.6, 0.09], [0, 1.6, 0.26], 0.42, FRAME),
  ]);
}

/** A ribbed container that fills these spans, from `base` up. */
export function container(x: Span, z: Span, color: string, base = 0, height = CONTAINER_HEIGHT): Piece[] {
  const isAlongX = extent(x) > extent(z);
  const [along, across] = isAlongX ? [x, z] : [z, x];
  const band = (centre: number, width: number, y: Span, tone: string): Piece => {
    const [thin, wide] = [around(centre, width), widened(across, 0.05)];
    return box('decor', isAlongX ? thin : wide, y, isAlongX ? wide : thin, made('paint', tone, 0));
  };
  // One bar shows at both ends.
  const lockBar = (thin: Span): Piece => {
    const [long, y] = [widened(along, 0.05), widened([base, base + height], -0.15)];
    return box('decor', isAlongX ? long : thin, y, isAlongX ? thin : long, made('paint', PAINT.white, 0));
  };
  return [
    box('block', x, [base, base + height], z, made('paint', color, 0)),
    ...spaced(along, 0.75, 0.75).map((centre) => band(centre, 0.3, [base + 0.2, base + height - 0.2], color)),
    ...widened(along, -0.13).map((centre) => band(centre, 0.22, [base, base + height + 0.015], PAINT.white)),
    ...[-0.7, -0.2, 0.2, 0.7].map((offset) => lockBar(around(middle(across) + offset, 0.07))),
  ];
}

/** Builds a panel between each two points. `panel` builds one along +Z, from the origin. */
function panels(points: readonly Triple[], height: number, panel: (run: number) => Piece[]): Piece[] {
  return [
    ...points.map(([x, y, z]) => at('decor', [x, y + height / 2 + 0.04, z], [0.2, height + 0.08, 0.2], FRAME)),
    ...points.slice(1).flatMap((end, i) => {
      const way = subtract(fromTriple(end), fromTriple(points[i]));
      const rails = [0.08, height - 0.08].map((y) =>
        box('decor', [-0.08, 0.08], around(y, 0.16), [0, length(way)], FRAME),
      );
      return stand(points[i], yawOf(way), [...rails, ...panel(length(way))]);
    }),
  ];
}

/** A wall of glass that stops shots. */
export function glazing(points: readonly Triple[], height = WALL_HEIGHT): Piece[] {
  return panels(points, height, (run) => [box('pane', [-0.05, 0.05], [0, height], [0, run], ARMOURED)]);
}

/** A fence that lets shots through. */
export function bars(points: readonly Triple[], height = 2.6): Piece[] {
  return panels(points, height, (run) => [
    box('barrier', [-0.05, 0.05], [0, height], [0, run], GRILLE),
    ...spaced([0, run], 1, 1).map((z) => at('decor', [0, height / 2, z], [0.03, height, 0.03], COPING)),
  ]);
}

export function drums(foot: Triple): Piece[] {
  const drum = (x: number, z: number, color: string): Piece =>
    at('block', [x, 0.5, z], [0.75, 1, 0.75], {
      ...shaped('drum', made('paint', color)),
      collider: { shape: 'cylinder' },
    });
  return stand(foot, 0, [drum(-0.42, 0, PAINT.teal), drum(0.42, 0.1, PALETTE.cream), drum(0, 0.75, PAINT.teal)]);
}

/** A post of plain iron. */
export function post([x, y, z]: Triple, height: number, width = 0.25): Piece {
  return at('block', [x, y + height / 2, z], [width, height, width], IRON);
}

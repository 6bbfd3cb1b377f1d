// Stone piers in a lake, under the moon.
import type { Triple } from '../../../math/vector';
import { at, box, every, made, shaped, type Piece, type Span } from '../../kit/boxes';
import { stand } from '../../kit/frame';
import { IRON } from '../../kit/props';
import { trialsIn, widened } from '../trial';
import { BED, LAMPLIGHT, SNOW, snowfield, STONE, WATER } from './scenery';

const PAVING = made('concrete', '#8e9aa8', 0);
const ICICLE = shaped('cone', made('marking', '#bfdcf5', 0));
export const TIMBER = made('wood', '#a8704a', 0.04);
export const PLANKS = made('wood', '#d9a566', 0.04);
const SNOW_DEPTH = 0.4;

export const trial = trialsIn({
  scene: {
    sky: { zenith: '#101a4d', horizon: '#5468b4', ground: '#4a5a9c', clouds: 0.15, stars: 1 },
    sun: { yaw: 140, pitch: 42, color: '#d5e0ff', intensity: 0.75 },
    ambient: { above: '#a4b8ea', below: '#8f9ac0', intensity: 0.85 },
    scenery: { coarse: true },
    soundtrack: { music: 'snowfield' },
  },
  fall: { height: WATER, cause: 'Only knee deep, but far too cold to go on.' },
  surroundings: snowfield,
});

/** A pier with a swept top, and a rim of snow. */
export function deck(x: Span, z: Span, top = 0, paving = PAVING): Piece[] {
  const under = top - SNOW_DEPTH;
  const icicles = every(1.3, x[0] + 0.5, x[1] - 0.5).flatMap((along, i) => {
    const drop = Math.min(0.35 + ((i * 2) % 3) * 0.22, under - WATER);
    return i % 4 === 2
      ? []
      : at('decor', [along, under - drop / 2 + 0.05, z[0]], [0.2, drop, 0.2], { ...ICICLE, roll: 180 });
  });
  return [
    box('block', x, [under, top], z, SNOW),
    box('decor', widened(x, -0.6), [top, top + 0.01], widened(z, -0.6), paving),
    box('block', x, [BED, under], z, STONE),
    ...icicles,
  ];
}

export function lanterns(...feet: Triple[]): Piece[] {
  return feet.flatMap((foot) =>
    stand(foot, 0, [
      at('decor', [0, 1.05, 0], [0.12, 2.1, 0.12], made('paint', '#2b333e', 0)),
      at('decor', [0, 2.3, 0], [0.34, 0.44, 0.34], LAMPLIGHT),
      at('decor', [0, 2.67, 0], [0.66, 0.32, 0.66], shaped('cone', SNOW)),
      { prefab: 'lamp', position: [0, 2.3, 0], lamp: { color: '#ffab55', intensity: 1.5, range: 7.5 } },
    ]),
  );
}

/** A glass wall on a stone footing, which runs along X and is as high as a doorway. */
export function glazing(x: Span, z: number): Piece[] {
  const across = (half: number): Span => [z - half, z + half];
  return [
    box('block', x, [0, 0.6], across(0.2), STONE),
    box('pane', x, [0.6, 3.1], across(0.04), { pane: { opacity: 0.2 } }),
    box('block', x, [3.1, 3.3], across(0.15), IRON),
    box('decor', x, [3.3, 3.48], across(0.22), SNOW),
    ...every((x[1] - x[0] - 0.16) / 2, x[0] + 0.08, x[1]).map((post) =>
      at('block', [post, 1.85, z], [0.16, 2.5, 0.2], IRON),
    ),
  ];
}

import { PALETTE } from '../../components/core/materials';
import { fromAngles } from '../../math/quaternion';
import { part, type Paint, type Part, type Point2 } from '../geometry/part';
import { weightText } from './crates';
import { FACING, type Model, type ShapeParams } from './forms';

/** The latitude, in degrees, at which the panels end and a cap begins. */
const CAP = 56;
const RIM = 50;

/** The colours of the panels in turn, of the line round each cap, and of the lettering on it. */
interface Scheme {
  panels: readonly [string, string];
  rim: string;
  cap: string;
  ink: string;
}

const { cream, charcoal } = PALETTE;
const SCHEMES: Partial<Record<ShapeParams['material'], Scheme>> = {
  card: { panels: ['#dcb583', '#fff3d6'], rim: '#a87c4a', cap: '#f0dcae', ink: '#5d3f24' },
  wood: { panels: ['#f2c283', '#a8683a'], rim: '#5d3f24', cap: '#f7dcae', ink: '#4a2f1a' },
  steel: { panels: ['#bcc3cc', '#59616c'], rim: '#d5dae0', cap: '#39414b', ink: cream },
};

/** Six panels between two caps, so that it shows rolling about any axis. A body has its weight on the caps. */
export const sphere: Model = ({ size, material, color, mass }) => {
  const across = Math.min(size.x, size.y, size.z);
  const scheme = SCHEMES[material];
  // Planks would read as a barrel.
  const paint = (tint: string | null | undefined): Paint => ({
    material: material === 'wood' ? 'timber' : material,
    color: tint,
  });
  const patch = (longitude: Point2, latitude: Point2, tint: string | null | undefined): Part =>
    part({ kind: 'sphere', longitude, latitude }, [0, 0, 0], [across, across, across], paint(tint), FACING);
  if (mass === 0) return [patch([0, 360], [-90, 90], color)];

  const panels = [color ?? scheme?.panels[0], scheme?.panels[1] ?? cream];
  const label = { kind: 'label', text: weightText(mass), dome: 0.44 } as const;
  const outside = across * 1.012;
  return [
    ...[0, 1, 2, 3, 4, 5].map((i) => patch([60 * i, 60 * (i + 1)], [-RIM, RIM], panels[i % 2])),
    patch([0, 360], [RIM, CAP], scheme?.rim ?? charcoal),
    patch([0, 360], [-CAP, -RIM], scheme?.rim ?? charcoal),
    patch([0, 360], [CAP, 90], scheme?.cap ?? cream),
    patch([0, 360], [-90, -CAP], scheme?.cap ?? cream),
    ...[0, 180].map((yaw) =>
      part(
        label,
        [0, 0, 0],
        [outside, outside, outside],
        { material: 'matte', color: scheme?.ink ?? charcoal },
        fromAngles(yaw),
      ),
    ),
  ];
};

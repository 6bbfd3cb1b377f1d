import { getVector } from '../../components/field';
import { distance } from '../../math/vector';
import { linear } from '../colors';
import type { Frame } from '../frame';
import { shipParts, stretchOf } from '../models/ship';
import type { Easel } from './easel';
import { matrixOf } from './props';

/** A light of its own, so that its paint shows against the night. */
const FILL = linear('#fff1e0', 0.4);
/** Any nearer, in ship lengths, and the camera would be inside it. */
const TOO_CLOSE = 0.4;

/** A ship that is being flown. It is stretched just as its contact volumes are. */
export function drawShip({ world, poses, viewpoint }: Frame, id: number, easel: Easel): void {
  const [position, size] = [poses.position(id), getVector(world.columns.size, id)];
  if (distance(position, viewpoint.position) < TOO_CLOSE * size.z) return;
  const color = world.columns.renderable.color[id];
  const lighting = easel.lightAt(position, size.y);
  const [r, g, b] = lighting.lamps;
  easel.props.draw(
    { key: `flown ship ${color ?? ''}`, fine: true, parts: () => shipParts(color, true) },
    matrixOf(position, poses.rotation(id), stretchOf(size)),
    { ...lighting, lamps: [Math.max(r, FILL[0]), Math.max(g, FILL[1]), Math.max(b, FILL[2])] },
  );
}

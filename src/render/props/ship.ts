import { getVector } from '../../components/field';
import { linear } from '../colors';
import type { Frame } from '../frame';
import { shipParts, stretchOf } from '../models/ship';
import { opacityOf } from '../player-opacity';
import type { Easel } from './easel';
import { matrixOf } from './props';

/** A light of its own, so that its paint shows against the night. */
const FILL = linear('#fff1e0', 0.4);

/** A ship that is being flown. It is stretched just as its contact volumes are. */
export function drawShip(frame: Frame, id: number, easel: Easel): void {
  const { world, poses } = frame;
  const [position, size] = [poses.position(id), getVector(world.columns.size, id)];
  const color = world.columns.renderable.color[id];
  const lighting = easel.lightAt(position, size.y);
  const [r, g, b] = lighting.lamps;
  easel.props.drawFaded(
    { key: `flown ship ${color ?? ''}`, fine: true, parts: () => shipParts(color, true) },
    matrixOf(position, poses.rotation(id), stretchOf(size)),
    { ...lighting, lamps: [Math.max(r, FILL[0]), Math.max(g, FILL[1]), Math.max(b, FILL[2])] },
    opacityOf(frame, id),
  );
}

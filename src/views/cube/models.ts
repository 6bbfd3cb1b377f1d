import { IDENTITY } from '../../math/quaternion';
import { scale, vector } from '../../math/vector';
import { cuboid, part, placed, type Part } from '../../render/geometry/part';
import { cornerCaps, edgeBars } from '../../render/models/crates';
import { BALL } from '../../render/models/forms';
import type { Prop } from '../../render/props/props';
import type { World } from '../../world/world';
import { hasMagnet } from './status';

const FRAME_SIZE = vector(1.02, 1.02, 1.02);
const metalFrame = (key: string, corners: Parameters<typeof cuboid>[2]): Prop => ({
  key,
  parts: (): Part[] => [
    ...edgeBars(FRAME_SIZE, 0.13, { material: 'steel', round: 0.04 }, 0.1),
    ...cornerCaps(scale(FRAME_SIZE, 1.025), 0.23, { ...corners, round: 0.06 }),
  ],
});
export const FRAME = metalFrame('frame', { material: 'paint', color: '#2f86e8' });
export const LIVE_FRAME = metalFrame('live frame', { material: 'glow', color: '#3d9bff' });
export const EYE: Prop = {
  key: 'eye',
  slight: true,
  parts: () => [part(BALL, [0, 0, 0], [0.29, 0.36, 0.13], { material: 'paint', color: '#ffffff' })],
};
export const SHUT_EYE: Prop = {
  key: 'shut eye',
  slight: true,
  parts: () => [part(BALL, [0, -0.05, 0], [0.26, 0.05, 0.07], { material: 'paint', color: '#1d1612' })],
};
export const PUPIL: Prop = {
  key: 'pupil',
  slight: true,
  parts: () => [
    part(BALL, [0, 0, 0], [0.15, 0.19, 0.07], { material: 'paint', color: '#1d1612' }),
    part(BALL, [0.028, 0.042, 0.025], [0.05, 0.05, 0.03], { material: 'paint', color: '#ffffff' }),
  ],
};

/** The eyes and the frame of a cube of 1 m that looks ahead. */
export function restingCube(world: World, id: number): Part[] {
  const at = (prop: Prop, x: number, z: number): Part[] =>
    prop.parts().map((each) => placed(each, vector(x, 0.1, z), IDENTITY));
  const eyes = [-0.18, 0.18].flatMap((x) => [...at(EYE, x, 0.5), ...at(PUPIL, x, 0.542)]);
  return hasMagnet(world, id) ? [...eyes, ...FRAME.parts()] : eyes;
}

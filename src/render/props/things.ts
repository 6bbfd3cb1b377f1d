import { FACE_NAMES } from '../../components/core/faces';
import { getVector } from '../../ecs/field';
import { fromAngles } from '../../math/quaternion';
import { length, scale, vector } from '../../math/vector';
import type { World } from '../../world/world';
import { linear, mixRgb } from '../colors';
import type { Frame } from '../frame';
import { isSeeThrough } from '../materials/see-through';
import { paramsOf, partsOf } from '../models';
import { opacityOf } from '../player-opacity';
import type { RenderPass } from '../pass';
import { matrixOf, type Prop } from './props';

/** Things this far out of view, in metres, are still drawn for the shadows they throw into it. */
const SHADOW_REACH = 3;
const EMBER = linear('#ff5a14', 6);
const UNIT = vector(1, 1, 1);

/** The model of an entity as it is now. `stretched` builds it 1 m across, to be scaled to size. */
export function propOf(world: World, id: number, stretched = false): Prop {
  const { renderable, sign, collider, faces } = world.columns;
  const params = paramsOf(world, id);
  if (stretched) Object.assign(params, { size: UNIT, round: 0 });
  const { size, material, color, round, mass } = params;
  const seeThrough = isSeeThrough(world, id);
  const key = [
    seeThrough,
    ...(world.has(id, 'renderable') ? [renderable.shape[id], material, color, round, mass] : []),
    ...(world.has(id, 'sign') ? [sign.text[id], sign.color[id], sign.glows[id]] : []),
    world.has(id, 'faces') && JSON.stringify(FACE_NAMES.map((face) => faces[face][id])),
    world.has(id, 'collider') && collider.shape[id],
    size.x,
    size.y,
    size.z,
  ];
  return { key: key.join(), seeThrough, parts: () => partsOf(world, id, params) };
}

/** Draws entities as instances of their models, and gives how many were in sight. */
export function drawThings(frame: Frame, pass: RenderPass, ids: readonly number[], stretched = false): number {
  const { world, poses, eyesOf } = frame;
  const { size, fade, breakable, player } = world.columns;
  let drawn = 0;
  for (const id of ids) {
    if (id === eyesOf || (world.has(id, 'breakable') && breakable.broken[id])) continue;
    const position = poses.position(id);
    const radius = length(getVector(size, id)) / 2;
    if (!pass.sees(position, radius + (world.has(id, 'body') && !pass.bakesSun ? SHADOW_REACH : 0))) continue;
    const lighting = pass.lightAt(position, Math.min(radius, size.y[id]));
    const left = world.has(id, 'fade') ? fade.opacity[id] : 1;
    // A body only fades when it burns.
    if (left < 1 && world.has(id, 'body')) lighting.lamps = mixRgb(EMBER, lighting.lamps, left);
    const scaling = scale(stretched ? getVector(size, id) : UNIT, Math.sqrt(left));
    // A character's box never turns, but its body faces where it looks.
    const turned = world.has(id, 'character') ? fromAngles(player.yaw[id]) : poses.rotation(id);
    const opacity = world.has(id, 'player') ? opacityOf(frame, id) : 1;
    pass.props.drawFaded(propOf(world, id, stretched), matrixOf(position, turned, scaling), lighting, opacity);
    drawn++;
  }
  return drawn;
}

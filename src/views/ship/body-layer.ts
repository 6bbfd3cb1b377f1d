import { getVector } from '../../ecs/field';
import { hasShape, isEmpty } from '../../render/appearances';
import { linear } from '../../render/colors';
import type { Frame } from '../../render/frame';
import type { Layer } from '../../render/layer';
import { machineDrawer } from '../../render/machines';
import type { RenderPass } from '../../render/pass';
import { matrixOf } from '../../render/props/props';
import { shipParts, stretchOf } from './model';

/** A light of its own, so that its paint shows against the night. */
const FILL = linear('#fff1e0', 0.4);

/** A ship that can be flown. It is stretched just as its contact volumes are. */
function drawShip(frame: Frame, id: number, pass: RenderPass): void {
  const { world, poses } = frame;
  const [position, size] = [poses.position(id), getVector(world.columns.size, id)];
  const color = world.columns.renderable.color[id];
  const lighting = pass.lightAt(position, size.y);
  const [r, g, b] = lighting.lamps;
  const crewed = !isEmpty(world, id);
  machineDrawer(frame, pass, id)(
    { key: `flown ship ${color ?? ''} ${String(crewed)}`, fine: true, parts: () => shipParts(color, crewed) },
    matrixOf(position, poses.rotation(id), stretchOf(size)),
    { ...lighting, lamps: [Math.max(r, FILL[0]), Math.max(g, FILL[1]), Math.max(b, FILL[2])] },
  );
}

export const SHIP_BODIES: Layer = {
  claims: (world, id) => world.has(id, 'ship') && hasShape(world, id, 'ship'),
  draw: (frame, pass) => {
    for (const id of frame.world.having('ship'))
      if (hasShape(frame.world, id, 'ship') && !pass.appearances.isHidden(frame.world, id)) drawShip(frame, id, pass);
  },
};

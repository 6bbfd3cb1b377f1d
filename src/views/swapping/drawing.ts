import { PALETTE } from '../../components/core/materials';
import { HOP_TICKS } from '../../components/swapping';
import { getVector } from '../../ecs/field';
import { yawOf } from '../../math/heading';
import { fromAngles } from '../../math/quaternion';
import { lerp, smoothstep } from '../../math/scalar';
import { halfBounds } from '../../math/solid';
import { addScaled, distance, fromTriple, mix, subtract, UP, vector, type Vector } from '../../math/vector';
import { RECIPES } from '../../render/effects/recipes';
import type { Frame } from '../../render/frame';
import { cuboid, part, type Part } from '../../render/geometry/part';
import { machineDrawer } from '../../render/machines';
import { BALL, BLACK, CHEVRON } from '../../render/models/forms';
import { BOTH } from '../../render/models/rods';
import type { RenderPass } from '../../render/pass';
import { EVEN_LIGHT, matrixOf, type Prop } from '../../render/props/props';
import type { DrawingView } from '../../render/view';
import { TICK_SECONDS } from '../../sim/game';
import { isHoppedOut, parkedInReach } from '../../systems/swapping/reach';

/** In metres: the offcut's width in a machine, the height of its hop, and how near the camera it is left out. */
const SEATED_WIDTH = 0.45;
const HOP_HEIGHT = 0.9;
const NEAREST = 0.55;
/** The mark floats this many metres over a machine. */
const MARK_HEIGHT = 0.4;

/** One metre across. */
const OFFCUT: Prop = {
  key: 'hopping offcut',
  parts: (): Part[] => [
    cuboid([0, 0, 0], [1, 1, 1], { material: 'timber', round: 0.12 }),
    ...BOTH.flatMap((side) => [
      part(BALL, [side * 0.2, 0.1, 0.5], [0.32, 0.4, 0.14], { material: 'marking', color: '#ffffff' }),
      part(BALL, [side * 0.2, 0.1, 0.56], [0.16, 0.2, 0.08], BLACK),
    ]),
  ],
};

const DOWNWARD = fromAngles(0, 0, 180);
const MARK: Prop = {
  key: 'swap mark',
  slight: true,
  parts: () => [
    part(CHEVRON, [0, 0, 0.03], [0.42, 0.32, 0.05], { material: 'marking', color: PALETTE.wayOn }, DOWNWARD),
    part(CHEVRON, [0, -0.005, 0], [0.52, 0.44, 0.05], BLACK, DOWNWARD),
  ],
};

function topOf({ world, poses }: Frame, id: number): Vector {
  return addScaled(poses.position(id), UP, halfBounds(world.solids.outline(id)).y);
}

/** It turns one somersault on its way. */
function drawHop(frame: Frame, id: number, pass: RenderPass): void {
  const { world, poses, viewpoint, calm } = frame;
  const { hop, size } = world.columns;
  const share = Math.min(1, (hop.ticks[id] + poses.alpha) / HOP_TICKS);
  const isAlone = isHoppedOut(id, world.columns);
  const from = getVector(hop.from, id);
  const to = isAlone ? poses.position(id) : addScaled(topOf(frame, id), UP, -SEATED_WIDTH / 2);
  const at = addScaled(mix(from, to, share), UP, 4 * HOP_HEIGHT * share * (1 - share));
  const width = lerp(hop.width[id] || SEATED_WIDTH, isAlone ? size.x[id] : SEATED_WIDTH, share);
  if (distance(at, viewpoint.position) < NEAREST + width / 2) return;
  const turned = fromAngles(yawOf(subtract(to, from)), calm ? 0 : -360 * smoothstep(0, 1, share));
  const [matrix, lighting] = [matrixOf(at, turned, vector(width, width, width)), pass.lightAt(at, width)];
  if (world.isLive(id)) pass.props.draw(OFFCUT, matrix, lighting);
  else machineDrawer(frame, pass, id)(OFFCUT, matrix, lighting);
}

function drawMark(frame: Frame, pass: RenderPass): void {
  const { world, poses, viewpoint, calm } = frame;
  const player = world.localPlayer;
  if (player === undefined || frame.isOffscreen || world.outcome !== 'playing' || world.has(player, 'hop')) return;
  const machine = parkedInReach(player, world.columns, world);
  if (machine === undefined) return;
  const bob = calm ? 0 : 0.06 * Math.sin((world.tick + poses.alpha) * TICK_SECONDS * 5);
  const at = addScaled(topOf(frame, machine), UP, MARK_HEIGHT + bob);
  // It never looks larger than it does from 4 m.
  const size = Math.min(1, distance(at, viewpoint.position) / 4);
  const facing = fromAngles(viewpoint.yaw + 180, -viewpoint.pitch);
  pass.props.draw(MARK, matrixOf(at, facing, vector(size, size, size)), EVEN_LIGHT);
}

export const drawing: DrawingView = {
  layers: [
    {
      with: ['player'],
      make: () => ({
        draw(frame, pass) {
          for (const id of frame.world.having('hop')) drawHop(frame, id, pass);
          drawMark(frame, pass);
        },
      }),
    },
  ],
  hides: (world, id) => world.has(id, 'hop') && isHoppedOut(id, world.columns),
  particles: { swapped: ({ from }, pool) => pool.emit(RECIPES.dust, fromTriple(from), 6) },
};

import { axesOf } from '../../camera/viewpoint';
import { fromAngles, IDENTITY } from '../../math/quaternion';
import { clamp } from '../../math/scalar';
import { halfBounds } from '../../math/solid';
import { addScaled, distance, UP, vector, ZERO } from '../../math/vector';
import { echoColors } from '../../render/echo-colors';
import type { Frame } from '../../render/frame';
import { part } from '../../render/geometry/part';
import { BLACK, CYLINDER, FACING } from '../../render/models/forms';
import type { RenderPass } from '../../render/pass';
import { EVEN_LIGHT, matrixOf, type Prop } from '../../render/props/props';
import type { DrawingView } from '../../render/view';

/** A badge's width: this share of its distance, so that it can be read from afar, within these metres. */
const BADGE = { share: 0.055, least: 0.12, most: 1.6 };
/** Nearer the camera than this many metres, it is left out. */
const NEAREST = 1.2;

/** One metre across, facing +Z. */
function badgeOf(echo: number): Prop {
  const { color, ink } = echoColors(echo);
  return {
    key: `echo badge ${echo}`,
    slight: true,
    fine: true,
    parts: () => [
      part(CYLINDER, [0, 0, -0.02], [1, 0.04, 1], BLACK, FACING),
      part(CYLINDER, [0, 0, 0], [0.86, 0.06, 0.86], { material: 'marking', color }, FACING),
      part({ kind: 'label', text: String(echo) }, [0, 0, 0], [0.8, 0.8, 0.1], { material: 'marking', color: ink }),
    ],
  };
}

function drawBadges({ world, poses, viewpoint }: Frame, pass: RenderPass): void {
  const { echo, inside } = world.columns.player;
  for (const id of world.having('player')) {
    if (echo[id] === 0) continue;
    const top = addScaled(poses.position(id), UP, halfBounds(world.solids.outline(id)).y);
    const away = distance(top, viewpoint.position);
    const width = clamp(away * BADGE.share, BADGE.least, BADGE.most);
    if (away < NEAREST || !pass.sees(top, 2 * width)) continue;
    // Those of echoes that stand in one place line up side by side.
    const others = inside[id].flatMap((serial) => world.survivor(serial) ?? []).filter((other) => echo[other] > 0);
    const place = others.filter((other) => echo[other] < echo[id]).length - others.length / 2;
    const at = addScaled(addScaled(top, UP, 0.15 + 0.7 * width), axesOf(viewpoint)[0], 1.05 * place * width);
    const facing = fromAngles(viewpoint.yaw + 180, -viewpoint.pitch);
    pass.props.draw(badgeOf(echo[id]), matrixOf(at, facing, vector(width, width, width)), EVEN_LIGHT);
  }
}

/** Typesets the numbers, and compiles the shaders of a machine that is in the camera's way, which a first-person level lacks. */
function warmUp({ world }: Frame, pass: RenderPass): void {
  if (world.echoes.most === 0 && world.having('player').every((id) => world.isLive(id))) return;
  const speck = matrixOf(ZERO, IDENTITY, vector(1e-4, 1e-4, 1e-4));
  pass.props.draw({ key: 'warm-up half', faded: 'half', parts: () => pass.appearances.samples() }, speck, EVEN_LIGHT);
  for (let echo = 1; echo <= world.echoes.most; echo++) pass.props.draw(badgeOf(echo), speck, EVEN_LIGHT);
}

function draw(frame: Frame, pass: RenderPass, isWarmUp: boolean): void {
  if (isWarmUp) warmUp(frame, pass);
  drawBadges(frame, pass);
}

export const drawing: DrawingView = { layers: [{ with: ['player'], make: () => ({ draw }) }] };

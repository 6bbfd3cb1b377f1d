import { getQuaternion, getVector } from '../../ecs/field';
import { fromAngles, multiply } from '../../math/quaternion';
import { smoothstep } from '../../math/scalar';
import { addScaled, distance, length, UP, vector } from '../../math/vector';
import { sinceTickOf, type Frame } from '../../render/frame';
import type { Layer } from '../../render/layer';
import type { RenderPass } from '../../render/pass';
import { matrixOf } from '../../render/props/props';
import { TICK_SECONDS } from '../../sim/game';
import { SHY_MODELS, SHY_SIZE } from './shy-model';

/** By mood: hops a second, their height as a share of its own, and the degrees that it rocks by. */
const GAITS = {
  calm: [2.5, 0.03, 3],
  wary: [5, 0.12, 5],
  bolting: [5, 0.35, 8],
  cornered: [18, 0, 5],
} as const;
/** One that looks smaller than this is lit as its surroundings are, which is cheaper. */
const LIT_PROMINENCE = 0.02;

/** Draws every shy stray that has no `renderable`. */
export class ShyLayer implements Layer {
  draw(frame: Frame, pass: RenderPass): void {
    const { world, viewpoint } = frame;
    const { columns } = world;
    const sinceTick = sinceTickOf(frame);
    for (const id of world.entities.select(['shy'], ['renderable'])()) {
      const size = getVector(columns.size, id);
      const centre = addScaled(getVector(columns.position, id), getVector(columns.velocity, id), sinceTick);
      const prominence = pass.prominence(centre, length(size));
      if (prominence === 0) continue;
      const [isCaught, mood] = [columns.stray.caught[id] === 1, columns.shy.mood[id]];
      const [rate, height, rock] = isCaught || frame.calm ? [0, 0, 0] : GAITS[mood];
      const swing = Math.sin(Math.PI * rate * (world.tick * TICK_SECONDS + sinceTick) + world.serialOf(id));
      // The player flies right through a catch, so it shrinks away from the camera.
      const share = isCaught ? smoothstep(0.3, 0.8, distance(centre, viewpoint.position) / length(size)) : 1;
      const matrix = matrixOf(
        addScaled(centre, UP, size.y * (height * Math.abs(swing) + (share - 1) / 2)),
        multiply(getQuaternion(columns.rotation, id), fromAngles(0, 0, rock * swing)),
        vector((share * size.x) / SHY_SIZE[0], (share * size.y) / SHY_SIZE[1], (share * size.z) / SHY_SIZE[2]),
      );
      const isNear = prominence > LIT_PROMINENCE;
      const lighting = isNear ? pass.lightAt(centre, size.y) : pass.lightAround(centre);
      pass.props.draw(SHY_MODELS[isCaught ? 'caught' : mood === 'calm' ? 'calm' : 'alert'], matrix, lighting);
      if (!isCaught && (mood === 'bolting' || mood === 'cornered')) pass.props.draw(SHY_MODELS.alarm, matrix, lighting);
      if (isNear && pass.bakesSun && share > 0) pass.blobs.addUnder(id, columns, sinceTick, share);
    }
  }
}

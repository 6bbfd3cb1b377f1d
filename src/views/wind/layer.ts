import { holds } from '../../ecs/condition';
import { getVector } from '../../ecs/field';
import { rotate, unrotate } from '../../math/quaternion';
import { clamp, smoothstep } from '../../math/scalar';
import { add, addScaled, cross, distance, length, mix, normalize, subtract, type Vector } from '../../math/vector';
import { linear } from '../../render/colors';
import { sinceTickOf, type Frame } from '../../render/frame';
import type { Layer } from '../../render/layer';
import type { RenderPass } from '../../render/pass';
import type { World } from '../../world/world';
import { streaksIn, type Streak } from './streaks';

/** A streak's two halves: one shows against whatever the other is lost in. */
const HALVES = [
  { side: 1, color: linear('#ffffff', 1.15) },
  { side: -1, color: linear('#3f8796') },
];
/** Wind that is further away than this, in metres, is left out. */
const FARTHEST = 90;
/** For all the winds in one pass, nearest first. */
const MOST_DRAWN = 450;

/** Fills the box of each running wind with arrows that drift along its force. With reduced motion they stand still. */
export class WindLayer implements Layer {
  private seconds = 0;

  tick(_world: World, dt: number): void {
    this.seconds += dt;
  }

  rewind(_world: World, seconds: number): void {
    this.seconds -= seconds;
  }

  draw(frame: Frame, pass: RenderPass): void {
    const { world, poses, calm } = frame;
    const { wind } = world.columns;
    const eye = frame.viewpoint.position;
    const gapTo = (id: number): number =>
      distance(poses.position(id), eye) - length(getVector(world.columns.size, id)) / 2;
    const winds = world.having('wind').filter((id) => holds(wind.when[id], world.flags) && gapTo(id) < FARTHEST);
    let left = MOST_DRAWN;
    for (const id of winds.sort((a, b) => gapTo(a) - gapTo(b))) {
      const [position, rotation] = [poses.position(id), poses.rotation(id)];
      const [size, force] = [getVector(world.columns.size, id), getVector(wind.force, id)];
      if (left <= 0 || length(force) === 0 || !pass.sees(position, length(size) / 2)) continue;
      const speed = clamp(0.3 * Math.sqrt(length(force)), 1, 8);
      const moved = calm ? 0 : speed * (this.seconds + sinceTickOf(frame));
      const inWorld = (point: Vector): Vector => add(position, rotate(rotation, point));
      const streaks = streaksIn(
        size,
        unrotate(rotation, normalize(force)),
        moved,
        unrotate(rotation, subtract(eye, position)),
      );
      for (const each of streaks)
        drawStreak(pass, eye, { ...each, tail: inWorld(each.tail), head: inWorld(each.head) });
      left -= streaks.length;
    }
  }
}

function drawStreak({ transparent }: RenderPass, eye: Vector, { tail, head, strength, width }: Streak): void {
  const gap = distance(head, eye);
  // One that drifts up to the camera thins out.
  const shown = 0.9 * strength * smoothstep(0.8, 2.5, gap);
  if (!(shown > 0)) return;
  const across = normalize(cross(subtract(head, tail), subtract(head, eye)));
  // Never much under a pixel of a small picture.
  const half = Math.max(width, gap * 0.002);
  const neck = mix(head, tail, Math.min(0.4, (5 * half) / distance(head, tail)));
  for (const { side, color } of HALVES) {
    transparent.add(
      [tail, neck, addScaled(neck, across, side * half * 0.7), tail],
      [0.2 * shown, shown, shown, 0.2 * shown],
      color,
      1,
    );
    const barb = addScaled(mix(head, neck, 1.25), across, side * half * 2.4);
    transparent.add([neck, head, barb, neck], [shown, shown, shown, shown], color, 1);
  }
}

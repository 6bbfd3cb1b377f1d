import { holds } from '../../ecs/condition';
import { getVector } from '../../ecs/field';
import { between, rotate } from '../../math/quaternion';
import { clamp, smoothstep } from '../../math/scalar';
import {
  add,
  addScaled,
  distance,
  fromTriple,
  length,
  normalize,
  scale,
  UP,
  vector,
  type Vector,
} from '../../math/vector';
import { GRAVITY } from '../../physics/gravity';
import { hasShape } from '../../render/appearances';
import { sinceTickOf, type Frame } from '../../render/frame';
import type { Layer } from '../../render/layer';
import { padOf, SINK } from '../../render/models/pads';
import type { RenderPass } from '../../render/pass';
import { matrixOf, type Lighting, type Prop } from '../../render/props/props';
import { stockEvents } from '../../world/events';
import type { World } from '../../world/world';
import { ARROWS, BELLOWS, launcherTop } from './models';

/** In seconds: until a kick is at its height, and until it is over. */
const KICK = { rise: 0.05, end: 0.45 };
const ARROW_COUNT = 3;
/** Seconds for an arrow to take the place of the next. */
const ARROW_PERIOD = 0.7;
/** The arrows cover the start of the flight: this many seconds of it, or this many metres if that is less. */
const SHOWN = { seconds: 0.45, metres: 3.6 };
const ONES = vector(1, 1, 1);

/** Draws each launcher's top, which kicks, and arrows along the start of the flight that it gives. */
export class LauncherLayer implements Layer {
  private seconds = 0;
  /** When each last threw something, by serial number. */
  private readonly kicks = new Map<number, number>();

  tick(world: World, dt: number): void {
    this.seconds += dt;
    for (const [serial, at] of this.kicks) if (this.seconds - at > KICK.end + dt) this.kicks.delete(serial);
    for (const event of stockEvents(world.events)) {
      if (event.type !== 'launched') continue;
      // Several may share the name that the event has.
      const gap = (id: number): number => distance(getVector(world.columns.position, id), fromTriple(event.point));
      const id = world
        .having('launcher')
        .reduce<number | undefined>((a, b) => (a !== undefined && gap(a) <= gap(b) ? a : b), undefined);
      if (id !== undefined) this.kicks.set(world.serialOf(id), this.seconds - dt);
    }
  }

  rewind(_world: World, seconds: number): void {
    this.seconds = Math.max(0, this.seconds - seconds);
    for (const [serial, at] of this.kicks) if (at >= this.seconds) this.kicks.delete(serial);
  }

  forget(): void {
    this.kicks.clear();
  }

  draw(frame: Frame, pass: RenderPass): void {
    const { world, poses } = frame;
    const { launcher, renderable } = world.columns;
    const now = this.seconds + sinceTickOf(frame);
    for (const id of world.having('launcher')) {
      if (!hasShape(world, id, 'launcher')) continue;
      const [position, rotation, size] = [poses.position(id), poses.rotation(id), getVector(world.columns.size, id)];
      if (!pass.sees(position, length(size) / 2 + SHOWN.metres)) continue;
      const lighting = pass.lightAt(position, 1);
      const raised = (by: number): Vector => add(position, rotate(rotation, vector(0, by, 0)));
      const [{ top }, across] = [padOf(size), Math.min(size.x, size.z)];
      const age = now - (this.kicks.get(world.serialOf(id)) ?? -Infinity);
      const lift = Math.min(0.5, across / 4) * smoothstep(0, KICK.rise, age) * smoothstep(KICK.end, KICK.rise, age);
      const [isOn, color] = [holds(launcher.when[id], world.flags), renderable.color[id]];
      const key = ['launcher', size.x, size.y, size.z, isOn, color].join();
      pass.props.draw({ key, parts: () => launcherTop(size, isOn, color) }, matrixOf(raised(lift), rotation), lighting);
      if (lift > SINK) {
        const matrix = matrixOf(raised(top - SINK + lift / 2), rotation, vector(across / 2, lift, across / 2));
        pass.props.draw(BELLOWS, matrix, lighting);
      }
      const arrows = {
        from: raised(top),
        velocity: getVector(launcher.velocity, id),
        size: clamp(across * 0.3, 0.3, 1),
      };
      drawArrows(pass, arrows, isOn ? (frame.calm ? 0.5 : (now / ARROW_PERIOD + 1) % 1) : undefined, lighting);
    }
  }
}

/** With no `phase` the launcher is off, and has one grey arrow that stays by it. */
function drawArrows(
  pass: RenderPass,
  { from, velocity, size }: { from: Vector; velocity: Vector; size: number },
  phase: number | undefined,
  lighting: Lighting,
): void {
  const speed = length(velocity);
  if (speed === 0) return;
  // Clear of the pad, even for a throw along it.
  const start = addScaled(from, UP, size * 0.4);
  const draw = (prop: Prop, seconds: number, share: number): void => {
    const centre = addScaled(addScaled(start, velocity, seconds), UP, (-GRAVITY * seconds ** 2) / 2);
    const way = normalize(addScaled(velocity, UP, -GRAVITY * seconds));
    if (share > 0) pass.props.draw(prop, matrixOf(centre, between(UP, way), scale(ONES, size * share)), lighting);
  };
  if (phase === undefined) {
    draw(ARROWS.off, 0, 0.7);
    return;
  }
  // A gentle throw is shown only while it still goes the way that it set off.
  const seconds = Math.min(SHOWN.seconds, SHOWN.metres / speed, (0.6 * speed) / GRAVITY);
  for (let i = 0; i < ARROW_COUNT; i++) {
    const along = (i + phase) / ARROW_COUNT;
    draw(ARROWS.on, along * seconds, smoothstep(0, 0.15, along) * smoothstep(1, 0.8, along));
  }
}

import type { Mesh } from '@babylonjs/core/Meshes/mesh';
import type { ComponentName } from '../../ecs/registry';
import { getVector } from '../../ecs/field';
import { lerp } from '../../math/scalar';
import { distance, length } from '../../math/vector';
import type { World } from '../../world/world';
import type { Frame } from '../frame';
import type { Culled, Layer } from '../layer';
import { isSeeThrough } from '../materials/see-through';
import type { Preset } from '../presets';
import type { Easel } from '../props/easel';
import { mixed } from './attention';
import { isActor } from './actors';
import { drawStandIn } from './stand-in';
import { SHADOW_REACH, type Put } from './stagecraft';

/** How one kind of character moves, as a few numbers that are stepped every tick and drawn between two ticks. */
export interface Role<Key extends string> {
  component: ComponentName;
  start(world: World, id: number): Record<Key, number>;
  step(before: Record<Key, number>, world: World, id: number, time: number, dt: number): Record<Key, number>;
  /** Metres past its box that it may draw in. */
  reach(world: World, id: number): number;
  /** Whether it stands much as its still model does. */
  rests(world: World, id: number): boolean;
  /** Its body, if it has the shape for this role. */
  draw(frame: Frame, id: number, state: Record<Key, number>, time: number, put: Put): void;
  /** The signs round it, whatever its shape. */
  mark(frame: Frame, id: number, time: number, put: Put): void;
}

/** Characters get a little more of the ambient light than the things round them. */
const STARRING = 1.25;
/** Within this many metres they keep their curves on every preset. */
const CLOSE_UP = 7;
/** Limbs, and the bubble overhead, may be this many metres outside the ball round a character's box. */
const LIMBS = 0.6;
/** Seconds by which each is out of step with the last, so that they do not blink together. */
const STAGGER = 1.37;

/** Plays a role with every entity that has its component. They are made of props, which cast their own shadows. */
export class Troupe<Key extends string> implements Layer {
  private states = new Map<number, readonly [before: Record<Key, number>, now: Record<Key, number>]>();
  private clock = [0, 0];

  constructor(
    private readonly role: Role<Key>,
    private readonly preset: Preset,
  ) {}

  tick(world: World, dt: number): void {
    const { role, states } = this;
    this.clock = [this.clock[1], this.clock[1] + dt];
    this.states = new Map();
    for (const [place, id] of world.having(role.component).entries()) {
      const before = states.get(world.serialOf(id))?.[1] ?? role.start(world, id);
      this.states.set(world.serialOf(id), [before, role.step(before, world, id, this.clock[1] + place * STAGGER, dt)]);
    }
  }

  forget(): void {
    this.states.clear();
  }

  draw(frame: Frame, easel: Easel): Culled & { casters: readonly Mesh[] } {
    const { role } = this;
    const { world, poses } = frame;
    const counts = { drawn: 0, culled: 0 };
    for (const [place, id] of world.having(role.component).entries()) {
      const [centre, size] = [poses.position(id), getVector(world.columns.size, id)];
      const isSeen =
        id !== frame.eyesOf &&
        easel.sees(centre, length(size) / 2 + Math.max(easel.bakesSun ? LIMBS : SHADOW_REACH, role.reach(world, id)));
      if (isActor(world, id)) counts[isSeen ? 'drawn' : 'culled']++;
      if (!isSeen) continue;
      const lighting = easel.lightAt(centre, size.y / 2);
      lighting.open *= STARRING;
      const away = distance(centre, frame.viewpoint.position);
      const fine = away < CLOSE_UP;
      const seeThrough = isSeeThrough(world, id);
      const put: Put = (prop, matrix) =>
        easel.props.draw({ ...prop, key: `${prop.key} ${String(fine)}`, fine, seeThrough }, matrix, lighting);
      const time = lerp(this.clock[0], this.clock[1], poses.alpha) + place * STAGGER;
      const pair = this.states.get(world.serialOf(id));
      if (isActor(world, id) && away > this.preset.lifelike && role.rests(world, id)) drawStandIn(frame, id, put);
      else if (isActor(world, id))
        role.draw(frame, id, pair ? mixed(...pair, poses.alpha) : role.start(world, id), time, put);
      role.mark(frame, id, time, put);
    }
    return { ...counts, casters: [] };
  }
}

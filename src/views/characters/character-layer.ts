import type { Mesh } from '@babylonjs/core/Meshes/mesh';
import type { ComponentName } from '../../ecs/registry';
import { getVector } from '../../ecs/field';
import { lerp } from '../../math/scalar';
import { distance, length } from '../../math/vector';
import type { World } from '../../world/world';
import type { Frame } from '../../render/frame';
import type { Culled, Layer } from '../../render/layer';
import { isSeeThrough } from '../../render/materials/see-through';
import type { Preset } from '../../render/presets';
import type { RenderPass } from '../../render/pass';
import { mixed } from '../dialogue/attention';
import { isActor } from '../dialogue/puppets';
import { drawImpostor } from './impostor';
import { SHADOW_REACH, type DrawProp } from './posing';

/** How one kind of character moves, as a few numbers that are stepped every tick and drawn between two ticks. */
export interface CharacterAnimation<Key extends string> {
  component: ComponentName;
  start(world: World, id: number): Record<Key, number>;
  step(before: Record<Key, number>, world: World, id: number, time: number, dt: number): Record<Key, number>;
  /** Metres past its box that it may draw in. */
  reach(world: World, id: number): number;
  /** Whether it stands much as its still model does. */
  rests(world: World, id: number): boolean;
  /** Its body, if it has the shape for this animation. */
  draw(frame: Frame, id: number, state: Record<Key, number>, time: number, put: DrawProp): void;
  /** The signs round it, whatever its shape. */
  mark(frame: Frame, id: number, time: number, put: DrawProp): void;
}

/** Characters get a little more of the ambient light than the things round them. */
const AMBIENT_BOOST = 1.25;
/** Within this many metres they keep their curves on every preset. */
const CLOSE_UP = 7;
/** Limbs, and the bubble overhead, may be this many metres outside the ball round a character's box. */
const LIMBS = 0.6;
/** Seconds by which each is out of step with the last, so that they do not blink together. */
const STAGGER = 1.37;

/** Plays a animation with every entity that has its component. They are made of props, which cast their own shadows. */
export class CharacterLayer<Key extends string> implements Layer {
  private states = new Map<number, readonly [before: Record<Key, number>, now: Record<Key, number>]>();
  private clock = [0, 0];

  constructor(
    private readonly animation: CharacterAnimation<Key>,
    private readonly preset: Preset,
  ) {}

  tick(world: World, dt: number): void {
    const { animation, states } = this;
    this.clock = [this.clock[1], this.clock[1] + dt];
    this.states = new Map();
    for (const [place, id] of world.having(animation.component).entries()) {
      const before = states.get(world.serialOf(id))?.[1] ?? animation.start(world, id);
      this.states.set(world.serialOf(id), [before, animation.step(before, world, id, this.clock[1] + place * STAGGER, dt)]);
    }
  }

  forget(): void {
    this.states.clear();
  }

  draw(frame: Frame, pass: RenderPass): Culled & { casters: readonly Mesh[] } {
    const { animation } = this;
    const { world, poses } = frame;
    const counts = { drawn: 0, culled: 0 };
    for (const [place, id] of world.having(animation.component).entries()) {
      const [centre, size] = [poses.position(id), getVector(world.columns.size, id)];
      const isSeen =
        id !== frame.eyesOf &&
        pass.sees(centre, length(size) / 2 + Math.max(pass.bakesSun ? LIMBS : SHADOW_REACH, animation.reach(world, id)));
      if (isActor(world, id)) counts[isSeen ? 'drawn' : 'culled']++;
      if (!isSeen) continue;
      const lighting = pass.lightAt(centre, size.y / 2);
      lighting.open *= AMBIENT_BOOST;
      const away = distance(centre, frame.viewpoint.position);
      const fine = away < CLOSE_UP;
      const seeThrough = isSeeThrough(world, id);
      const put: DrawProp = (prop, matrix) =>
        pass.props.draw({ ...prop, key: `${prop.key} ${String(fine)}`, fine, seeThrough }, matrix, lighting);
      const time = lerp(this.clock[0], this.clock[1], poses.alpha) + place * STAGGER;
      const pair = this.states.get(world.serialOf(id));
      if (isActor(world, id) && away > this.preset.lifelike && animation.rests(world, id)) drawImpostor(frame, id, put);
      else if (isActor(world, id))
        animation.draw(frame, id, pair ? mixed(...pair, poses.alpha) : animation.start(world, id), time, put);
      animation.mark(frame, id, time, put);
    }
    return { ...counts, casters: [] };
  }
}

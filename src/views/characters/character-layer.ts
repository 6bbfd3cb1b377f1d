import { getVector } from '../../ecs/field';
import type { ComponentName } from '../../ecs/registry';
import type { Quality } from '../../formats/settings';
import { lerp } from '../../math/scalar';
import { distance, length } from '../../math/vector';
import type { Frame } from '../../render/frame';
import type { Culled, Layer } from '../../render/layer';
import type { RenderPass } from '../../render/pass';
import { PerEntity } from '../../render/per-entity';
import type { Preset } from '../../render/presets';
import type { World } from '../../world/world';
import { drawImpostor } from './impostor';
import { mixed, SHADOW_REACH, type DrawProp } from './posing';

/** How one kind of character moves, as a few numbers that are stepped every tick and drawn between two ticks. */
interface CharacterAnimation<Key extends string> {
  component: ComponentName;
  /** Whether an entity with that component has a shape that this animates. */
  animates(world: World, id: number): boolean;
  start(world: World, id: number): Record<Key, number>;
  step(before: Record<Key, number>, world: World, id: number, time: number, dt: number): Record<Key, number>;
  /** Metres past its box that it may draw in. */
  reach(world: World, id: number): number;
  /** Whether it stands much as its still model does. */
  rests(world: World, id: number): boolean;
  /** Its body, if `animates` says so. */
  draw(frame: Frame, id: number, state: Record<Key, number>, time: number, put: DrawProp): void;
  /** The signs round it, whatever its shape. */
  mark(frame: Frame, id: number, time: number, put: DrawProp): void;
}

/** Characters move within this many metres. Further off, each is one rough, still model. */
const ANIMATED_WITHIN: Record<Quality, number> = {
  high: Infinity,
  medium: 40,
  basic: 14,
};
/** Characters get a little more of the ambient light than the things round them. */
const AMBIENT_BOOST = 1.25;
/** Within this many metres they keep their curves on every preset. */
const CLOSE_UP = 7;
/** Limbs, and the bubble overhead, may be this many metres outside the ball round a character's box. */
const LIMBS = 0.6;
/** Seconds by which each is out of step with the last, so that they do not blink together. */
const STAGGER = 1.37;
const LONGEST_STEP = 0.1;

/** Animates every entity that has its component. They are made of props, which cast their own shadows. */
export class CharacterLayer<Key extends string> implements Layer {
  /** At the last two ticks. */
  private readonly states = new PerEntity((world, id) => {
    const now = this.animation.start(world, id);
    return { before: now, now };
  });
  private clock = [0, 0];

  constructor(
    private readonly animation: CharacterAnimation<Key>,
    private readonly preset: Preset,
  ) {}

  claims(world: World, id: number): boolean {
    return world.has(id, this.animation.component) && this.animation.animates(world, id);
  }

  tick(world: World, dt: number): void {
    const { animation } = this;
    const time = this.clock[1] + dt;
    this.clock = [this.clock[1], time];
    let place = 0;
    this.states.update(world, world.having(animation.component), (state, id) => {
      state.before = state.now;
      state.now = animation.step(state.before, world, id, time + place++ * STAGGER, dt);
    });
  }

  /** Each goes on easing toward the pose that it finds, while its idle motion runs backward. */
  rewind(world: World, seconds: number): void {
    const [, now] = this.clock;
    this.tick(world, Math.min(seconds, LONGEST_STEP));
    this.clock = [now, Math.max(0, now - seconds)];
  }

  forget(): void {
    this.states.clear();
  }

  draw(frame: Frame, pass: RenderPass): Culled {
    const { animation } = this;
    const { world, poses } = frame;
    const counts = { drawn: 0, culled: 0 };
    for (const [place, id] of world.having(animation.component).entries()) {
      const [centre, size] = [poses.position(id), getVector(world.columns.size, id)];
      const isSeen =
        id !== frame.eyesOf &&
        pass.sees(
          centre,
          length(size) / 2 + Math.max(pass.bakesSun ? LIMBS : SHADOW_REACH, animation.reach(world, id)),
        );
      const isAnimated = animation.animates(world, id) && !pass.appearances.isHidden(world, id);
      if (isAnimated) counts[isSeen ? 'drawn' : 'culled']++;
      if (!isSeen) continue;
      const lighting = pass.lightAt(centre, size.y / 2);
      lighting.open *= AMBIENT_BOOST;
      const away = distance(centre, frame.viewpoint.position);
      const fine = away < CLOSE_UP;
      const seeThrough = pass.appearances.isSeeThrough(world, id);
      const put: DrawProp = (prop, matrix) =>
        pass.props.draw({ ...prop, key: `${prop.key} ${String(fine)}`, fine, seeThrough }, matrix, lighting);
      const time = lerp(this.clock[0], this.clock[1], poses.alpha) + place * STAGGER;
      const { before, now } = this.states.of(world, id);
      if (isAnimated && away > ANIMATED_WITHIN[this.preset.quality] && animation.rests(world, id))
        drawImpostor(frame, id, pass.appearances.propOf(world, id), put);
      else if (isAnimated) animation.draw(frame, id, mixed(before, now, poses.alpha), time, put);
      animation.mark(frame, id, time, put);
    }
    return counts;
  }
}

import type { Mesh } from '@babylonjs/core/Meshes/mesh';
import { getVector } from '../../ecs/field';
import { fromAngles, rotate } from '../../math/quaternion';
import { addScaled, distance, scale, subtract, UP, vector } from '../../math/vector';
import { hasShape, isEmpty, isShaped } from '../../render/appearances';
import { download } from '../../render/download';
import type { Frame } from '../../render/frame';
import type { Culled, Layer, LayerContext } from '../../render/layer';
import { lightingOf, placedAs } from '../../render/machines';
import type { RenderPass } from '../../render/pass';
import { PerEntity } from '../../render/per-entity';
import { opacityOf } from '../../render/player-opacity';
import { matrixOf } from '../../render/props/props';
import { holdOf, loadOf } from '../../systems/walker/handling';
import type { World } from '../../world/world';
import { blinkAt } from '../characters/eyes';
import { WalkerAnimator, type EventTimes, type WalkerMotion } from './animator';
import type { Clips } from './clips';
import { Figures } from './figure';
import { readWalker } from './glb-reader';
import { placeOf, postureOf, standingAt, type Load } from './posture';
import { HEIGHT } from './rig';
import { drawAids } from './throw-aids';
import plainUrl from '../../../assets/models/walker-plain.glb';
import fullUrl from '../../../assets/models/walker.glb';

/** It is still drawn this many metres out of view, for its shadow. */
const SHADOW_REACH = 3;
/** The player gets a little more of the ambient light than the things round it. */
const AMBIENT_BOOST = 1.3;
/** A load does not fade with the walker, so within these metres of the camera it is left out. */
const NEAREST_LOAD = 1.2;

function isSkinned(world: World, id: number): boolean {
  return world.has(id, 'walker') && (hasShape(world, id, 'walker') || hasShape(world, id, 'empty-walker'));
}

interface Body {
  figures: Figures;
  clips: Clips;
}

/** Draws the walkers, and the marks that help the player's pick up and throw. */
class WalkerLayer implements Layer {
  casters: Mesh[] = [];
  private readonly animators = new PerEntity((world, id) => new WalkerAnimator(world, id));

  /** With no `body`, it draws only the marks. */
  constructor(private readonly body?: Body) {}

  isStale(world: World): boolean {
    return !this.body && world.having('walker').some((id) => isSkinned(world, id));
  }

  claims(world: World, id: number): boolean {
    if (!world.has(id, 'carried')) return isSkinned(world, id);
    // A load goes with the hands, which are not always where its box is.
    return world.having('walker').some((walker) => isSkinned(world, walker) && loadOf(world, walker) === id);
  }

  tick(world: World, dt: number): void {
    this.animators.update(world, world.having('walker'), (animator, id) => animator.tick(world, id, dt));
  }

  rewind(world: World, seconds: number): void {
    this.animators.update(world, world.having('walker'), (animator, id) => animator.rewind(world, id, seconds));
  }

  forget(): void {
    this.animators.clear();
  }

  draw(frame: Frame, pass: RenderPass, isWarmUp: boolean): Culled {
    const { world, poses } = frame;
    const { body } = this;
    const counts = { drawn: 0, culled: 0 };
    body?.figures.begin();
    this.casters = [];
    for (const id of world.having('walker')) {
      const animator = this.animators.of(world, id);
      const motion = animator.at(poses.alpha);
      if (id === world.localPlayer && world.has(id, 'hands') && !frame.isOffscreen)
        drawAids(frame, id, motion.time, pass);
      if (!body || !isSkinned(world, id) || pass.appearances.isHidden(world, id)) continue;

      const reach = world.columns.size.y[id] + (frame.isOffscreen || pass.bakesSun ? 0 : SHADOW_REACH);
      const isShown = isWarmUp || (id !== frame.eyesOf && pass.sees(poses.position(id), reach));
      counts[isShown ? 'drawn' : 'culled']++;
      if (isShown) this.show(body, frame, id, motion, animator.moments, pass);
    }
    return counts;
  }

  private show(
    { figures, clips }: Body,
    frame: Frame,
    id: number,
    motion: WalkerMotion,
    moments: EventTimes,
    pass: RenderPass,
  ): void {
    const { world, poses } = frame;
    const { position, size } = world.columns;
    const [centre, height] = [poses.position(id), size.y[id]];
    const times = height / HEIGHT;
    const [soles, turned] = [standingAt(centre, height, times, motion), fromAngles(motion.yaw)];
    const held = loadOf(world, id);
    const loadFor = (thing: number): Load => {
      const own = addScaled(subtract(holdOf(id, thing, 0, world.columns), getVector(position, id)), UP, height / 2);
      return { centre: scale(own, 1 / times), size: scale(getVector(size, thing), 1 / times) };
    };
    const pose = postureOf(clips, motion, moments, held === undefined ? undefined : loadFor(held));
    const lighting = pass.lightAt(centre, height / 2);
    lighting.open *= AMBIENT_BOOST;
    const eyes = world.outcome === 'lost' && world.isLive(id) ? 0.25 : blinkAt(motion.time);
    const figure = figures.take(world.columns.player.echo[id]);
    figure.seat(world.columns.renderable.shape[id] !== 'empty-walker' && !isEmpty(world, id));
    const matrix = placedAs(frame, id, matrixOf(soles, turned, vector(times, times, times)));
    figure.show(pose, eyes, matrix, lightingOf(world, id, lighting), opacityOf(frame, id));
    this.casters.push(...figure.meshes);
    if (held === undefined || !isShaped(world, held)) return;
    const at = addScaled(soles, rotate(turned, placeOf(loadFor(held), pose, motion)), times);
    if (distance(at, frame.viewpoint.position) < NEAREST_LOAD * times) return;
    const prop = pass.appearances.propOf(world, held);
    pass.props.draw({ ...prop, key: `carried ${prop.key}`, seeThrough: false }, matrixOf(at, turned), lighting);
  }
}

export async function makeWalkerLayer(context: LayerContext): Promise<Layer> {
  const { world } = context;
  const mayShow =
    world.having('walker').some((id) => !world.has(id, 'model')) ||
    world.archetypes().some((names) => names.has('walker') && !names.has('model'));
  if (!mayShow) return new WalkerLayer();
  const url = context.preset.closeUp.lowPoly ? plainUrl : fullUrl;
  const { model, clips } = await readWalker(url, await download(url));
  return new WalkerLayer({ figures: new Figures(model, context), clips });
}

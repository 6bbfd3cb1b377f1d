import { TargetCamera } from '@babylonjs/core/Cameras/targetCamera';
import type { Engine } from '@babylonjs/core/Engines/engine';
import { Vector3 } from '@babylonjs/core/Maths/math.vector';
import type { Mesh } from '@babylonjs/core/Meshes/mesh';
import { Scene } from '@babylonjs/core/scene';
import type { Environment } from '../ecs/registry';
import { during, type Task } from '../math/task';
import type { Vector } from '../math/vector';
import { TICK_SECONDS } from '../sim/game';
import type { World } from '../world/world';
import { aimCamera } from './aim';
import { Dawn } from './dawn';
import { Effects } from './effects/effects';
import { Sky } from './effects/sky';
import type { Frame } from './frame';
import type { StageCache } from './stage-cache';
import type { Culled, Layer, LayerContext } from './layer';
import { makeLayers } from './layers';
import { Lights } from './lights';
import { daylightOf, Shaders } from './materials/glsl';
import { cutoutOf, tubeOf } from './materials/see-through';
import { Surfaces } from './materials/surfaces';
import { Monitors } from '../views/cameras/monitors';
import { screensInView } from '../views/cameras/screens';
import { playSpace } from './play-space';
import { addPostProcessing } from './post';
import { LIVE_SPOTS, type Preset } from './presets';
import { Cast } from './props/entity-layer';
import { RenderPass, type Subject } from './pass';
import { Props } from './props/props';
import { Baker } from './scenery/baker';
import { detailFor, Scenery, sceneryParts } from './scenery/scenery';
import { Sight } from './scenery/sight';
import { OUTDOORS, Zones } from './scenery/zones';
import { spotsInView } from './spots';
import type { StrayModel } from '../views/strays/model';
import { StrayLayer } from '../views/strays/layer';
import { applyPass, type OffscreenPass } from './offscreen';

/** One level in one preset: a Babylon scene, and everything that fills it from the arrays. */
export class Stage {
  readonly scene: Scene;
  private readonly camera: TargetCamera;
  private readonly feedCamera: TargetCamera;
  private readonly shaders: Shaders;
  private readonly surfaces: Surfaces;
  private readonly zones: Zones;
  private readonly baker: Baker;
  private readonly scenery: Scenery;
  private readonly props: Props;
  private readonly cast: Cast;
  private readonly strays: StrayLayer | undefined;
  private readonly lights: Lights;
  private readonly sky: Sky;
  private readonly dawn: Dawn;
  private readonly effects: Effects;
  private readonly monitors: Monitors;
  private readonly context: LayerContext;
  private readonly merging: Task<void>;
  private layers: readonly Layer[] = [];

  constructor(
    engine: Engine,
    private readonly preset: Preset,
    look: Environment,
    world: World,
    strayModel: StrayModel | undefined,
    kept?: StageCache,
  ) {
    const scene = new Scene(engine);
    this.scene = scene;
    scene.useRightHandedSystem = true;
    scene.detachControl();
    scene.clearColor.set(0.02, 0.02, 0.03, 1);
    this.camera = new TargetCamera('view', Vector3.Zero(), scene);
    this.feedCamera = new TargetCamera('feed', Vector3.Zero(), scene);
    if (preset.post) addPostProcessing(this.camera, preset.post);

    const daylight = daylightOf(look);
    const shaders = new Shaders(scene, preset.post !== undefined);
    const slots = Math.min(LIVE_SPOTS, world.having('spotlight').length + world.having('watcher').length);
    const surfaces = new Surfaces(scene, preset, shaders, daylight, slots, kept?.paintings);
    const zones = Zones.of(world);
    this.cast = new Cast(world);
    const parts = sceneryParts(world, this.cast.scenery);
    const baker = new Baker(world, parts, zones, daylight.towardSun);
    [this.shaders, this.surfaces, this.zones, this.baker] = [shaders, surfaces, zones, baker];
    // What lies outside a building's rooms is only ever seen from a distance.
    const coarse = look.scenery.coarse || zones.rooms.length > 0;
    this.scenery = new Scenery({ scene, preset, surfaces, zones, baker, coarse });
    const sun = preset.sunShadow > 0 ? undefined : daylight.towardSun;
    const rooms = zones.rooms.map((room, zone) => [room, baker.ambient(zone)]);
    const recall = kept?.bakes.open(
      world,
      parts,
      JSON.stringify([preset, detailFor(parts, preset), sun, rooms, coarse]),
      sun,
    );
    this.merging = this.scenery.build(parts, recall);
    this.props = new Props(scene, surfaces, preset);
    this.strays = strayModel && new StrayLayer(strayModel, preset, surfaces, shaders, daylight);
    this.lights = new Lights(scene, preset, daylight, playSpace(world, zones), surfaces.spots, slots);
    this.sky = new Sky(shaders, look, daylight, !preset.post);
    this.dawn = new Dawn(look.dawn.amount);
    this.effects = new Effects(scene, shaders, preset, daylight, world);
    this.context = { scene, preset, look, daylight, shaders, surfaces, transparent: this.effects.transparent, world };
    this.monitors = new Monitors(scene, shaders, world, preset);
    scene.setRenderingOrder(0, (a, b) => a.getMesh().alphaIndex - b.getMesh().alphaIndex);
  }

  /** Where fireworks burst during the latest tick. */
  get bursts(): readonly Vector[] {
    return this.effects.bursts;
  }

  /** Fetches what the level needs, and gives the slow part of setting up. Run that to its end before drawing. */
  async load(): Promise<Task<void>> {
    this.layers = await makeLayers(this.context);
    const tasks = [this.merging, ...this.layers.flatMap(({ building }) => (building ? [building] : []))];
    return (function* inTurn(): Task<void> {
      for (const [i, task] of tasks.entries()) yield* during(i / tasks.length, (i + 1) / tasks.length, task);
    })();
  }

  /** Call after every tick, drawn or not. */
  tick(world: World, dt: number): void {
    if (world.events.some(({ type }) => type === 'restart')) this.forget();
    if (world.events.some(({ type }) => type === 'docked')) this.forgetActors();
    this.dawn.tick(world, dt);
    this.cast.tick(world, dt);
    this.strays?.tick(world, dt);
    this.effects.tick(world, dt);
    for (const layer of this.layers) layer.tick?.(world, dt);
  }

  forget(): void {
    this.dawn.forget();
    this.strays?.forget();
    this.effects.forget();
    this.forgetActors();
  }

  private forgetActors(): void {
    this.cast.forget();
    for (const layer of this.layers) layer.forget?.();
  }

  /** Puts all that the level can show in the scene, so that its shaders compile before play. */
  async rehearse(frame: Frame): Promise<void> {
    this.compose(frame, this.easelFor(undefined), true);
    await this.scene.whenReadyAsync(true);
    // The first frame's reflections need shadow maps from a frame before.
    if (this.preset.sunShadow > 0 && frame.world.having('mirror').length > 0) this.render(this.camera, frame);
  }

  /** Films any feed, reflections and portrait, and then draws the picture. */
  draw(frame: Frame): Culled {
    const { debug, brightness } = frame;
    this.scene.imageProcessingConfiguration.exposure = brightness;
    this.shaders.setExposure(brightness);
    this.shaders.setDawn(this.dawn.shareIn(frame.world));
    this.scene.forceWireframe = debug.wireframe;
    this.surfaces.setBackFaceCulling(debug.backFaces);

    const pass = this.easelFor(debug.culling ? new Sight(frame.cullFrom, frame.lens, this.zones) : undefined);
    const render = (take: OffscreenPass): number => this.renderOffscreen(take);
    this.monitors.renderOffscreen(frame, screensInView(frame, pass), render);
    for (const layer of this.layers) layer.renderOffscreen?.(frame, pass, render);
    const counts = this.compose(frame, pass, false);
    this.render(this.camera, frame);
    return counts;
  }

  dispose(): void {
    this.scene.dispose();
  }

  private easelFor(sight: Sight | undefined, subject?: Subject): RenderPass {
    return new RenderPass(this.props, this.zones, this.baker, sight, this.preset.sunShadow === 0, subject);
  }

  /** A take is lit by the lights and shadow maps of the frame before, so it costs just one pass. */
  private renderOffscreen(take: OffscreenPass): number {
    const { aperture, subject } = take;
    const frame = { ...take.frame, isOffscreen: true };
    this.fill(frame, this.easelFor(new Sight(frame.viewpoint, frame.lens, this.zones, aperture), subject), false, take);
    if (subject) {
      this.scenery.hide();
      this.sky.show(false);
      this.lights.update(frame, [], this.shaders.dawn, subject.key);
    }
    applyPass(this.feedCamera, take);
    this.scene.renderTargetsEnabled = false;
    this.render(this.feedCamera, frame);
    this.scene.renderTargetsEnabled = true;
    return this.scene.getActiveMeshes().length;
  }

  private compose(frame: Frame, pass: RenderPass, isWarmUp: boolean): Culled {
    const { casters, ...counts } = this.fill(frame, pass, isWarmUp);
    const spots = spotsInView(frame, pass);
    this.lights.update(frame, spots, this.shaders.dawn);
    this.lights.setCasters(casters, spots.length > 0 || isWarmUp ? casters : []);
    return counts;
  }

  /** Has the scene hold just what one view sees. */
  private fill(frame: Frame, pass: RenderPass, isWarmUp: boolean, take?: OffscreenPass): Culled & { casters: Mesh[] } {
    const { world, debug, poses } = frame;
    const { sight } = pass;
    const sinceTick = (poses.alpha - 1) * TICK_SECONDS * world.pace;
    const smallest = take?.smallest ?? this.preset.smallest;
    const inTube = this.preset.lowCost && !isWarmUp ? tubeOf(frame) : undefined;
    const crops = frame.cullFrom === frame.viewpoint && !debug.wireframe;
    const pieces = this.scenery.cull(
      sight && { sight, smallest, backFaces: debug.backFaces, wholeMeshes: debug.wireframe, crops, inTube },
    );
    this.sky.show(sight?.seesZone(OUTDOORS) ?? true, crops ? sight?.partShowing([OUTDOORS]) : undefined);
    const budget = take?.mostProps ? { most: take.mostProps, prominence: pass.prominence.bind(pass) } : undefined;
    // A portrait is taken through a long lens.
    this.props.begin(budget, inTube && !pass.subject ? { eye: frame.viewpoint.position, inTube } : undefined);
    if (isWarmUp) this.cast.rehearse(world, pass);
    const things = this.cast.draw(frame, pass, sinceTick);
    const strays = this.strays?.draw(frame, pass, this.effects.blobs, sinceTick, isWarmUp) ?? { drawn: 0, culled: 0 };
    const layers = this.layers.map((layer) => layer.draw(frame, pass, isWarmUp));
    const casters = [
      ...layers.flatMap((layer) => layer.casters),
      ...this.props.end(),
      ...(this.strays?.casters ?? []),
      ...(this.scenery.caster ? [this.scenery.caster] : []),
    ];
    this.effects.draw(frame, pass, sinceTick);
    this.monitors.draw(frame, screensInView(frame, pass), take?.target);
    this.surfaces.atlas.upload();
    const engine = this.scene.getEngine();
    this.surfaces.cutout.splice(
      0,
      4,
      ...cutoutOf(frame, engine.getRenderWidth(true), engine.getRenderHeight(true)),
    );
    const total = (count: keyof Culled): number =>
      [pieces, things, strays, ...layers].reduce((sum, each) => sum + each[count], 0);
    return { drawn: total('drawn'), culled: total('culled'), casters };
  }

  private render(camera: TargetCamera, frame: Frame): void {
    aimCamera(camera, frame);
    this.scene.activeCamera = camera;
    this.scene.render();
  }
}

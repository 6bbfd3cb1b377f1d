import { TargetCamera } from '@babylonjs/core/Cameras/targetCamera';
import type { Engine } from '@babylonjs/core/Engines/engine';
import { Vector3 } from '@babylonjs/core/Maths/math.vector';
import type { AbstractMesh } from '@babylonjs/core/Meshes/abstractMesh';
import { Scene } from '@babylonjs/core/scene';
import type { ComponentName, Environment } from '../ecs/registry';
import { during, type Task } from '../math/task';
import type { Vector } from '../math/vector';
import type { World } from '../world/world';
import { aimCamera } from './aim';
import { Appearances } from './appearances';
import { Dawn } from './dawn';
import { BlobShadows } from './effects/blob-shadows';
import { DebugLayer } from './effects/debug-layer';
import { Haze } from './effects/haze';
import { NightVisionLayer } from './effects/night-vision';
import { Particles } from './effects/particles';
import { RewindLayer } from './effects/rewind';
import { Sky } from './effects/sky';
import { TransparentBatch } from './effects/transparent-batch';
import { transparentMaterial } from './effects/transparent-shader';
import type { Frame } from './frame';
import { GhostLayer } from './ghost/layer';
import type { Culled, Layer, LayerContext, LayerDefinition } from './layer';
import { Lights } from './lights';
import { LiveSpots } from './live-spots';
import { daylightOf, Shaders } from './materials/glsl';
import { loadImages } from './materials/images';
import { cutoutOf, tubeOf } from './materials/see-through';
import { Surfaces } from './materials/surfaces';
import { ownLayers } from './own-layers';
import { applyPass, type OffscreenPass, type RenderOffscreen } from './offscreen';
import { RenderPass, type PassResources } from './pass';
import { playSpace } from './play-space';
import { LIVE_SPOTS, type Preset } from './presets';
import { EntityLayer } from './props/entity-layer';
import { Props } from './props/props';
import type { BakeCache } from './scenery/bake-cache';
import type { BakedPart } from './scenery/baked-part';
import { Baker } from './scenery/baker';
import { detailFor, Scenery, sceneryParts } from './scenery/scenery';
import { Sight } from './scenery/sight';
import { Zones } from './scenery/zones';
import type { Shading } from './shading';
import type { DrawingView } from './view';

const IMPORTED_MODELS: LayerDefinition = {
  with: ['model'],
  make: async (context) => (await import('./imported/models')).makeImportedModels(context),
};

export interface StageParts {
  engine: Engine;
  preset: Preset;
  /** The preset's, from `loadShading`. */
  shading: Shading;
  look: Environment;
  world: World;
  views: readonly DrawingView[];
  /** Work that earlier stages have done. */
  bakes?: BakeCache<BakedPart>;
  paintings?: Map<string, Uint8Array[]>;
  /** Components to be ready for, besides the level's: those that earlier stages of it lacked. */
  expected?: ReadonlySet<ComponentName>;
  onNotice?(this: void, text: string): void;
}

/** One level in one preset: a Babylon scene, and the layers that fill it from the arrays. */
export class Stage {
  readonly scene: Scene;
  private readonly camera: TargetCamera;
  private readonly offscreenCamera: TargetCamera;
  private readonly context: LayerContext;
  private readonly archetypes: readonly ReadonlySet<string>[];
  private readonly zones: Zones;
  private readonly spots: LiveSpots;
  private readonly lights: Lights;
  private readonly dawn: Dawn;
  private readonly particles: Particles;
  /** These three are set by `load`. */
  private resources!: PassResources;
  private scenery!: Scenery;
  private layers: readonly Layer[] = [];
  /** The components whose layers were not made. */
  private unexpected: readonly ComponentName[] = [];
  private readonly spotSlots: number;

  constructor(private readonly parts: StageParts) {
    const { engine, preset, shading, look, world, views, paintings } = parts;
    const scene = new Scene(engine);
    this.scene = scene;
    scene.useRightHandedSystem = true;
    scene.detachControl();
    scene.setRenderingOrder(0, (a, b) => a.getMesh().alphaIndex - b.getMesh().alphaIndex);
    this.camera = new TargetCamera('view', Vector3.Zero(), scene);
    this.offscreenCamera = new TargetCamera('offscreen', Vector3.Zero(), scene);

    const daylight = daylightOf(look);
    const shaders = new Shaders(scene, preset.post !== undefined);
    this.spots = new LiveSpots(views);
    this.archetypes = world.archetypes();
    const spawnsSpots =
      this.archetypes.filter((names) => names.has('spotlight')).length > world.having('spotlight').length;
    const slots =
      spawnsSpots || parts.expected?.has('spotlight') ? LIVE_SPOTS : Math.min(LIVE_SPOTS, this.spots.countIn(world));
    this.spotSlots = slots;
    const surfaces = new Surfaces(scene, preset, shading, shaders, daylight, slots, paintings);
    this.context = { scene, preset, look, daylight, shaders, surfaces, world };
    this.zones = Zones.of(world);
    const shadowed = playSpace(world, this.zones);
    this.lights = new Lights(
      surfaces.spots,
      slots,
      shading.light?.({ camera: this.camera, preset, daylight, shadowed, slots }),
    );
    this.dawn = new Dawn(look.dawn.amount);
    this.particles = new Particles(views, preset.particles);
  }

  /** Where fireworks burst during the latest tick. */
  get bursts(): readonly Vector[] {
    return this.particles.pool.bursts;
  }

  /** Makes the layers that the level needs, and gives the slow part of setting up. Run that to its end before drawing. */
  async load(): Promise<Task<void>> {
    const { context, zones } = this;
    const { scene, preset, look, daylight, shaders, surfaces, world } = context;
    const { views, bakes, onNotice } = this.parts;
    surfaces.images = await loadImages(scene, preset, views, onNotice);
    const defined = [IMPORTED_MODELS, ...views.flatMap((view) => view.layers ?? []), ...ownLayers(views)];
    const needed = defined.filter((layer) => layer.with?.some((name) => this.mayHave(name)) ?? true);
    this.unexpected = defined.flatMap((layer) => (needed.includes(layer) ? [] : (layer.with ?? [])));
    const added = await Promise.all(
      needed.sort((a, b) => (a.order ?? 0) - (b.order ?? 0) || 0).map(async (layer) => layer.make(context)),
    );

    const appearances = new Appearances(views, this.archetypes);
    const entities = new EntityLayer(world, views, added, appearances);
    const parts = sceneryParts(world, entities.scenery, appearances);
    const baker = new Baker(world, parts, zones, daylight.towardSun);
    // What lies outside a building's rooms is only ever seen from a distance.
    const coarse = look.scenery.coarse || zones.rooms.length > 0;
    const bakesSun = preset.sunShadow === 0;
    const sun = bakesSun ? daylight.towardSun : undefined;
    const rooms = zones.rooms.map((room, zone) => [room, baker.ambient(zone)]);
    const detail = detailFor(parts, preset);
    const recall = bakes?.open(world, parts, JSON.stringify([preset, detail, sun, rooms, coarse]), sun);
    const absentIn = (now: World): ReadonlySet<number> => entities.changesIn(now).absent;

    const masks = [...new Set(added.flatMap((layer) => layer.masks ?? []))];
    const transparent = new TransparentBatch(scene, masks, (used) => transparentMaterial(shaders, masks, used));
    const blobs = new BlobShadows(shaders, preset.post ? 0.7 : 0.55, [
      ...views.flatMap((view) => view.blobShadows ?? []),
      'body',
    ]);
    const props = new Props(scene, surfaces, preset);
    this.resources = { props, transparent, blobs, appearances, zones, baker, bakesSun };
    const setting = { scene, preset, surfaces, zones, baker, detail, coarse, towardSun: sun, absentIn };
    this.scenery = new Scenery(setting, parts, recall);
    this.layers = [
      this.dawn,
      this.scenery,
      new Sky(shaders, look, daylight, !preset.post),
      entities,
      ...added,
      new GhostLayer(context, views),
      new Haze(shaders, daylight, preset.sunbeams),
      // After the views' layers, which may add to them.
      blobs,
      this.particles,
      new NightVisionLayer(shaders, preset.post !== undefined),
      new RewindLayer(shaders),
      new DebugLayer(scene, views),
    ];

    const tasks = this.layers.flatMap(({ building }) => (building ? [building] : []));
    return (function* inTurn(): Task<void> {
      for (const [i, task] of tasks.entries()) yield* during(i / tasks.length, (i + 1) / tasks.length, task);
    })();
  }

  /** Call after every tick, drawn or not. */
  tick(world: World, dt: number): void {
    if (world.events.some(({ type }) => type === 'restart')) this.forget();
    for (const layer of this.layers) layer.tick?.(world, dt);
  }

  /** Call whenever the world has gone back, by these seconds of its own time. */
  rewind(world: World, seconds: number): void {
    for (const layer of this.layers) {
      if (layer.rewind) layer.rewind(world, seconds);
      else layer.forget?.();
    }
  }

  /** If the world has what this stage cannot draw: the components that the next must expect. */
  outgrownBy(world: World): ComponentName[] | undefined {
    const lacked = this.unexpected.filter((name) => world.having(name).length > 0);
    if (this.spotSlots < Math.min(LIVE_SPOTS, this.spots.countIn(world))) lacked.push('spotlight');
    return lacked.length > 0 || this.layers.some((layer) => layer.isStale?.(world)) ? lacked : undefined;
  }

  forget(): void {
    for (const layer of this.layers) layer.forget?.();
  }

  /** Does most of the work of `warmUp` a layer at a time. */
  *warming(frame: Frame): Task<void> {
    const pass = new RenderPass(this.resources, undefined);
    for (const [i, layer] of this.layers.entries()) {
      this.fill(frame, pass, true, [layer]);
      yield i / this.layers.length;
    }
    this.compose(frame, pass, true);
    yield 1;
    for (const mesh of [...this.scene.meshes]) {
      mesh.isReady(true);
      yield 1;
    }
  }

  /** Puts all that the level can show in the scene, so that its shaders compile before play. */
  async warmUp(frame: Frame): Promise<void> {
    this.compose(frame, new RenderPass(this.resources, undefined), true);
    await this.scene.whenReadyAsync(true);
    // The first frame's offscreen passes need shadow maps from a frame before.
    if (!this.resources.bakesSun && this.layers.some((layer) => 'renderOffscreen' in layer))
      this.render(this.camera, frame);
  }

  /** Renders any offscreen passes, and then the picture. */
  draw(frame: Frame): Culled {
    const { debug, brightness } = frame;
    const { shaders, surfaces } = this.context;
    this.scene.imageProcessingConfiguration.exposure = brightness;
    shaders.setExposure(brightness);
    shaders.setDawn(this.dawn.shareIn(frame.world));
    this.scene.forceWireframe = debug.wireframe;
    surfaces.setBackFaceCulling(debug.backFaces);
    const pass = this.passFor(frame, debug.culling ? new Sight(frame.cullFrom, frame.lens, this.zones) : undefined);
    const render: RenderOffscreen = (offscreen) => this.renderOffscreen(offscreen);
    for (const layer of this.layers) layer.renderOffscreen?.(frame, pass, render);
    const counts = this.compose(frame, pass, false);
    this.render(this.camera, frame);
    return counts;
  }

  dispose(): void {
    this.scene.dispose();
  }

  private mayHave(name: ComponentName): boolean {
    if (this.parts.expected?.has(name)) return true;
    return this.context.world.having(name).length > 0 || this.archetypes.some((names) => names.has(name));
  }

  private passFor(frame: Frame, sight: Sight | undefined, offscreen?: OffscreenPass): RenderPass {
    const { lowCost } = this.context.preset;
    const cullsHidden = lowCost && frame.debug.backFaces && !frame.debug.wireframe && !offscreen?.subject;
    const occlusion = cullsHidden ? sight?.occlusionBy(this.scenery.blockersIn(frame.world)) : undefined;
    return new RenderPass(this.resources, sight, lowCost ? tubeOf(frame) : undefined, offscreen, occlusion);
  }

  /** It is lit by the lights and shadow maps of the frame before, so it costs just one pass. */
  private renderOffscreen(offscreen: OffscreenPass): number {
    const { aperture, subject } = offscreen;
    const frame = { ...offscreen.frame, isOffscreen: true };
    this.fill(
      frame,
      this.passFor(frame, new Sight(frame.viewpoint, frame.lens, this.zones, aperture), offscreen),
      false,
    );
    if (subject) this.lights.update(frame, [], this.context.shaders.dawn, subject.key);
    applyPass(this.offscreenCamera, offscreen);
    this.scene.renderTargetsEnabled = false;
    this.render(this.offscreenCamera, frame);
    this.scene.renderTargetsEnabled = true;
    return this.scene.getActiveMeshes().length;
  }

  private compose(frame: Frame, pass: RenderPass, isWarmUp: boolean): Culled {
    const { casters, ...counts } = this.fill(frame, pass, isWarmUp);
    const spots = this.spots.inView(frame, pass);
    this.lights.update(frame, spots, this.context.shaders.dawn);
    this.lights.setCasters(casters, spots.length > 0 || isWarmUp ? casters : []);
    return counts;
  }

  /** Has the scene hold just what one pass sees. */
  private fill(
    frame: Frame,
    pass: RenderPass,
    isWarmUp: boolean,
    layers = this.layers,
  ): Culled & { casters: AbstractMesh[] } {
    const { props, transparent, inTube, offscreen } = pass;
    const { surfaces } = this.context;
    const eye = frame.viewpoint.position;
    props.begin(
      offscreen?.mostProps ? { most: offscreen.mostProps, prominence: pass.prominence.bind(pass) } : undefined,
      // A subject is seen through a long lens, so its distance says nothing of its size.
      inTube && !pass.subject ? { eye, inTube } : undefined,
    );
    let [drawn, culled] = [0, 0];
    for (const layer of layers) {
      const counts = layer.draw?.(frame, pass, isWarmUp);
      // A program's layer may return anything by accident.
      if (typeof counts?.drawn === 'number') [drawn, culled] = [drawn + counts.drawn, culled + counts.culled];
    }
    const casters = [...props.end(), ...this.layers.flatMap((layer) => layer.casters ?? [])];
    transparent.flush(eye);
    if (layers === this.layers) surfaces.atlas.upload();
    const engine = this.scene.getEngine();
    surfaces.cutout.splice(0, 4, ...cutoutOf(frame, engine.getRenderWidth(true), engine.getRenderHeight(true)));
    return { drawn, culled, casters };
  }

  private render(camera: TargetCamera, frame: Frame): void {
    aimCamera(camera, frame);
    this.scene.activeCamera = camera;
    this.scene.render();
  }
}

import { TargetCamera } from '@babylonjs/core/Cameras/targetCamera';
import type { Engine } from '@babylonjs/core/Engines/engine';
import { Vector3 } from '@babylonjs/core/Maths/math.vector';
import type { Mesh } from '@babylonjs/core/Meshes/mesh';
import { Scene } from '@babylonjs/core/scene';
import { boxOf } from '../components/solid';
import type { Scene as LevelScene } from '../levels/scene';
import { direction, pitchOf, yawOf } from '../math/heading';
import { rotate } from '../math/quaternion';
import { clamp } from '../math/scalar';
import { add, vector, type Vector } from '../math/vector';
import { TICK_SECONDS } from '../sim/game';
import type { World } from '../world/world';
import { Effects } from './effects/effects';
import { makeSky } from './effects/sky';
import type { Frame } from './frame';
import { Lights } from './lights';
import { daylightOf, Shaders } from './materials/glsl';
import { Surfaces } from './materials/surfaces';
import { FEED_ASPECT, Monitors } from './monitors/monitors';
import { screensInView } from './monitors/screens';
import { addPostProcessing } from './post';
import { LIVE_SPOTS, type Preset } from './presets';
import { Cast } from './props/cast';
import { Easel } from './props/easel';
import { Props } from './props/props';
import { Baker } from './scenery/baker';
import { Scenery, sceneryParts } from './scenery/scenery';
import { Sight } from './scenery/sight';
import { boundsOf, OUTDOORS, Zones, type Bounds } from './scenery/zones';
import { spotsInView } from './spots';

/** How many pieces of scenery and moving things the latest frame drew, and left out. */
export interface Culled {
  drawn: number;
  culled: number;
}

/** The space that needs shadows: the rooms and a little round them, or else everything solid. */
function playSpace(world: World, zones: Zones): Bounds {
  const solids = zones.rooms.length > 0 ? zones.rooms : world.having('collider').map((id) => boxOf(world.columns, id));
  const [low, high] = [vector(), vector()];
  for (const bounds of solids.map(boundsOf)) {
    for (const axis of ['x', 'y', 'z'] as const) {
      low[axis] = Math.min(low[axis], bounds.low[axis]);
      high[axis] = Math.max(high[axis], bounds.high[axis]);
    }
  }
  return { low: add(low, vector(-10, 0, -2)), high: add(high, vector(10, 4, 2)) };
}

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
  private readonly lights: Lights;
  private readonly sky: Mesh;
  private readonly effects: Effects;
  private readonly monitors: Monitors;
  /** The slow part of setting up. Run it to its end before drawing. */
  readonly building: Generator<number, void, void>;

  constructor(
    engine: Engine,
    private readonly preset: Preset,
    look: LevelScene,
    world: World,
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
    const surfaces = new Surfaces(scene, preset, shaders, daylight);
    const zones = Zones.of(world);
    this.cast = new Cast(world);
    const parts = sceneryParts(world, this.cast.scenery);
    const baker = new Baker(world, parts, zones, daylight.towardSun);
    [this.shaders, this.surfaces, this.zones, this.baker] = [shaders, surfaces, zones, baker];
    this.scenery = new Scenery({ scene, preset, surfaces, zones, baker });
    this.building = this.scenery.build(parts);
    // What moves is small and close, so it keeps its rounded edges on every preset.
    this.props = new Props(scene, surfaces, { ...preset.detail, leastRound: Math.min(0.08, preset.detail.leastRound) });
    const slots = Math.min(LIVE_SPOTS, world.having('spotlight').length + world.having('watcher').length);
    this.lights = new Lights(scene, preset, daylight, playSpace(world, zones), surfaces.spots, slots);
    this.sky = makeSky(shaders, look, daylight, !preset.post);
    this.effects = new Effects(scene, shaders, preset, daylight, world);
    this.monitors = new Monitors(scene, shaders, world, preset.post !== undefined);
    scene.setRenderingOrder(0, (a, b) => a.getMesh().alphaIndex - b.getMesh().alphaIndex);
  }

  /** Where fireworks burst during the latest tick. */
  get bursts(): readonly Vector[] {
    return this.effects.bursts;
  }

  /** Call after every tick, drawn or not. */
  tick(world: World, dt: number): void {
    if (world.events.some(({ type }) => type === 'restart')) this.forget();
    this.cast.tick(world, dt);
    this.effects.tick(world, dt);
  }

  forget(): void {
    this.cast.forget();
    this.effects.forget();
  }

  /** Puts all that the level can show in the scene, so that its shaders compile before play. */
  async rehearse(frame: Frame): Promise<void> {
    this.compose(frame, this.easelFor(undefined), true);
    await this.scene.whenReadyAsync(true);
  }

  /** Draws at most one monitor's feed, and then the picture. */
  draw(frame: Frame): Culled {
    const { debug, brightness } = frame;
    this.scene.imageProcessingConfiguration.exposure = brightness;
    this.shaders.setExposure(brightness);
    this.scene.forceWireframe = debug.wireframe;
    this.surfaces.setBackFaceCulling(debug.backFaces);

    const easel = this.easelFor(debug.culling ? new Sight(frame.cullFrom, frame.lens, this.zones) : undefined);
    this.film(frame, easel);
    const counts = this.compose(frame, easel, false);
    this.render(this.camera, frame);
    return counts;
  }

  dispose(): void {
    this.scene.dispose();
  }

  private easelFor(sight: Sight | undefined): Easel {
    return new Easel(this.props, this.zones, this.baker, sight, this.preset.sunShadow === 0);
  }

  /** A feed is lit by the lights and shadow maps of the frame before, so it costs just one pass. */
  private film(frame: Frame, easel: Easel): void {
    const turn = this.monitors.takeTurn(frame.world, screensInView(frame, easel));
    if (!turn) return;
    const { world, poses } = frame;
    const ahead = rotate(poses.rotation(turn.id), vector(0, 0, 1));
    const viewpoint = { position: poses.position(turn.id), yaw: yawOf(ahead), pitch: pitchOf(ahead) };
    const lens = { ...frame.lens, fov: world.columns.watcher.fov[turn.id], aspect: FEED_ASPECT };
    const feed: Frame = { ...frame, viewpoint, cullFrom: viewpoint, lens, eyesOf: turn.id };
    this.fill(feed, this.easelFor(new Sight(viewpoint, lens, this.zones)), false, turn.name);
    this.feedCamera.outputRenderTarget = turn.target;
    this.scene.renderTargetsEnabled = false;
    this.render(this.feedCamera, feed);
    this.scene.renderTargetsEnabled = true;
  }

  private compose(frame: Frame, easel: Easel, rehearsal: boolean): Culled {
    const { casters, ...counts } = this.fill(frame, easel, rehearsal);
    const spots = spotsInView(frame, easel);
    this.lights.update(frame, spots);
    this.lights.setCasters(casters, spots.length > 0 || rehearsal ? casters : []);
    return counts;
  }

  /** Has the scene hold just what one view sees. */
  private fill(frame: Frame, easel: Easel, rehearsal: boolean, filming?: string): Culled & { casters: Mesh[] } {
    const { world, debug, poses } = frame;
    const { sight } = easel;
    const sinceTick = (poses.alpha - 1) * TICK_SECONDS * world.pace;
    const { smallest } = this.preset;
    const pieces = this.scenery.cull(
      sight && { sight, smallest, backFaces: debug.backFaces, wholeMeshes: debug.wireframe },
    );
    this.sky.isVisible = sight?.seesZone(OUTDOORS) ?? true;
    this.props.begin();
    if (rehearsal) this.cast.rehearse(world, easel);
    const things = this.cast.draw(frame, easel, sinceTick);
    const casters = [...this.props.end(), ...(this.scenery.caster ? [this.scenery.caster] : [])];
    this.effects.draw(frame, easel, sinceTick);
    this.monitors.draw(world, screensInView(frame, easel), filming);
    this.surfaces.atlas.upload();
    return { drawn: pieces.drawn + things.drawn, culled: pieces.culled + things.culled, casters };
  }

  private render(camera: TargetCamera, { viewpoint, lens }: Frame): void {
    const { x, y, z } = viewpoint.position;
    const ahead = direction(viewpoint.yaw, clamp(viewpoint.pitch, -89.9, 89.9));
    camera.position.set(x, y, z);
    camera.setTarget(new Vector3(x + ahead.x * 50, y + ahead.y * 50, z + ahead.z * 50));
    camera.fov = (lens.fov * Math.PI) / 180;
    camera.minZ = lens.near;
    camera.maxZ = lens.far;
    this.scene.activeCamera = camera;
    this.scene.render();
  }
}

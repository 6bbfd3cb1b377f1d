import { TargetCamera } from '@babylonjs/core/Cameras/targetCamera';
import type { Engine } from '@babylonjs/core/Engines/engine';
import { Vector3 } from '@babylonjs/core/Maths/math.vector';
import type { Mesh } from '@babylonjs/core/Meshes/mesh';
import { Scene } from '@babylonjs/core/scene';
import { boxOf } from '../components/solid';
import type { Scene as LevelScene } from '../levels/scene';
import { direction } from '../math/heading';
import { clamp } from '../math/scalar';
import { add, vector, type Vector } from '../math/vector';
import { TICK_SECONDS } from '../sim/game';
import type { World } from '../world/world';
import { BlobShadows } from './effects/blob-shadows';
import { ColliderView } from './effects/collider-view';
import { Haze } from './effects/haze';
import { Particles } from './effects/particles';
import { makeSky } from './effects/sky';
import type { Frame } from './frame';
import { Lights, litSpots } from './lights';
import { daylightOf, Shaders } from './materials/glsl';
import { Surfaces } from './materials/surfaces';
import { addPostProcessing } from './post';
import type { Preset } from './presets';
import { Cast } from './props/cast';
import { Easel } from './props/easel';
import { Props } from './props/props';
import { Baker } from './scenery/baker';
import { Scenery, sceneryParts } from './scenery/scenery';
import { Sight } from './scenery/sight';
import { boundsOf, OUTDOORS, Zones, type Bounds } from './scenery/zones';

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
  private readonly shaders: Shaders;
  private readonly surfaces: Surfaces;
  private readonly zones: Zones;
  private readonly baker: Baker;
  private readonly scenery: Scenery;
  private readonly props: Props;
  private readonly cast: Cast;
  private readonly lights: Lights;
  private readonly sky: Mesh;
  private readonly haze: Haze;
  private readonly blobs: BlobShadows;
  private readonly particles: Particles;
  private readonly colliders: ColliderView;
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
    this.lights = new Lights(scene, preset, daylight, playSpace(world, zones), surfaces.spots);
    this.sky = makeSky(shaders, look, daylight, !preset.post);
    this.haze = new Haze(shaders, daylight, preset.sunbeams ? world : undefined);
    this.blobs = new BlobShadows(shaders, preset.post ? 0.7 : 0.55);
    this.particles = new Particles(shaders, preset.particles);
    this.colliders = new ColliderView(scene);
    scene.setRenderingOrder(0, (a, b) => a.getMesh().alphaIndex - b.getMesh().alphaIndex);
  }

  /** Where fireworks burst during the latest tick. */
  get bursts(): readonly Vector[] {
    return this.particles.pool.bursts;
  }

  /** Call after every tick, drawn or not. */
  tick(world: World, dt: number): void {
    this.cast.tick(world, dt);
    this.particles.tick(world, dt);
  }

  /** Fills the scene for a frame. With `rehearsal` it holds all that the level can show, so that its shaders compile. */
  compose(frame: Frame, rehearsal = false): Culled {
    const { debug, watcher, lens, poses } = frame;
    this.aim(frame);
    this.scene.imageProcessingConfiguration.exposure = frame.brightness;
    this.shaders.setExposure(frame.brightness);
    this.scene.forceWireframe = debug.wireframe;
    this.surfaces.setBackFaceCulling(debug.backFaces);

    const sight = debug.culling && !rehearsal ? new Sight(watcher, lens, this.zones) : undefined;
    const easel = new Easel(this.props, this.zones, this.baker, sight, this.preset.sunShadow === 0);
    const sinceTick = (poses.alpha - 1) * TICK_SECONDS;
    const { smallest } = this.preset;
    const pieces = this.scenery.cull(
      sight && { sight, smallest, backFaces: debug.backFaces, wholeMeshes: debug.wireframe },
    );
    this.sky.isVisible = sight?.seesZone(OUTDOORS) ?? true;
    this.props.begin();
    if (rehearsal) this.cast.rehearse(frame.world, easel);
    const things = this.cast.draw(frame, easel, sinceTick);
    const casters = [...this.props.end(), ...(this.scenery.caster ? [this.scenery.caster] : [])];

    const spots = litSpots(frame);
    this.lights.update(frame, spots.at(0));
    this.lights.setCasters(casters, spots.length > 0 || rehearsal ? casters : []);
    this.haze.draw(spots, easel);
    this.blobs.draw(frame);
    this.particles.draw(sinceTick, easel);
    this.colliders.draw(frame);
    this.surfaces.atlas.upload();
    return { drawn: pieces.drawn + things.drawn, culled: pieces.culled + things.culled };
  }

  dispose(): void {
    this.scene.dispose();
  }

  private aim({ viewpoint, lens }: Frame): void {
    const { camera } = this;
    const { x, y, z } = viewpoint.position;
    const ahead = direction(viewpoint.yaw, clamp(viewpoint.pitch, -89.9, 89.9));
    camera.position.set(x, y, z);
    camera.setTarget(new Vector3(x + ahead.x * 50, y + ahead.y * 50, z + ahead.z * 50));
    camera.fov = (lens.fov * Math.PI) / 180;
    camera.minZ = lens.near;
    camera.maxZ = lens.far;
  }
}

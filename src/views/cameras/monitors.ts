import type { RenderTargetTexture } from '@babylonjs/core/Materials/Textures/renderTargetTexture';
import { FACE_NAMES } from '../../components/core/faces';
import { holds } from '../../ecs/condition';
import { pitchOf, yawOf } from '../../math/heading';
import { rotate } from '../../math/quaternion';
import { length, vector } from '../../math/vector';
import { Sprites } from '../../render/effects/sprites';
import type { Frame } from '../../render/frame';
import type { Layer, LayerContext } from '../../render/layer';
import { makeTarget, type RenderOffscreen } from '../../render/offscreen';
import { ORDER } from '../../render/order';
import type { RenderPass } from '../../render/pass';
import type { Preset } from '../../render/presets';
import type { World } from '../../world/world';
import { heightOnView, nextInTurn, screensInView } from './screens';

const FEED_ASPECT = 4 / 3;
const MOST_SCREENS = 64;
/** A feed that is rendered smaller still has this many pixels for each on the screen, to keep lettering legible. */
const OVERSAMPLING = 1.5;

const VERTEX = `
attribute vec3 position;
attribute vec4 spot;
attribute vec4 across;
attribute vec4 upward;
attribute vec4 signal;
varying vec4 vPlace;
varying vec4 vSignal;
varying vec2 vFeed;

void main() {
  vPlace = vec4(0.5 + 0.5 * position.xy * vec2(across.w, upward.w), position.xy);
  vSignal = signal;
  // Just short of the edge, where a picture that fills only part of its texture would blend with the rest.
  vFeed = vPlace.xy * (spot.w < 1.0 ? spot.w - 0.003 : 1.0);
  gl_Position = viewProjection * vec4(spot.xyz + across.xyz * position.x + upward.xyz * position.y, 1.0);
}`;

// The signal is the share of noise, a seed for it, the number of lines, and whether there is a picture at all.
const FRAGMENT = `
varying vec4 vPlace;
varying vec4 vSignal;
varying vec2 vFeed;
uniform sampler2D feed;

void main() {
  vec3 picture = texture2D(feed, vFeed).rgb * vSignal.w;
#ifdef LINEAR_TARGET
  picture = sqrt(max(picture, 0.0));
#endif
  // Lifted, as a security camera's is, and a little drained toward teal.
  picture = pow(clamp(picture, 0.0, 1.0), vec3(0.9)) * 1.1;
  picture = mix(picture, dot(picture, vec3(0.33)) * vec3(0.75, 1.1, 1.05), 0.25);
  vec2 cell = floor(vPlace.xy * vSignal.z);
  float noise = fract(sin(dot(cell, vec2(1.731, 9.157)) + vSignal.y) * 437.58);
  picture = mix(picture, vec3(noise * 0.7), vSignal.x);
  vec2 rim = vPlace.zw * vPlace.zw;
  picture *= 1.1 - 0.35 * dot(rim, rim) * 0.5;
#ifdef LINEAR_TARGET
  picture *= picture;
#endif
  gl_FragColor = vec4(picture, 1.0);
}`;

interface Feed {
  target: RenderTargetTexture;
  sprites: Sprites;
  /** The share of the target's width and height that the picture fills. */
  filled: number;
}

function cameraNamed(world: World, name: string): number | undefined {
  return world.having('watcher').find((id) => world.labelOf(id).name === name);
}

/** A picture for each camera that some face shows, and the screens that show them. */
export class Monitors implements Layer {
  private readonly feeds = new Map<string, Feed>();
  private readonly drawnOn = new Map<string, number>();
  private turns = 0;

  private readonly preset: Preset;

  constructor({ scene, shaders, world, preset }: LayerContext) {
    this.preset = preset;
    const linearTarget = preset.post !== undefined;
    const { faces, watcher } = world.columns;
    const names = world.having('faces').flatMap((id) => FACE_NAMES.flatMap((face) => faces[face][id]?.camera ?? []));
    for (const name of new Set(names)) {
      const id = cameraNamed(world, name);
      if (id === undefined) continue;
      const target = makeTarget(scene, watcher.feed[id], Math.round(watcher.feed[id] / FEED_ASPECT), linearTarget);
      const attributes = ['spot', 'across', 'upward', 'signal'];
      const material = shaders.make('monitor', {
        vertex: VERTEX,
        fragment: FRAGMENT,
        attributes: ['position', ...attributes],
        samplers: ['feed'],
      });
      material.setTexture('feed', target).zOffset = -2;
      this.feeds.set(name, {
        target,
        filled: 1,
        sprites: new Sprites(material, attributes, MOST_SCREENS, ORDER.props),
      });
    }
  }

  /** Renders one feed, of those whose screens are in view. */
  renderOffscreen(frame: Frame, pass: RenderPass, render: RenderOffscreen): void {
    const screens = screensInView(frame, pass);
    const { world, poses } = frame;
    const name = nextInTurn(
      screens.map(({ camera }) => camera).filter((camera) => isLive(world, camera)),
      this.drawnOn,
    );
    const [id, feed] = name === undefined ? [] : [cameraNamed(world, name), this.feeds.get(name)];
    if (name === undefined || id === undefined || !feed) return;
    this.drawnOn.set(name, this.turns++);
    const ahead = rotate(poses.rotation(id), vector(0, 0, 1));
    const viewpoint = { position: poses.position(id), yaw: yawOf(ahead), pitch: pitchOf(ahead) };
    const lens = { ...frame.lens, fov: world.columns.watcher.fov[id], aspect: FEED_ASPECT };
    const { target } = feed;
    if (this.preset.lowCost) {
      const shown = screens.filter(({ camera }) => camera === name).map((screen) => heightOnView(frame, screen));
      const pixels = Math.max(...shown) * (target.getScene()?.getEngine().getRenderHeight(true) ?? Infinity);
      feed.filled = Math.min(1, (OVERSAMPLING * pixels) / target.getSize().height);
    }
    const extent = [feed.filled, feed.filled] as const;
    render({ frame: { ...frame, viewpoint, cullFrom: viewpoint, lens, eyesOf: id }, target, extent });
  }

  draw(frame: Frame, pass: RenderPass): void {
    const { world, steady } = frame;
    const { watcher } = world.columns;
    for (const { camera, centre: c, across: u, upward: v } of screensInView(frame, pass)) {
      const id = cameraNamed(world, camera);
      // The screens of the feed being rendered stay dark: a texture cannot be read while it is written.
      if (this.feeds.get(camera)?.target === pass.offscreen?.target || id === undefined) continue;
      const live = holds(watcher.when[id], world.flags);
      // The picture fills the face, and what does not fit is cropped.
      const shape = length(u) / length(v) / FEED_ASPECT;
      const signal = [
        live ? watcher.static[id] : 0.5,
        steady ? 0 : (world.tick >> 2) % 97,
        watcher.feed[id] * 0.6,
        Number(live),
      ];
      this.feeds
        .get(camera)
        ?.sprites.add(
          c.x,
          c.y,
          c.z,
          this.feeds.get(camera)?.filled ?? 1,
          u.x,
          u.y,
          u.z,
          Math.min(1, shape),
          v.x,
          v.y,
          v.z,
          Math.min(1, 1 / shape),
          ...signal,
        );
    }
    for (const { sprites } of this.feeds.values()) sprites.flush();
  }
}

function isLive(world: World, name: string): boolean {
  const id = cameraNamed(world, name);
  return id !== undefined && holds(world.columns.watcher.when[id], world.flags);
}

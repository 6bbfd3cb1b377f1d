import type { RenderTargetTexture } from '@babylonjs/core/Materials/Textures/renderTargetTexture';
import { EffectRenderer, EffectWrapper } from '@babylonjs/core/Materials/effectRenderer';
import { Color4 } from '@babylonjs/core/Maths/math.color';
import { boxOf } from '../../components/core/solid';
import { direction } from '../../math/heading';
import { distanceTo } from '../../math/solid';
import { addScaled, scale } from '../../math/vector';
import { linear } from '../../render/colors';
import { Constants } from '../../render/constants';
import type { Frame } from '../../render/frame';
import type { Layer, LayerContext } from '../../render/layer';
import { SHOW } from '../../render/materials/glsl';
import { makeTarget, type RenderOffscreen } from '../../render/offscreen';
import type { RenderPass } from '../../render/pass';
import { speakerIn } from '../../systems/dialogue/conversation';
import { cameraOn, faceBoundsOf } from './portrait-framing';

/** In pixels. */
const SIZE = 320;
/** On a `lowCost` preset it is smaller, and kept for this many ticks. */
const LOW_COST = { size: 160, ticks: 10 };
/** The parts of a model may be centred this far outside its box, in metres. */
const OVERHANG = 0.25;
const FILL = { lamps: linear('#fff1dc', 0.3), open: 0.9, sunlit: 0.3 };
const KEY = { color: linear('#fff3e0', 1.1), angle: 90, range: 30 };

const VERTEX = `
attribute vec2 position;
uniform vec2 extent;
varying vec2 vPlace;

void main() {
  vPlace = position * 0.5 + 0.5;
  gl_Position = vec4(vPlace * extent * 2.0 - 1.0, 0.0, 1.0);
}`;

const FRAGMENT = `
precision highp float;
${SHOW}
uniform sampler2D picture;
uniform float isLinear;
varying vec2 vPlace;

void main() {
  vec4 subject = texture2D(picture, vPlace);
  vec3 color = subject.rgb / max(subject.a, 1e-3);
  vec3 backdrop = mix(vec3(0.36, 0.55, 0.56), vec3(0.11, 0.19, 0.24), smoothstep(0.05, 0.8, distance(vPlace, vec2(0.42, 0.62))));
  gl_FragColor = vec4(mix(backdrop, mix(color, show(color), isLinear), min(subject.a, 1.0)), 1.0);
}`;

/** Renders whoever is speaking, alone and against a plain backdrop, for the frame's `portrait` canvas. */
export class Portrait implements Layer {
  private readonly target: RenderTargetTexture;
  private readonly printer: EffectRenderer;
  private readonly print: EffectWrapper;
  private last: { serial: number; tick: number } | undefined;

  private constructor(private readonly context: LayerContext) {
    const { scene, preset } = context;
    const engine = scene.getEngine();
    const size = preset.lowCost ? LOW_COST.size : SIZE;
    this.target = makeTarget(scene, size, size, preset.post !== undefined);
    this.target.clearColor = new Color4(0, 0, 0, 0);
    this.target.samples = preset.post?.samples ?? 1;
    this.printer = new EffectRenderer(engine);
    this.print = new EffectWrapper({
      engine,
      name: 'portrait',
      vertexShader: VERTEX,
      fragmentShader: FRAGMENT,
      uniformNames: ['extent', 'exposure', 'isLinear'],
      samplerNames: ['picture'],
    });
    scene.onDisposeObservable.add(() => [this.printer, this.print].forEach((each) => each.dispose()));
  }

  static async make(context: LayerContext): Promise<Portrait> {
    const portrait = new Portrait(context);
    await portrait.print.effect.whenCompiledAsync();
    return portrait;
  }

  renderOffscreen(frame: Frame, _: RenderPass, render: RenderOffscreen): void {
    const { world, portrait } = frame;
    const id = speakerIn(world);
    if (!portrait || id === undefined) {
      this.forget();
      return;
    }
    const [serial, age] = [world.serialOf(id), Math.abs(world.tick - (this.last?.tick ?? NaN))];
    if (this.context.preset.lowCost && serial === this.last?.serial && age > 0 && age < LOW_COST.ticks) return;
    this.last = { serial, tick: world.tick };
    const face = faceBoundsOf(frame, id);
    const box = boxOf(world.columns, id);
    const { viewpoint, lens } = cameraOn(face, Math.hypot(box.half.x, box.half.z) + OVERHANG);
    const toKey = direction(face.yaw - 30, 30);
    render({
      frame: { ...frame, viewpoint, cullFrom: viewpoint, lens, eyesOf: undefined },
      target: this.target,
      subject: {
        holds: (point) => distanceTo(box, point) <= OVERHANG,
        lighting: FILL,
        key: { ...KEY, position: addScaled(face.centre, toKey, 3), direction: scale(toKey, -1) },
      },
    });
    this.copyTo(portrait, frame.brightness);
  }

  forget(): void {
    this.last = undefined;
  }

  /** By way of a corner of the screen, which the main view then covers, so that no pixel has to leave the GPU. */
  private copyTo(canvas: HTMLCanvasElement, exposure: number): void {
    const { printer, print, context } = this;
    const engine = context.scene.getEngine();
    const screen = engine.getRenderingCanvas();
    if (!screen) return;
    const side = Math.min(this.target.getSize().width, screen.width, screen.height);
    engine.restoreDefaultFramebuffer();
    engine.setState(false);
    engine.setAlphaMode(Constants.ALPHA_DISABLE);
    print.onApplyObservable.addOnce(() => {
      print.effect.setTexture('picture', this.target);
      print.effect.setFloat2('extent', side / screen.width, side / screen.height);
      print.effect.setFloat('exposure', exposure).setFloat('isLinear', context.preset.post ? 1 : 0);
    });
    printer.render(print);
    const copy = canvas.getContext('2d');
    if (!copy) return;
    copy.imageSmoothingQuality = 'high';
    copy.drawImage(screen, 0, screen.height - side, side, side, 0, 0, canvas.width, canvas.height);
  }
}

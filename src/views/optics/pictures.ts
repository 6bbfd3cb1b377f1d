import type { BaseTexture } from '@babylonjs/core/Materials/Textures/baseTexture';
import { RawTexture } from '@babylonjs/core/Materials/Textures/rawTexture';
import type { RenderTargetTexture } from '@babylonjs/core/Materials/Textures/renderTargetTexture';
import { Matrix, Vector4 } from '@babylonjs/core/Maths/math.vector';
import { direction } from '../../math/heading';
import { addScaled, distance, type Vector } from '../../math/vector';
import type { Frame } from '../../render/frame';
import type { LayerContext } from '../../render/layer';
import { makeTarget, type RenderOffscreen } from '../../render/offscreen';
import { MIRROR_DETAIL, type MirrorDetail } from './detail';
import { lookupOf, projectionOf, type Reflection } from './reflection';

/** The largest few in view have a picture. */
const MOST_PICTURES = 3;
/** A mirror with less of the view than this is too small to be worth one. */
const SMALLEST = 0.0012;
/** One with less than this is drawn in more detail. */
const NARROW = 0.012;
// In draw calls.
/** A frame renders a second reflection only if it expects the two to take no more than this. */
const BUDGET = 46;
const MOST_PROPS = 14;
const COSTLY = 10;
/** A picture may be used again this many ticks later, if a point 5 m ahead of its camera has moved under 0.8 m. */
const FRESH = { ticks: 5, ahead: 5, moved: 0.8 };
/** One with less of the view than `area` shows its age less, and may be used within these. */
const SMALL = { area: 0.06, ticks: 24, moved: 2.2 };
/** How far ripples shift a reflection, as a slope. */
const SWAY = 0.011;

/** A picture is looked up through the camera that rendered it, so an old one stays in its place on the mirror. */
interface MirrorPicture {
  target: BaseTexture;
  lookup: Matrix;
  /** The shares of the texture that are filled, then how far a ripple's slope of 1 shifts it. */
  crop: Vector4;
}

interface Rendered extends MirrorPicture {
  target: RenderTargetTexture;
  /** The frame and the tick that it was rendered on. */
  turn: number;
  tick: number;
  aim: Vector;
  cost: number;
}

/** A mirror in view, by its serial number. */
interface VisibleMirror {
  serial: number;
  reflection: Reflection;
}

function areaOf({ reflection: { covers } }: VisibleMirror): number {
  return covers[0] * covers[1];
}

function aimOf({ viewpoint: { position, yaw, pitch } }: Reflection): Vector {
  return addScaled(position, direction(yaw, pitch), FRESH.ahead);
}

/** Shares a few textures, and each frame's draw calls, among the mirrors in view. */
export class Pictures {
  readonly blank: MirrorPicture;
  private readonly targets: readonly RenderTargetTexture[];
  private readonly rendered = new Map<number, Rendered>();
  private readonly detail: MirrorDetail;
  private turn = 0;

  constructor(
    private readonly context: Pick<LayerContext, 'scene' | 'preset'>,
    mirrors: number,
  ) {
    const { scene, preset } = context;
    this.detail = MIRROR_DETAIL[preset.quality];
    const { width, height, samples } = this.detail;
    const target = RawTexture.CreateRGBATexture(new Uint8Array(4), 1, 1, scene, false);
    this.blank = { target, lookup: Matrix.Identity(), crop: Vector4.Zero() };
    this.targets = Array.from({ length: Math.min(MOST_PICTURES, mirrors) }, () =>
      Object.assign(makeTarget(scene, width, height, preset.post !== undefined), { samples }),
    );
  }

  of(serial: number): MirrorPicture | undefined {
    return this.rendered.get(serial);
  }

  forget(): void {
    this.rendered.clear();
  }

  /** Renders one or two of the largest: first any that has no picture, then the oldest. */
  renderOffscreen(frame: Frame, subjects: readonly VisibleMirror[], render: RenderOffscreen): void {
    const { rendered } = this;
    this.turn++;
    const kept = subjects
      .filter((subject) => areaOf(subject) > SMALLEST)
      .sort((a, b) => areaOf(b) - areaOf(a))
      .slice(0, this.targets.length);
    for (const serial of rendered.keys())
      if (!kept.some((subject) => subject.serial === serial)) rendered.delete(serial);
    const turnOf = ({ serial }: VisibleMirror): number => rendered.get(serial)?.turn ?? 0;
    const due = kept.filter((subject) => !this.reuses(subject, frame)).sort((a, b) => turnOf(a) - turnOf(b));
    let spent = 0;
    for (const { serial, reflection } of due.slice(0, this.detail.reuses ? 1 : 2)) {
      const last = rendered.get(serial);
      const target =
        last?.target ?? this.targets.find((each) => [...rendered.values()].every((it) => it.target !== each));
      if (!target || (spent > 0 && spent + (last?.cost ?? MOST_PROPS) > BUDGET)) return;
      const picture = this.renderPicture(target, reflection, frame, render);
      rendered.set(serial, picture);
      spent += picture.cost;
    }
  }

  private reuses(subject: VisibleMirror, { world }: Frame): boolean {
    const last = this.rendered.get(subject.serial);
    if (!this.detail.reuses || !last) return false;
    const isSmall = areaOf(subject) < SMALL.area;
    if (!isSmall && last.cost <= COSTLY) return false;
    // Frames count too, so that a picture is renewed while the game stands still.
    const age = Math.max(Math.abs(world.tick - last.tick), this.turn - last.turn);
    const { ticks, moved } = isSmall ? SMALL : FRESH;
    return age <= ticks && distance(aimOf(subject.reflection), last.aim) < moved;
  }

  private renderPicture(
    target: RenderTargetTexture,
    reflection: Reflection,
    frame: Frame,
    render: RenderOffscreen,
  ): Rendered {
    const { preset } = this.context;
    const { width, height } = this.detail;
    const engine = this.context.scene.getEngine();
    const { viewpoint, aperture, covers } = reflection;
    // A small mirror fills only as many pixels as it has on the screen.
    const extent = [
      Math.min(1, Math.ceil(covers[0] * engine.getRenderWidth(true)) / width),
      Math.min(1, Math.ceil(covers[1] * engine.getRenderHeight(true)) / height),
    ] as const;
    const cost = render({
      frame: { ...frame, viewpoint, cullFrom: viewpoint, eyesOf: undefined },
      target,
      projection: projectionOf(reflection),
      extent,
      aperture,
      // A narrow view holds few things, and would be empty without its small ones.
      smallest: covers[0] * covers[1] < NARROW ? preset.smallest / 2 : this.detail.smallest,
      mostProps: MOST_PROPS,
    });
    const { left, right, bottom, top } = aperture.window;
    const crop = new Vector4(...extent, SWAY / (right - left), SWAY / (top - bottom));
    const lookup = Matrix.FromArray(lookupOf(reflection));
    return { target, lookup, crop, turn: this.turn, tick: frame.world.tick, aim: aimOf(reflection), cost };
  }
}

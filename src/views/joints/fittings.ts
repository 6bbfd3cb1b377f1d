import type { Matrix } from '@babylonjs/core/Maths/math.vector';
import type { JointType } from '../../components/joints';
import { between, rotate } from '../../math/quaternion';
import { closestPoint, rayDistance } from '../../math/solid';
import {
  addScaled,
  alongPlane,
  distance,
  dot,
  length,
  mix,
  normalize,
  scale,
  subtract,
  UP,
  vector,
  ZERO,
  type Vector,
} from '../../math/vector';
import { matrixOf, type Prop } from '../../render/props/props';
import { COIL_WIDTH, MODELS } from './models';
import { AXIS, type Site, type Support } from './site';

/** What shows of a joint's fields. A slider's limits are in metres. */
export interface Features {
  type: JointType;
  motor: boolean;
  spring: boolean;
  breakable: boolean;
  min: number | null;
  max: number | null;
  /** How far a slider has gone from its start, rounded up to a multiple of `FREE_TRAVEL`. */
  travel: number;
}

/** One instance of a model, in the joint's axes. It moves with the holder or with the body. */
export interface Fitting {
  prop: Prop;
  matrix: Matrix;
  on: 'holder' | 'body';
  /** Without one, it stays after the joint breaks. */
  shows?: 'whole' | 'running';
}

/** A slider's coil, from a point on its holder to one on its body. */
export interface Coil {
  from: Vector;
  to: Vector;
  width: number;
}

/** The metres of rail that are drawn at a time for a slider with no limit. */
export const FREE_TRAVEL = 4;
const LONGEST_RAIL = 40;

/** Stretches a model that lies along Y between two points. */
export function spanning(from: Vector, to: Vector, width: number): Matrix {
  const way = subtract(to, from);
  return matrixOf(
    mix(from, to, 0.5),
    between(UP, length(way) > 0 ? normalize(way) : UP),
    vector(width, length(way), width),
  );
}

function onAxis(x: number, base: Vector = ZERO): Vector {
  return vector(x, base.y, base.z);
}

/** Lays out a joint's pins, brackets and rails to fit its body and what is near it. */
export class Fittings {
  readonly list: Fitting[] = [];
  readonly coils: Coil[] = [];
  /** In metres, of a ball round the anchor that holds them all. */
  radius = 0;
  readonly gauge: number;

  constructor(
    private readonly site: Site,
    private readonly features: Features,
  ) {
    this.gauge = site.gauge;
    this[features.type]();
  }

  private hinge(): void {
    const { site, features, gauge } = this;
    const { body, half } = site;
    const gap = distance(closestPoint(body, onAxis(body.centre.x)), onAxis(body.centre.x));
    // A pin runs through a body that is on the axis. One that is off it hangs from a short pin.
    const [middle, reach] = gap < 2 * gauge ? [body.centre.x, half.x] : [0, 1.2 * gauge];
    const ends = [1, -1].map((side) => ({ side, at: onAxis(middle + side * (reach + 0.5 * gauge)) }));
    this.add('body', MODELS.shaft, ends[0].at, ends[1].at, gauge, 'whole');
    if (gap > 0.3 * gauge) this.arm(onAxis(middle));

    for (const { side, at } of ends) this.disc('holder', MODELS.bearing, at, scale(AXIS, side), 2.4 * gauge, gauge);
    const room = this.mount(ends[1].at, ends[0].at);

    // The rest go on the end that has the more room.
    const { side, at } = ends[room[0] > room[1] + 0.01 ? 1 : 0];
    const out = scale(AXIS, side);
    let end = addScaled(at, out, 0.5 * gauge);
    const next = (metres: number): [Vector, Vector] => [end, (end = addScaled(end, out, metres))];
    if (features.breakable) this.add('body', MODELS.sleeve, ...next(2 * gauge), 1.7 * gauge, 'whole');
    if (features.spring) {
      const span = next(3.5 * gauge);
      this.add('body', MODELS.shaft, ...span, gauge, 'whole');
      this.add('body', MODELS.coil, ...span, (2.2 * gauge) / COIL_WIDTH, 'whole');
    }
    if (features.motor) this.motor(...next(2.6 * gauge), 'body');
  }

  private slider(): void {
    const { site, features, gauge } = this;
    const { body, half } = site;
    const [low, high] = [-1, 1].map((side) => {
      const edge = body.centre.x + side * half.x;
      const limit = side < 0 ? features.min : features.max;
      if (limit !== null) return edge + limit + side * 0.4 * gauge;
      const free = site.clearance(onAxis(edge - side * gauge, body.centre), scale(AXIS, side), LONGEST_RAIL);
      return edge + side * (free === undefined ? features.travel : free - gauge);
    });
    for (const [i, rail] of this.rails().entries()) {
      const ends = [onAxis(low, rail), onAxis(high, rail)];
      this.add('holder', MODELS.shaft, ends[0], ends[1], gauge);
      const runner = onAxis(body.centre.x, rail);
      const reach = Math.max(0.8 * gauge, Math.min(half.x, 3 * gauge));
      const [back, front] = [-reach, reach].map((along) => addScaled(runner, AXIS, along));
      this.add('body', features.breakable ? MODELS.sleeve : MODELS.strut, back, front, 1.9 * gauge);
      if (distance(closestPoint(body, runner), runner) > gauge) this.arm(runner);
      for (const at of ends) this.disc('holder', MODELS.bearing, at, AXIS, 2.2 * gauge, 0.8 * gauge);
      this.mount(ends[0], ends[1]);
      if (features.spring) this.coils.push({ from: ends[0], to: back, width: (2 * gauge) / COIL_WIDTH });
      if (features.motor && i === 0) {
        const [at, side] = site.up.x < -0.1 ? [ends[0], -1] : [ends[1], 1];
        this.motor(addScaled(at, AXIS, side * 0.4 * gauge), addScaled(at, AXIS, side * 3 * gauge), 'holder');
      }
    }
  }

  /** A point on each rail: through a pivot that is off the body, or else along the body's two most level sides. */
  private rails(): Vector[] {
    const { body, up } = this.site;
    if (distance(closestPoint(body, ZERO), ZERO) > 0 && length(alongPlane(body.centre, AXIS)) > this.gauge)
      return [ZERO];
    const sides = [AXIS, UP, vector(0, 0, 1)].map((own) => {
      const way = rotate(body.rotation, own);
      const reach = dot(own, body.half);
      return { way, reach, fit: 1e-3 * reach - 2 * Math.abs(way.x) - Math.abs(dot(way, up)) };
    });
    const { way, reach } = sides.reduce((best, each) => (each.fit > best.fit ? each : best));
    const out = normalize(alongPlane(way, AXIS));
    return [1, -1].map((side) => addScaled(body.centre, out, side * (reach + 0.7 * this.gauge)));
  }

  private ball(): void {
    const { site, features, gauge } = this;
    const toBody = length(site.body.centre) > 1e-3 ? normalize(site.body.centre) : scale(site.up, -1);
    const support = site.support(ZERO, (way) => dot(way, toBody) < 0.7);
    const back = scale(support?.normal ?? toBody, -1);
    this.disc('body', MODELS.ball, ZERO, UP, 2.3 * gauge, 2.3 * gauge);
    this.disc('holder', MODELS.socket, ZERO, back, 2.8 * gauge, 2.8 * gauge);
    this.bracket(ZERO, support);
    if (distance(closestPoint(site.body, ZERO), ZERO) > gauge)
      this.add('body', MODELS.shaft, ZERO, site.body.centre, 0.8 * gauge);
    const neck = (from: number, to: number): [Vector, Vector] => [
      scale(toBody, from * gauge),
      scale(toBody, to * gauge),
    ];
    if (features.breakable) this.add('body', MODELS.sleeve, ...neck(1, 3.4), 1.5 * gauge, 'whole');
    if (features.spring) this.add('body', MODELS.coil, ...neck(0, 4.5), (2.8 * gauge) / COIL_WIDTH, 'whole');
    if (features.motor) this.motor(scale(back, 1.2 * gauge), scale(back, 3.8 * gauge), 'holder');
  }

  /** Only the eye that it hangs from. The layer draws the rope. */
  private rope(): void {
    const { site, gauge } = this;
    const support = site.support(ZERO, (way) => dot(way, site.up) > -0.7) ?? (site.holder && site.support(ZERO));
    this.disc('holder', MODELS.ball, ZERO, UP, 1.7 * gauge, 1.7 * gauge);
    this.bracket(ZERO, support);
  }

  /** A stud from the holder through the body, with a bolted plate where it comes out. */
  private fixed(): void {
    const { site, features, gauge } = this;
    const { body } = site;
    const support = site.support(body.centre);
    const out = support?.normal ?? site.up;
    const [near, far] = [-1, 1].map((side) => {
      const outside = addScaled(body.centre, out, side * (length(body.half) + 1));
      return addScaled(outside, out, -side * rayDistance(body, outside, scale(out, -side)));
    });
    this.disc('body', MODELS.flange, far, out, 4.2 * gauge, 0.6 * gauge);
    if (features.breakable)
      this.add('body', MODELS.sleeve, far, addScaled(far, out, 1.6 * gauge), 1.3 * gauge, 'whole');
    if (!support || dot(subtract(near, support.point), out) < gauge) return;
    this.disc('body', MODELS.flange, near, scale(out, -1), 4.2 * gauge, 0.6 * gauge);
    this.bracket(near, support);
  }

  private arm(from: Vector): void {
    const { site, gauge } = this;
    this.add('body', MODELS.strut, from, mix(closestPoint(site.body, from), site.body.centre, 0.5), gauge);
  }

  /** Brackets the two ends of a pin or a rail, and gives how far each is from a support. */
  private mount(low: Vector, high: Vector): number[] {
    const ends = [low, high].map((at, i) => {
      const side = 2 * i - 1;
      const found = this.site.support(at, (way) => way.x * side > -0.7);
      // A bracket must not run back through the body.
      const support = (found?.normal.x ?? 0) * side < 0.7 ? found : undefined;
      return { at, support, gap: support ? distance(at, support.point) : Infinity };
    });
    // One short bracket looks better than a short one and a long one.
    const longest = 1.5 * Math.min(ends[0].gap, ends[1].gap) + 0.5;
    for (const { at, support, gap } of ends) if (gap <= longest) this.bracket(at, support);
    return ends.map(({ gap }) => gap);
  }

  private bracket(from: Vector, support: Support | undefined): void {
    const { gauge } = this;
    if (!support || distance(from, support.point) < 0.6 * gauge) return;
    this.add('holder', MODELS.strut, from, support.point, 0.78 * gauge);
    this.disc('holder', MODELS.flange, support.point, support.normal, 3 * gauge, 0.5 * gauge);
  }

  /** Its rotor turns with whatever it is `on`. */
  private motor(from: Vector, to: Vector, on: Fitting['on']): void {
    const width = 3.2 * this.gauge;
    this.add('holder', MODELS.motor, from, to, width);
    this.add('holder', MODELS.lamp, from, to, width, 'running');
    this.add(on, MODELS.rotor, from, to, width, 'whole');
  }

  private disc(on: Fitting['on'], prop: Prop, centre: Vector, normal: Vector, width: number, depth: number): void {
    this.add(on, prop, addScaled(centre, normal, -depth / 2), addScaled(centre, normal, depth / 2), width);
  }

  private add(on: Fitting['on'], prop: Prop, from: Vector, to: Vector, width: number, shows?: Fitting['shows']): void {
    this.list.push({ prop, matrix: spanning(from, to, width), on, shows });
    this.radius = Math.max(this.radius, length(from) + width, length(to) + width);
  }
}

// What a selected thing will do, drawn over the picture, with the points by which that is changed.
import { edgesOf, type Segment } from '../../camera/projection';
import { axesOf } from '../../camera/viewpoint';
import { direction, pitchOf, toAngles, yawOf } from '../../math/heading';
import { rotate, unrotate, IDENTITY } from '../../math/quaternion';
import {
  add,
  addScaled,
  distance,
  fromTriple,
  length,
  normalize,
  scale,
  subtract,
  UP,
  vector,
  type Triple,
  type Vector,
} from '../../math/vector';
import { GRAVITY } from '../../physics/gravity';
import { fieldsOf, type FieldValue } from '../model/fields';
import { thingAlong } from '../model/picking';
import type { Thing, Things } from '../model/things';
import { AXES, tidy, unitAlong } from '../model/transform';
import { applies, wordsOfField } from '../words/fields';

/** A point that stands for a field's value. */
export interface Grip {
  label: string;
  at: Vector;
  field: FieldValue;
  /** Its middle is dragged along a line, over the plane with a normal, to one of some points, or else over surfaces. */
  keeps?: { along: Vector } | { across: Vector } | { stops: readonly Vector[] };
  /** It has an arrow for each of the world's axes too. */
  hasArrows?: boolean;
  valueAt(point: Vector): unknown;
}

export interface Guide {
  lines: Segment[];
  grips: Grip[];
}

/** In seconds. */
const ARC = { step: 0.08, longest: 12 };
/** The metres that a throw rises above its higher end, at the least. */
const LEAST_RISE = 0.3;
/** In metres. */
const DIRECTION_ARROW = 3.5;
const RIM = Array.from({ length: 25 }, (_, i) => (i * 2 * Math.PI) / 24);

export function polyline(points: readonly Vector[]): Segment[] {
  return points.slice(1).map((point, i) => [points[i], point]);
}

export function circle(centre: Vector, a: Vector, b: Vector, radius: number): Vector[] {
  return RIM.map((angle) => addScaled(addScaled(centre, a, radius * Math.cos(angle)), b, radius * Math.sin(angle)));
}

function arrow(from: Vector, way: Vector): Segment[] {
  const tip = add(from, way);
  const [right, up] = axesOf({ yaw: yawOf(way), pitch: pitchOf(way) });
  const back = addScaled(tip, normalize(way), -0.4);
  return [
    [from, tip],
    ...[right, up].flatMap((side) => [-0.15, 0.15].map((by): Segment => [tip, addScaled(back, side, by)])),
  ];
}

function cone({ box: { centre, rotation } }: Thing, degrees: number, range: number, swept = 0): Segment[] {
  const [yaw, pitch] = toAngles(rotation);
  const [right, up, ahead] = axesOf({ yaw: yaw + swept, pitch });
  const half = (degrees * Math.PI) / 360;
  const rim = circle(addScaled(centre, ahead, range * Math.cos(half)), right, up, range * Math.sin(half));
  return [...polyline(rim), ...[0, 6, 12, 18].map((i): Segment => [centre, rim[i]])];
}

/** The velocity that rises to the height `top` and comes down on `landing`. */
function throwTo(from: Vector, landing: Vector, top: number): Triple {
  const highest = Math.max(top, from.y + LEAST_RISE, landing.y + LEAST_RISE);
  const [up, down] = [from, landing].map(({ y }) => Math.sqrt((2 * (highest - y)) / GRAVITY));
  return tidy({ ...scale(subtract(landing, from), 1 / (up + down)), y: up * GRAVITY });
}

function arc(things: Things, thing: Thing, field: FieldValue): Guide {
  const [from, velocity] = [thing.box.centre, fromTriple(field.value as Triple)];
  const at = (seconds: number): Vector =>
    addScaled(addScaled(from, velocity, seconds), UP, (-GRAVITY * seconds * seconds) / 2);
  const points = [from];
  for (let seconds = ARC.step; seconds < ARC.longest; seconds += ARC.step) {
    const [origin, next] = [points[points.length - 1], at(seconds)];
    const hit = thingAlong(
      things,
      { origin, direction: normalize(subtract(next, origin)) },
      (each) => each !== thing && each.components.has('collider'),
    );
    const hasLanded = hit && distance(origin, hit.point) <= distance(origin, next);
    points.push(hasLanded ? hit.point : next);
    if (hasLanded || next.y < from.y - 20) break;
  }
  const [landing, apex] = [points[points.length - 1], at(Math.max(0, velocity.y / GRAVITY))];
  return {
    lines: polyline(points),
    grips: [
      { label: 'Where it lands', at: landing, field, valueAt: (point) => throwTo(from, point, apex.y) },
      {
        label: 'How high it throws',
        at: apex,
        field,
        keeps: { along: UP },
        valueAt: ({ y }) => throwTo(from, landing, y),
      },
    ],
  };
}

function travel(things: Things, thing: Thing, field: FieldValue): Guide {
  const { box, values } = thing;
  const parent = values.parent && things.list.find(({ placement }) => placement.name === values.parent?.name);
  const axes = parent?.box.rotation ?? IDENTITY;
  const way = rotate(axes, fromTriple(field.value as Triple));
  const at = add(box.centre, way);
  const valueAt = (point: Vector): Triple => tidy(unrotate(axes, subtract(point, box.centre)));
  return {
    lines: [[box.centre, at], ...edgesOf({ ...box, centre: at })],
    grips: [
      { label: 'Travel', at, field, keeps: { along: length(way) > 0 ? normalize(way) : UP }, hasArrows: true, valueAt },
    ],
  };
}

/** It slides over the thing's broadest face, so that a hinge can go to any edge. */
function spot({ box }: Thing, field: FieldValue): Guide {
  const at = fromTriple(field.value as Triple);
  const { label } = wordsOfField(field.component, field.name);
  const thinnest = AXES.reduce((a, b) => (box.half[b] < box.half[a] ? b : a), 'y');
  const keeps = { across: rotate(box.rotation, unitAlong(thinnest)) };
  return {
    lines: [[box.centre, at]],
    grips: [{ label, at, field, keeps, hasArrows: distance(box.centre, at) > 0.6, valueAt: tidy }],
  };
}

/** An arrow from its component's point, if that has one. Its tip turns it to any of the thing's own axes. */
function heading(things: Things, thing: Thing, field: FieldValue): Guide {
  const given = fromTriple(field.value as Triple);
  if (length(given) === 0) return { lines: [], grips: [] };
  const own = fieldsOf(thing, things.rules).find(
    ({ component, schema, value }) => component === field.component && schema.meaning === 'point' && value,
  );
  const from = own ? fromTriple(own.value as Triple) : thing.box.centre;
  const way = scale(normalize(given), DIRECTION_ARROW);
  const stops = AXES.flatMap((axis) =>
    [-1, 1].map((side) => addScaled(from, rotate(thing.box.rotation, unitAlong(axis, side)), DIRECTION_ARROW)),
  );
  const label = `${wordsOfField(field.component, field.name).label}: which way`;
  const valueAt = (point: Vector): Triple => tidy(scale(normalize(subtract(point, from)), length(given)));
  return { lines: arrow(from, way), grips: [{ label, at: add(from, way), field, keeps: { stops }, valueAt }] };
}

function guideOfField(things: Things, thing: Thing, field: FieldValue): Guide | undefined {
  const { component, schema, value } = field;
  if (!Array.isArray(value) || !applies(field, thing)) return undefined;
  if (schema.meaning === 'travel') return travel(things, thing, field);
  if (schema.meaning === 'point') return spot(thing, field);
  if (schema.meaning !== 'direction') return undefined;
  return (component === 'launcher' ? arc : heading)(things, thing, field);
}

export function guidesOf(things: Things, thing: Thing): Guide {
  const fields = fieldsOf(thing, things.rules);
  const number = (component: string, name: string): number =>
    Number(fields.find((each) => each.component === component && each.name === name)?.value);
  const has = (name: string): boolean => thing.components.has(name);
  const sweep = number('watcher', 'sweep');
  const guides = fields.flatMap((field) => guideOfField(things, thing, field) ?? []);
  const lines = [
    ...(has('watcher')
      ? [...new Set([0, -sweep, sweep])].flatMap((by) =>
          cone(thing, number('watcher', 'fov'), number('watcher', 'range'), by),
        )
      : []),
    ...(has('spotlight') ? cone(thing, number('spotlight', 'angle'), number('spotlight', 'range')) : []),
    ...(has('lamp')
      ? polyline(circle(thing.box.centre, vector(1, 0, 0), vector(0, 0, 1), number('lamp', 'range')))
      : []),
    ...(has('player') ? arrow(thing.box.centre, scale(direction(thing.values.yaw ?? 0), 2.5)) : []),
  ];
  return { lines: [...lines, ...guides.flatMap((each) => each.lines)], grips: guides.flatMap(({ grips }) => grips) };
}

import { defineComponent, type Component, type ValueOf } from '../ecs/component';
import { color, number, openChoice, toggle } from '../ecs/field';
import type { Ambiences, Environment, EnvironmentSections, Music, OpenName } from '../ecs/registry';
import { override } from '../world/prefab';

/** What a level sets once rather than on an entity. Declared like components, for their defaults and checks. */
export const CORE_ENVIRONMENT = {
  /** `clouds` and `stars` run from 0, none, to 1. */
  sky: defineComponent({
    fields: {
      zenith: color('#3f93f0'),
      horizon: color('#e2f1ff'),
      ground: color('#9db887'),
      clouds: number(0.8, { min: 0, max: 1 }),
      stars: number(0, { min: 0, max: 1 }),
    },
  }),
  /** `yaw` and `pitch` say where the sun stands, in degrees. */
  sun: defineComponent({
    fields: {
      yaw: number(125),
      pitch: number(42, { min: 1, max: 90 }),
      color: color('#ffdca8'),
      intensity: number(1, { min: 0, max: 100 }),
    },
  }),
  /** The light in the shade, from `above` and from `below`. */
  ambient: defineComponent({
    fields: { above: color('#c6d8f2'), below: color('#d0b597'), intensity: number(1, { min: 0, max: 100 }) },
  }),
  /**
   * What the sky and light turn toward as checkpoints are passed. They get `amount` of the way there, from 0 to 1, by
   * the last; with no checkpoints they start there. `yaw`, `pitch`, `color` and `intensity` are the rising sun's.
   */
  dawn: defineComponent({
    fields: {
      amount: number(0, { min: 0, max: 1 }),
      zenith: color('#4f86dc'),
      horizon: color('#ffbf9a'),
      ambient: color('#dcd2e6'),
      yaw: number(90),
      pitch: number(8, { min: 1, max: 90 }),
      color: color('#ffb070'),
      intensity: number(0.7, { min: 0, max: 100 }),
    },
  }),
  /** With `coarse`, an outdoor face has its light baked at no more than eight cells a side, which makes a landscape cheap. */
  scenery: defineComponent({ fields: { coarse: toggle(false) } }),
  /** The `music` that plays, and the `ambience` that is heard everywhere. */
  soundtrack: defineComponent({
    fields: {
      music: openChoice<OpenName<Music>>('music', 'none'),
      ambience: openChoice<OpenName<Ambiences>>('ambiences', 'none'),
    },
  }),
  /** `fov` is vertical, in degrees; `near` and `far` are in metres. */
  camera: defineComponent({
    fields: { fov: number(58, { min: 10, max: 140 }), near: number(0.1, { above: 0 }), far: number(600, { above: 0 }) },
  }),
};

export type EnvironmentValues = { readonly [K in keyof EnvironmentSections]?: ValueOf<EnvironmentSections[K]> };

/** A level's sections, with the defaults of whatever it leaves out. */
export function environmentOf(level: EnvironmentValues, sections: Readonly<Record<string, Component>>): Environment {
  const defaults = Object.fromEntries(Object.entries(sections).map(([name, { initial }]) => [name, initial]));
  const given = Object.fromEntries(Object.entries(level).filter(([name]) => name in sections));
  return override(defaults, given) as Environment;
}

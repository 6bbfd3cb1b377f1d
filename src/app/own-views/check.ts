import * as v from 'valibot';
import { CORE_SOUND } from '../../audio/core';
import { colorSchema, numberSchema, textSchema } from '../../ecs/field';
import { isRecord, recordSchema } from '../../ecs/record';
import { findProblems, unknownName } from '../../formats/problems';
import { RECIPES } from '../../render/effects/recipes';
import type { Problem } from '../../rules/checks';
import type { Rules } from '../../rules/mechanic';
import type { View } from '../view';

const url = v.string('must be the URL that importing the file gives');
const callable = v.function('must be a function');
const flag = v.optional(v.boolean('must be true or false'));
const amount = v.optional(numberSchema({ min: 0 }));
const list = v.array(v.unknown(), 'must be a list');

function table(each: v.GenericSchema = v.unknown()): v.GenericSchema {
  return v.pipe(v.custom<Record<string, unknown>>(isRecord, 'must be an object'), v.record(v.string(), each));
}

const effectFields = {
  color: v.lazy((given) =>
    Array.isArray(given) ? v.pipe(v.array(colorSchema), v.nonEmpty('must not be empty')) : colorSchema,
  ),
  size: v.optional(
    v.lazy((given) => (Array.isArray(given) ? v.strictTuple([amount, amount], 'must be one number or two') : amount)),
  ),
  ...{ life: v.optional(numberSchema({ above: 0 })), speed: amount, drag: amount, glow: flag },
  ...{ rise: v.optional(numberSchema()), gravity: v.optional(numberSchema()) },
};
const effect = v.lazy((given) => (isRecord(given) && 'radius' in given ? v.unknown() : recordSchema(effectFields)));
const burst = v.lazy((given) => {
  if (typeof given === 'string' || typeof given === 'function') return v.unknown();
  return recordSchema({
    ...(isRecord(given) && 'effect' in given ? { effect: textSchema } : effectFields),
    count: amount,
  });
});
const material = v.lazy((given) =>
  isRecord(given)
    ? recordSchema({
        ...{ image: url, metres: v.optional(numberSchema({ above: 0 })) },
        ...{ color: v.optional(colorSchema), glow: amount, pixelated: flag },
      })
    : url,
);
const sound = v.lazy((given) => {
  if (typeof given === 'function' || (isRecord(given) && 'recipe' in given)) return v.unknown();
  return isRecord(given) ? v.object({ file: url, gain: amount }, 'is missing') : url;
});
const cue = v.union([v.string(), v.function()], "must be a sound's name or a function");
const item = v.custom(isRecord, 'must be made by readout, gauge, textLine or banner');

const text = v.optional(textSchema);
const ending = recordSchema({ line: text, total: text, credits: v.optional(table(textSchema)) });

const PARTS: Record<Exclude<keyof View, 'isOwn'>, v.GenericSchema> = {
  ...{ shapes: table(callable), parts: table(callable), meshes: table(callable), materials: table(material) },
  ...{ layers: v.array(v.object({ make: callable }, 'must have a function under "make"'), 'must be a list') },
  ...{ effects: table(effect), particles: table(burst), tickParticles: callable, spots: table(callable) },
  ...{ restingParts: table(callable), hides: callable, firstPerson: list, blobShadows: list, changing: list },
  ...{ ghosts: table(), ghostMark: callable, debug: table(), stockModels: table(url) },
  ...{ sounds: table(sound), music: table(sound), cues: table(cue), captions: table(), ambiences: table() },
  ...{ tickCues: callable, loops: callable, soundActivity: callable, isSpeaking: callable, speakers: list },
  ...{ camera: callable, cameras: table(callable), cameraOverride: callable, controls: table(), prompts: table() },
  ...{
    sharedControls: v.array(v.object({ bit: v.number(), touch: table() }), 'must be a list'),
    hud: v.array(item, 'must be a list'),
    results: callable,
  },
  ...{ pictures: table(url), mapPictures: callable, cutsceneBefore: callable, ending, showroom: callable },
};

const viewSchema = recordSchema(
  Object.fromEntries(Object.entries(PARTS).map(([key, part]) => [key, v.optional(part)])),
);

/** What is wrong with the form of a program's view. */
export function findViewFaults(view: unknown): Problem[] {
  return findProblems(viewSchema, view);
}

/**
 * The names in it that nothing has. `all` are the program's views. The stock features' sounds and effects do not count,
 * since a build may leave those out.
 */
export function findUnknownNames(view: View, all: readonly View[], rules: Rules): Problem[] {
  const keysOf = (...tables: (object | undefined)[]): string[] => tables.flatMap((each) => Object.keys(each ?? {}));
  const components = keysOf(rules.components);
  const effectOf = (rule: unknown): unknown => (isRecord(rule) ? rule.effect : rule);
  const check = (what: string, known: string[], uses: (readonly [place: string, name: unknown])[]): Problem[] =>
    uses.flatMap(([place, name]) =>
      typeof name !== 'string' || known.includes(name) ? [] : unknownName(place, `an unknown ${what}`, name, known),
    );
  return [
    ...check('component', components, [
      ...keysOf(view.meshes).map((name) => ['meshes', name] as const),
      ...(view.layers ?? []).flatMap(
        (layer, i) => layer.with?.map((name) => [`layers[${i}].with`, name] as const) ?? [],
      ),
    ]),
    ...check(
      'sound',
      keysOf(CORE_SOUND.sounds, ...all.map(({ sounds }) => sounds)),
      Object.entries(view.cues ?? {}).map(([type, rule]) => [`cues.${type}`, rule]),
    ),
    ...check(
      'effect',
      keysOf(RECIPES, ...all.map(({ effects }) => effects)),
      Object.entries(view.particles ?? {}).map(([type, rule]) => [`particles.${type}`, effectOf(rule)]),
    ),
  ];
}

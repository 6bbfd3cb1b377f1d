// Which stock features a game uses, so that its build can leave out the rest.
import { environmentOf } from '../document/environment';
import type { Level } from '../document/level';
import { CHOICE_LISTS } from '../ecs/field';
import type { Mechanic, Rules } from '../rules/mechanic';
import * as stock from '.';

export type Feature = Exclude<keyof typeof stock, 'core'>;

const { core, ...FEATURES } = stock;

/** The others whose components, prefabs or sounds a feature's own code names. */
const NEEDS: Partial<Record<Feature, readonly Feature[]>> = {
  cables: ['joints', 'platforms'],
  cameras: ['targets'],
  characters: ['platforms'],
  cube: ['metal', 'platforms'],
  dialogue: ['characters'],
  drone: ['characters', 'strays'],
  gunner: ['cameras', 'characters', 'targets'],
  keepsakes: ['walker'],
  logic: ['cables'],
  optics: ['characters', 'targets', 'terrain'],
  plates: ['cables'],
  ship: ['gates'],
  sparring: ['walker'],
  strays: ['characters', 'docks'],
  swapping: ['docks'],
  walker: ['characters', 'dialogue', 'joints', 'keepsakes', 'optics', 'platforms', 'sparring', 'targets'],
  wind: ['cables'],
};

/** The engine's own fields that do nothing without a feature. */
const FIELDS: Partial<Record<Feature, readonly string[]>> = { swapping: ['parked'] };

/** In minified code: a spawn, an attach, or a write of a prefab or a shape, whose name is not written out there. */
const COMPUTED = [
  /\.spawn(?:All)?\((?!\{[^{}]*\bprefab:"[^"]*"[,}])/,
  /\.attach\([^,()]+,(?!"[^"]*"[,)])/,
  /\.(?:prefab|shape)\[[^\]]+\]=(?!=|"[^"]*"[,;)}])/,
];

/** The names that data or code could give as a key, and those that it could give as text. */
function namesOf(feature: Feature): { keys: string[]; texts: string[] } {
  const mechanic: Mechanic = FEATURES[feature];
  const { components, environment, prefabs, actions, route } = mechanic;
  const keys = [...Object.keys({ ...components, ...environment }), ...(FIELDS[feature] ?? [])];
  const choices = CHOICE_LISTS.flatMap((list) => mechanic[list] ?? []);
  return { keys, texts: [...keys, ...choices, ...Object.keys({ ...prefabs, ...actions, ...route?.steps })] };
}

function wordsIn(source: string, pattern: RegExp): Set<string> {
  return new Set(Array.from(source.matchAll(pattern), ([, word]) => word));
}

/**
 * The features that these levels or this code mention, with all that those need. `code` is the game's own, minified.
 * A word that means something else there only costs some download. Code that may compute a name gets them all.
 */
export function featuresUsed(levels: readonly Level[], rules: Rules, code: string): Set<Feature> {
  if (COMPUTED.some((pattern) => pattern.test(code))) return new Set(allFeatures());
  const mechanics: Mechanic[] = Object.values(stock);
  // As data, since the code may have computed their names as it loaded.
  const data = JSON.stringify([
    levels.map((level) => [level, environmentOf(level, rules.environment).soundtrack]),
    rules.mechanics.filter((each) => !mechanics.includes(each)).map(({ prefabs }) => prefabs),
  ]);
  const texts = wordsIn(`${data} ${code}`, /["'`]([\w-]+)(?=["'`])/g);
  const keys = wordsIn(code, /[.{,]([a-z]\w*)/g);
  // A feature may improve on one of the engine's own steps, which works without it.
  const own = new Set(Object.keys(core.route?.steps ?? {}));
  const isMentioned = (feature: Feature): boolean => {
    const names = namesOf(feature);
    return names.keys.some((key) => keys.has(key)) || names.texts.some((text) => texts.has(text) && !own.has(text));
  };
  return withNeeds(allFeatures().filter(isMentioned));
}

export function withNeeds(features: readonly Feature[]): Set<Feature> {
  const used = new Set(features);
  // A set's loop also visits what is added along the way.
  for (const name of used) for (const need of NEEDS[name] ?? []) used.add(need);
  return used;
}

export function allFeatures(): Feature[] {
  return Object.keys(FEATURES) as Feature[];
}

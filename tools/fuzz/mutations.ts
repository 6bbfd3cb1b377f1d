import { isRecord } from '../../src/ecs/record';
import type { Random } from '../../src/math/random';

type Holder = Record<string, unknown>;
type Place = readonly [holder: Holder, key: string];

const NUMBERS = [0, -1, 1, 2, 3, 0.5, 0.01, 1e-4, 1e-9, 1e-30, 1e-300, 5e-324, 40, 200, 9999, 1e6, -1e6];
const EXTREME_NUMBERS = [2 ** 31, 2 ** 32, 2 ** 53 - 1, 1e300, -1e300];
/** Property names that every object inherits. */
const INHERITED = ['__proto__', 'constructor', 'toString', 'valueOf', 'hasOwnProperty', 'length'];
const TEXTS = [
  ...INHERITED,
  '',
  ' ',
  '!',
  '0',
  'cube',
  'walker',
  'city',
  'stray',
  'model',
  'machine:block',
  '\0\ud800',
];
/** Stand-ins for what `JSON.stringify` cannot write. */
const UNWRITABLE = {
  '"<deep list>"': '['.repeat(20_000) + ']'.repeat(20_000),
  '"<deep object>"': `${'{"a":'.repeat(20_000)}0${'}'.repeat(20_000)}`,
  '"<endless>"': '1e999',
};
const ODD_VALUES: unknown[] = [null, true, false, [], {}, [null], [[]], [{}], { toString: 0 }, [0, 0, 0], 7, 'x'];
const WORDS = [
  ...NUMBERS,
  ...EXTREME_NUMBERS,
  ...INHERITED,
  'nan',
  '1e999',
  '1//',
  '//',
  '-9/-9/-9',
  '\\',
  '#',
  '-s',
  '',
];

export function pick<Item>(random: Random, items: readonly Item[]): Item {
  return items[random.below(items.length)];
}

function placesIn(value: unknown, found: Place[] = []): Place[] {
  if (typeof value !== 'object' || value === null) return found;
  for (const key of Object.keys(value).slice(0, 80)) {
    found.push([value as Holder, key]);
    placesIn((value as Holder)[key], found);
  }
  return found;
}

/** Defines an own property as `JSON.parse` does, even for `__proto__`. */
function put(holder: Holder, key: string, value: unknown): void {
  if (Array.isArray(holder) && !/^\d+$/.test(key)) return;
  Object.defineProperty(holder, key, { value, enumerable: true, writable: true, configurable: true });
}

/** Another value of the same type, which has the best chance of getting past the checks. */
export function similarValue(random: Random, value: unknown, texts: readonly string[] = TEXTS): unknown {
  if (typeof value === 'number') return pick(random, random.below(8) > 0 ? NUMBERS : EXTREME_NUMBERS);
  if (typeof value === 'string') return pick(random, random.below(2) > 0 ? texts : TEXTS);
  if (typeof value === 'boolean') return !value;
  if (!Array.isArray(value)) return null;
  const same = random.below(2) > 0 ? pick(random, NUMBERS) : undefined;
  return value.map((item) => (typeof item === 'number' ? (same ?? similarValue(random, item)) : item));
}

function changeOnePlace(random: Random, data: unknown): void {
  const places = placesIn(data);
  if (places.length === 0) return;
  const [[holder, key], [donor, other]] = [pick(random, places), pick(random, places)];
  const value = holder[key];
  const texts = places.flatMap(([each, name]) => (typeof each[name] === 'string' ? each[name] : []));
  const rename = (name: string): void => {
    if (Array.isArray(holder)) holder.splice(Number(key), 1);
    else delete holder[key];
    if (name !== '') put(holder, name, value);
  };
  const alike = (): void => put(holder, key, similarValue(random, value, [...texts, '']));
  pick(random, [
    ...Array<typeof alike>(8).fill(alike),
    () => put(holder, key, structuredClone(pick(random, ODD_VALUES))),
    () => put(holder, key, JSON.parse(pick(random, Object.keys(UNWRITABLE)))),
    () => put(holder, key, structuredClone(donor[other])),
    () => put(holder, other, structuredClone(donor[other])),
    () => put(holder, key, isRecord(value) ? { ['__proto__']: value } : [value]),
    () => rename(''),
    () => rename(pick(random, INHERITED)),
    () => {
      const isSmall = JSON.stringify(value).length < 1000;
      if (Array.isArray(holder) && isSmall) holder.push(...Array<unknown>(pick(random, [1, 2, 30])).fill(value));
      else if (typeof value === 'string' && isSmall) put(holder, key, value.repeat(5000));
    },
  ])();
}

/** JSON text of the data with a few of its values changed, moved, repeated or gone. */
export function mutateData(random: Random, data: unknown, part: (data: Holder) => unknown = (all) => all): string {
  const copy = JSON.parse(JSON.stringify(data)) as Holder;
  for (let left = pick(random, [1, 1, 1, 2, 3]); left > 0; left--) changeOnePlace(random, part(copy));
  const text = Object.entries(UNWRITABLE).reduce((all, [from, to]) => all.replaceAll(from, to), JSON.stringify(copy));
  // A comment makes `parseJson` use its lenient parser.
  return random.below(6) > 0 ? text : `// Edited\n${text}`;
}

/** Text with a few of its lines or words changed, moved, repeated or gone. */
export function mutateLines(random: Random, text: string): string {
  const lines = text.split('\n').map((line) => line.split(' '));
  for (let left = 1 + random.below(4); left > 0; left--) {
    const [line, other] = [pick(random, lines), pick(random, lines)];
    const at = random.below(line.length);
    const replace = (): unknown => line.splice(Math.max(1, at), 1, String(pick(random, WORDS)));
    pick(random, [
      ...[replace, replace, replace],
      () => line.splice(at, 1),
      () => line.splice(at, 0, pick(random, other) ?? ''),
      () => line.push(`${line.slice(1, 9).join(' ').slice(0, 99)} `.repeat(pick(random, [1, 10, 1000]))),
      () => line.splice(0),
      () => lines.splice(random.below(lines.length), 0, [...other]),
    ])();
  }
  return lines.map((words) => words.join(' ')).join('\n');
}

/** Bytes that are flipped, overwritten, repeated, dropped or cut short. */
export function mutateBytes(random: Random, original: Uint8Array): Uint8Array {
  let bytes = Buffer.from(original);
  for (let left = pick(random, [1, 1, 2, 6]); left > 0; left--) {
    // Favour the start of the file, since a short header controls how the rest is read.
    const at = random.below(random.below(6) > 0 ? bytes.length : Math.min(24, bytes.length));
    const end = at + 1 + random.below(16);
    const instead = (piece: ArrayLike<number>, until = at + piece.length): Buffer<ArrayBuffer> =>
      Buffer.concat([bytes.subarray(0, at), Uint8Array.from(piece), bytes.subarray(until)]);
    bytes = pick(random, [
      () => instead([bytes[at] ^ (1 << random.below(8))]),
      () => instead([random.below(256)]),
      () => instead(Buffer.from(pick(random, [...'0123456789-.e"\\,:[]{}/\n\0']))),
      () => instead(Array<number>(4).fill(pick(random, [0, 0x7f, 0xff]))),
      () => instead(bytes.subarray(at, end), at),
      () => instead([], end),
      () => instead([], bytes.length),
    ])();
  }
  return bytes;
}

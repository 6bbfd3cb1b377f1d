import { readFileSync } from 'node:fs';
import { deflateSync } from 'node:zlib';
import type { Level } from '../../src/document/level';
import { BACKUP_FORMAT } from '../../src/formats/backup';
import { DRAFT_FORMAT, type Draft } from '../../src/formats/draft';
import { InputError } from '../../src/formats/errors';
import { SAVE_FORMAT } from '../../src/formats/save';
import { DEFAULT_SETTINGS } from '../../src/formats/settings';
import { Random } from '../../src/math/random';
import type { Havok } from '../../src/physics/havok';
import { componentsOf, type Prefab } from '../../src/world/prefab';
import { CROWDS, PILES } from '../../tests/support/heavy-levels';
import { bytesOf } from '../../tests/support/models';
import { newGame, STOCK_PREFABS, STOCK_RULES } from '../../tests/support/stock';
import { mutateBytes, mutateData, mutateLines, pick } from './mutations';
import { INPUT_SCRIPT, OBJ_FILES, overrideField, smallGltf, smallLevel, smallRun } from './samples';
import * as open from './openers';
import { keepBusy, withGame, type Engines } from './playing';

interface Reader {
  file: string;
  /** The text of a file with mutated values. */
  make(random: Random, havok: Havok): Promise<string> | string;
  /** A valid file, as the input to byte mutations. Defaults to the result of `make`. */
  valid?(): string | Uint8Array;
  open: open.Opener;
}

/** Reads a sample, by its path from the project's root, without its checksums, which would reject most mutations. */
function withoutChecksums(path: string): unknown {
  return JSON.parse(readFileSync(path, 'utf8'), (key, value: unknown) =>
    key === 'checksum' ? undefined : key === 'level' ? { ...(value as object), checksum: '00000000' } : value,
  );
}

function stored(path: string, opener: open.Opener): Reader {
  const file = path.replace(/.*\//, '');
  return {
    file,
    make: (random) => mutateData(random, withoutChecksums(path)),
    valid: () => readFileSync(path),
    open: opener,
  };
}

/** The text of what `wrap` makes of a level, with extreme values in its fields or else with any of its values changed. */
function makeAround(random: Random, wrap: (level: Level) => unknown): string {
  const level = structuredClone(smallLevel(random));
  const overrides = random.below(5);
  for (let done = 0; done < overrides; done++) {
    const target = pick<Prefab & { prefab?: string }>(random, [
      ...level.entities,
      ...Object.values(level.prefabs ?? {}),
    ]);
    overrideField(random, target, STOCK_PREFABS.get(target.prefab ?? target.extends ?? ''));
  }
  return overrides > 1 ? JSON.stringify(wrap(level)) : mutateData(random, wrap(level));
}

const makeLevel = (random: Random): string => makeAround(random, (level) => level);

/** A level's proof, or the run in its link, is too small a part of it to be changed often by chance. */
function makeRun(random: Random, key: 'proof' | 'run'): string {
  const level = { ...smallLevel(random), [key]: smallRun(random) };
  return random.below(3) === 0 ? JSON.stringify(level) : mutateData(random, level, (data) => data[key]);
}

/** One of its placements may be gone, which leaves the loose ends of a level that is half built. */
function draftOf(random: Random, level: Level): Draft {
  const half: Level = { ...level, entities: level.entities.toSpliced(random.below(2 * level.entities.length), 1) };
  return { format: DRAFT_FORMAT, kind: 'level', revision: 'a:1', at: 1, level: half };
}

function makeClipboard(random: Random): string {
  return makeAround(random, (level) => pick(random, [level, level.entities, pick(random, level.entities)]));
}

const BACKUP = stored('tests/app/stored/format-1.backup', open.openBackup);

function makeBackup(random: Random, havok: Havok): Promise<string> | string {
  if (random.below(2) > 0) return BACKUP.make(random, havok);
  const model = { prefab: 'model', position: [5, 0, 5], model: { file: 'b.obj' } } as const;
  const level = smallLevel(random);
  const drafts = { a: draftOf(random, { ...level, entities: [...level.entities, model] }) };
  const backup = { backup: BACKUP_FORMAT, drafts, draftFiles: { a: { 'b.obj': btoa(OBJ_FILES['a.obj']) } } };
  return mutateData(random, backup, (data) => pick(random, [data, data, data.draftFiles]));
}

/** A pile or a crowd, with a few of its values changed. Half the time it is in a save of an empty level. */
function makeHeavy(random: Random, havok: Havok): string {
  const make = pick(random, [...Object.values(PILES), ...Object.values(CROWDS)]);
  const level = structuredClone(make(pick(random, [10, 100, 1000, 2000])));
  if (random.below(2) > 0) {
    for (const target of [pick(random, level.entities), ...Object.values(level.prefabs ?? {})])
      if (target && random.below(2) > 0) overrideField(random, target);
    return JSON.stringify(level);
  }
  const game = newGame(havok, level);
  const save = { format: SAVE_FORMAT, ...game.save() };
  game.dispose();
  return JSON.stringify({ ...level, entities: [], save });
}

async function makeSave(random: Random, havok: Havok): Promise<string> {
  const level = smallLevel(random);
  const save = await withGame({ level }, { havok }, (game) => {
    keepBusy(game);
    const { entities, ...rest } = game.save();
    // With every field, since a save leaves out those at their defaults.
    const ids = game.world.entities.all();
    return {
      ...rest,
      entities: entities.map((each, i) => ({ ...each, components: game.world.entities.read(ids[i]) })),
    };
  });
  const file = { ...level, save: { format: SAVE_FORMAT, ...save } };
  if (random.below(2) > 0) return mutateData(random, file, (data) => data.save);
  for (let left = 1 + random.below(2); left > 0; left--) {
    const { components } = pick(random, save.entities);
    overrideField(random, components);
    for (const name of componentsOf(components, STOCK_RULES.components))
      components[name] ??= STOCK_RULES.components[name]?.initial;
  }
  return JSON.stringify(file, (_key, value: unknown) => value ?? undefined);
}

function makeLink(random: Random): string {
  const data = deflateSync(random.below(2) > 0 ? makeLevel(random) : makeRun(random, 'run')).toString('base64url');
  return `#link=1.${data.length}.${data}`;
}

function lines(file: 'a.obj' | 'a.mtl'): Reader {
  const text = OBJ_FILES[file];
  return { file, make: (random) => mutateLines(random, text), valid: () => text, open: open.openModel };
}

const GLTF = smallGltf();
const SETTINGS = { format: 1, ...DEFAULT_SETTINGS, keyBindings: { jump: ['KeyJ'] }, padBindings: { use: ['PadA'] } };

const READERS = {
  level: { file: 'level.json', make: makeLevel, open: open.openLevel },
  heavy: { file: 'heavy.json', make: makeHeavy, open: open.openLevel },
  link: { file: 'link.txt', make: makeLink, open: open.openLink },
  proof: { file: 'proof.json', make: (random) => makeRun(random, 'proof'), open: open.openLevel },
  draft: {
    file: 'draft.json',
    make: (random) => makeAround(random, (level) => draftOf(random, level)),
    open: open.openDraft,
  },
  clipboard: { file: 'clipboard.json', make: makeClipboard, open: open.openClipboard },
  save: { ...stored('tests/sim/format-1.save', open.openLevel), make: makeSave },
  replay: stored('tests/sim/format-1.replay', open.openReplay),
  settings: { file: 'settings.json', make: (random) => mutateData(random, SETTINGS), open: open.openSettings },
  script: { file: 'script.json', make: (random) => mutateData(random, INPUT_SCRIPT), open: open.openScript },
  progress: stored('tests/app/stored/progress-1.json', open.openProgress),
  backup: { ...BACKUP, make: makeBackup },
  obj: lines('a.obj'),
  mtl: lines('a.mtl'),
  gltf: {
    file: 'a.gltf',
    make: (random) => mutateData(random, JSON.parse(GLTF.data.gltf(GLTF.rest))),
    valid: () => GLTF.data.glb(GLTF.rest),
    open: open.openModel,
  },
} satisfies Record<string, Reader>;

export type ReaderName = keyof typeof READERS;
export const READER_NAMES = Object.keys(READERS) as ReaderName[];

export interface Input {
  reader: ReaderName;
  seed: number;
  file: string;
  bytes: Uint8Array;
}

/** A fixed number, so that a reader added at the end changes no other's inputs. */
const MOST_READERS = 64;

/** The same seed always gives the same input. One in five has its bytes changed. */
export async function inputOf(reader: ReaderName, seed: number, havok: Havok): Promise<Input> {
  const { file, make, valid }: Reader = READERS[reader];
  const random = new Random(seed * MOST_READERS + READER_NAMES.indexOf(reader));
  const isGarbled = seed % 5 === 0;
  const bytes = bytesOf((isGarbled ? valid?.() : undefined) ?? (await make(random, havok)));
  return { reader, seed, file, bytes: isGarbled ? mutateBytes(random, bytes) : bytes };
}

/** A clear message starts with the name of the input, and contains no text of a JavaScript runtime error. */
function isClear(message: string): boolean {
  return (
    /^(?:The link|The clipboard|level: |[\w-]+\.\w+[:,] )/.test(message) &&
    !/\[object |undefined|call stack/.test(message)
  );
}

/** Throws unless the input loads or is clearly refused. */
export async function attempt({ reader, file, bytes }: Input, engines: Engines): Promise<'loaded' | 'refused'> {
  try {
    await READERS[reader].open(file, bytes, engines);
    return 'loaded';
  } catch (error) {
    if (error instanceof InputError && isClear(error.message)) return 'refused';
    throw error;
  }
}

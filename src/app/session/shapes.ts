import { mergeTables } from '../../ecs/tables';
import { checkMeshContacts } from '../../formats/contacts';
import { modelPaths, readModels, type Models } from '../../formats/models/level-models';
import { imagesOf } from '../../formats/models/material';
import type { ReadFile, Reading } from '../../formats/models/model';
import { isSameLevel } from '../../formats/save';
import { during } from '../../math/task';
import { download } from '../../render/download';
import { fetchDraco } from '../../render/imported/fetch-draco';
import { decodeImage } from '../../render/imported/images';
import { inSlices } from '../../render/slices';
import type { ResolvedGame } from '../../rules/game-definition';
import type { Rules } from '../../rules/mechanic';
import { Geometries } from '../../sim/geometries';
import { fetchCode, type OpenedLevel } from '../downloads';
import type { View } from '../view';

interface Shapes {
  geometries: Geometries;
  /** Of missing materials and textures. */
  warnings: readonly string[];
}

const MOST_WARNINGS = 4;
/** The share of the work that reading models takes, in a level that has any. */
const READING = 0.6;
const NOT_GIVEN = 'the page was not given that file; open the two together, or use "offcut play"';

async function warnOfDamagedTextures(models: Models, reading: Reading): Promise<void> {
  for (const { file, materials } of models.values()) {
    for (const image of imagesOf(materials)) {
      const picture = await fetchCode(decodeImage(image));
      if (picture) picture.close();
      else reading.warn(`${file}: the texture "${image.name}" is damaged; drawing without it`);
    }
  }
}

async function fetchStockModel(path: string, views: readonly View[]): Promise<Uint8Array | undefined> {
  const file = mergeTables(views.map(({ stockModels }) => stockModels)).get(path);
  return file === undefined ? undefined : download(file);
}

async function readInSlices(
  file: OpenedLevel,
  rules: Rules,
  views: readonly View[],
  warnings: Set<string>,
  onProgress: (share: number) => void,
): Promise<Models> {
  const { readFile } = file;
  const count = modelPaths(file, rules).size;
  let started = 0;
  const reading: Reading = {
    readFile: async (path) => (await fetchStockModel(path, views)) ?? readFile?.(path),
    warn: (message) => void warnings.add(message),
    run: (task) => inSlices(during(started / count, ++started / count, task), onProgress),
    loadDraco: fetchDraco,
  };
  const models = await fetchCode(readModels(file, rules, file.level.name, reading, readFile ? undefined : NOT_GIVEN));
  await warnOfDamagedTextures(models, reading);
  return models;
}

/** Reads a level's models and makes its shapes, without holding up the page. Every game of that level can share them. */
async function prepareShapes(
  file: OpenedLevel,
  rules: Rules,
  views: readonly View[],
  onProgress: (share: number) => void,
): Promise<Shapes> {
  const warned = new Set<string>();
  const models = await readInSlices(file, rules, views, warned, (share) => onProgress(share * READING));
  const geometries = new Geometries(rules, models);
  await inSlices(during(models.size > 0 ? READING : 0, 1, geometries.prepare(file.level)), onProgress);
  checkMeshContacts(file, file.level.name, rules, geometries);
  const warnings = [...warned].slice(0, MOST_WARNINGS);
  if (warned.size > MOST_WARNINGS)
    warnings.push(`And ${warned.size - MOST_WARNINGS} more; "offcut check" lists them all.`);
  return { geometries, warnings };
}

/** Makes the shapes of one level after another, and remembers the last that came with files. */
export class ShapeLoader {
  private lender: OpenedLevel | undefined;

  constructor(
    private readonly onProgress: (share: number) => void,
    private readonly onWarnings: (warnings: readonly string[]) => void,
    private readonly game: Pick<ResolvedGame, 'readFile'>,
    private readonly views: readonly View[],
  ) {}

  /** Reads the files that a level's models use. */
  filesOf(file: OpenedLevel): ReadFile | undefined {
    const { level, readFile } = this.lender ?? file;
    const borrows =
      readFile && !file.readFile && (file.save ? file.level.name === level.name : isSameLevel(file.level, level));
    return borrows ? readFile : (file.readFile ?? this.game.readFile);
  }

  /** A level that came without files borrows them, if it is that one or a save of any version of it, or else has the game's. */
  async load(file: OpenedLevel, rules: Rules): Promise<Geometries> {
    const { geometries, warnings } = await prepareShapes(
      { ...file, readFile: this.filesOf(file) },
      rules,
      this.views,
      this.onProgress,
    );
    if (file.readFile) this.lender = file;
    this.onWarnings(warnings);
    return geometries;
  }
}

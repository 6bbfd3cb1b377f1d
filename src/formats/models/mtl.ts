import { clamp } from '../../math/scalar';
import type { Triple } from '../../math/vector';
import { decodeText } from '../json';
import { MATTE, REPEATING, type ModelImage, type ModelMaterial } from './material';
import type { FileReading, Obj } from './model';
import { asImage, readIfThere } from './paths';
import { statementsOf, wordsOf } from './statements';

/** A material's statements in its MTL file, by lower-case keyword. */
interface Entry {
  library: string;
  values: Map<string, string>;
}

interface Library {
  path: string;
  bytes: Uint8Array;
}

/** An option before a texture's name: those that take numbers, and those that take one word. */
const OPTION = /^-(?:([ost]|mm)((?:\s+[-+.\d][-+.\de]*(?=\s)){1,3})|[a-z]+\s+\S+)\s+/i;

function numbersOf(rest = ''): number[] {
  return wordsOf(rest).map(Number).filter(Number.isFinite);
}

/** From sRGB to linear. The cubic is within 0.002 of the sRGB curve. */
export function toLinear(value: number): number {
  const srgb = clamp(value, 0, 1);
  return srgb * (srgb * (srgb * 0.305306011 + 0.682171111) + 0.012522878);
}

function colorOf(rest: string | undefined, fallback: number): Triple {
  const [r = fallback, g = r, b = r] = numbersOf(rest);
  return [toLinear(r), toLinear(g), toLinear(b)];
}

function splitOptions(rest: string): { name: string; options: Map<string, number[]> } {
  const options = new Map<string, number[]>();
  let name = rest;
  for (let match; (match = OPTION.exec(name)); name = name.slice(match[0].length))
    if (match[1]) options.set(match[1], numbersOf(match[2]));
  return { name: name.replace(/^"(.*)"$/, '$1'), options };
}

/** `mtllib` may name one file with spaces in it, or several files. */
async function findLibraries(file: string, rest: string, reading: FileReading): Promise<Library[]> {
  const words = wordsOf(rest);
  const isList = words.every((word) => /\.\w+$/.test(word));
  for (const names of [[rest.replace(/^"(.*)"$/, '$1')], [words.join(' ')], isList ? words : []]) {
    const found = await Promise.all(names.map((name) => readIfThere(file, name, reading)));
    if (!found.some(Boolean)) continue;
    return found.flatMap((each) => each ?? []);
  }
  return [];
}

function addEntries(entries: Map<string, Entry>, library: string, text: string): void {
  let values: Entry['values'] | undefined;
  for (const { keyword, rest } of statementsOf(text)) {
    if (keyword === 'newmtl') entries.set(rest, { library, values: (values = new Map<string, string>()) });
    else values?.set(keyword.toLowerCase(), rest);
  }
}

/** The materials that an OBJ file uses, in the order of its `materialNames`. Warns about missing ones. */
export async function readMaterials(
  file: string,
  obj: Obj,
  reading: FileReading,
): Promise<(ModelMaterial | undefined)[]> {
  // Each is read once, where it was last named, since a later material replaces an earlier.
  const named = new Map<string, Uint8Array>();
  let allFound = true;
  for (const rest of new Set(obj.libraries)) {
    const libraries = await findLibraries(file, rest, reading);
    for (const { path, bytes } of libraries) {
      named.delete(path);
      named.set(path, bytes);
    }
    if (libraries.length > 0) continue;
    reading.warn(`${file}: the material file "${rest}" is missing; drawing without it`);
    allFound = false;
  }
  const entries = new Map<string, Entry>();
  for (const [path, bytes] of named) addEntries(entries, path, decodeText(bytes));

  const images = new Map<string, ModelImage | undefined>();
  const imageOf = async (library: string, name: string): Promise<ModelImage | undefined> => {
    const key = `${library}\n${name}`;
    if (!images.has(key))
      images.set(key, asImage(library, name, (await readIfThere(library, name, reading))?.bytes, reading));
    return images.get(key);
  };
  const materialOf = async ({ library, values }: Entry): Promise<ModelMaterial> => {
    const { name, options } = splitOptions(values.get('map_kd') ?? '');
    const image = name === '' ? undefined : await imageOf(library, name);
    const [stated = 1] = numbersOf(values.get('d'));
    // Maya writes black for a colour that a texture replaces, and several exporters `d 0` for solid.
    const opacity = stated > 0 ? Math.min(1, stated) : 1;
    const color = colorOf(values.get('kd'), image ? 1 : 0.8);
    const [[wide = 1, high = 1], [right = 0, up = 0]] = [options.get('s') ?? [], options.get('o') ?? []];
    return {
      ...MATTE,
      color: image && color.every((value) => value === 0) ? [1, 1, 1] : color,
      // An OBJ counts V from the bottom of a picture.
      colorTexture: image && { ...REPEATING, image, scale: [wide, high], offset: [right, 1 - high - up] },
      opacity,
      alphaMode: opacity < 1 ? 'BLEND' : image && values.has('map_d') ? 'MASK' : 'OPAQUE',
      emissive: colorOf(values.has('map_ke') ? undefined : values.get('ke'), 0),
    };
  };

  const materials: (ModelMaterial | undefined)[] = [];
  for (const name of obj.materialNames) {
    const entry = entries.get(name) ?? entries.get(wordsOf(name).join(' '));
    if (!entry && allFound) reading.warn(`${file}: the material "${name}" is missing; drawing it grey`);
    materials.push(entry && (await materialOf(entry)));
  }
  return materials;
}

import { clamp } from '../../math/scalar';
import type { Triple } from '../../math/vector';
import { decodeText } from '../json';
import type { ModelMaterial, ModelTexture, Obj, Reading } from './model';
import { asTexture, readIfThere } from './paths';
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
async function findLibraries(file: string, rest: string, reading: Reading): Promise<Library[]> {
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
export async function readMaterials(file: string, obj: Obj, reading: Reading): Promise<(ModelMaterial | undefined)[]> {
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

  const textures = new Map<string, ModelTexture | undefined>();
  const textureOf = async (library: string, name: string): Promise<ModelTexture | undefined> => {
    const key = `${library}\n${name}`;
    if (!textures.has(key))
      textures.set(key, asTexture(library, name, (await readIfThere(library, name, reading))?.bytes, reading));
    return textures.get(key);
  };
  const materialOf = async ({ library, values }: Entry): Promise<ModelMaterial> => {
    const { name, options } = splitOptions(values.get('map_kd') ?? '');
    const texture = name === '' ? undefined : await textureOf(library, name);
    const [opacity = 1] = numbersOf(values.get('d'));
    const color = colorOf(values.get('kd'), texture ? 1 : 0.8);
    return {
      // Maya writes black for a colour that a texture replaces, and several exporters `d 0` for solid.
      color: texture && color.every((value) => value === 0) ? [1, 1, 1] : color,
      glow: colorOf(values.has('map_ke') ? undefined : values.get('ke'), 0),
      opacity: opacity > 0 ? Math.min(1, opacity) : 1,
      texture,
      cutOut: values.has('map_d'),
      mapping: { scale: options.get('s'), offset: options.get('o') },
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

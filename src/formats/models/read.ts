import { decodeText, refuseIfLarge } from '../json';
import { isGlb } from './gltf/container';
import { measure } from './measure';
import { refuseModel, type ParsedModel, type Reading } from './model';
import { readObj } from './obj-model';
import { extensionOf } from './paths';

const SUPPORTED = ['.obj', '.gltf', '.glb'];
const UNSUPPORTED = [
  '.fbx',
  '.stl',
  '.ply',
  '.dae',
  '.3ds',
  '.3mf',
  '.blend',
  '.usd',
  '.usda',
  '.usdc',
  '.usdz',
  '.mtl',
];

/** Whether a file is meant as a model rather than a level, even if it is of a kind that cannot be read. */
export function isModelPath(path: string): boolean {
  return [...SUPPORTED, ...UNSUPPORTED].includes(extensionOf(path));
}

function checkSurface(model: ParsedModel): ParsedModel {
  if (model.objects.length === 0) refuseModel(model.file, 'the model is empty: it has no faces');
  if (measure(model).area === 0) refuseModel(model.file, 'the model is empty: none of its faces has any area');
  return model;
}

/** Reads an OBJ, glTF or GLB file and those that it names. Throws an InputError that says what is wrong. */
export async function readModel(file: string, bytes: Uint8Array, reading: Reading): Promise<ParsedModel> {
  const extension = extensionOf(file);
  if (!SUPPORTED.includes(extension))
    refuseModel(file, 'this kind of file is not supported as a model; export it as OBJ, glTF or GLB');
  refuseIfLarge(file, bytes.length);
  if (bytes.length === 0) refuseModel(file, 'the file is empty');
  if (extension === '.obj' && !isGlb(bytes)) return checkSurface(await readObj(file, bytes, reading));
  if (extension === '.glb' && !isGlb(bytes) && !decodeText(bytes.subarray(0, 64)).trim().startsWith('{'))
    refuseModel(file, 'not a GLB model: it does not start with "glTF"');
  const { readGltf } = await import('./gltf/read');
  return checkSurface(await readGltf(file, bytes, reading));
}

import { decodeText, refuseIfLarge } from '../json';
import { isGlb, openGltf } from './gltf-file';
import { gltfMaterials } from './gltf-materials';
import { gltfObjects } from './gltf-objects';
import { measure } from './measure';
import { refuseModel, type ParsedModel, type Reading } from './model';
import { readMaterials } from './mtl';
import { objectsOf, parseObj } from './obj';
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

function checkSurface(file: string, objects: ParsedModel['objects']): void {
  if (objects.length === 0) refuseModel(file, 'the model is empty: it has no faces');
  if (measure({ objects }).area === 0) refuseModel(file, 'the model is empty: none of its faces has any area');
}

/** Reads an OBJ, glTF or GLB file and those that it names. Throws an InputError that says what is wrong. */
export async function readModel(file: string, bytes: Uint8Array, reading: Reading): Promise<ParsedModel> {
  const extension = extensionOf(file);
  if (!SUPPORTED.includes(extension))
    refuseModel(file, 'this kind of file is not supported as a model; export it as OBJ, glTF or GLB');
  refuseIfLarge(file, bytes.length);
  if (bytes.length === 0) refuseModel(file, 'the file is empty');
  if (extension === '.obj' && !isGlb(bytes)) {
    const obj = await reading.run(parseObj(file, decodeText(bytes), reading));
    const objects = objectsOf(obj);
    checkSurface(file, objects);
    return { file, objects, materials: await readMaterials(file, obj, reading), contents: { obj } };
  }
  if (extension === '.glb' && !isGlb(bytes) && !decodeText(bytes.subarray(0, 64)).trim().startsWith('{'))
    refuseModel(file, 'not a GLB model: it does not start with "glTF"');
  const source = await openGltf(file, bytes, reading);
  const objects = await reading.run(gltfObjects(source));
  checkSurface(file, objects);
  return { file, objects, materials: await gltfMaterials(source, reading), contents: source };
}

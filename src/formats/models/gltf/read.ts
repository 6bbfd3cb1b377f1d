import { decodeText, parseJson } from '../../json';
import { imagesOf, isKtx2, type ModelMaterial } from '../material';
import type { ParsedModel, Reading } from '../model';
import { checkGltf } from './check';
import { clipOf } from './clips';
import { chunksOf } from './container';
import { decodeGltf, geometryDecodersOf } from './document';
import { materialOf } from './materials';
import { objectsOf } from './objects';
import { imageReader, readBuffers } from './resources';
import { nodesOf, shownNodes } from './scene';

export async function readGltf(file: string, bytes: Uint8Array, reading: Reading): Promise<ParsedModel> {
  const warn = (fault: string): void => reading.warn(`${file}: ${fault}`);
  const { json, binary } = chunksOf(file, bytes);
  // glTF lets a key repeat, and the last one counts.
  const input = parseJson(decodeText(json), file, () => true);
  const gltf = checkGltf(file, input);
  const shown = shownNodes(file, gltf);
  const buffers = await readBuffers(file, gltf, binary, reading);
  const root = await decodeGltf(file, gltf, buffers, reading);

  const readImage = imageReader(file, gltf, buffers, reading);
  const textures = new Map(root.listTextures().map((texture, i) => [texture, i]));
  const materials: ModelMaterial[] = [];
  for (const material of root.listMaterials())
    materials.push(await materialOf(material, (texture) => readImage(textures.get(texture) ?? 0)));
  for (const material of new Set(gltf.meshes.flatMap(({ primitives }) => primitives.map((each) => each.material))))
    if (material !== undefined && material >= materials.length)
      warn(`materials[${material}] is missing; drawing it grey`);

  const [nodes, indices] = [nodesOf(file, gltf, root, shown, materials), shown.map(({ index }) => index)];
  const all = root.listNodes();
  const places = new Map(indices.map((index, place) => [all[index], place]));
  const clips = root.listAnimations().map((animation, i) => clipOf(animation, i, nodes, places, warn));
  const decoders = geometryDecodersOf(gltf);
  if (imagesOf(materials).some((image) => isKtx2(image.bytes))) decoders.push('ktx2');
  return { file, nodes, materials, clips, decoders, ...(await reading.run(objectsOf(file, nodes, indices))) };
}

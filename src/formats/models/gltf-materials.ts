import { decodeDataUri, decodeFileName, type GltfFile } from './gltf-file';
import type { ModelMaterial, ModelTexture, Reading } from './model';
import { asTexture, readIfThere } from './paths';

async function readImage(
  { file, gltf, binary }: GltfFile,
  index: number,
  reading: Reading,
): Promise<ModelTexture | undefined> {
  const { uri, bufferView } = gltf.images.at(index) ?? {};
  if (uri !== undefined && !uri.startsWith('data:'))
    return asTexture(
      file,
      decodeFileName(uri),
      (await readIfThere(file, decodeFileName(uri), reading))?.bytes,
      reading,
    );
  const view = bufferView === undefined ? undefined : gltf.bufferViews.at(bufferView);
  const bytes = view ? binary.subarray(view.byteOffset, view.byteOffset + view.byteLength) : decodeDataUri(uri ?? '');
  return asTexture(file, `images[${index}]`, bytes, reading);
}

/** A glTF's materials, in file order. Warns about missing ones. */
export async function gltfMaterials(source: GltfFile, reading: Reading): Promise<ModelMaterial[]> {
  const { file, gltf } = source;
  const images = new Map<number, ModelTexture | undefined>();
  const textureOf = async (index: number): Promise<ModelTexture | undefined> => {
    const texture = gltf.textures.at(index);
    const image = texture?.source ?? texture?.extensions?.EXT_texture_webp?.source;
    if (image === undefined) {
      reading.warn(`${file}: textures[${index}] has no PNG, JPEG or WebP picture; drawing without it`);
      return undefined;
    }
    if (!images.has(image)) images.set(image, await readImage(source, image, reading));
    return images.get(image);
  };

  const materials: ModelMaterial[] = [];
  for (const { pbrMetallicRoughness: base, emissiveFactor, emissiveTexture, alphaMode, extensions } of gltf.materials) {
    const glossy = extensions?.KHR_materials_pbrSpecularGlossiness;
    const [r, g, b, alpha] = base?.baseColorFactor ?? glossy?.diffuseFactor ?? [1, 1, 1, 1];
    const use = base?.baseColorTexture ?? glossy?.diffuseTexture;
    const transform = use?.extensions?.KHR_texture_transform;
    // Emissive textures are not supported, and the factor without its texture would light the whole surface.
    const glow = (emissiveTexture ? undefined : emissiveFactor) ?? [0, 0, 0];
    materials.push({
      color: [r, g, b],
      glow: [glow[0], glow[1], glow[2]],
      opacity: alphaMode === 'BLEND' ? alpha : 1,
      texture: use && (await textureOf(use.index)),
      cutOut: alphaMode !== 'OPAQUE',
      mapping: { ...transform, set: transform?.texCoord ?? use?.texCoord },
    });
  }
  for (const { material } of gltf.meshes.flatMap(({ primitives }) => primitives))
    if (material !== undefined && material >= materials.length)
      reading.warn(`${file}: materials[${material}] is missing; drawing it grey`);
  return materials;
}

import { Logger, WebIO, type GLTF, type Root } from '@gltf-transform/core';
import {
  EXTMeshGPUInstancing,
  EXTMeshoptCompression,
  KHRDracoMeshCompression,
  KHRMaterialsEmissiveStrength,
  KHRMaterialsPBRSpecularGlossiness,
  KHRMaterialsTransmission,
  KHRMaterialsUnlit,
  KHRTextureTransform,
} from '@gltf-transform/extensions';
import { messageOf } from '../../errors';
import { refuseModel, type Decoder, type Reading } from '../model';
import type { Gltf } from './schema';

const EXTENSIONS = [
  EXTMeshGPUInstancing,
  KHRMaterialsEmissiveStrength,
  KHRMaterialsPBRSpecularGlossiness,
  KHRMaterialsTransmission,
  KHRMaterialsUnlit,
  KHRTextureTransform,
];

export function geometryDecodersOf({ meshes, bufferViews }: Gltf): Decoder[] {
  const primitives = meshes.flatMap((mesh) => mesh.primitives);
  return [
    ...(primitives.some(({ extensions }) => extensions?.KHR_draco_mesh_compression) ? (['draco'] as const) : []),
    ...(bufferViews.some(({ extensions }) => extensions.EXT_meshopt_compression) ? (['meshopt'] as const) : []),
  ];
}

/** Gives a texture that a material names, but that the file lacks, an entry with no image. */
function fillInTextures(gltf: Gltf): void {
  const missing = gltf.textures.push({ sampler: undefined }) - 1;
  for (const { pbrMetallicRoughness: base, extensions, ...material } of gltf.materials) {
    const glossy = extensions?.KHR_materials_pbrSpecularGlossiness;
    const uses = [
      ...[base?.baseColorTexture, base?.metallicRoughnessTexture, glossy?.diffuseTexture],
      ...[glossy?.specularGlossinessTexture, material.emissiveTexture, material.normalTexture],
      material.occlusionTexture,
    ];
    for (const use of uses) if (use) use.index = Math.min(use.index, missing);
  }
}

/**
 * Has glTF Transform decode a checked file. Its lists keep the file's order, with one texture for each of the file's.
 * Images stay outside it, since it would copy each.
 */
export async function decodeGltf(
  file: string,
  gltf: Gltf,
  buffers: readonly Uint8Array[],
  reading: Reading,
): Promise<Root> {
  const decoders = geometryDecodersOf(gltf);
  const [hasDraco, hasMeshopt] = [decoders.includes('draco'), decoders.includes('meshopt')];
  const extensions = [
    ...EXTENSIONS,
    ...(hasDraco ? [KHRDracoMeshCompression] : []),
    ...(hasMeshopt ? [EXTMeshoptCompression] : []),
  ];
  const io = new WebIO().setLogger(new Logger(Logger.Verbosity.SILENT)).registerExtensions(extensions);
  io.registerDependencies({
    'draco3d.decoder': hasDraco && (await reading.loadDraco()),
    'meshopt.decoder': hasMeshopt && (await (await import('./meshopt-decoder')).loadMeshopt()),
  });
  fillInTextures(gltf);
  const json = {
    ...gltf,
    asset: { version: '2.0' },
    extensionsUsed: extensions.map(({ EXTENSION_NAME }) => EXTENSION_NAME),
    extensionsRequired: [],
    // The hierarchy is taken from the file, as glTF Transform hides a cycle by cutting it.
    scene: undefined,
    scenes: [],
    nodes: gltf.nodes.map((node) => ({ ...node, children: [] })),
    buffers: buffers.map(({ length }, i) => ({ uri: String(i), byteLength: length })),
    images: gltf.textures.map(() => ({ uri: 'image' })),
    textures: gltf.textures.map(({ sampler = Infinity }, source) => ({
      source,
      sampler: sampler < gltf.samplers.length ? sampler : undefined,
    })),
  };
  const resources = Object.fromEntries([...buffers.entries(), ['image', new Uint8Array()] as const]);
  try {
    const document = await io.readJSON({
      json: json as GLTF.IGLTF,
      resources: resources as Record<string, Uint8Array<ArrayBuffer>>,
    });
    return document.getRoot();
  } catch (error) {
    return refuseModel(
      file,
      `its ${decoders.map((name) => `${name} `).join('or ')}data is damaged: ${messageOf(error)}`,
    );
  }
}

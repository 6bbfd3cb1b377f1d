import { Accessor } from '@gltf-transform/core';
import * as v from 'valibot';
import { isRecord } from '../../../ecs/record';
import { excerptOf } from '../../excerpt';
import { findProblems, refuse } from '../../problems';
import { MOST_TRIANGLES, refuseModel } from '../model';
import { gltfSchema, type Gltf } from './schema';

/** Limits on what glTF Transform allocates: it copies every accessor, and makes objects for each part of a file. */
const MOST_UNPACKED_MB = 1024;
const MOST_PARTS = 250_000;

/** Extensions that are read, or that change only the look, so that a file that requires one can still be drawn. */
const SUPPORTED =
  /^(?:KHR_(?:draco_mesh_compression|mesh_quantization|lights_punctual)|EXT_mesh_gpu_instancing|(?:KHR|EXT)_(?:meshopt_compression|(?:materials|texture)_\w+))$/;

type Listed = 'accessors' | 'bufferViews' | 'buffers' | 'meshes' | 'nodes' | 'scenes' | 'skins';

function checkVersion(file: string, input: unknown): void {
  if (!isRecord(input) || !isRecord(input.asset)) refuseModel(file, 'not a glTF model: it has no "asset" field');
  const { version: stated } = input.asset;
  if (stated === undefined) refuseModel(file, 'asset.version is missing; export it as glTF 2.0');
  const version = (typeof stated === 'string' ? stated : excerptOf(stated)).slice(0, 20);
  if (!/^2(?:\.|$)/.test(version)) refuseModel(file, `glTF version ${version} is not supported; export it as glTF 2.0`);
}

function checkReferences(file: string, gltf: Gltf): void {
  const check = (kind: Listed, indices: readonly (number | undefined)[]): void => {
    const { length } = gltf[kind];
    for (const index of indices)
      if (index !== undefined && index >= length)
        refuseModel(file, `it uses ${kind}[${index}], but has only ${length}`);
  };
  if (gltf.scenes.length > 0) check('scenes', [gltf.scene]);
  for (const { nodes } of gltf.scenes) check('nodes', nodes);
  for (const { children, mesh, skin, extensions } of gltf.nodes) {
    check('nodes', children);
    check('meshes', [mesh]);
    check('skins', [skin]);
    check('accessors', Object.values(extensions?.EXT_mesh_gpu_instancing?.attributes ?? {}));
  }
  for (const { attributes, indices, targets, extensions } of gltf.meshes.flatMap(({ primitives }) => primitives)) {
    check('accessors', [indices, ...[attributes, ...targets].flatMap((each) => Object.values(each))]);
    check('bufferViews', [extensions?.KHR_draco_mesh_compression?.bufferView]);
  }
  for (const { joints, inverseBindMatrices } of gltf.skins) {
    check('nodes', joints);
    check('accessors', [inverseBindMatrices]);
  }
  for (const { bufferView, sparse } of gltf.accessors)
    check('bufferViews', [bufferView, sparse?.indices.bufferView, sparse?.values.bufferView]);
  for (const { buffer, extensions } of gltf.bufferViews)
    check('buffers', [buffer, extensions.EXT_meshopt_compression?.buffer]);
}

function checkSizes(file: string, gltf: Gltf): void {
  let unpacked = 0;
  const lengths = gltf.bufferViews.map(({ byteLength, extensions: { EXT_meshopt_compression: packed } }) => {
    if (!packed) return byteLength;
    unpacked += packed.count * packed.byteStride;
    return packed.count * packed.byteStride;
  });
  for (const [i, { bufferView, byteOffset, count, type, componentType, sparse }] of gltf.accessors.entries()) {
    const fit = (slice: { bufferView: number; byteOffset: number }, items: number, bytes: number): void => {
      const { byteStride = bytes } = gltf.bufferViews[slice.bufferView];
      if (slice.byteOffset + (items - 1) * byteStride + bytes > lengths[slice.bufferView])
        refuseModel(file, `accessors[${i}] runs past the end of its data`);
    };
    if (count > MOST_TRIANGLES * 3)
      refuseModel(file, `accessors[${i}] has more items than the limit of ${MOST_TRIANGLES} triangles allows`);
    const bytes = Accessor.getElementSize(type) * Accessor.getComponentSize(componentType);
    unpacked += (count + (sparse?.count ?? 0)) * bytes;
    if (bufferView !== undefined) fit({ bufferView, byteOffset }, count, bytes);
    if (!sparse) continue;
    fit(sparse.values, sparse.count, bytes);
    fit(sparse.indices, sparse.count, Accessor.getComponentSize(sparse.indices.componentType));
  }
  if (unpacked > MOST_UNPACKED_MB * 1024 * 1024)
    refuseModel(file, `its data unpacks to more than the limit of ${MOST_UNPACKED_MB} MB`);

  const primitives = gltf.meshes.flatMap((mesh) => mesh.primitives);
  const parts = [
    ...[gltf.nodes, gltf.meshes, gltf.skins, gltf.accessors, gltf.buffers, gltf.textures, gltf.animations, primitives],
    ...primitives.map(({ targets }) => targets),
    ...gltf.animations.flatMap(({ channels, samplers }) => [channels, samplers]),
  ];
  // A material comes with an object for each of its textures.
  if (parts.reduce((sum, { length }) => sum + length, gltf.materials.length * 10) > MOST_PARTS)
    refuseModel(file, `it has more than the limit of ${MOST_PARTS} nodes, meshes, accessors and other parts`);
}

/** The parts of a glTF that are read. Throws an InputError unless they are well formed and within the limits. */
export function checkGltf(file: string, input: unknown): Gltf {
  checkVersion(file, input);
  const parsed = v.safeParse(gltfSchema, input);
  if (!parsed.success) refuse(file, findProblems(gltfSchema, input));
  const gltf = parsed.output as Gltf;
  for (const name of gltf.extensionsRequired)
    if (!SUPPORTED.test(name)) refuseModel(file, `it requires the extension ${name}, which is not supported`);
  checkReferences(file, gltf);
  checkSizes(file, gltf);
  return gltf;
}

import { TextureInfo } from '@gltf-transform/core';
import {
  EXTMeshGPUInstancing,
  EXTMeshoptCompression,
  KHRDracoMeshCompression,
  KHRMaterialsEmissiveStrength,
  KHRMaterialsPBRSpecularGlossiness,
  KHRTextureBasisu,
} from '@gltf-transform/extensions';
import { createEncoderModule } from 'draco3dgltf';
import { MeshoptEncoder } from 'meshoptimizer/encoder';
import { InputError } from '../../../src/formats/errors';
import { measure } from '../../../src/formats/models/measure';
import { character, GltfBuilder, ktx2 } from '../../support/gltf';
import { GltfData, inMemory, modelOf, png } from '../../support/models';

const BOX = { triangles: 12, size: [1, 2, 3], area: 22 };

function box(): GltfBuilder {
  const made = new GltfBuilder();
  made.node('box', made.box([0, 0, 0], [1, 2, 3]));
  return made;
}

async function compressed(decoder: 'draco' | 'meshopt'): Promise<Uint8Array> {
  const made = box();
  made.document
    .createExtension(decoder === 'draco' ? KHRDracoMeshCompression : EXTMeshoptCompression)
    .setRequired(true);
  await MeshoptEncoder.ready;
  return made.glb({ 'draco3d.encoder': await createEncoderModule(), 'meshopt.encoder': MeshoptEncoder });
}

describe.each(['draco', 'meshopt'] as const)('a file compressed with %s', (decoder) => {
  test('is read, and names its decoder', async () => {
    const model = await modelOf({ 'a.glb': await compressed(decoder) });
    expect(model.decoders).toEqual([decoder]);
    expect(measure(model)).toEqual({
      ...BOX,
      size: BOX.size.map((side) => expect.closeTo(side)),
      area: expect.closeTo(22),
    });
  });

  test('is refused if its data is damaged', async () => {
    const bytes = Buffer.from(await compressed(decoder));
    const error = await modelOf({ 'a.glb': bytes.fill(7, bytes.indexOf('BIN\0') + 4) }).catch((thrown) => thrown);
    expect(error).toBeInstanceOf(InputError);
    expect(error.message).toMatch(`a.glb: its ${decoder} data is damaged`);
  });
});

test('meshopt is read under its newer name too', async () => {
  const text = Buffer.from(await compressed('meshopt')).toString('latin1');
  const bytes = Buffer.from(text.replaceAll('EXT_meshopt', 'KHR_meshopt'), 'latin1');
  expect(measure(await modelOf({ 'a.glb': bytes }))).toEqual(BOX);
});

test('a plain file starts no decoder', async () => {
  const files = { 'a.glb': await box().glb() };
  const loadDraco = jest.fn();
  expect((await modelOf(files, { ...inMemory(files), loadDraco })).decoders).toEqual([]);
  expect(loadDraco).not.toHaveBeenCalled();
});

function instanced(translations: number[]): Promise<Uint8Array> {
  const made = box();
  const instances = made.document.createExtension(EXTMeshGPUInstancing).setRequired(true).createInstancedMesh();
  instances.setAttribute('TRANSLATION', made.store('VEC3', translations));
  made.scene.listChildren()[0].setScale([2, 1, 1]).setExtension('EXT_mesh_gpu_instancing', instances);
  return made.glb();
}

test('each instance is an object, placed in the axes of its node', async () => {
  const model = await modelOf({ 'a.glb': await instanced([0, 0, 0, 5, 0, 0, 10, 1, 0]) });
  expect(model.objects).toHaveLength(3);
  expect(measure(model)).toMatchObject({ triangles: 36, size: [22, 3, 3] });
});

test('instances count toward the limit on triangles', async () => {
  await expect(modelOf({ 'a.glb': await instanced(Array(600_000).fill(0)) })).rejects.toThrow('limit of 2000000');
});

test('skin weights that do not add up to 1 are scaled until they do', async () => {
  expect(measure(await modelOf({ 'a.glb': await character(1.5).glb() }))).toMatchObject({
    size: [1, 5, 1],
    area: 20.5,
  });
});

test('a material keeps its maps, samplers and alpha', async () => {
  const made = box();
  const { document } = made;
  const [plain, packed] = [png([[1, 2, 3, 0]]), ktx2([[1, 2, 3, 255]])];
  document.createExtension(KHRTextureBasisu).setRequired(true);
  const texture = document.createTexture().setImage(plain).setMimeType('image/png');
  const strength = document.createExtension(KHRMaterialsEmissiveStrength).createEmissiveStrength();
  const cutOut = document
    .createMaterial()
    .setAlphaMode('MASK')
    .setAlphaCutoff(0.25)
    .setBaseColorTexture(texture)
    .setNormalTexture(document.createTexture().setImage(packed).setMimeType('image/ktx2'))
    .setEmissiveFactor([1, 0.5, 0])
    .setExtension('KHR_materials_emissive_strength', strength.setEmissiveStrength(4));
  cutOut.getBaseColorTextureInfo()?.setWrapS(TextureInfo.WrapMode.CLAMP_TO_EDGE).setMagFilter(9728).setTexCoord(1);
  const glossy = document.createExtension(KHRMaterialsPBRSpecularGlossiness).createPBRSpecularGlossiness();
  document
    .createMaterial()
    .setExtension(
      'KHR_materials_pbrSpecularGlossiness',
      glossy.setDiffuseFactor([1, 0, 0, 0]).setGlossinessFactor(0.5),
    );

  const { materials, decoders } = await modelOf({ 'a.glb': await made.glb() });
  expect(materials).toMatchObject([
    {
      ...{ alphaMode: 'MASK', alphaCutoff: 0.25, emissive: [4, 2, 0], metallic: 1, doubleSided: false },
      colorTexture: { wrapS: 33071, wrapT: 10497, magFilter: 9728, uvSet: 1 },
    },
    { alphaMode: 'OPAQUE', color: [1, 0, 0], opacity: 1, specular: { glossiness: 0.5 } },
  ]);
  expect([...(materials[0]?.normalTexture?.image.bytes ?? [])]).toEqual([...packed]);
  expect(decoders).toEqual(['ktx2']);
});

test('a texture, material or channel that is missing or damaged is only a warning', async () => {
  const data = new GltfData();
  const POSITION = data.floats([0, 0, 0, 1, 0, 0, 0, 1, 0]);
  const files = {
    'a.gltf': data.gltf({
      meshes: [{ primitives: [0, 7].map((material) => ({ attributes: { POSITION }, material })) }],
      materials: [{ normalTexture: { index: 4, texCoord: 1 } }],
      animations: [
        { samplers: [{ input: 0, output: 9 }], channels: [{ sampler: 0, target: { node: 0, path: 'scale' } }] },
      ],
    }),
  };
  const reading = inMemory(files);
  expect((await modelOf(files, reading)).clips).toEqual([{ name: 'animation0', seconds: 0, tracks: [] }]);
  expect(reading.warnings).toEqual(
    ['texture that is missing', 'materials[7] is missing', 'animations[0] has a damaged'].map(expect.stringContaining),
  );
});

import * as v from 'valibot';

// Only the parts of glTF 2.0 that are read. Parsing drops the rest, so no loader can act on it.
const whole = v.pipe(
  v.number('must be a number'),
  v.safeInteger('must be a whole number'),
  v.minValue(0, 'must be at least 0'),
);
const index = v.optional(whole);
const finite = v.pipe(v.number('must be a finite number'), v.finite('must be a finite number'));
const text = v.string('must be text');

function object<Entries extends v.ObjectEntries>(entries: Entries): v.ObjectSchema<Entries, string> {
  return v.object(entries, 'must be an object');
}

function list<Item extends v.GenericSchema>(item: Item): v.OptionalSchema<v.ArraySchema<Item, string>, () => []> {
  return v.optional(v.array(item, 'must be a list'), (): [] => []);
}

function numbers(length?: number): v.OptionalSchema<v.GenericSchema<number[]>, undefined> {
  const any = v.array(finite, 'must be a list of numbers');
  return v.optional(length === undefined ? any : v.pipe(any, v.length(length, `must be ${length} numbers`)));
}

const componentType = v.picklist([5120, 5121, 5122, 5123, 5125, 5126], 'must be a glTF component type');
const slice = { bufferView: whole, byteOffset: v.optional(whole, 0) };
const accessor = object({
  ...slice,
  bufferView: index,
  componentType,
  normalized: v.optional(v.boolean('must be true or false')),
  count: whole,
  type: v.picklist(['SCALAR', 'VEC2', 'VEC3', 'VEC4', 'MAT2', 'MAT3', 'MAT4'], 'must be a glTF accessor type'),
  sparse: v.optional(object({ count: whole, indices: object({ ...slice, componentType }), values: object(slice) })),
});

const primitive = object({
  attributes: object({
    ...{ POSITION: index, NORMAL: index, TEXCOORD_0: index, TEXCOORD_1: index, COLOR_0: index },
    ...{ JOINTS_0: index, WEIGHTS_0: index, JOINTS_1: index, WEIGHTS_1: index },
  }),
  indices: index,
  material: index,
  mode: v.optional(v.pipe(whole, v.maxValue(6, 'must be at most 6')), 4),
  targets: list(object({ POSITION: index, NORMAL: index })),
});

const node = object({
  children: list(whole),
  mesh: index,
  skin: index,
  ...{ matrix: numbers(16), translation: numbers(3), rotation: numbers(4), scale: numbers(3), weights: numbers() },
});

const transform = object({ offset: numbers(2), scale: numbers(2), rotation: v.optional(finite), texCoord: index });
const textureUse = v.optional(
  object({
    index: whole,
    texCoord: index,
    extensions: v.optional(object({ KHR_texture_transform: v.optional(transform) })),
  }),
);
const glossy = object({ diffuseFactor: numbers(4), diffuseTexture: textureUse });
const material = object({
  pbrMetallicRoughness: v.optional(object({ baseColorFactor: numbers(4), baseColorTexture: textureUse })),
  emissiveFactor: numbers(3),
  emissiveTexture: textureUse,
  alphaMode: v.optional(text, 'OPAQUE'),
  extensions: v.optional(object({ KHR_materials_pbrSpecularGlossiness: v.optional(glossy) })),
});
const source = { source: index };

export const gltfSchema = object({
  asset: object({ version: text }),
  extensionsUsed: list(text),
  extensionsRequired: list(text),
  scene: index,
  scenes: list(object({ nodes: list(whole) })),
  nodes: list(node),
  meshes: list(object({ primitives: list(primitive), weights: numbers() })),
  skins: list(object({ joints: list(whole), inverseBindMatrices: index })),
  accessors: list(accessor),
  bufferViews: list(object({ buffer: whole, byteOffset: v.optional(whole, 0), byteLength: whole, byteStride: index })),
  buffers: list(object({ uri: v.optional(text), byteLength: whole })),
  materials: list(material),
  textures: list(
    object({ ...source, extensions: v.optional(object({ EXT_texture_webp: v.optional(object(source)) })) }),
  ),
  images: list(object({ uri: v.optional(text), bufferView: index })),
});

export type Gltf = v.InferOutput<typeof gltfSchema>;
export type GltfNode = Gltf['nodes'][number];
export type GltfPrimitive = Gltf['meshes'][number]['primitives'][number];

// glTF Transform trusts its input, so this checks all that it is given. Parsing drops the rest.
import * as v from 'valibot';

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

function maybe<Entries extends v.ObjectEntries>(
  entries: Entries,
): v.OptionalSchema<v.ObjectSchema<Entries, string>, undefined> {
  return v.optional(object(entries));
}

function list<Item extends v.GenericSchema>(item: Item): v.OptionalSchema<v.ArraySchema<Item, string>, () => []> {
  return v.optional(v.array(item, 'must be a list'), (): [] => []);
}

function numbers(length?: number): v.OptionalSchema<v.GenericSchema<number[]>, undefined> {
  const any = v.array(finite, 'must be a list of numbers');
  return v.optional(length === undefined ? any : v.pipe(any, v.length(length, `must be ${length} numbers`)));
}

/** For a detail of the look, which takes its default if it is wrong. */
function lenient<Value>(schema: v.GenericSchema<unknown, Value>): v.GenericSchema<unknown, Value | undefined> {
  return v.fallback(v.optional(schema), undefined);
}

const [name, factor, flag] = [lenient(text), lenient(finite), lenient(v.boolean())];

const componentType = v.picklist([5120, 5121, 5122, 5123, 5125, 5126], 'must be a glTF component type');
const slice = { bufferView: whole, byteOffset: v.optional(whole, 0) };
const accessor = object({
  ...slice,
  bufferView: index,
  componentType,
  normalized: v.optional(v.boolean('must be true or false')),
  count: whole,
  type: v.picklist(['SCALAR', 'VEC2', 'VEC3', 'VEC4', 'MAT2', 'MAT3', 'MAT4'], 'must be a glTF accessor type'),
  sparse: maybe({ count: whole, indices: object({ ...slice, componentType }), values: object(slice) }),
});

const range = { buffer: whole, byteOffset: v.optional(whole, 0), byteLength: whole };
const meshopt = maybe({ ...range, byteStride: whole, count: whole, mode: text, filter: v.optional(text) });
const bufferView = object({
  ...range,
  byteStride: v.optional(
    v.pipe(
      whole,
      v.transform((stride) => stride || undefined),
    ),
  ),
  // One decoder reads both, and glTF Transform knows only the older name.
  extensions: v.pipe(
    v.optional(object({ EXT_meshopt_compression: meshopt, KHR_meshopt_compression: meshopt }), {}),
    v.transform((each) => ({ EXT_meshopt_compression: each.EXT_meshopt_compression ?? each.KHR_meshopt_compression })),
  ),
});

const attributes = object({
  ...{ POSITION: index, NORMAL: index, TANGENT: index, TEXCOORD_0: index, TEXCOORD_1: index, COLOR_0: index },
  ...{ JOINTS_0: index, WEIGHTS_0: index, JOINTS_1: index, WEIGHTS_1: index },
});
const primitive = object({
  attributes,
  indices: index,
  material: index,
  mode: v.optional(v.pipe(whole, v.maxValue(6, 'must be at most 6')), 4),
  targets: list(object({ POSITION: index, NORMAL: index })),
  extensions: maybe({ KHR_draco_mesh_compression: maybe({ bufferView: whole, attributes }) }),
});

const instancing = maybe({ attributes: object({ TRANSLATION: index, ROTATION: index, SCALE: index }) });
const node = object({
  ...{ name, children: list(whole), mesh: index, skin: index },
  ...{ matrix: numbers(16), translation: numbers(3), rotation: numbers(4), scale: numbers(3), weights: numbers() },
  extensions: maybe({ EXT_mesh_gpu_instancing: instancing }),
});

const transform = maybe({ offset: numbers(2), scale: numbers(2), rotation: v.optional(finite), texCoord: index });
const use = lenient(
  object({
    ...{ index: whole, texCoord: index, scale: factor, strength: factor },
    extensions: maybe({ KHR_texture_transform: transform }),
  }),
);
const material = object({
  pbrMetallicRoughness: maybe({
    ...{ baseColorFactor: numbers(4), metallicFactor: factor, roughnessFactor: factor },
    ...{ baseColorTexture: use, metallicRoughnessTexture: use },
  }),
  ...{ emissiveFactor: numbers(3), emissiveTexture: use, normalTexture: use, occlusionTexture: use },
  ...{ alphaMode: lenient(v.picklist(['OPAQUE', 'MASK', 'BLEND'])), alphaCutoff: factor, doubleSided: flag },
  extensions: maybe({
    KHR_materials_pbrSpecularGlossiness: maybe({
      ...{ diffuseFactor: numbers(4), specularFactor: lenient(numbers(3)), glossinessFactor: factor },
      ...{ diffuseTexture: use, specularGlossinessTexture: use },
    }),
    KHR_materials_emissive_strength: lenient(object({ emissiveStrength: factor })),
    KHR_materials_transmission: lenient(object({ transmissionFactor: factor })),
    KHR_materials_unlit: lenient(object({})),
  }),
});
const source = maybe({ source: index });
const texture = object({
  source: index,
  sampler: lenient(whole),
  extensions: maybe({ EXT_texture_webp: source, EXT_texture_avif: source, KHR_texture_basisu: source }),
});

const interpolation = v.optional(v.picklist(['LINEAR', 'STEP', 'CUBICSPLINE']));
const animation = object({
  name,
  // One that is malformed names no accessor, so that its channels are left out with a warning.
  samplers: list(v.fallback(object({ input: whole, output: whole, interpolation }), { input: -1, output: -1 })),
  channels: list(object({ sampler: whole, target: object({ node: index, path: text }) })),
});

export const gltfSchema = object({
  extensionsRequired: list(text),
  scene: index,
  scenes: list(object({ nodes: list(whole) })),
  nodes: list(node),
  meshes: list(object({ primitives: list(primitive), weights: numbers() })),
  skins: list(object({ joints: list(whole), inverseBindMatrices: index })),
  animations: list(animation),
  accessors: list(accessor),
  bufferViews: list(bufferView),
  buffers: list(object({ uri: v.optional(text), byteLength: whole })),
  materials: list(material),
  textures: list(texture),
  samplers: list(object({ magFilter: factor, minFilter: factor, wrapS: factor, wrapT: factor })),
  images: list(object({ uri: v.optional(text), bufferView: index })),
});

export type Gltf = v.InferOutput<typeof gltfSchema>;

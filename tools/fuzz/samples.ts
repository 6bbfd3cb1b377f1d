import { is } from 'valibot';
import { joint as jointComponent, JOINT_TYPES } from '../../src/components/joints';
import type { Level } from '../../src/document/level';
import type { Run } from '../../src/document/run';
import type { Component } from '../../src/ecs/component';
import type { AnyField } from '../../src/ecs/field';
import { packInputs } from '../../src/formats/inputs';
import type { Script } from '../../src/formats/script';
import type { Random } from '../../src/math/random';
import type { Placement } from '../../src/world/prefab';
import { GltfData, objBox, png } from '../../tests/support/models';
import { ACTIONS, PLAYER_PREFABS, STOCK_PREFABS, STOCK_RULES } from '../../tests/support/stock';
import { pick, similarValue } from './mutations';

/** A city is left out, since each takes as long as a hundred other inputs. */
const THINGS = [...STOCK_PREFABS.keys()].filter((name) => name !== 'city');
const ADDITIONS = Object.keys(STOCK_RULES.components).filter((name) => name !== 'city');
/** What some prefabs need to be valid, to be quick, or to do something within a few ticks. */
const EXTRAS: Partial<Record<string, Partial<Placement>>> = {
  model: { model: { file: 'a.obj', collider: 'hull' } },
  terrain: { size: [6, 1, 6], terrain: { hills: [{ at: [1, 1], radius: 2, height: 1 }] } },
  dispenser: { dispenser: { period: 0.05, prefab: 'anvil', masses: [2], scatter: 1 } },
  'stray-spawner': { size: [8, 1, 8], spawner: { period: 0.05, initial: 2, prefab: 'stray' } },
  npc: { dialogue: { lines: ['Hello.', { text: 'Again.', when: '!met', sets: 'met' }] } },
  dock: { dock: { prefab: 'walker' } },
  plate: { plate: { sets: 'down' } },
  sensor: { sensor: { sets: 'down' } },
  relay: { relay: { when: '!lit', any: ['down', '!met'], sets: 'lit' } },
  delay: { delay: { when: '!lit', seconds: 0.05, sets: 'lit' } },
  timer: { timer: { when: '!down', seconds: 0.05, sets: 'met' } },
  toggle: { toggle: { when: '!met', sets: 'down' } },
  counter: { counter: { when: '!lit', limit: 1, reset: 'met', sets: 'lit' } },
  picker: { picker: { flags: ['down', 'met'] } },
  door: { door: { when: 'down' } },
  wind: { size: [6, 6, 6] },
  launcher: { position: [0, 0.05, 0] },
  decor: { parent: { name: 'player' } },
};

/** Words for the fields that take one of a few, or the name of a placement. */
const WORDS = [
  ...JOINT_TYPES,
  'sphere',
  'cylinder',
  'pipe',
  'bodies',
  'all',
  'player',
  'n0',
  'n1',
  'down',
  '!down',
  'lit',
];

/** An input script that briefly uses each kind of control. */
export const INPUT_SCRIPT: Script = [
  { ticks: 2, move: [0, 1], hold: ['use'] },
  { ticks: 4, move: [0.3, 1], pitch: -10, hold: ['fire', 'magnet', 'slow'] },
  { ticks: 4, yaw: 20, hold: ACTIONS.filter((action) => !['restart', 'rewind', 'echo', 'dismiss'].includes(action)) },
];

/** A crate or a ball on a joint, with a few extreme values. */
function jointedBody(random: Random): Placement {
  const fields: Record<string, AnyField> = jointComponent.fields ?? {};
  const names = Object.keys(fields).filter((name) => name !== 'to' && random.below(4) === 0);
  const joint = {
    ...Object.fromEntries(names.map((name) => [name, extremeOf(random, fields[name])])),
    type: pick(random, JOINT_TYPES),
    to: pick(random, [undefined, undefined, 'player', 'n0']),
  };
  const collider = { bounce: pick(random, [0, 0.5, 1]) };
  return { prefab: pick(random, ['crate', 'ball']), position: [random.below(3) - 1, 2, 1], collider, joint };
}

/** Any actions at all, for a few ticks. */
export function smallRun(random: Random): Run {
  const intents = Array.from({ length: 1 + random.below(12) }, (_, tick) => ({
    ...{ right: 0, forward: random.below(2), yaw: 10 * tick, pitch: 0 },
    held: random.below(2 ** 31) & random.below(2 ** 31),
  }));
  return { seed: random.below(3), ticks: intents.length, inputs: packInputs(intents) };
}

/** What makes a level a trial. */
function trialParts(random: Random): Partial<Level> {
  return {
    echoes: random.below(5),
    hints: ['Press {jump}.', { text: 'Now {swap}.', when: ['down', '!lit'] }],
    medals: { platinum: 1, gold: 2, silver: 3 },
    proof: smallRun(random),
  };
}

/** What the clipboard is pasted into. Its names, group, prefab and flag are those of the samples, so that they clash. */
export const WIRED: Level = {
  format: 1,
  name: 'Wired',
  prefabs: { anvil: { extends: 'ball' } },
  entities: [
    { prefab: 'cube', name: 'player', position: [0, 0.5, 0] },
    { prefab: 'plate', name: 'n0', partOf: 'set', position: [3, 0, 0], plate: { sets: 'down' } },
    { prefab: 'anvil', name: 'n1', position: [0, 3, 3], joint: { to: 'n0', when: 'lit' } },
  ],
};

/** A valid level: a floor, a player, and a few stock things within its reach. */
export function smallLevel(random: Random): Level {
  const things = Array.from({ length: 1 + random.below(4) }, (_, i): Placement => {
    const prefab = pick(random, THINGS);
    const position = [random.below(3) - 1, 1, random.below(3)] as const;
    return { prefab, name: `n${i}`, position, yaw: 0, ...(i % 2 === 0 && { partOf: 'set' }), ...EXTRAS[prefab] };
  });
  if (random.below(3) === 0) things.push(jointedBody(random));
  if (random.below(4) === 0)
    things.push({ prefab: pick(random, PLAYER_PREFABS), position: [2.5, 1, 0], player: { parked: true } });
  const hopOut = random.below(4) === 0 && { hopOut: { prefab: 'cube' } };
  return {
    format: 1,
    name: 'Sample',
    prefabs: { anvil: { extends: 'crate', size: [1, 1, 1], body: { mass: 100 } } },
    entities: [
      { prefab: 'block', position: [0, -0.5, 0], size: [20, 1, 20] },
      { prefab: pick(random, PLAYER_PREFABS), name: 'player', position: [0, 0.9, 0], ...hopOut },
      ...things,
    ],
    route: [{ steps: [{ do: 'go', to: [0, 1, 4] }] }],
    ...(random.below(2) === 0 && trialParts(random)),
  };
}

/** Something extreme that the field allows, if a few tries find it. */
function extremeOf(random: Random, { schema, initial }: AnyField): unknown {
  // A field that may be left out does not show its type.
  const like = (): unknown => initial ?? pick(random, [0, [0, 0, 0]]);
  const tries = Array.from({ length: 12 }, () => similarValue(random, like(), pick(random, [THINGS, WORDS])));
  return tries.find((value) => is(schema, value)) ?? initial;
}

/** Gives a placement, a prefab or a saved entity a component, takes one away, or sets one of its fields. */
export function overrideField(random: Random, target: object, inherited: object = {}): void {
  const values = target as Record<string, unknown>;
  const own = Object.keys({ ...inherited, ...values }).filter((name) => Object.hasOwn(STOCK_RULES.components, name));
  const name = pick(random, random.below(2) > 0 ? ADDITIONS : [...own, 'size', 'velocity']);
  const component = STOCK_RULES.components[name] as Component;
  const { fields } = component;
  const field = fields && pick(random, Object.keys(fields));
  if (!fields) values[name] = extremeOf(random, component);
  else if (random.below(10) === 0) values[name] = null;
  else values[name] = { ...(values[name] ?? {}), ...(field && { [field]: extremeOf(random, fields[field]) }) };
}

export const OBJ_FILES = {
  'a.obj': `mtllib a.mtl
usemtl paint
${objBox('box', [-0.5, -0.5, -0.5], [0.5, 0.5, 0.5])}g notch
usemtl picture
v 0 1 0 1 0 0
v 2 1 0
v 2 1 2
v 1 1 0.5
v 0 1 2
vt 0 0
vt 1 1
vn 0 1 0
f 9/1/1 10/2/1 11//1 \\
12/1 13
`,
  'a.mtl': `newmtl paint
Kd 0.8 0.2 0.1
Ke 0.1 0.1 0
d 0.5
newmtl picture
map_Kd -s 2 2 1 -o 0.5 0 -clamp on a.png
map_d a.png
`,
  'a.png': png([[255, 0, 0, 255]]),
};

/** A tetrahedron, used plain, mirrored, skinned and instanced, with a morph target, a sparse accessor, a texture and a clip. */
export function smallGltf(): { data: GltfData; rest: object } {
  const data = new GltfData();
  const POSITION = data.floats([0, 0, 0, 1, 0, 0, 0, 1, 0, 0, 0, 1]);
  const indices = data.bytes([0, 2, 1, 0, 1, 3, 0, 3, 2, 1, 2, 3]);
  const sparse = {
    count: 1,
    indices: { bufferView: data.view(Uint8Array.of(1)), componentType: 5121 },
    values: { bufferView: data.view(Float32Array.of(1, 0, 0)), byteOffset: 0 },
  };
  const attributes = {
    POSITION,
    NORMAL: data.accessor({ count: 4 }),
    JOINTS_0: data.bytes(Array<number>(16).fill(0), 'VEC4'),
    WEIGHTS_0: data.floats(Array<number>(16).fill(0.25), 4),
  };
  const targets = [{ POSITION: data.accessor({ count: 4, sparse }) }];
  const picture = { index: 0, extensions: { KHR_texture_transform: { scale: [2, 2], rotation: 1 } } };
  const rest = {
    scenes: [{ nodes: [0, 2] }],
    nodes: [
      { mesh: 0, children: [1], translation: [0, 1, 0], rotation: [0, 0, 0, 1] },
      {
        mesh: 0,
        scale: [-1, 1, 1],
        extensions: { EXT_mesh_gpu_instancing: { attributes: { TRANSLATION: POSITION } } },
      },
      { mesh: 0, skin: 0 },
    ],
    meshes: [{ primitives: [{ attributes, indices, targets, material: 0, mode: 4 }], weights: [0.5] }],
    skins: [{ joints: [1], inverseBindMatrices: data.floats([1, 0, 0, 0, 0, 1, 0, 0, 0, 0, 1, 0, 0, 0, 0, 1], 16) }],
    materials: [{ pbrMetallicRoughness: { baseColorFactor: [1, 1, 1, 1], baseColorTexture: picture } }],
    animations: [
      {
        samplers: [{ input: data.bytes([0, 1, 2, 3]), output: POSITION, interpolation: 'LINEAR' }],
        channels: [{ sampler: 0, target: { node: 1, path: 'translation' } }],
      },
    ],
    samplers: [{ magFilter: 9728, wrapS: 33071 }],
    textures: [{ source: 0, sampler: 0 }],
    images: [{ bufferView: data.view(OBJ_FILES['a.png']) }],
  };
  return { data, rest };
}

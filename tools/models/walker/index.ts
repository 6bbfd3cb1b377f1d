// Writes the walker as a binary glTF: one skinned mesh, and its clips.
import { Document, NodeIO, type Accessor, type GLTF, type Node, type TypedArray } from '@gltf-transform/core';
import { toTriple } from '../../../src/math/vector';
import { MeshData, tessellate } from '../../../src/render/geometry/mesh-data';
import type { Detail } from '../../../src/render/presets';
import { atRest, CLIPS, JOINTS, SKELETON, type Joint, type JointTransform } from '../../../src/views/walker/rig';
import { floats } from '../floats';
import { PIECES } from './body';
import { CLIP_SOURCES } from './clips';
import { poseOf } from './posing';

const UNCUT = { cell: Infinity, floorCell: Infinity };
/** The level of detail of each file. The simpler one is for the `basic` quality setting. */
export const WALKERS: Record<string, Detail> = {
  'walker.glb': { ...UNCUT, leastRound: 0.015, sides: 20 },
  'walker-plain.glb': { ...UNCUT, leastRound: 0.08, sides: 12, lowPoly: true },
};

type Store = (type: GLTF.AccessorType, values: TypedArray) => Accessor;

/** The materials are named after the game's surfaces, which replace them when the model is loaded. */
function addMesh(document: Document, store: Store, detail: Detail): Node {
  const mesh = document.createMesh('walker');
  for (const surface of ['paint', 'timber']) {
    const data = new MeshData();
    const [joints, weights]: number[][] = [[], []];
    for (const piece of PIECES) {
      for (const part of piece.parts.filter(({ material }) => material === surface)) {
        for (const sheet of tessellate(part, detail, () => undefined)) {
          data.add(part, sheet, 0.5);
          for (const { position } of sheet.vertices) {
            const [[first, share], [second] = [first]] = piece.weightsAt(position.y);
            const weight = Math.round(255 * share);
            joints.push(weight > 0 ? JOINTS.indexOf(first) : 0, weight < 255 ? JOINTS.indexOf(second) : 0, 0, 0);
            weights.push(weight, 255 - weight, 0, 0);
          }
        }
      }
    }
    // The offcut is drawn at half its size here, and so is its grain.
    const uvs = data.uvs.map((along) => (surface === 'timber' ? along * 2 - 0.5 : along));
    const primitive = document
      .createPrimitive()
      .setMaterial(document.createMaterial(surface).setMetallicFactor(0).setRoughnessFactor(0.5))
      .setIndices(store('SCALAR', new Uint16Array(data.indices)))
      .setAttribute('POSITION', store('VEC3', floats(data.positions)))
      .setAttribute('NORMAL', store('VEC3', floats(data.normals)))
      .setAttribute('TEXCOORD_0', store('VEC2', floats(uvs)))
      .setAttribute(
        'COLOR_0',
        store('VEC4', new Uint8Array(data.colors.map((c) => Math.round(c * 255)))).setNormalized(true),
      )
      .setAttribute('JOINTS_0', store('VEC4', new Uint8Array(joints)))
      .setAttribute('WEIGHTS_0', store('VEC4', new Uint8Array(weights)).setNormalized(true));
    mesh.addPrimitive(primitive);
  }
  return document.createNode('walker').setMesh(mesh);
}

const CHANNELS = [
  { path: 'translation', type: 'VEC3', of: ({ position }: JointTransform) => [...toTriple(position)] },
  { path: 'rotation', type: 'VEC4', of: ({ rotation }: JointTransform) => [...toTriple(rotation), rotation.w] },
] as const;

function addClips(document: Document, store: Store, nodes: Record<Joint, Node>): void {
  for (const name of CLIPS) {
    const { seconds, frames, at } = CLIP_SOURCES[name];
    const phases = Array.from({ length: frames + 1 }, (_, frame) => frame / frames);
    const poses = phases.map((phase) => poseOf(at(phase)));
    const times = store('SCALAR', new Float32Array(phases.map((phase) => phase * seconds)));
    const animation = document.createAnimation(name);
    for (const joint of JOINTS) {
      for (const { path, type, of } of CHANNELS) {
        const rest = floats(of(atRest(joint)));
        const values = floats(poses.flatMap((pose) => of(pose[joint])));
        if (values.every((value, i) => value === rest[i % rest.length])) continue;
        const sampler = document.createAnimationSampler().setInput(times).setOutput(store(type, values));
        const channel = document.createAnimationChannel().setTargetNode(nodes[joint]).setTargetPath(path);
        animation.addSampler(sampler).addChannel(channel.setSampler(sampler));
      }
    }
  }
}

export function walkerGlb(detail: Detail): Promise<Uint8Array> {
  const document = new Document();
  const buffer = document.createBuffer();
  const store: Store = (type, values) => document.createAccessor().setType(type).setArray(values).setBuffer(buffer);
  const skin = document.createSkin('walker');
  const nodes = {} as Record<Joint, Node>;
  for (const joint of JOINTS) {
    const { parent } = SKELETON[joint];
    nodes[joint] = document.createNode(joint).setTranslation([...toTriple(atRest(joint).position)]);
    if (parent) nodes[parent].addChild(nodes[joint]);
    skin.addJoint(nodes[joint]);
  }
  const inverseBinds = JOINTS.map((joint) => SKELETON[joint].at).flatMap(({ x, y, z }) => [
    ...[1, 0, 0, 0, 0, 1, 0, 0, 0, 0, 1, 0],
    ...[-x, -y, -z, 1],
  ]);
  skin.setSkeleton(nodes.root).setInverseBindMatrices(store('MAT4', floats(inverseBinds)));
  const scene = document
    .createScene('walker')
    .addChild(nodes.root)
    .addChild(addMesh(document, store, detail).setSkin(skin));
  document.getRoot().setDefaultScene(scene);
  addClips(document, store, nodes);
  return new NodeIO().writeBinary(document);
}

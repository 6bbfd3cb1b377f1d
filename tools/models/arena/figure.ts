// Writes a figure of rigid pieces as a binary glTF, with one node for each piece.
import { Document, NodeIO, type Accessor, type GLTF, type Node, type TypedArray } from '@gltf-transform/core';
import { fromAngles } from '../../../src/math/quaternion';
import { add, fromTriple, subtract, toTriple, type Triple, type Vector } from '../../../src/math/vector';
import { MeshData, tessellate } from '../../../src/render/geometry/mesh-data';
import type { Part } from '../../../src/render/geometry/part';
import { floats } from '../floats';

/** The pivot and the parts are in the figure's own axes. A parent is listed before its children. */
export interface Piece {
  parent?: string;
  pivot: Triple;
  parts: Part[];
}

/** By piece: a yaw, pitch and roll in degrees, and metres from where it rests. */
export type Pose = Record<string, { turn?: Triple; move?: Triple }>;

export interface Figure {
  pieces: Record<string, Piece>;
  /** `at` takes the share of the clip that has played, and names the same pieces each time. */
  clips: Record<string, { seconds: number; at(phase: number): Pose }>;
}

const DETAIL = { cell: Infinity, floorCell: Infinity, leastRound: 0.05, sides: 12, lowPoly: true };
const FRAMES = 12;
const STILL: Triple = [0, 0, 0];

export function figureGlb({ pieces, clips }: Figure): Promise<Uint8Array> {
  const document = new Document();
  const buffer = document.createBuffer();
  const store = (type: GLTF.AccessorType, values: TypedArray): Accessor =>
    document.createAccessor().setType(type).setArray(values).setBuffer(buffer);
  const material = document.createMaterial('paint').setMetallicFactor(0).setRoughnessFactor(0.6);
  const scene = document.createScene();
  document.getRoot().setDefaultScene(scene);
  const restOf = ({ parent, pivot }: Piece): Vector =>
    subtract(fromTriple(pivot), fromTriple(parent ? pieces[parent].pivot : STILL));

  const nodes: Record<string, Node> = {};
  for (const [name, piece] of Object.entries(pieces)) {
    const data = new MeshData();
    for (const part of piece.parts)
      for (const sheet of tessellate(part, DETAIL, () => undefined)) data.add(part, sheet);
    const colors = data.colors.map((value, i) => (i % 4 === 3 ? 255 : Math.round(value * 255)));
    const primitive = document
      .createPrimitive()
      .setMaterial(material)
      .setIndices(store('SCALAR', new Uint16Array(data.indices)))
      .setAttribute('POSITION', store('VEC3', floats(data.positions.map((value, i) => value - piece.pivot[i % 3]))))
      .setAttribute('NORMAL', store('VEC3', floats(data.normals)))
      .setAttribute('COLOR_0', store('VEC4', new Uint8Array(colors)).setNormalized(true));
    nodes[name] = document
      .createNode(name)
      .setTranslation([...toTriple(restOf(piece))])
      .setMesh(document.createMesh(name).addPrimitive(primitive));
    (piece.parent ? nodes[piece.parent] : scene).addChild(nodes[name]);
  }

  const phases = Array.from({ length: FRAMES + 1 }, (_, frame) => frame / FRAMES);
  for (const [clip, { seconds, at }] of Object.entries(clips)) {
    const animation = document.createAnimation(clip);
    const times = store('SCALAR', new Float32Array(phases.map((phase) => phase * seconds)));
    const poses = phases.map(at);
    for (const [name, { turn, move }] of Object.entries(poses[0])) {
      const addChannel = (path: GLTF.AnimationChannelTargetPath, type: GLTF.AccessorType, values: number[]): void => {
        const sampler = document
          .createAnimationSampler()
          .setInput(times)
          .setOutput(store(type, floats(values)));
        const channel = document.createAnimationChannel().setTargetNode(nodes[name]).setTargetPath(path);
        animation.addSampler(sampler).addChannel(channel.setSampler(sampler));
      };
      const rotations = poses.map((pose) => fromAngles(...(pose[name].turn ?? STILL)));
      const places = poses.map((pose) => add(restOf(pieces[name]), fromTriple(pose[name].move ?? STILL)));
      if (turn)
        addChannel(
          'rotation',
          'VEC4',
          rotations.flatMap(({ x, y, z, w }) => [x, y, z, w]),
        );
      if (move) addChannel('translation', 'VEC3', places.flatMap(toTriple));
    }
  }
  return new NodeIO().writeBinary(document);
}

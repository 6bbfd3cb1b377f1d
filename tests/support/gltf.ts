// Small glTF files, made with glTF Transform.
import { Document, WebIO, type GLTF, type Mesh, type Node, type TypedArray } from '@gltf-transform/core';
import { ALL_EXTENSIONS } from '@gltf-transform/extensions';
import { createDefaultContainer, write } from 'ktx-parse';
import type { Triple } from '../../src/math/vector';

const FACES = [
  0, 4, 6, 0, 6, 2, 1, 3, 7, 1, 7, 5, 0, 1, 5, 0, 5, 4, 2, 6, 7, 2, 7, 3, 0, 2, 3, 0, 3, 1, 4, 5, 7, 4, 7, 6,
];

export class GltfBuilder {
  readonly document = new Document();
  readonly scene = this.document.createScene();
  private readonly buffer = this.document.createBuffer();

  store(type: GLTF.AccessorType, values: number[] | TypedArray) {
    const array = Array.isArray(values) ? Float32Array.from(values) : values;
    return this.document.createAccessor().setType(type).setArray(array).setBuffer(this.buffer);
  }

  /** Bit 1 of a vertex's number is set at the top. */
  box(low: Triple, high: Triple): Mesh {
    const corners = [0, 1, 2, 3, 4, 5, 6, 7].flatMap((bits) => low.map((at, i) => ((bits >> i) & 1 ? high[i] : at)));
    const primitive = this.document
      .createPrimitive()
      .setAttribute('POSITION', this.store('VEC3', corners))
      .setIndices(this.store('SCALAR', Uint16Array.from(FACES)));
    return this.document.createMesh().addPrimitive(primitive);
  }

  node(name: string, mesh: Mesh | null = null, parent: Pick<Node, 'addChild'> | typeof this.scene = this.scene): Node {
    const node = this.document.createNode(name).setMesh(mesh);
    parent.addChild(node);
    return node;
  }

  /** A clip of one channel. */
  clip(
    name: string,
    node: Node,
    path: GLTF.AnimationChannelTargetPath,
    times: number[],
    keys: number[],
    interpolation: GLTF.AnimationSamplerInterpolation = 'LINEAR',
  ): void {
    const output = this.store(path === 'weights' ? 'SCALAR' : path === 'rotation' ? 'VEC4' : 'VEC3', keys);
    const sampler = this.document.createAnimationSampler().setInput(this.store('SCALAR', times)).setOutput(output);
    const channel = this.document.createAnimationChannel().setTargetNode(node).setTargetPath(path).setSampler(sampler);
    this.document.createAnimation(name).addSampler(sampler.setInterpolation(interpolation)).addChannel(channel);
  }

  glb(encoders: Record<string, unknown> = {}): Promise<Uint8Array> {
    return new WebIO().registerExtensions(ALL_EXTENSIONS).registerDependencies(encoders).writeBinary(this.document);
  }
}

/**
 * A skinned box 1 × 4 × 1 on its origin, with a hat up to 5. Its top follows the joint `neck`, which each clip of 1 s
 * slides: Idle not at all, Walk 1 along X, Run 2 along X, and Jump 1 along Z.
 */
export function character(weight = 1): GltfBuilder {
  const made = new GltfBuilder();
  const hips = made.node('hips');
  const neck = made.node('neck', null, hips).setTranslation([0, 4, 0]);
  made.node('hat', made.box([-0.25, 0, -0.25], [0.25, 1, 0.25]), neck);
  const body = made.box([-0.5, 0, -0.5], [0.5, 4, 0.5]);
  const vertices = [0, 1, 2, 3, 4, 5, 6, 7];
  body
    .listPrimitives()[0]
    .setAttribute('JOINTS_0', made.store('VEC4', Uint8Array.from(vertices.flatMap((i) => [(i >> 1) & 1, 0, 0, 0]))))
    .setAttribute(
      'WEIGHTS_0',
      made.store(
        'VEC4',
        vertices.flatMap(() => [weight, 0, 0, 0]),
      ),
    );
  const binds = [0, -4].flatMap((y) => [1, 0, 0, 0, 0, 1, 0, 0, 0, 0, 1, 0, 0, y, 0, 1]);
  const skin = made.document.createSkin().addJoint(hips).addJoint(neck);
  made.node('body', body).setSkin(skin.setInverseBindMatrices(made.store('MAT4', binds)));
  for (const [name, [x, z]] of Object.entries({ Idle: [0, 0], Walk: [1, 0], Run: [2, 0], Jump: [0, 1] }))
    made.clip(name, neck, 'translation', [0, 1], [0, 4, 0, x, 4, z]);
  return made;
}

/** A KTX2 picture 4 pixels wide, with one solid UASTC block for each colour, the top one first. */
export function ktx2(colors: readonly (readonly number[])[]): Uint8Array {
  const blocks = Buffer.alloc(colors.length * 16);
  // Five bits name the solid mode, and the colour follows.
  for (const [i, color] of colors.entries())
    blocks.writeBigUInt64LE((BigInt(Buffer.from(color).readUInt32LE()) << 5n) | 0x17n, i * 16);
  const file = createDefaultContainer();
  const sample = { bitOffset: 0, bitLength: 127, channelType: 3, samplePosition: [0, 0, 0, 0] };
  Object.assign(file.dataFormatDescriptor[0], {
    colorModel: 166,
    texelBlockDimension: [3, 3, 0, 0],
    bytesPlane: [16, 0, 0, 0, 0, 0, 0, 0],
    samples: [{ ...sample, sampleLower: 0, sampleUpper: 0xffffffff }],
  });
  const levels = [{ levelData: blocks, uncompressedByteLength: blocks.length }];
  return write({ ...file, typeSize: 1, pixelWidth: 4, pixelHeight: colors.length * 4, levelCount: 1, levels });
}

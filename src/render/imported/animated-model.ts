import type { Mesh } from '@babylonjs/core/Meshes/mesh';
import type { Scene } from '@babylonjs/core/scene';
import type { ParsedModel } from '../../formats/models/model';
import type { Joint } from '../../formats/models/nodes';
import type { Task } from '../../math/task';
import type { Prop } from '../props/props';
import type { ModelMaterials } from './materials';
import { batchesOf, meshOf, type Batch } from './meshes';
import { movingPieces, type Piece } from './pieces';
import type { Pose } from './pose';
import { Skin } from './skin';
import { placeVertices, vertexCount } from './vertex-arrays';

/** A mesh whose morph targets a clip moves. It has vertices of its own, which are written again when they must be. */
interface Morphing {
  mesh: Mesh;
  pieces: readonly Piece[];
  arrays: Record<'position' | 'normal', Float32Array>;
  /** The weights that those were written with. */
  shown?: string;
}

interface Copy extends Prop {
  meshes: readonly Mesh[];
  skin: Skin;
  morphing: readonly Morphing[];
}

function morph(morphing: Morphing, { weights }: Pose): void {
  const { mesh, pieces, arrays } = morphing;
  const wanted = JSON.stringify(pieces.map(({ node }) => weights[node]));
  if (wanted === morphing.shown) return;
  morphing.shown = wanted;
  let first = 0;
  for (const piece of pieces) {
    placeVertices({ ...piece, weights: weights[piece.node] }, arrays, first);
    first += vertexCount(piece);
  }
  for (const [kind, values] of Object.entries(arrays)) mesh.updateVerticesData(kind, values);
}

/** A model that is skinned on the GPU. Each pose that a pass draws takes one copy from a pool. */
export class AnimatedModel {
  private readonly copies: Copy[] = [];
  private taken = 0;

  private constructor(
    private readonly scene: Scene,
    private readonly key: string,
    private readonly batches: readonly Batch[],
    private readonly bones: readonly Joint[],
    private readonly morphs: (piece: Piece) => boolean,
  ) {}

  static *building(
    scene: Scene,
    key: string,
    model: ParsedModel,
    hide: readonly string[],
    materials: ModelMaterials,
  ): Task<AnimatedModel> {
    const { pieces, bones } = movingPieces(model, hide);
    const tracks = model.clips.flatMap((clip) => clip.tracks);
    const nodes = new Set(tracks.flatMap(({ path, node }) => (path === 'weights' ? node : [])));
    const morphs = ({ node }: Piece): boolean => nodes.has(node);
    return new AnimatedModel(scene, key, yield* batchesOf(pieces, materials, morphs), bones, morphs);
  }

  /** Call before each pass, to free all the copies. */
  begin(): void {
    this.taken = 0;
  }

  posed(pose: Pose): Prop {
    const copy = (this.copies[this.taken++] ??= this.makeCopy());
    copy.skin.pose(pose.matrices);
    for (const each of copy.morphing) morph(each, pose);
    return copy;
  }

  private makeCopy(): Copy {
    const skin = new Skin(this.scene, this.bones);
    const morphing: Morphing[] = [];
    const meshes = this.batches.map((batch, i) => {
      const morphs = this.morphs(batch.pieces[0]);
      const mesh = meshOf(this.scene, batch, morphs ? undefined : this.copies.at(0)?.meshes[i]);
      mesh.skeleton = skin.skeleton;
      if (!morphs) return mesh;
      const arrays = { position: batch.arrays.position.slice(), normal: batch.arrays.normal.slice() };
      for (const [kind, values] of Object.entries(arrays)) mesh.setVerticesData(kind, values, true);
      morphing.push({ mesh, pieces: batch.pieces, arrays });
      return mesh;
    });
    return { key: `${this.key} ${this.copies.length}`, parts: () => [], meshes, skin, morphing };
  }
}

import { IDENTITY, isMirrored, multiply, worldMatrices, type Matrix } from '../../formats/models/matrix';
import type { ParsedModel } from '../../formats/models/model';
import { hiddenNodes, type Joint, type Primitive } from '../../formats/models/nodes';
import { jointMatrices } from '../../formats/models/vertices';

/** One use of a primitive, on its way into a mesh. */
export interface Piece {
  primitive: Primitive;
  node: number;
  /** What is baked into its vertices: the weights of its morph targets, and then one matrix or those of its skin. */
  weights: ArrayLike<number>;
  matrix: Matrix;
  skin?: readonly Matrix[];
  /** Whether it is mirrored once in place, so that its triangles must be wound the other way. */
  isMirrored: boolean;
  /** In a mesh that moves: its bone, or the first of its skin's. */
  bones?: { first: number; isSkinned: boolean };
}

interface Placed {
  /** The node that the piece moves with, or -1, and the place of the piece's own node in that. */
  anchor: number;
  matrix: Matrix;
}

function piecesOf(
  { nodes }: ParsedModel,
  hide: readonly string[],
  place: (node: number, joints: readonly Joint[] | undefined, rest: readonly Matrix[]) => Partial<Piece>,
): Piece[] {
  const [hidden, rest] = [hiddenNodes(nodes, hide), worldMatrices(nodes)];
  return nodes.flatMap(({ primitives, weights, joints, instances = [IDENTITY] }, node) =>
    (hidden[node] ? [] : primitives).flatMap((primitive) => {
      const skin = primitive.influences.length > 0 && joints?.length ? joints : undefined;
      const { matrix = rest[node], ...placed } = place(node, skin, rest);
      // A skin alone places its vertices.
      if (skin) return { primitive, node, weights, matrix: IDENTITY, isMirrored: false, ...placed };
      return instances.map((instance) => ({
        ...{ primitive, node, weights, ...placed },
        matrix: multiply(matrix, instance),
        isMirrored: isMirrored(rest[node]) !== isMirrored(instance),
      }));
    }),
  );
}

/** A model at rest, with every transform baked in. */
export function stillPieces(model: ParsedModel, hide: readonly string[]): Piece[] {
  const skins = new Map<readonly Joint[], Matrix[]>();
  return piecesOf(model, hide, (_node, joints, rest) => {
    if (joints && !skins.has(joints)) skins.set(joints, jointMatrices(joints, rest));
    return { skin: joints && skins.get(joints) };
  });
}

/**
 * A model as one skin, so that it takes one draw for each material. What is rigid follows one bone: that of the nearest
 * node above it that a clip moves. A bone whose node is -1 never moves.
 */
export function movingPieces(model: ParsedModel, hide: readonly string[]): { pieces: Piece[]; bones: Joint[] } {
  const moved = new Set(
    model.clips.flatMap(({ tracks }) => tracks.flatMap((t) => (t.path === 'weights' ? [] : t.node))),
  );
  const placed: Placed[] = [];
  for (const [node, { parent, matrix }] of model.nodes.entries()) {
    const above = placed[parent] ?? { anchor: -1, matrix: IDENTITY };
    placed.push(
      moved.has(node) ? { anchor: node, matrix: IDENTITY } : { ...above, matrix: multiply(above.matrix, matrix) },
    );
  }
  const [bones, firsts] = [[] as Joint[], new Map<number | readonly Joint[], number>()];
  const pieces = piecesOf(model, hide, (node, joints) => {
    const { anchor, matrix } = placed[node];
    const first = firsts.get(joints ?? anchor) ?? bones.length;
    if (first === bones.length)
      for (const bone of joints ?? [{ node: anchor, inverseBind: IDENTITY }]) bones.push(bone);
    firsts.set(joints ?? anchor, first);
    return { matrix, bones: { first, isSkinned: joints !== undefined } };
  });
  return { pieces, bones };
}

import { around } from '../../math/bounds';
import { normalsAt } from '../../math/solid';
import { closestOn } from '../../math/sweep';
import { faceNormal } from '../../math/triangle';
import { distance, dot, scale, type Vector } from '../../math/vector';
import type { Contact } from '../../physics/contacts';
import type { World } from '../../world/world';

/** A contact this many metres from a face, or nearer, is on it. Havok rounds edges by about that much. */
const ON_FACE = 0.02;

/** The normals of the faces that a contact lies on. At an edge, the contact's own normal is none of them. */
export function facesAt({ other, point, normal }: Contact, solids: Pick<World['solids'], 'pieces'>): Vector[] {
  return solids.pieces(other, around([point], ON_FACE)).flatMap((piece) => {
    if (piece.shape !== 'triangle') return normalsAt(piece, point);
    if (distance(closestOn(piece, point), point) > ON_FACE) return [];
    const face = piece.normal ?? faceNormal(piece);
    return dot(face, normal) < 0 ? scale(face, -1) : face;
  });
}

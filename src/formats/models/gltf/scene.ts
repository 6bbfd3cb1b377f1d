import type { Accessor, Mesh, Node, Root, Skin } from '@gltf-transform/core';
import type { InstancedMesh } from '@gltf-transform/extensions';
import type { ModelMaterial } from '../material';
import { compose, IDENTITY, type Matrix } from '../matrix';
import { checkTriangleCount, refuseModel } from '../model';
import { countOf, valueAt, type Attribute, type Joint, type ModelNode, type Primitive } from '../nodes';
import { attributeOf, primitiveOf, triangleCount, type OpenAccessor } from './primitives';
import type { Gltf } from './schema';

const DEEPEST = 500;

/** The nodes of the default scene, parents first, as each one's index in the file and its parent's place in this list. */
export function shownNodes(file: string, gltf: Gltf): { index: number; parent: number }[] {
  const children = new Set(gltf.nodes.flatMap((node) => node.children));
  // A file with no scenes shows all that it has.
  const roots = gltf.scenes.at(gltf.scene ?? 0)?.nodes ?? [...gltf.nodes.keys()].filter((each) => !children.has(each));
  const [shown, seen] = [[] as { index: number; parent: number }[], new Set<number>()];
  const visit = (index: number, parent: number, depth: number): void => {
    if (seen.has(index)) refuseModel(file, `nodes[${index}] has two parents, or is its own ancestor`);
    if (depth > DEEPEST) refuseModel(file, `its nodes are nested deeper than the limit of ${DEEPEST}`);
    seen.add(index);
    const place = shown.push({ index, parent }) - 1;
    for (const child of gltf.nodes[index].children) visit(child, place, depth + 1);
  };
  for (const root of new Set(roots)) visit(root, -1, 1);
  return shown;
}

function itemAt(attribute: Attribute, item: number): number[] {
  return Array.from({ length: attribute.width }, (_, part) => valueAt(attribute, item, part));
}

function once<Key, Value>(make: (key: Key) => Value): (key: Key) => Value {
  const made = new Map<Key, Value>();
  return (key) => {
    if (!made.has(key)) made.set(key, make(key));
    return made.get(key) as Value;
  };
}

function instancingOf(node: Node): { count: number; parts: (Accessor | null)[] } | undefined {
  const instancing = node.getExtension<InstancedMesh>('EXT_mesh_gpu_instancing');
  const parts = ['TRANSLATION', 'ROTATION', 'SCALE'].map((name) => instancing?.getAttribute(name) ?? null);
  const count = parts.find(Boolean)?.getCount();
  return count === undefined ? undefined : { count, parts };
}

/** Reads the shown nodes, and counts their triangles before it lists any. */
export function nodesOf(
  file: string,
  gltf: Gltf,
  root: Root,
  shown: ReturnType<typeof shownNodes>,
  materials: readonly ModelMaterial[],
): ModelNode[] {
  const [all, meshes] = [root.listNodes(), new Map(root.listMeshes().map((mesh, i) => [mesh, gltf.meshes[i]]))];
  const places = new Map(shown.map(({ index }, place) => [all[index], place]));
  const open: OpenAccessor = (accessor, widths, count = 0) => {
    const attribute = attributeOf(accessor);
    const refuse = (fault: string): never =>
      refuseModel(file, `accessors[${root.listAccessors().indexOf(accessor)}] ${fault}`);
    if (!widths.includes(attribute.width)) refuse(`is a ${accessor.getType()}, which does not suit its use`);
    if (countOf(attribute) < count) refuse(`has fewer than the ${count} items that its use needs`);
    return attribute;
  };
  const trianglesIn = once((mesh: Mesh | null) =>
    (mesh?.listPrimitives() ?? []).reduce((sum, primitive) => sum + triangleCount(primitive), 0),
  );
  const primitivesOf = once((mesh: Mesh | null): Primitive[] =>
    (mesh?.listPrimitives() ?? []).flatMap((primitive, i) => {
      const { material = Infinity } = (mesh && meshes.get(mesh)?.primitives[i]) ?? {};
      return primitiveOf(primitive, materials.at(material), open) ?? [];
    }),
  );
  const jointsOf = once((skin: Skin): Joint[] => {
    const index = root.listSkins().indexOf(skin);
    const [{ joints }, accessor] = [gltf.skins[index], skin.getInverseBindMatrices()];
    const binds = accessor && open(accessor, [16], joints.length);
    return joints.map((joint, i) => ({
      node:
        places.get(all[joint]) ?? refuseModel(file, `skins[${index}] uses nodes[${joint}], which is not in the scene`),
      inverseBind: binds ? itemAt(binds, i) : IDENTITY,
    }));
  });
  const instancesOf = (node: Node): Matrix[] | undefined => {
    const { count, parts } = instancingOf(node) ?? {};
    if (count === undefined || !parts) return undefined;
    const [moves, turns, scales] = parts.map((each, i) => each && open(each, [i === 1 ? 4 : 3], count));
    return Array.from({ length: count }, (_, i) =>
      compose(
        moves ? itemAt(moves, i) : [0, 0, 0],
        turns ? itemAt(turns, i) : [0, 0, 0, 1],
        scales ? itemAt(scales, i) : [1, 1, 1],
      ),
    );
  };

  let triangles = 0;
  for (const node of places.keys()) triangles += trianglesIn(node.getMesh()) * (instancingOf(node)?.count ?? 1);
  checkTriangleCount(file, triangles);

  return shown.map(({ index, parent }) => {
    const [node, stated] = [all[index], gltf.nodes[index]];
    const [translation, rotation, scale] = [node.getTranslation(), node.getRotation(), node.getScale()];
    const [primitives, skin] = [primitivesOf(node.getMesh()), node.getSkin()];
    return {
      ...{ name: node.getName(), parent, translation, rotation, scale, primitives },
      // The parts of a matrix lose its shear, and differ between engines in their last bits.
      matrix: stated.matrix ?? compose(translation, rotation, scale),
      weights: stated.weights ?? node.getMesh()?.getWeights() ?? [],
      ...(primitives.length > 0 && { joints: skin ? jointsOf(skin) : undefined, instances: instancesOf(node) }),
    };
  });
}

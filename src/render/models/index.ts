import type { Shape } from '../../components/core/appearance';
import { FACE_NAMES } from '../../components/core/faces';
import { getVector } from '../../ecs/field';
import { PALETTE } from '../../components/core/materials';
import type { Ground } from '../../generators/terrain';
import { fromAngles } from '../../math/quaternion';
import { toTriple } from '../../math/vector';
import { materialOf } from '../../world/matter';
import type { World } from '../../world/world';
import { CARETAKER } from '../../views/dialogue/puppets/caretaker';
import { dummy } from '../../views/sparring/model';
import { MOWER } from '../../views/dialogue/puppets/mower';
import { PUMP } from '../../views/dialogue/puppets/pump';
import { stillModel } from '../../views/dialogue/puppets/puppet';
import { cuboid, part, type Form, type Part } from '../geometry/part';
import { terrainParts } from '../../views/terrain/terrain';
import { crate, markedCrate } from './crates';
import { dock } from '../../views/docks/drawing';
import { drone, emptyDrone } from '../../views/drone/model';
import { BALL, ball, BRIGHT, CHEVRON, CONE, CYLINDER, IRON, lathe, type ShapeParams, type Model } from './forms';
import { belt, coals, fan, gear, hopper, lift, shutter } from '../../views/platforms/models';
import { boulder, bush, oak, poplar, reeds } from '../../views/props/plants';
import { camera, emptyGunner, gunner, pipe, target, tub } from '../../views/characters/guard-model';
import { fuse, ladder } from '../../views/characters/ladder';
import { ship } from '../../views/ship/model';

function filling(form: Form): Model {
  return (params) => [part(form, [0, 0, 0], toTriple(params.size), params)];
}

const cylinder: Model = (params) => {
  const { size, round } = params;
  if (round < 0.05) return filling(CYLINDER)(params);
  const [r, h] = [0.5 - Math.min(0.2, round / size.x), 0.5 - Math.min(0.2, round / size.y)];
  return filling(lathe([0, -0.5], [r, -0.5], [0.5, -h], [0.5, h], [r, 0.5], [0, 0.5]))(params);
};

const drum: Model = (params) => {
  const { x, y, z } = params.size;
  return [
    part(CYLINDER, [0, 0, 0], [x * 0.94, y * 0.98, z * 0.94], params),
    ...[-0.47, -0.16, 0.16].map((at) => part(CYLINDER, [0, at * y, 0], [x, y * 0.05, z], IRON)),
    part(lathe([0.5, -0.5], [0.5, 0.5], [0.45, 0.5], [0.45, -0.5]), [0, y * 0.475, 0], [x, y * 0.06, z], IRON),
  ];
};

const pallet: Model = (params) => {
  const { x, y, z } = params.size;
  return [
    cuboid([0, y * 0.35, 0], [x, y * 0.3, z], params),
    ...[-0.44, 0, 0.44].map((at) => cuboid([at * x, -y * 0.15, 0], [x * 0.1, y * 0.7, z], params)),
  ];
};

const tree: Model = (params) => {
  const { x, y, z } = params.size;
  return [
    part(lathe([0.5, -0.5], [0.3, 0.5]), [0, -y * 0.3, 0], [x * 0.14, y * 0.4, z * 0.14], {
      material: 'matte',
      color: '#7a5238',
    }),
    part(ball(5), [0, y * 0.06, 0], [x, y * 0.56, z], params),
    part(ball(4), [x * 0.1, y * 0.3, -z * 0.06], [x * 0.66, y * 0.4, z * 0.66], params),
  ];
};

/** A goal's marker: a pennant on a pole. */
const flag: Model = ({ size: { x, y, z } }) => {
  const span = Math.min(x, z, y) * 0.5;
  const pennant: Form = {
    kind: 'prism',
    outline: [
      [0.5, 0],
      [-0.5, 0.5],
      [-0.5, -0.5],
    ],
  };
  return [
    part(CYLINDER, [0, 0, 0], [0.08, y, 0.08], BRIGHT),
    part(BALL, [0, y / 2, 0], [0.2, 0.2, 0.2], { material: 'glow', color: PALETTE.wayOn }),
    part(CYLINDER, [0, 0.03 - y / 2, 0], [span * 1.2, 0.06, span * 1.2], { material: 'paint', color: PALETTE.wayOn }),
    part(
      pennant,
      [span * 0.42, y / 2 - span * 0.45, span * 0.42],
      [span * 1.2, span * 0.7, 0.05],
      { material: 'paint', color: PALETTE.wayOn },
      fromAngles(-45),
    ),
  ];
};

const MODELS: Record<Shape, Model> = {
  box: filling({ kind: 'box' }),
  cube: (params) => [cuboid([0, 0, 0], toTriple(params.size), { ...params, round: params.size.y * 0.11 })],
  cone: filling(CONE),
  ball: filling(BALL),
  chevron: filling(CHEVRON),
  cylinder,
  drum,
  pallet,
  tree,
  oak,
  poplar,
  bush,
  reeds,
  boulder,
  flag,
  crate,
  'marked-crate': markedCrate,
  belt,
  lift,
  shutter,
  hopper,
  gear,
  fan,
  coals,
  pipe,
  camera,
  target,
  tub,
  gunner,
  ship,
  drone,
  'empty-drone': emptyDrone,
  walker: gunner,
  'empty-walker': emptyGunner,
  'empty-gunner': emptyGunner,
  caretaker: stillModel(CARETAKER),
  mower: stillModel(MOWER),
  pump: stillModel(PUMP),
  sparring: dummy,
  ladder,
  fuse,
  dock,
};

export function paramsOf(world: World, id: number): ShapeParams {
  const { renderable, size, body } = world.columns;
  return {
    size: getVector(size, id),
    material: materialOf(id, world.columns, world),
    color: renderable.color[id],
    round: renderable.round[id],
    mass: world.has(id, 'body') ? body.mass[id] : 0,
  };
}

/** One part for each face. Under a monitor's picture, the face is a dark screen. */
function facedBox(world: World, id: number, params: ShapeParams): Part[] {
  return FACE_NAMES.map((name, side) => {
    const face = world.columns.faces[name][id];
    const own = {
      ...params,
      material: face?.material ?? params.material,
      color: face?.color ?? (face?.material ? null : params.color),
    };
    const paint = face?.camera === undefined ? own : ({ ...params, material: 'matte', color: '#0c1216' } as const);
    return part({ kind: 'box', side, stretched: face?.fit === 'stretch' }, [0, 0, 0], toTriple(params.size), paint);
  });
}

/** Everything that is drawn of an entity, round its own centre. */
export function partsOf(world: World, id: number, params = paramsOf(world, id)): Part[] {
  const { renderable, sign, collider } = world.columns;
  const parts: Part[] = [];
  if (world.has(id, 'renderable') && world.has(id, 'terrain')) {
    parts.push(...terrainParts((world.geometryOf(id)?.source as Ground).land));
  } else if (world.has(id, 'renderable')) {
    // A plain box takes its collider's shape, so that what is seen is what is solid.
    const shape =
      renderable.shape[id] === 'box' && world.has(id, 'collider') ? collider.shape[id] : renderable.shape[id];
    parts.push(...(shape === 'box' && world.has(id, 'faces') ? facedBox(world, id, params) : MODELS[shape](params)));
  }
  if (world.has(id, 'sign')) {
    const { x, y, z } = params.size;
    const ink = { material: sign.glows[id] ? 'glow' : 'matte', color: sign.color[id] } as const;
    parts.push(part({ kind: 'label', text: sign.text[id] }, [0, 0, 0], [x, y, z + 0.01], ink));
  }
  return parts;
}

import { isSlight } from '../camera/slight';
import type { Shape } from '../components/core/appearance';
import { FACE_NAMES } from '../components/core/faces';
import { MATERIAL_NAMES } from '../components/core/materials';
import { getVector } from '../ecs/field';
import type { ByComponent, ComponentName } from '../ecs/registry';
import { mergeTables } from '../ecs/tables';
import { toTriple, vector } from '../math/vector';
import { materialOf } from '../world/matter';
import type { World } from '../world/world';
import { cuboid, part, type Part } from './geometry/part';
import { looksOf, type MaterialView } from './materials/images';
import type { Look } from './materials/looks';
import type { MeshView } from './meshes/view';
import type { Model, ShapeParams } from './models/forms';
import { CORE_SHAPES } from './models/shapes';
import type { Prop } from './props/props';

/** The part of a `DrawingView` that says what entities look like. */
export interface AppearanceView extends MaterialView, MeshView {
  /** A model for each name in the mechanic's `shapes`. A shape with none is drawn as a box. A parked machine has `empty-<shape>`, if there is one. */
  readonly shapes?: Readonly<Record<string, Model>>;
  /** The parts of a renderable with this component, in place of its shape. */
  readonly parts?: ByComponent<(world: World, id: number) => Part[]>;
  /** What a layer draws of an entity with this component, as it stands at rest. It completes its picture in the editor. */
  readonly restingParts?: ByComponent<(world: World, id: number) => Part[]>;
  /** Whether a changing entity, or an imported model, is left out for now. */
  hides?(world: World, id: number): boolean;
  /** Players with one of these are seen from inside. A level with no other kind needs no see-through materials. */
  readonly firstPerson?: readonly ComponentName[];
}

/** A stretched model is built at this size. */
const UNIT = vector(1, 1, 1);

function paramsOf(world: World, id: number): ShapeParams {
  const { renderable, size, body } = world.columns;
  return {
    size: getVector(size, id),
    material: materialOf(id, world.columns, world),
    color: renderable.color[id],
    round: renderable.round[id],
    mass: world.has(id, 'body') ? body.mass[id] : 0,
  };
}

/** One part for each face. One that shows a `camera` is a dark screen. */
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

/** What each entity of a level looks like, by the engine's shapes and the views'. */
export class Appearances {
  /** Whether a player may be seen from outside. No other level pays for see-through materials. */
  readonly isThirdPerson: boolean;
  private readonly shapes: ReadonlyMap<string, Model>;
  private readonly generated: readonly [ComponentName, (world: World, id: number) => Part[]][];
  private readonly hiding: readonly AppearanceView[];
  private readonly meshed: readonly ComponentName[];
  private readonly looks: ReadonlyMap<string, Look>;

  /** `archetypes` are the world's. */
  constructor(views: readonly AppearanceView[], archetypes: readonly ReadonlySet<string>[] = []) {
    const firstPerson = views.flatMap((view) => view.firstPerson ?? []);
    this.isThirdPerson = archetypes.some(
      (names) => names.has('player') && !firstPerson.some((name) => names.has(name)),
    );
    this.shapes = mergeTables([CORE_SHAPES, ...views.map(({ shapes }) => shapes)]);
    this.generated = [...mergeTables(views.map(({ parts }) => parts))] as [ComponentName, () => Part[]][];
    this.hiding = views.filter((view) => 'hides' in view);
    this.meshed = [...mergeTables(views.map(({ meshes }) => meshes)).keys()] as ComponentName[];
    this.looks = looksOf(views);
  }

  /** Whether its shape or model is left out: for now, or because a view has a mesh for it. */
  isHidden(world: World, id: number): boolean {
    return this.meshed.some((name) => world.has(id, name)) || this.hiding.some((view) => view.hides?.(world, id));
  }

  isSeeThrough(world: World, id: number): boolean {
    return this.isThirdPerson && isSlight(world, id);
  }

  /** Everything that is drawn of an entity, round its own centre. */
  partsOf(world: World, id: number, params = paramsOf(world, id)): Part[] {
    const { sign } = world.columns;
    const parts = world.has(id, 'renderable') ? this.withLooks(this.bodyOf(world, id, params)) : [];
    if (!world.has(id, 'sign')) return parts;
    const { x, y, z } = params.size;
    const ink = { material: sign.glows[id] ? 'glow' : 'matte', color: sign.color[id] } as const;
    return [...parts, part({ kind: 'label', text: sign.text[id] }, [0, 0, 0], [x, y, z + 0.01], ink)];
  }

  /** The model of an entity as it is now. `stretched` builds it 1 m across, to be scaled to size. */
  propOf(world: World, id: number, stretched = false): Prop {
    const { renderable, sign, collider, faces } = world.columns;
    const params = paramsOf(world, id);
    if (stretched) Object.assign(params, { size: UNIT, round: 0 });
    const { size, material, color, round, mass } = params;
    const seeThrough = this.isSeeThrough(world, id);
    const key = [
      seeThrough,
      isEmpty(world, id),
      ...(world.has(id, 'renderable') ? [renderable.shape[id], material, color, round, mass] : []),
      ...(world.has(id, 'sign') ? [sign.text[id], sign.color[id], sign.glows[id]] : []),
      world.has(id, 'faces') && JSON.stringify(FACE_NAMES.map((face) => faces[face][id])),
      world.has(id, 'collider') && collider.shape[id],
      size.x,
      size.y,
      size.z,
    ];
    return { key: key.join(), seeThrough, parts: () => this.partsOf(world, id, params) };
  }

  /** A box of each material, the views' own included. */
  samples(): Part[] {
    const names = [...MATERIAL_NAMES, ...this.looks.keys()];
    return this.withLooks(names.map((material) => cuboid([0, 0, 0], [1, 1, 1], { material })));
  }

  private withLooks(parts: Part[]): Part[] {
    const { looks } = this;
    return looks.size === 0 ? parts : parts.map((each) => ({ ...each, look: looks.get(each.material) }));
  }

  private bodyOf(world: World, id: number, params: ShapeParams): Part[] {
    const generated = this.generated.find(([name]) => world.has(id, name));
    if (generated) return generated[1](world, id);
    const { renderable, collider } = world.columns;
    // A plain box takes its collider's shape, so that what is seen is what is solid.
    const shape =
      renderable.shape[id] === 'box' && world.has(id, 'collider') ? collider.shape[id] : renderable.shape[id];
    if (shape === 'box' && world.has(id, 'faces')) return facedBox(world, id, params);
    const empty = isEmpty(world, id) ? this.shapes.get(`empty-${shape}`) : undefined;
    return (empty ?? this.shapes.get(shape) ?? CORE_SHAPES.box)(params);
  }
}

/** Whether an entity is a machine with nobody in it. */
export function isEmpty(world: World, id: number): boolean {
  return world.has(id, 'player') && (world.columns.player.parked[id] === 1 || world.has(id, 'boarding'));
}

/** Whether an entity is drawn by its `renderable`, which a model takes the place of. */
export function isShaped(world: World, id: number): boolean {
  return world.has(id, 'renderable') && !world.has(id, 'model');
}

export function hasShape(world: World, id: number, shape: Shape): boolean {
  return isShaped(world, id) && world.columns.renderable.shape[id] === shape;
}

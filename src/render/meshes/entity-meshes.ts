import { StandardMaterial } from '@babylonjs/core/Materials/standardMaterial';
import { Color3 } from '@babylonjs/core/Maths/math.color';
import { Quaternion } from '@babylonjs/core/Maths/math.vector';
import type { AbstractMesh } from '@babylonjs/core/Meshes/abstractMesh';
import { TransformNode } from '@babylonjs/core/Meshes/transformNode';
import type { Scene } from '@babylonjs/core/scene';
import { getVector } from '../../ecs/field';
import type { ComponentName } from '../../ecs/registry';
import { mergeTables } from '../../ecs/tables';
import { ViewError } from '../../formats/view-error';
import { fromAngles } from '../../math/quaternion';
import type { World } from '../../world/world';
import { sinceTickOf, type Frame } from '../frame';
import type { Layer } from '../layer';
import type { RenderPass } from '../pass';
import { opacityOf } from '../player-opacity';
import { MeshResources } from './resources';
import type { EntityMesh, MeshFrame, MeshMaker, MeshView } from './view';

const PLAIN = '#d8d8d8';

interface Shown {
  kind: ComponentName;
  /** Takes the entity's pose, which leaves the mesh's own transform to the view. */
  root: TransformNode;
  update?(frame: MeshFrame): void;
  born: number;
  updated: number;
}

/** Keeps a mesh of a view's making on each entity that has its component. */
export class EntityMeshes implements Layer {
  casters: AbstractMesh[] = [];
  /** The last listed comes first. */
  private readonly makers: readonly [ComponentName, MeshMaker][];
  /** By serial number. */
  private shown = new Map<number, Shown>();
  private readonly plain = new Map<string, StandardMaterial>();
  private readonly resources: MeshResources;
  private seconds = 0;

  constructor(
    private readonly scene: Scene,
    views: readonly MeshView[],
  ) {
    this.makers = ([...mergeTables(views.map(({ meshes }) => meshes))] as [ComponentName, MeshMaker][]).reverse();
    this.resources = new MeshResources(scene);
  }

  claims(world: World, id: number): boolean {
    return this.makers.some(([name]) => world.has(id, name));
  }

  tick(_world: World, dt: number): void {
    this.seconds += dt;
  }

  rewind(world: World, seconds: number): void {
    this.seconds -= seconds;
    for (const [serial, shown] of this.shown) {
      shown.born = Math.min(shown.born, this.seconds);
      if (serial < world.entities.nextSerial) continue;
      this.resources.release(shown.root);
      this.shown.delete(serial);
    }
  }

  forget(): void {
    for (const { root } of this.shown.values()) this.resources.release(root);
    this.shown.clear();
  }

  draw(frame: Frame, pass: RenderPass): void {
    const { world } = frame;
    const now = this.seconds + sinceTickOf(frame);
    const before = this.shown;
    this.shown = new Map();
    this.casters = [];
    for (const [kind, make] of this.makers) {
      for (const id of world.having(kind)) {
        const serial = world.serialOf(id);
        if (this.shown.has(serial)) continue;
        const kept = before.get(serial);
        if (kept?.kind === kind) before.delete(serial);
        const shown = kept?.kind === kind ? kept : this.make(kind, make, world, id, now);
        this.shown.set(serial, shown);
        this.show(shown, frame, pass, id, now);
      }
    }
    for (const { root } of before.values()) this.resources.release(root);
  }

  private make(kind: ComponentName, make: MeshMaker, world: World, id: number, now: number): Shown {
    const { scene } = this;
    const made = this.resources.track(() => make({ scene, world, id, size: getVector(world.columns.size, id) }));
    const given = made as EntityMesh | undefined;
    const mesh = given && 'mesh' in given ? given.mesh : given;
    if (!(mesh instanceof TransformNode))
      throw new ViewError(`meshes.${kind}`, new TypeError('it must return a mesh, or { mesh, update }, at once.'));
    const root = new TransformNode(kind, scene);
    mesh.parent = root;
    const color = (world.has(id, 'renderable') ? world.columns.renderable.color[id] : null) ?? PLAIN;
    for (const each of root.getChildMeshes()) if (!each.material) each.material = this.plainMaterial(color);
    return { kind, root, update: 'mesh' in made ? made.update?.bind(made) : undefined, born: now, updated: now };
  }

  private show(shown: Shown, frame: Frame, pass: RenderPass, id: number, now: number): void {
    const { world, poses, eyesOf } = frame;
    const { root } = shown;
    const { fade, player } = world.columns;
    const position = poses.position(id);
    // An upright box never turns, but its body faces where it looks.
    const { x, y, z, w } = world.has(id, 'upright') ? fromAngles(player.yaw[id]) : poses.rotation(id);
    root.position.set(position.x, position.y, position.z);
    root.rotationQuaternion = new Quaternion(x, y, z, w);
    root.scaling.setAll(world.has(id, 'fade') ? Math.sqrt(fade.opacity[id]) : 1);
    const isInTheEyes = world.has(id, 'player') && !world.isLive(id) && opacityOf(frame, id) === 0;
    root.setEnabled(id !== eyesOf && !isInTheEyes && (pass.subject?.holds(position) ?? true));
    if (pass.offscreen) return;
    shown.update?.({ world, id, seconds: Math.max(0, now - shown.born), dt: Math.max(0, now - shown.updated) });
    shown.updated = now;
    this.casters.push(...root.getChildMeshes());
  }

  private plainMaterial(color: string): StandardMaterial {
    const material = this.plain.get(color) ?? new StandardMaterial(color, this.scene);
    if (this.plain.has(color)) return material;
    material.diffuseColor = Color3.FromHexString(color);
    material.specularColor.setAll(0.15);
    this.plain.set(color, material);
    return material;
  }
}

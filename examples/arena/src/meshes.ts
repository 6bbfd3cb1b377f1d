import { StandardMaterial } from '@babylonjs/core/Materials/standardMaterial';
import { Color3 } from '@babylonjs/core/Maths/math.color';
import { CreateDisc } from '@babylonjs/core/Meshes/Builders/discBuilder';
import { CreateSphere } from '@babylonjs/core/Meshes/Builders/sphereBuilder';
import type { Scene } from '@babylonjs/core/scene';
import { defineView } from 'offcut/views';
import type { EntityMesh, LayerHooks, MeshContext } from 'offcut/views';

function glowing(scene: Scene, name: string, color: string): StandardMaterial {
  const material = new StandardMaterial(name, scene);
  material.diffuseColor = Color3.FromHexString(color).scale(0.5);
  material.emissiveColor = Color3.FromHexString(color).scale(0.8);
  material.alpha = 0.85;
  return material;
}

function bubble({ scene, size }: MeshContext): EntityMesh {
  const mesh = CreateSphere('bubble', { diameter: size.x, segments: 8 }, scene);
  mesh.material = scene.getMaterialByName('soap') ?? glowing(scene, 'soap', '#ff4fc3');
  return {
    mesh,
    update({ seconds }) {
      const wobble = 0.12 * Math.sin(14 * seconds);
      mesh.scaling.set(1 + wobble, 1, 1 - wobble).scaleInPlace(Math.min(1, 0.2 + 4 * seconds));
    },
  };
}

/** An arrow on the ice that shows the aim, which a stick or a finger has no pointer for. */
function aimArrow({ scene }: { scene: Scene }): LayerHooks {
  const arrow = CreateDisc('aim', { radius: 0.32, tessellation: 3, sideOrientation: 2 }, scene);
  arrow.material = glowing(scene, 'aim', '#ffd23c');
  return {
    draw({ world, poses }) {
      const [hero] = world.having('hero');
      const { x, z } = poses.position(hero);
      const yaw = (world.columns.player.yaw[hero] * Math.PI) / 180;
      arrow.position.set(x + 1.7 * Math.sin(yaw), 0.1, z + 1.7 * Math.cos(yaw));
      arrow.rotation.set(Math.PI / 2, yaw - Math.PI / 2, 0);
    },
  };
}

export const meshes = defineView({ meshes: { bubble }, layers: [{ make: aimArrow }] });

import { NullEngine } from '@babylonjs/core/Engines/nullEngine.js';
import { Quaternion, Vector3 } from '@babylonjs/core/Maths/math.vector.js';
import { TransformNode } from '@babylonjs/core/Meshes/transformNode.js';
import '@babylonjs/core/Physics/joinedPhysicsEngineComponent.js';
import { PhysicsMotionType } from '@babylonjs/core/Physics/v2/IPhysicsEnginePlugin.js';
import { PhysicsBody } from '@babylonjs/core/Physics/v2/physicsBody.js';
import { PhysicsShapeBox } from '@babylonjs/core/Physics/v2/physicsShape.js';
import { HavokPlugin } from '@babylonjs/core/Physics/v2/Plugins/havokPlugin.js';
import { Scene } from '@babylonjs/core/scene.js';
import { getQuaternion, getTriple } from '../../src/ecs/field';
import type { Havok } from '../../src/physics/havok';
import { GRAVITY } from '../../src/physics/gravity';
import { TICK_SECONDS } from '../../src/sim/game';
import type { World } from '../../src/world/world';

/** A world's boxes as they start, in Babylon's Havok plugin: a bare node and a body for each, and shared shapes. */
export class CratePeer {
  /** In the order of the world's own bodies. */
  readonly crates: TransformNode[] = [];
  private readonly bodies: PhysicsBody[] = [];
  private readonly shapes = new Map<string, PhysicsShapeBox>();
  private readonly scene = new Scene(new NullEngine());
  private readonly plugin: HavokPlugin;

  constructor(havok: Havok, world: World) {
    const { position, rotation, size, velocity, collider, body: weight } = world.columns;
    this.plugin = new HavokPlugin(true, havok);
    this.scene.enablePhysics(new Vector3(0, -GRAVITY, 0), this.plugin);
    for (const id of world.having('collider')) {
      const isCrate = world.has(id, 'body');
      const { x, y, z, w } = getQuaternion(rotation, id);
      const node = new TransformNode('box', this.scene);
      node.position.set(...getTriple(position, id));
      node.rotationQuaternion = new Quaternion(x, y, z, w);
      const motion = isCrate ? PhysicsMotionType.DYNAMIC : PhysicsMotionType.STATIC;
      const body = new PhysicsBody(node, motion, false, this.scene);
      body.shape = this.shapeOf(new Vector3(...getTriple(size, id)), collider.friction[id]);
      this.bodies.push(body);
      if (!isCrate) continue;
      body.setMassProperties({ mass: weight.mass[id] });
      body.setLinearVelocity(new Vector3(...getTriple(velocity, id)));
      this.crates.push(node);
    }
  }

  /** Just the plugin's share of a frame: it steps Havok, and gives each node its position and rotation. */
  step(): void {
    this.plugin.executeStep(TICK_SECONDS, this.bodies);
  }

  dispose(): void {
    // Newest first, or each removal would shift the rest.
    for (const body of this.bodies.toReversed()) body.dispose();
    for (const shape of this.shapes.values()) shape.dispose();
    this.scene.getEngine().dispose();
  }

  private shapeOf(size: Vector3, friction: number): PhysicsShapeBox {
    const key = [size, friction].join();
    const shape = this.shapes.get(key) ?? new PhysicsShapeBox(Vector3.Zero(), Quaternion.Identity(), size, this.scene);
    if (!this.shapes.has(key)) shape.material = { friction, restitution: 0 };
    this.shapes.set(key, shape);
    return shape;
  }
}

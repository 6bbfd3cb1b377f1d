import { Matrix } from '@babylonjs/core/Maths/math.vector';
import type { ComponentName, Ids } from '../../ecs/registry';
import type { Shape } from '../../components/core/appearance';
import { MATERIAL_NAMES } from '../../components/core/materials';
import { ZERO } from '../../math/vector';
import type { World } from '../../world/world';
import { isActor } from '../../views/dialogue/puppets';
import type { Frame } from '../frame';
import { cuboid, part } from '../geometry/part';
import { isFollowed } from '../materials/see-through';
import { isWater } from '../../systems/optics';
import { weightText } from '../models/crates';
import { BeltLayer } from '../../views/platforms/belt-layer';
import type { RenderPass } from '../pass';
import { GunLayer } from '../../views/gunner/gun-layer';
import { drawIndicators } from '../../views/targets/indicator';
import { CubeBody } from '../../views/cube/layer';
import { drawShip } from '../../views/ship/body-layer';
import { drawThings } from './things';

/** Whatever has one of these may move, appear or go, so it cannot be merged into the scenery. */
const CHANGING: readonly ComponentName[] = ['velocity', 'fade', 'dispensed', 'breakable', 'dialogue'];
/** With more still things than this, merging them would take too long and too much memory, so they are instanced. */
const MOST_MERGED = 30_000;

function shown(world: World, all: readonly ComponentName[], none: readonly ComponentName[]): Ids {
  const { entities } = world;
  return [
    ...entities
      .select(['renderable', ...all], none)()
      .filter((id) => !isWater(id, world.columns, world) && !isActor(world, id)),
    ...entities.select(['sign', ...all], ['renderable', ...none])(),
  ];
}

/** Divides a level's entities into scenery and the rest, and draws the rest. */
export class Cast {
  /** What to merge, in the world that the stage was built from. */
  readonly scenery: Ids;
  private readonly crowded: boolean;
  private belts = new BeltLayer();
  private readonly gun = new GunLayer();
  private offcut = new CubeBody();

  constructor(world: World) {
    const still = shown(world, [], CHANGING);
    this.crowded = still.length > MOST_MERGED;
    this.scenery = this.crowded ? [] : still;
  }

  forget(): void {
    this.offcut = new CubeBody();
    this.belts = new BeltLayer();
  }

  tick(world: World, dt: number): void {
    const hero = heroOf(world);
    if (hero !== undefined) this.offcut.tick(world, hero, dt);
    for (const id of world.having('gun').slice(0, 1)) this.gun.tick(world, id, dt / world.pace);
    this.belts.tick(world, dt);
  }

  draw(frame: Frame, pass: RenderPass, sinceTick: number): { drawn: number; culled: number } {
    const { world } = frame;
    const hero = heroOf(world);
    if (hero !== undefined) this.offcut.draw(frame, hero, pass);
    const ships = world.having('ship').filter((id) => isShaped(world, id, 'ship'));
    for (const id of ships) drawShip(frame, id, pass);
    if (frame.eyesOf !== undefined && world.has(frame.eyesOf, 'gun') && world.outcome === 'playing')
      this.gun.draw(frame, pass);
    this.belts.draw(frame, pass, sinceTick);
    drawIndicators(frame, pass, frame.eyesOf);
    const changing = CHANGING.flatMap((name, i) => shown(world, [name], CHANGING.slice(0, i))).filter(
      (id) => id !== hero && !ships.includes(id),
    );
    const crowd = this.crowded ? shown(world, [], CHANGING) : [];
    const drawn = drawThings(frame, pass, changing) + drawThings(frame, pass, crowd, true);
    return { drawn, culled: changing.length + crowd.length - drawn };
  }

  /** Draws a speck of every material, so that a crate that turns up later finds its shader and lettering ready. */
  rehearse(world: World, pass: RenderPass): void {
    const specks = MATERIAL_NAMES.map((material) => cuboid([0, 0, 0], [1, 1, 1], { material }));
    const masses = [10, ...world.having('dispenser').flatMap((id) => world.columns.dispenser.masses[id])];
    const labels = masses.map((mass) =>
      part({ kind: 'label', text: weightText(mass) }, [0, 0, 0], [1, 1, 1], { material: 'matte' }),
    );
    for (const seeThrough of new Set([false, isFollowed(world)]))
      pass.props.draw(
        { key: `isWarmUp ${String(seeThrough)}`, seeThrough, parts: () => [...specks, ...labels] },
        Matrix.Scaling(1e-4, 1e-4, 1e-4),
        pass.lightAt(ZERO, 1),
      );
  }
}

function isShaped(world: World, id: number, shape: Shape): boolean {
  return world.has(id, 'renderable') && world.columns.renderable.shape[id] === shape;
}

function heroOf(world: World): number | undefined {
  return world.having('player').find((id) => isShaped(world, id, 'cube'));
}

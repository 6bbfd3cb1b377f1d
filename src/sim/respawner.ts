import type { Level } from '../document/level';
import { getQuaternion, getVector, setQuaternion, setVector } from '../ecs/field';
import { inverse, multiply, rotate, type Quaternion } from '../math/quaternion';
import { add, subtract, type Triple, type Vector } from '../math/vector';
import type { Rules } from '../rules/mechanic';
import { descendantsOf } from '../systems/core/attachment';
import type { Placement } from '../world/prefab';
import { copyKept, restoreKept } from '../world/progress';
import type { World } from '../world/world';

interface Pose {
  position: Vector;
  rotation: Quaternion;
}

/** What a respawner needs of its game. */
interface Host {
  readonly world: World;
  readonly level: Level;
  readonly rules: Rules;
  /** By checkpoint number. */
  readonly starts: readonly Pick<Placement, 'position' | 'yaw'>[];
}

/** Spawns a level again for a restart, with the player's machines at the last checkpoint, and with the echoes. */
export class Respawner {
  /** How the level places each machine. */
  private readonly machines = new Map<Placement, Pose>();
  /** Those of them that are not parked. */
  private readonly players: Placement[] = [];

  constructor(private readonly game: Host) {}

  /** Call for each placement as the level is first spawned. */
  note(placement: Placement, id: number): void {
    const { world } = this.game;
    if (world.has(id, 'player')) this.machines.set(placement, this.poseOf(id));
    if (world.isLive(id)) this.players.push(placement);
  }

  /** Fills an empty world. The player's flashlight is on if `lit`, and `at` is a point to use in place of the checkpoint. */
  spawnLevel(lit: boolean, at?: Triple): void {
    const { world, level } = this.game;
    const { checkpoint, flags, kept } = world.progress;
    const firstSerial = world.entities.nextSerial;
    this.setFlags(flags);
    const driven = this.driven();
    const spawned = new Map<number, Pose | undefined>();
    for (const placement of [...level.entities, ...driven.filter((each) => !this.machines.has(each))]) {
      const placed = this.machines.get(placement);
      if (driven.includes(placement)) spawned.set(world.spawn(this.respawned(placement, checkpoint, at)), placed);
      else world.spawn(placed ? { ...placement, player: { ...placement.player, parked: true } } : placement);
    }
    for (const [id, placed] of spawned) {
      if (placed) this.bringChildren(id, placed);
      // A button held through the restart is not a new press, and a light that was on stays on.
      world.columns.player.held[id] = world.input.held;
      world.columns.player.flashlight[id] = Number(lit);
    }
    restoreKept(world.entities, kept);
    this.spawnEchoes(firstSerial);
    this.setFlags(flags);
  }

  private poseOf(id: number): Pose {
    const { position, rotation } = this.game.world.columns;
    return { position: getVector(position, id), rotation: getQuaternion(rotation, id) };
  }

  private putAt(id: number, pose: Pose): void {
    setVector(this.game.world.columns.position, id, pose.position);
    setQuaternion(this.game.world.columns.rotation, id, pose.rotation);
  }

  /** Children are placed in world axes, so they must follow a player that does not start where the level put it. */
  private bringChildren(player: number, placed: Pose): void {
    const { world } = this.game;
    const now = this.poseOf(player);
    const turn = multiply(now.rotation, inverse(placed.rotation));
    // Systems that set up can then tell how far each has come from its placement.
    this.putAt(player, placed);
    world.motion.mark(player);
    this.putAt(player, now);
    for (const id of descendantsOf(player, world.columns, world)) {
      const child = this.poseOf(id);
      const position = add(now.position, rotate(turn, subtract(child.position, placed.position)));
      world.motion.mark(id);
      this.putAt(id, { position, rotation: multiply(turn, child.rotation) });
    }
  }

  /** How a restart places a player, at a checkpoint or at a point. The world must have the checkpoint's flags. */
  private respawned(placement: Placement, checkpoint: number, at?: Triple): Placement {
    const { rules, world, starts } = this.game;
    const start = checkpoint < 0 ? undefined : starts.at(checkpoint);
    const moved = at
      ? { position: at }
      : start && { position: start.position, yaw: start.yaw, velocity: [0, 0, 0] as const };
    const changed = rules.mechanics.reduce((each, mechanic) => mechanic.respawn?.(each, world) ?? each, placement);
    return { ...changed, ...moved, player: { ...changed.player, parked: false } };
  }

  /** The machines that a restart puts the player in. The world must have the checkpoint's flags. */
  private driven(): readonly Placement[] {
    const machines = [...this.machines.keys()];
    const chosen = this.game.rules.mechanics.flatMap(
      (mechanic) => mechanic.restartsIn?.(machines, this.game.world) ?? [],
    );
    return chosen.length > 0 ? chosen.slice(-1) : this.players;
  }

  /** Each echo starts as its own attempt did, which may have been at an earlier checkpoint or in another machine. */
  private spawnEchoes(firstSerial: number): void {
    const { world } = this.game;
    const { player } = world.columns;
    const placed = this.game.level.entities;
    for (const [index, { from, held }] of world.echoes.attempts.recordings.entries()) {
      this.setFlags(from.flags);
      for (const placement of this.driven()) {
        const id = world.spawn({ ...this.respawned(placement, from.checkpoint), name: undefined });
        [player.echo[id], player.held[id]] = [index + 1, held];
        // A machine that the level does not place comes after all that it does.
        const place = this.machines.has(placement) ? placed.indexOf(placement) : placed.length;
        copyKept(world.entities, from.kept, firstSerial + place, id);
      }
    }
  }

  private setFlags(flags: readonly string[]): void {
    this.game.world.flags.clear();
    for (const flag of flags) this.game.world.flags.add(flag);
  }
}

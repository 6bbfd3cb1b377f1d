import { getVector } from '../../src/ecs/field';
import { checkLevel, newGame } from './stock';
import type { ScriptStep } from '../../src/formats/script';
import type { LevelDocument } from '../../src/document/document';
import type { Level } from '../../src/document/level';
import type { Random } from '../../src/math/random';
import type { Triple, Vector } from '../../src/math/vector';
import type { Havok } from '../../src/physics/havok';
import type { Rules } from '../../src/rules/mechanic';
import type { Game } from '../../src/sim/game';
import type { Geometries } from '../../src/sim/geometries';
import type { Pilot } from '../../src/sim/pilot';
import { ScriptPilot } from '../../src/sim/script-pilot';
import type { GameEvent } from '../../src/world/events';
import type { Placement } from '../../src/world/prefab';
import type { World } from '../../src/world/world';
import { Meddler } from './meddler';

/** Its top is at height 0. */
export const FLOOR: Placement = { prefab: 'block', position: [0, -0.5, 0], size: [100, 1, 100] };
export const FORWARD = [0, 1] as const;

export function cube(position: Triple = [0, 0.5, 0], prefab = 'cube'): Placement {
  return { prefab, name: 'player', position };
}

export function crate(mass: number, position: Triple, name = 'crate'): Placement {
  return { prefab: 'crate', name, position, body: { mass } };
}

export function levelOf(entities: readonly Placement[], rest: Partial<Level> = {}): Level {
  return checkLevel({ format: 1, name: 'Trial', entities, ...rest }, 'trial');
}

/** A small level, played by script steps as a level author would play it. */
export class Trial {
  readonly game: Game;
  readonly world: World;
  readonly events: GameEvent[] = [];

  constructor(havok: Havok, level: Level | LevelDocument, seed?: number, geometries?: Geometries, rules?: Rules) {
    this.game = newGame(havok, level, seed, geometries, rules);
    this.world = this.game.world;
  }

  /** `watch` is called after every tick. */
  play(step: ScriptStep, watch?: () => void): this {
    return this.playUntil(step, () => (watch?.(), false));
  }

  playUntil(step: ScriptStep, isDone: () => boolean): this {
    return this.follow(new ScriptPilot([step]), isDone);
  }

  /** Plays at random for so many ticks. */
  meddle(random: Random, ticks: number, watch?: () => void): this {
    const end = this.world.tick + ticks;
    return this.follow(new Meddler(random), () => (watch?.(), this.world.tick >= end));
  }

  idle(ticks: number, watch?: () => void): this {
    return this.play({ ticks }, watch);
  }

  /** Idles, and gives what `read` gave after each tick. One `expect` on that is far quicker than one in every tick. */
  trace<Value>(ticks: number, read: () => Value): Value[] {
    const values: Value[] = [];
    this.idle(ticks, () => values.push(read()));
    return values;
  }

  restart(): this {
    return this.play({ ticks: 1, hold: ['restart'] });
  }

  /** The entities with this name, or with no name and this prefab. */
  all(target: string): number[] {
    return this.world.entities.all().filter((id) => this.world.targetOf(id) === target);
  }

  position(target = 'player'): Vector {
    return getVector(this.world.columns.position, this.all(target)[0]);
  }

  velocity(target = 'player'): Vector {
    return getVector(this.world.columns.velocity, this.all(target)[0]);
  }

  get grounded(): boolean {
    return this.world.columns.footing.grounded[this.all('player')[0]] === 1;
  }

  get clinging(): boolean {
    return this.world.columns.magnet.holding[this.all('player')[0]] === 1;
  }

  ticksOf(type: GameEvent['type']): number[] {
    return this.events.filter((event) => event.type === type).map(({ tick }) => tick);
  }

  private follow(pilot: Pilot, isDone: () => boolean): this {
    for (let intent = pilot.next(this.game); intent; intent = pilot.next(this.game)) {
      this.game.step(intent);
      this.events.push(...this.world.events);
      if (isDone()) break;
    }
    return this;
  }
}

export function gunner(position: Triple = [0, 0.9, 0], rest: Partial<Placement> = {}): Placement {
  return { prefab: 'gunner', name: 'player', position, ...rest };
}

export function block(position: Triple, size: Triple, rest: Partial<Placement> = {}): Placement {
  return { prefab: 'block', position, size, ...rest };
}

export function drone(position: Triple = [0, 2, 0], rest: Partial<Placement> = {}): Placement {
  return { prefab: 'drone', name: 'player', position, ...rest };
}

export function field(side: number, spawner: Placement['spawner'], rest: Partial<Placement> = {}): Placement {
  return { prefab: 'stray-spawner', position: [0, 0, 0], size: [side, 1, side], spawner, ...rest };
}

/** A stray that stands on the ground, and stays there unless it is given a velocity or speeds. */
export function stray(x: number, z: number, rest: Partial<Placement> = {}): Placement {
  return { prefab: 'stray', position: [x, 0.25, z], stray: { slowest: 0, fastest: 0 }, ...rest };
}

import type { Session } from '../../app/session/session';
import type { Segment } from '../../camera/projection';
import { getVector } from '../../ecs/field';
import { distance, type Vector } from '../../math/vector';

const TICKS_APART = 6;
/** Ten minutes. */
const MOST_POINTS = 6000;
/** In metres. A longer step is a restart or a change of machine. */
const LONGEST_STEP = 12;

/** Where the player went in the last attempt. */
export class Trail {
  private points: { tick: number; at: Vector; isStart: boolean }[] = [];
  private isBroken = false;

  get segments(): Segment[] {
    return this.points.flatMap(({ at, isStart }, i) => {
      const from = this.points[i - 1]?.at ?? at;
      return isStart || distance(from, at) > LONGEST_STEP || distance(from, at) < 1e-3 ? [] : [[from, at] as const];
    });
  }

  clear(): void {
    this.points = [];
  }

  /** Call after each tick. What a rewind has undone is dropped, and so is an attempt before this one. */
  follow({ game: { world, player } }: Session): void {
    while ((this.points.at(-1)?.tick ?? -1) >= world.tick) this.points.pop();
    this.isBroken ||= world.events.some(({ type }) => type === 'restart');
    if (player === undefined || world.outcome !== 'playing' || world.tick % TICKS_APART !== 1) return;
    this.points.push({ tick: world.tick, at: getVector(world.columns.position, player), isStart: this.isBroken });
    this.isBroken = false;
    if (this.points.length > MOST_POINTS) this.points.shift();
  }
}

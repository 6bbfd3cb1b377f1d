import type { Intent } from '../../components/core/intent';
import { bytesBeyond } from '../../world/entity-copy';
import type { World } from '../../world/world';
import { isKeyframeDue, type GameState, type Keyframe } from './keyframe';

/** Ten minutes. */
export const LONGEST_REWIND = 36_000;
/** What keyframes may take, which leaves room within 256 MB for the states that a rewind passes through. */
const MOST_BYTES = 200e6;
/** A rewind keeps at most this many states ahead of itself, and at most this many entities in all of them. */
const [MOST_AHEAD, MOST_ENTITIES_AHEAD] = [128, 400_000];

/** In entities. */
const COARSE_ABOVE = 20_000;

/** What a history needs of its game. */
export interface Simulation {
  readonly world: World;
  capture(): GameState;
  /** Puts the arrays back, and leaves Havok empty. */
  show(state: GameState): void;
  /** Runs one tick. */
  simulate(input: Intent): void;
}

/**
 * A run's past, as keyframes and the input of each tick. Havok's caches cannot be copied, so live play builds Havok's world
 * again at each keyframe. Any tick is then reached, bit for bit, by simulating on from the keyframe before it.
 */
export class History {
  private kept: Keyframe[] = [];
  /** For each tick after the first keyframe's. */
  private inputs: Intent[] = [];
  /** What each keyframe takes beyond the one before it. */
  private readonly bytes = new WeakMap<Keyframe, number>();
  /** By tick: the states that the rewind in progress is coming to. */
  private readonly ahead = new Map<number, GameState>();
  /** Whether the arrays have been put back to a tick, and Havok has yet to be brought there. */
  private isRewound = false;
  /** Whether the world is not what simulating the last keyframe would give. */
  private isChanged = true;
  /** The last tick after which Havok had anything in its caches. */
  private cachedAt = -1;

  /** With `keepsAll`, keyframes do not go for their age. */
  constructor(
    private readonly game: Simulation,
    private readonly keepsAll = false,
  ) {}

  /** Oldest first. */
  get keyframes(): readonly Keyframe[] {
    return this.kept;
  }

  /** The tick that a rewind stops at. */
  get earliest(): number {
    return this.kept.at(0)?.tick ?? this.game.world.tick;
  }

  /** Whether the world is so large that only its keyframes can be shown quickly. */
  get isCoarse(): boolean {
    return this.game.world.entities.count > COARSE_ABOVE;
  }

  /** Whether the arrays are all that the next tick depends on. */
  get isInArrays(): boolean {
    const last = this.kept.at(-1);
    return this.isChanged || !last || this.cachedAt <= last.tick;
  }

  /** Whether simulating on from the last keyframe gives the world as it is. */
  get leadsToPresent(): boolean {
    return !this.isChanged;
  }

  get byteLength(): number {
    return this.kept.reduce((sum, keyframe) => sum + (this.bytes.get(keyframe) ?? 0), 0);
  }

  /** The latest at or before a tick. */
  keyframeAt(tick: number): Keyframe | undefined {
    return this.kept.findLast((keyframe) => keyframe.tick <= tick);
  }

  /** The input of each tick after this one. */
  inputsAfter(tick: number): Intent[] {
    return this.inputs.slice(tick - this.earliest);
  }

  /** Call when the world has been written to between ticks. The next tick then starts with a keyframe. */
  markChanged(): void {
    [this.isChanged, this.isRewound] = [true, false];
  }

  /** Forgets the past, for one that is given or for none. `inputs` follow the first keyframe. */
  reset(keyframes: readonly Keyframe[] = [], inputs: readonly Intent[] = []): void {
    this.kept = [];
    for (const keyframe of keyframes) this.add(keyframe);
    this.inputs = [...inputs];
    this.ahead.clear();
    [this.isChanged, this.isRewound] = [keyframes.length === 0, keyframes.length > 0];
  }

  /** Runs a tick, as `simulate` does, and keeps it. */
  advance(simulate: () => void): void {
    const { world } = this.game;
    if (this.ahead.size > 0) this.ahead.clear();
    if (world.tick !== this.earliest + this.inputs.length) this.reset();
    if (this.isRewound) this.simulateTo(world.tick);
    this.tick(simulate);
    this.inputs.push(world.input);
    this.trim();
  }

  /**
   * Puts the arrays back to an earlier tick, and forgets what came after it. A rewind that will go on in steps of `stride`
   * ticks is quicker for saying so.
   */
  goBack(tick: number, stride = 1): void {
    const { game, ahead } = this;
    const from = this.keyframeAt(tick);
    if (!from || tick >= game.world.tick) return;
    this.inputs.length = tick - this.earliest;
    while (this.kept.at(-1) !== from) this.kept.pop();
    const state = tick === from.tick ? from : ahead.get(tick);
    if (state) {
      game.show(state);
    } else {
      ahead.clear();
      const reach = stride * Math.min(MOST_AHEAD, MOST_ENTITIES_AHEAD / game.world.entities.count);
      this.simulateTo(tick, (left) => {
        if (left <= reach && left % stride === 0) ahead.set(game.world.tick, game.capture());
      });
    }
    [this.isChanged, this.isRewound] = [false, state !== undefined];
  }

  /** Simulates from the last keyframe, which brings Havok there too. `visit` is told before each tick how many are left. */
  simulateTo(tick: number, visit?: (left: number) => void): void {
    const { game } = this;
    const { world } = game;
    const from = this.kept[this.kept.length - 1];
    game.show(from);
    world.bodies.build(from.asleep);
    [this.isChanged, this.isRewound] = [false, false];
    while (world.tick < tick) {
      visit?.(tick - world.tick);
      const input = this.inputs[world.tick - this.earliest];
      this.tick(() => game.simulate(input));
    }
    world.events = [];
  }

  private tick(simulate: () => void): void {
    const { world } = this.game;
    if (this.isChanged || (world.tick !== this.kept.at(-1)?.tick && isKeyframeDue(world))) this.takeKeyframe();
    simulate();
    if (world.bodies.isBuilt) this.cachedAt = world.tick;
  }

  private takeKeyframe(): void {
    const { game, kept, isChanged } = this;
    const { tick, bodies } = game.world;
    const keyframe = { ...game.capture(), tick, asleep: isChanged ? [] : bodies.sleepers(), isCut: isChanged };
    if (kept.at(-1)?.tick === tick) kept.pop();
    this.add(keyframe);
    this.isChanged = false;
    game.show(keyframe);
    bodies.build(keyframe.asleep);
  }

  private add(keyframe: Keyframe): void {
    this.bytes.set(keyframe, bytesBeyond(keyframe.world.entities, this.kept.at(-1)?.world.entities));
    this.kept.push(keyframe);
  }

  private trim(): void {
    const { kept, game } = this;
    if (kept[kept.length - 1].tick !== game.world.tick - 1) return;
    while (kept.length > 2) {
      const isTooOld = !this.keepsAll && kept[1].tick <= game.world.tick - LONGEST_REWIND;
      if (!isTooOld && this.byteLength <= MOST_BYTES) return;
      const index = this.keepsAll ? this.mostCrowded() : 0;
      if (index === 0) this.inputs.splice(0, kept[1].tick - kept[0].tick);
      kept.splice(index, 1);
      this.bytes.set(kept[index], bytesBeyond(kept[index].world.entities, kept[index - 1]?.world.entities));
    }
  }

  /** The index of the keyframe whose going would leave the shortest gap. */
  private mostCrowded(): number {
    const gaps = this.kept.slice(2).map(({ tick }, index) => tick - this.kept[index].tick);
    return 1 + gaps.indexOf(Math.min(...gaps));
  }
}

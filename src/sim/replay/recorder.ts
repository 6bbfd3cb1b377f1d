import type { Intent } from '../../components/core/intent';
import { checksumOf } from '../../formats/checksum';
import { packInputs } from '../../formats/inputs';
import { HASH_EVERY, REPLAY_FORMAT, type Jump, type Replay } from '../../formats/replay/replay';
import { LONGEST_REPLAY, type PackedTrack } from '../../formats/replay/track';
import { writeLevelFile, type Save } from '../../formats/save';
import { hashWorld } from '../../world/hash';
import type { CheckpointState } from '../../world/progress';
import type { Game } from '../game';
import { DesyncDetector, layoutOf } from './desync-detector';
import { LiveTrack } from './track';

/** With more entities than this, a full hash would cause a visible pause at a win or a loss. */
const MAX_HASHED = 5000;

type Ending = Pick<Replay, 'ticks' | 'outcome' | 'restarts' | 'hash'>;

/** The part of a run that was played before it was continued. */
export interface EarlierPlay {
  spoiled: readonly string[];
  rewound?: boolean;
  track?: PackedTrack;
}

const LOADED: EarlierPlay = { spoiled: ['a save was loaded'] };

/**
 * Records a game from its start or from a save, restarts included, up to its win. Ticks that a rewind undoes are dropped.
 * It changes nothing in the game.
 */
export class Recorder {
  /** Whether any tick of this run has been undone. */
  rewound: boolean;
  private readonly reasons = new Set<string>();
  private readonly detector: DesyncDetector;
  private readonly inputs: Intent[] = [];
  /** The detector's two marks at the start, and after each tick. */
  private readonly marks: number[];
  private readonly checksums: string[] = [];
  private readonly hashes: string[] = [];
  private jumps: Jump[] = [];
  private start: number;
  private track: LiveTrack | undefined;
  private progress: CheckpointState;
  /** The win, or a loss that no restart has yet followed. */
  private ending: Ending | undefined;
  private stopped = false;

  /** `levelId` is for a level that the game lists. `save` is the one that the game has just loaded. */
  constructor(
    private readonly game: Game,
    private readonly levelId?: string,
    private save?: Save,
    earlier = save && LOADED,
  ) {
    this.detector = new DesyncDetector(game.world);
    this.marks = this.detector.marks;
    this.start = game.world.tick;
    this.rewound = earlier?.rewound ?? false;
    this.track = LiveTrack.of(game, earlier?.track);
    this.progress = game.world.progress;
    for (const reason of earlier?.spoiled ?? []) this.spoil(reason);
  }

  /** Why this run cannot set a record. With no reasons, it can. */
  get spoiled(): readonly string[] {
    return [...this.reasons];
  }

  /** What a later session needs to continue this run. */
  get soFar(): EarlierPlay {
    return {
      spoiled: this.spoiled,
      ...(this.rewound && { rewound: true }),
      track: this.track?.pack(this.game.world.tick),
    };
  }

  /** Whether the game has outlasted the longest replay. */
  get overran(): boolean {
    return this.checksums.length === LONGEST_REPLAY && this.game.world.tick > this.start + LONGEST_REPLAY;
  }

  /** Keeps this run from setting a record, unless it is won already. `reason` reads as "the game speed was changed". */
  spoil(reason: string): void {
    if (!this.stopped) this.reasons.add(reason);
  }

  /** `step` must advance the game by one tick, or rewind it. */
  record(step: () => void): void {
    const { world } = this.game;
    const before = world.tick;
    if (!this.stopped && before >= this.start) this.detectOutsideChanges();
    step();
    if (world.tick < before) this.cutBack();
    if (this.stopped || world.tick <= before) return;
    if (before < this.start) {
      this.startOver();
      return;
    }
    this.inputs.push(world.input);
    const ticks = this.checksums.push(this.detector.tickChecksum());
    this.marks.push(...this.detector.marks);
    if (ticks % HASH_EVERY === 0) this.hashes.push(this.detector.hash);
    this.track?.extend();
    this.progress = world.progress;
    this.stopped = world.outcome === 'won' || ticks === LONGEST_REPLAY;
    const isNewLoss = world.outcome === 'lost' && !this.ending;
    if (this.stopped || isNewLoss) this.ending = this.present(world.entities.count <= MAX_HASHED);
    else if (world.outcome === 'playing') this.ending = undefined;
  }

  /** The run so far. If it is currently lost, it ends at the loss, unless `whole`. */
  replay(whole = false): Replay {
    if (this.game.world.tick < this.start) this.startOver();
    const { start, save } = this;
    const { level, seed, rules } = this.game;
    const isNow = this.game.world.tick === start + (this.ending?.ticks ?? NaN) && this.ending?.hash === undefined;
    const ending = (isNow || (whole && !this.stopped) ? undefined : this.ending) ?? this.present(true);
    const { ticks } = ending;
    const id = this.levelId;
    return {
      replay: REPLAY_FORMAT,
      level: { name: level.name, ...(id !== undefined && { id }), checksum: checksumOf(level) },
      seed,
      start,
      ...ending,
      spoiled: this.spoiled,
      ...(this.rewound && { rewound: true }),
      intents: packInputs(this.inputs.slice(0, ticks)),
      jumps: this.jumps.filter(({ tick }) => tick < start + ticks),
      pulses: this.checksums.slice(0, ticks).join(''),
      hashes: this.hashes.slice(0, Math.floor(ticks / HASH_EVERY)),
      layout: layoutOf(rules),
      ...(this.track && { track: this.track.pack(start + ticks) }),
      ...(save && { from: JSON.parse(writeLevelFile({ level, save })) as unknown }),
    };
  }

  private cutBack(): void {
    const { world } = this.game;
    const ticks = Math.max(0, world.tick - this.start);
    this.rewound = true;
    if (ticks > this.inputs.length) return;
    this.inputs.length = this.checksums.length = ticks;
    this.hashes.length = Math.floor(ticks / HASH_EVERY);
    this.marks.length = 2 * (ticks + 1);
    this.detector.marks = this.marks.slice(-2);
    this.jumps = this.jumps.filter(({ tick }) => tick <= world.tick);
    this.track?.cutBack();
    this.stopped = false;
    const endedAt = this.ending?.outcome === 'lost' ? this.ending.ticks : Infinity;
    if (endedAt > ticks) this.ending = undefined;
    this.progress = world.progress;
  }

  /** For a run that has been rewound to before the save that it began from. */
  private startOver(): void {
    this.track?.cutBack();
    this.progress = this.game.world.progress;
    [this.start, this.save] = [this.game.world.tick, { ...this.game.save(), levelId: this.levelId }];
  }

  private present(hashed: boolean): Ending {
    const { world, restarts } = this.game;
    return {
      ticks: this.checksums.length,
      outcome: world.outcome,
      restarts,
      ...(hashed && { hash: hashWorld(world) }),
    };
  }

  /** Detects changes made to the game between ticks, so that callers need not report them. */
  private detectOutsideChanges(): void {
    const { world } = this.game;
    if (world.tick !== this.start + this.checksums.length) {
      this.spoil('the level was reloaded');
      if (this.checksums.length === 0) [this.start, this.track] = [world.tick, LiveTrack.of(this.game)];
    } else if (world.progress !== this.progress) {
      this.spoil('it went straight to a checkpoint');
      this.jumps.push({ tick: world.tick, ...world.progress });
    }
  }
}

import type { StepKind } from '../../document/route';
import { wasRecordedIn } from '../../formats/replay/level';
import type { Replay } from '../../formats/replay/replay';
import type { Save } from '../../formats/save';
import { addScaled, distance, fromTriple, UP, type Vector } from '../../math/vector';
import type { Havok } from '../../physics/havok';
import type { Frame, GhostView } from '../../render/frame';
import { TICK_SECONDS, TICKS_PER_SECOND } from '../../sim/game';
import { Guide } from '../../sim/replay/guide';
import { PoseTrack } from '../../sim/replay/track';
import type { GhostState } from '../../ui/replays/state';
import { formatTime } from '../../ui/text';
import { pointerToPoint } from '../pointers';
import type { Session } from '../session';

/** Between a trail's crumbs, in the machine's lengths. */
const CRUMB_GAP = 0.7;
/** Ticks for which a shot's mark stays. */
const SHOT_SHOWN = 4 * TICKS_PER_SECOND;
const MOST_SHOTS = 3;
/** A drone's chase would be a tangle, so its trail runs only this many ticks each way. */
const DRONE_TRAIL = 2 * TICKS_PER_SECOND;

const DOINGS: Partial<Record<StepKind, string>> = {
  hop: 'Jump up here',
  ram: 'Boost into it',
  push: 'Push a crate this way',
  mount: 'Get on the crate',
  wait: 'Wait for the right moment',
  leap: 'Boost to the metal, magnet on',
  climb: 'Climb with the magnet',
  shoot: 'Shoot at the mark',
  volley: 'Shoot each mark, quickly',
  chase: 'Fly into the strays',
  look: 'Look around',
  talk: 'Stop for a talk',
  take: 'Pick it up',
  throw: 'Throw it',
  spar: 'Kick it down',
  ladder: 'Take the ladder',
};

interface Rival {
  replay: Replay;
  track: PoseTrack;
  /** Where a race begins, for a ghost that does not cover the level from its start. */
  save?: Save;
  /** It ran on another layout of the level, so its time is not one to beat. */
  isOld?: boolean;
}

function challengeOf({ replay: { start, ticks, outcome }, isOld }: Rival): string {
  const time = formatTime((start + ticks) * TICK_SECONDS);
  if (isOld) return `Old course, done in ${time}`;
  return outcome === 'won' ? `Beat ${time}` : `Ghost stops at ${time}`;
}

function viewOf(path: PoseTrack, tick: number): GhostView {
  const pose = path.at(tick);
  const speed = distance(pose.position, path.at(tick - 1).position) * TICKS_PER_SECOND;
  const time = tick * TICK_SECONDS;
  const swing = Math.min(0.6, speed / 6) * Math.sin(time * 11);
  return { ...pose, swing, time, trail: [], marks: [] };
}

/** The ghost that is in play: a rival from a replay, or the guide of "Show me", which goes first. It only reads the game. */
export class Ghosts {
  private rival: Rival | undefined;
  private guide: Guide | undefined;
  private trail: { tick: number; point: Vector }[] = [];
  /** The guide's tick that the trail has been laid up to, and that it was at a tick ago. */
  private laid = 0;
  private before = 0;

  constructor(private readonly havok: Havok) {}

  /** A race is run on the rival's seed, so that both meet the same strays. */
  seedFor(levelName: string): number | undefined {
    return this.rival?.replay.level.name === levelName ? this.rival.replay.seed : undefined;
  }

  /** The save that a race begins from, if it does not begin at the level's start. */
  get start(): Save | undefined {
    return this.rival && this.rival.track.firstTick > 0 ? this.rival.save : undefined;
  }

  /** `save` is the one that the replay began from. */
  race(replay: Replay | undefined, save?: Save): void {
    this.rival = replay?.track && { replay, track: PoseTrack.unpack(replay.track), save };
  }

  isRacing(replay: Replay): boolean {
    return this.rival?.replay === replay;
  }

  showMe({ game }: Session): void {
    this.dismissGuide();
    this.guide = new Guide(this.havok, game);
    this.laid = this.before = this.guide.first;
  }

  /** Sends away the guide, or else the rival. */
  dismiss(): void {
    if (this.guide) this.dismissGuide();
    else this.rival = undefined;
  }

  private dismissGuide(): void {
    this.guide?.dispose();
    this.guide = undefined;
    this.trail = [];
  }

  /** Call when another game takes over. A rival stays for as long as its level does. */
  meet({ game }: Session): void {
    this.dismissGuide();
    if (this.rival?.replay.level.name !== game.level.name) this.rival = undefined;
    else this.rival.isOld = !wasRecordedIn(this.rival.replay, game.level);
  }

  /** Call after every tick. */
  tick({ game }: Session): void {
    if (this.guide?.isOutgrown(game)) this.dismissGuide();
    const { guide } = this;
    if (!guide?.track) return;
    this.before = guide.now;
    guide.follow(game);
    for (; this.laid < guide.last; this.laid++) {
      const { machine, position } = guide.track.at(this.laid);
      const [width, height, length] = machine.size;
      const point = addScaled(position, UP, ['ship', 'drone'].includes(machine.name) ? -height : 0.2 - height / 2);
      const last = this.trail.at(-1)?.point;
      if (!last || distance(last, point) > CRUMB_GAP * Math.max(1, width, length))
        this.trail.push({ tick: this.laid, point });
    }
  }

  view({ game, poses }: Session): GhostView | undefined {
    const { guide, rival } = this;
    const clock = game.world.tick + poses.alpha - 1;
    if (game.world.outcome === 'won') return undefined;
    if (!guide?.track) return rival && viewOf(rival.track, clock);
    const { now } = guide;
    const shots = guide.events
      .flatMap((event) => (event.type === 'hit' && event.tick <= now && now - event.tick < SHOT_SHOWN ? event : []))
      .slice(-MOST_SHOTS);
    const view = viewOf(guide.track, now - Math.max(0, now - this.before) * (1 - poses.alpha));
    const reach = view.machine.name === 'drone' ? DRONE_TRAIL : Infinity;
    return {
      ...view,
      time: clock * TICK_SECONDS,
      trail: this.trail.flatMap(({ tick, point }, index) => (Math.abs(tick - now) < reach ? { point, index } : [])),
      marks: shots.map(({ point }) => fromTriple(point)),
    };
  }

  state({ ghost, ...outlook }: Frame): GhostState | null {
    const { guide, rival } = this;
    if (!ghost) return null;
    if (!guide) return rival ? { kind: 'rival', text: challengeOf(rival), pointer: null } : null;
    return {
      kind: 'guide',
      text: (guide.doing && DOINGS[guide.doing]) ?? 'Follow the ghost',
      pointer: pointerToPoint(ghost.position, outlook),
    };
  }
}

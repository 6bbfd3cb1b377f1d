import { wasRecordedIn } from '../../formats/replay/level';
import type { Replay } from '../../formats/replay/replay';
import { isSameLevel, type Save } from '../../formats/save';
import { addScaled, distance, UP, type Vector } from '../../math/vector';
import type { Havok } from '../../physics/havok';
import type { Frame, GhostView } from '../../render/frame';
import type { DrawingView, GhostModel } from '../../render/view';
import { TICK_SECONDS, TICKS_PER_SECOND } from '../../sim/game';
import { Guide } from '../../sim/replay/guide';
import type { EarlierPlay } from '../../sim/replay/recorder';
import { PoseTrack } from '../../sim/replay/track';
import type { GhostState } from '../../ui/replays/state';
import { formatTime } from '../../ui/text';
import { stockEvents } from '../../world/events';
import { pointerToPoint } from '../hud/pointer';
import type { Session } from '../session/session';
import type { ReadyLevel } from '../session/sessions';

/** Between the points of a trail, in the machine's lengths. */
const TRAIL_GAP = 0.7;
/** Ticks for which a mark stays. */
const MARK_SHOWN = 4 * TICKS_PER_SECOND;
const MOST_MARKS = 3;

export interface Race {
  replay: Replay;
  /** The level that it is raced in. */
  level: Pick<ReadyLevel, 'level' | 'levelId'>;
  /** The one that the replay began from. */
  save?: Save;
  /** It is the player's own best. */
  isOwn?: boolean;
}

interface Rival extends Race {
  track: PoseTrack;
  /** It ran on another layout of the level, so its time is not one to beat. */
  isOld: boolean;
}

function isSameChapter(a: Race['level'], b: Race['level']): boolean {
  return (a.levelId ?? a.level.name) === (b.levelId ?? b.level.name);
}

/** A save holds the entities of its own layout, so it is of no use in another. */
function saveIn({ save, level }: Race, other: Race['level']): Save | undefined {
  return save && isSameLevel(level.level, other.level) ? save : undefined;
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
  private hint: string | undefined;

  constructor(
    private readonly havok: Havok,
    private readonly views: readonly DrawingView[] = [],
  ) {}

  race(race: Race | undefined): void {
    const { track } = race?.replay ?? {};
    this.rival = race &&
      track && { ...race, track: PoseTrack.unpack(track), isOld: !wasRecordedIn(race.replay, race.level.level) };
  }

  /** Makes a new best the rival, if the old best was. */
  followRecord(replay: Replay): void {
    if (this.rival?.isOwn) this.race({ replay, level: this.rival.level, isOwn: true });
  }

  /** How a level starts while there is a rival in it: on the rival's seed, and from its save if its track starts there. */
  raceIn(level: Race['level']): { seed: number; save?: Save; earlier?: EarlierPlay } | undefined {
    if (!this.rival || !isSameChapter(this.rival.level, level)) return undefined;
    const { replay, track, isOwn } = this.rival;
    const save = saveIn(this.rival, level);
    const earlier = isOwn ? { spoiled: replay.spoiled } : undefined;
    return { seed: replay.seed, ...(track.firstTick > 0 && { save, earlier }) };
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

  private lookOf(machine: string): GhostModel | undefined {
    return this.views.findLast(({ ghosts }) => ghosts?.[machine])?.ghosts?.[machine];
  }

  dismissGuide(): void {
    this.guide?.dispose();
    this.guide = undefined;
    this.hint = undefined;
    this.trail = [];
  }

  /** Call when another game takes over. A rival stays for as long as its level does. */
  meet({ game, levelId }: Session): void {
    const level = { level: game.level, levelId };
    this.dismissGuide();
    if (this.rival?.level.level === game.level) return;
    const { rival } = this;
    this.race(rival && isSameChapter(rival.level, level) ? { ...rival, level, save: saveIn(rival, level) } : undefined);
  }

  /** Call after every tick. */
  tick({ game }: Session): void {
    if (this.guide?.isOutgrown(game)) this.dismissGuide();
    const { guide } = this;
    if (!guide?.track) return;
    this.before = guide.now;
    guide.follow(game);
    this.hint = guide.doing && game.rules.steps[guide.doing].hint;
    for (; this.laid < guide.last; this.laid++) {
      const { machine, position } = guide.track.at(this.laid);
      const [width, height, length] = machine.size;
      const point = addScaled(position, UP, this.lookOf(machine.name)?.trailHeight?.(machine.size) ?? 0.2 - height / 2);
      const last = this.trail.at(-1)?.point;
      if (!last || distance(last, point) > TRAIL_GAP * Math.max(1, width, length))
        this.trail.push({ tick: this.laid, point });
    }
  }

  /** A rival keeps to the clock by itself. */
  rewind(ticks: number): void {
    if (!this.guide) return;
    this.before = this.guide.now;
    this.guide.rewind(ticks);
  }

  view({ game, poses }: Session): GhostView | undefined {
    const { guide, rival } = this;
    const clock = game.world.tick + poses.sinceTick;
    if (game.world.outcome === 'won') return undefined;
    if (!guide?.track) return rival && viewOf(rival.track, clock);
    const { now } = guide;
    const marks = stockEvents(guide.events)
      .filter(({ tick }) => tick <= now && now - tick < MARK_SHOWN)
      .flatMap((event) => this.views.flatMap((each) => each.ghostMark?.(event) ?? []));
    const view = viewOf(
      guide.track,
      now - (poses.span < 0 ? now - this.before : Math.max(0, now - this.before)) * (1 - poses.alpha),
    );
    const reach = this.lookOf(view.machine.name)?.trailTicks ?? Infinity;
    return {
      ...view,
      time: clock * TICK_SECONDS,
      trail: this.trail.flatMap(({ tick, point }, index) => (Math.abs(tick - now) < reach ? { point, index } : [])),
      marks: marks.slice(-MOST_MARKS),
    };
  }

  state({ ghost, ...outlook }: Frame): GhostState | null {
    const { guide, rival } = this;
    if (!ghost) return null;
    if (!guide) return rival ? { kind: 'rival', text: challengeOf(rival), pointer: null } : null;
    return {
      kind: 'guide',
      text: this.hint ?? 'Follow the ghost',
      pointer: pointerToPoint(ghost.position, outlook),
    };
  }
}

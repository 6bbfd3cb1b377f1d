import type { VNode } from 'preact';
import { machineItem, type HudContext, type HudView } from '../../app/hud/view';
import { GEARS } from '../../components/drone';
import { TICK_SECONDS } from '../../sim/game';
import { quantise } from '../../ui/hud/meter';
import { Readout } from '../../ui/hud/readout';
import type { ItemProps } from '../../ui/hud/state';
import { formatClock, formatCount } from '../../ui/text';
import { Keys } from '../../ui/widgets/keys';
import './hud.css';

/** The streak at which its badge reaches its full size and colour. */
const FULL_STREAK = 10;
const STREAK_STEPS = 100;

interface Tally {
  score: number;
  streak: number;
  /** The streak's time, from 1 down to 0. */
  left: number;
}

interface DroneValues {
  /** Counted from 0. */
  gear: number;
  /** Whole seconds played. */
  seconds: number;
  fps: number;
  /** Null for a player that keeps no score. */
  tally: Tally | null;
}

function readDrone({ world, player: id, fps }: HudContext<number>): DroneValues {
  const { score, streak, left, window } = world.columns.tally;
  return {
    gear: world.columns.flight.gear[id],
    seconds: Math.floor(world.tick * TICK_SECONDS),
    fps,
    tally: world.has(id, 'tally')
      ? { score: score[id], streak: streak[id], left: quantise(left[id] / (window[id] || 1), STREAK_STEPS) }
      : null,
  };
}

/** Keyed by its length, so that each catch plays its animation again. */
function Streak({ streak, left }: Tally): VNode {
  return (
    <div class="streak" style={{ '--strength': Math.min(1, (streak - 1) / (FULL_STREAK - 1)) }}>
      <b key={streak} role="img" aria-label={`Streak: ${streak}`}>
        <small>×</small>
        {streak}
      </b>
      <span class="streak-timer" role="meter" aria-label="Streak time" aria-valuenow={Math.round(left * 100)}>
        <span style={{ transform: `scaleX(${left})` }} />
      </span>
    </div>
  );
}

function DroneGauges({ values: { gear, seconds, fps, tally }, keys }: ItemProps<DroneValues>): VNode {
  const gears = GEARS.length;
  return (
    <>
      <div class="reticle" />
      {tally && tally.streak > 0 && <div class="reticle catch" key={tally.score} />}
      <div class="gear plate hud-panel" role="img" aria-label={`Gear ${gear + 1} of ${gears}`}>
        <Keys caps={keys.slower?.[0]} />
        <span class="gear-bars">
          {Array.from({ length: gears }, (_, index) => (
            <span key={index} data-on={index <= gear} style={{ height: `${(100 * (index + 1)) / gears}%` }} />
          ))}
        </span>
        <Keys caps={keys.faster?.[0]} />
      </div>
      {tally && (
        <div class="scoring hud-panel">
          {tally.streak > 0 && <Streak {...tally} />}
          <div class="plate">
            <Readout label="Score" value={formatCount(tally.score)} pops />
            <Readout label="Time" value={formatClock(seconds)} />
            <Readout label="FPS" value={fps > 0 ? String(fps) : '–'} />
          </div>
        </div>
      )}
    </>
  );
}

export const hud: HudView = { hud: [machineItem('drone', { read: readDrone, Draw: DroneGauges })] };

import type { VNode } from 'preact';
import type { UiState } from '../state';
import { formatClock, formatCount } from '../text';
import { Keys } from '../widgets/keys';
import './drone-gauges.css';
import { Pointer } from './pointer';
import { Readout } from './readout';

/** The streak at which its badge is as big and as hot as it gets. */
const HOTTEST = 10;

/** Keyed by its length, so that each catch plays its animation again. */
function Streak({ streak, left }: { streak: number; left: number }): VNode {
  return (
    <div class="streak" style={{ '--heat': Math.min(1, (streak - 1) / (HOTTEST - 1)) }}>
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

export function DroneGauges({ state }: { state: UiState }): VNode {
  const { gear, gears, seconds, fps, tally, streakLeft, keys } = state;
  return (
    <>
      <div class="reticle" />
      {tally && tally.streak > 0 && <div class="reticle catch" key={tally.score} />}
      <Pointer state={state} />
      <div class="gear plate" role="img" aria-label={`Gear ${gear + 1} of ${gears}`}>
        <Keys caps={keys.slower?.[0]} />
        <span class="gear-bars">
          {Array.from({ length: gears }, (_, index) => (
            <span key={index} data-on={index <= gear} style={{ height: `${(100 * (index + 1)) / gears}%` }} />
          ))}
        </span>
        <Keys caps={keys.faster?.[0]} />
      </div>
      <div class="scoring">
        {tally && tally.streak > 0 && <Streak streak={tally.streak} left={streakLeft} />}
        <div class="plate">
          {tally && <Readout label="Score" value={formatCount(tally.score)} pops />}
          <Readout label="Time" value={formatClock(seconds)} />
          <Readout label="FPS" value={fps > 0 ? String(fps) : '–'} />
        </div>
      </div>
    </>
  );
}

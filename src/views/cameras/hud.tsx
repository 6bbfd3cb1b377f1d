import type { VNode } from 'preact';
import { hudItem, type HudContext, type HudView } from '../../app/hud/view';
import { quantise } from '../../ui/hud/meter';
import type { ItemProps } from '../../ui/hud/state';
import { Icon } from '../../ui/widgets/icon';
import './hud.css';

const EYE = 'M2 12c4.5-8.5 15.5-8.5 20 0-4.5 8.5-15.5 8.5-20 0M12 9.8a2.2 2.2 0 1 0 .01 0';
const EYE_SHUT = 'M2.5 9c4.5 7 14.5 7 19 0M12 14.5V19M6.5 13 4 16.5M17.5 13l2.5 3.5';

const ALARM_STEPS = 50;

interface AlarmValues {
  /** From 0 to 1; lost at 1. */
  level: number;
  /** A camera sees the player now. */
  seen: boolean;
}

function readAlarm({ world }: HudContext): AlarmValues {
  const { alarm, sees, patience } = world.columns.watcher;
  const cameras = world.having('watcher');
  const highest = cameras.reduce((most, id) => Math.max(most, alarm[id]), 0);
  return { level: quantise(highest, ALARM_STEPS), seen: cameras.some((id) => sees[id] && patience[id] > 0) };
}

/** The icon, the word and the stripes repeat what the colour shows. */
function Alarm({ values: { level, seen } }: ItemProps<AlarmValues>): VNode {
  return (
    <>
      <div class="seen-edge" data-seen={seen} />
      {(level > 0 || seen) && (
        <div
          class="alarm hud-panel"
          data-seen={seen}
          role="meter"
          aria-label="Alarm"
          aria-valuenow={Math.round(level * 100)}
          aria-valuetext={`${seen ? 'Seen' : 'Hidden'}, ${Math.round(level * 100)}%`}
        >
          <Icon name={seen ? EYE : EYE_SHUT} />
          <span class="alarm-track">
            <span style={{ transform: `translateX(${(level - 1) * 100}%)` }} />
          </span>
          <small>{seen ? 'Seen' : 'Hidden'}</small>
        </div>
      )}
    </>
  );
}

export const hud: HudView = { hud: [hudItem({ read: readAlarm, Draw: Alarm })] };

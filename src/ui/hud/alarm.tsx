import type { VNode } from 'preact';
import { Icon } from '../widgets/icon';
import './alarm.css';

/** The eye, the word and the stripes each say what the red does. */
export function Alarm({ level, seen }: { level: number; seen: boolean }): VNode {
  return (
    <>
      <div class="seen-edge" data-seen={seen} />
      {(level > 0 || seen) && (
        <div
          class="alarm"
          data-seen={seen}
          role="meter"
          aria-label="Alarm"
          aria-valuenow={Math.round(level * 100)}
          aria-valuetext={`${seen ? 'Seen' : 'Hidden'}, ${Math.round(level * 100)}%`}
        >
          <Icon name={seen ? 'eye' : 'eye-shut'} />
          <span class="alarm-track">
            <span style={{ transform: `translateX(${(level - 1) * 100}%)` }} />
          </span>
          <small>{seen ? 'Seen' : 'Hidden'}</small>
        </div>
      )}
    </>
  );
}

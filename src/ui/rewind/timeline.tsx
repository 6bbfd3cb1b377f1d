import type { VNode } from 'preact';
import { formatClock, formatTime } from '../text';
import { Icon } from '../widgets/icon';
import { Marks } from './marks';
import type { RewindState } from './state';
import './timeline.css';

const STOPS = { start: 'Back at the start', oldest: 'As far back as it goes' };

/** How far the game has been rewound, and how much is left. */
export function Timeline({ rewind: { back, left, at, speed, stop, marks } }: { rewind: RewindState }): VNode {
  return (
    <div class="timeline" data-stopped={stop !== null}>
      <span class="timeline-left">{formatClock(Math.ceil(left))} left</span>
      <p class="timeline-title">
        <Icon name="rewind" />
        <span role="status">{stop ? STOPS[stop] : 'Rewinding'}</span>
        {!stop && <small>{speed}×</small>}
      </p>
      <time>−{formatTime(back)}</time>
      <div class="timeline-bar" style={{ '--at': at }}>
        <Marks marks={marks} />
      </div>
    </div>
  );
}

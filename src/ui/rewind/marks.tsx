import type { VNode } from 'preact';
import { Icon, type IconSource } from '../widgets/icon';
import './marks.css';
import type { BarMark, MarkKind } from './state';

const ICONS: Record<MarkKind, IconSource> = { checkpoint: 'flag', restart: 'restart', lost: 'close' };

/** A row of signs along the top of a bar. */
export function Marks({ marks }: { marks: readonly BarMark[] }): VNode {
  return (
    <span class="bar-marks" aria-hidden="true">
      {marks.map(({ kind, at }) => (
        <span key={at} data-kind={kind} style={{ '--at': at }}>
          <Icon name={ICONS[kind]} />
        </span>
      ))}
    </span>
  );
}

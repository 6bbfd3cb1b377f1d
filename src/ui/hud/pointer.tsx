import type { VNode } from 'preact';
import type { UiState } from '../state';
import './pointer.css';

/** An arrow at the edge of the picture, toward the next gate or the nearest stray. */
export function Pointer({ state: { pointer, course } }: { state: UiState }): VNode | null {
  return pointer && <EdgeArrow pointer={pointer} label={course ? 'Next gate' : 'Nearest stray'} />;
}

export function EdgeArrow({ pointer, label }: { pointer: NonNullable<UiState['pointer']>; label: string }): VNode {
  const { angle, distance } = pointer;
  const radians = (angle * Math.PI) / 180;
  return (
    <div
      class="pointer"
      style={{ '--x': Math.sin(radians).toFixed(3), '--y': (-Math.cos(radians)).toFixed(3) }}
      role="img"
      aria-label={`${label}: ${distance} m`}
    >
      <svg viewBox="-20 -20 40 40" style={{ rotate: `${angle}deg` }} aria-hidden="true">
        <path d="M0-19l8 9.5q-8-3-16 0z" />
      </svg>
      <b>{distance} m</b>
    </div>
  );
}

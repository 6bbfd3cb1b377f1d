import type { VNode } from 'preact';
import './pointer.css';
import type { Bearing } from './state';

/** An arrow at the edge of the picture, toward something that is out of view. */
export function EdgeArrow({ pointer, label }: { pointer: Bearing; label: string }): VNode {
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

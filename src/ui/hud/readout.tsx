import type { VNode } from 'preact';
import './readout.css';

/** A value above its label. With `pops`, it is animated whenever it changes. */
export function Readout({ label, value, pops = false }: { label: string; value: string; pops?: boolean }): VNode {
  return (
    <span class="readout" data-pops={pops} role="img" aria-label={`${label}: ${value}`}>
      <b key={pops ? value : ''}>{value}</b>
      <small>{label}</small>
    </span>
  );
}

import type { VNode } from 'preact';
import type { KeyCaps, UiState } from '../state';
import type { Offer } from './state';
import { Keys } from '../widgets/keys';
import './errands.css';
import './readout.css';

/** More fuses than this are a number, with no row of lamps. */
const MOST_LAMPS = 8;

export function Offers({ offers, keys }: { offers: readonly Offer[]; keys: KeyCaps }): VNode {
  return (
    <div class="offers">
      {offers.map(({ control, label }) => (
        <p class="offer" key={label}>
          <Keys caps={keys[control]?.[0]} /> <span>{label}</span>
        </p>
      ))}
    </div>
  );
}

export function Fuses({ fitted, wanted }: NonNullable<UiState['fuses']>): VNode {
  return (
    <div class="fuses plate" role="img" aria-label={`Fuses: ${fitted} of ${wanted}`}>
      {Array.from({ length: wanted > MOST_LAMPS ? 0 : wanted }, (_, index) => (
        <span class="fuse" key={index} data-on={index < fitted} />
      ))}
      <span class="readout">
        <b>
          {fitted}/{wanted}
        </b>
        <small>Fuses</small>
      </span>
    </div>
  );
}

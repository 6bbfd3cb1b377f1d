import type { VNode } from 'preact';
import { Icon } from '../widgets/icon';
import { Keys } from '../widgets/keys';
import type { BindingRow, RebindingActions, Slot } from './state';

const SIDES = [
  ['keyBindings', 'Keyboard and mouse'],
  ['padBindings', 'Gamepad'],
] as const;
const SLOTS = [0, 1];

interface TableProps {
  rows: readonly BindingRow[];
  actions: RebindingActions;
}

function SlotButton({ row, slot, actions }: { row: BindingRow; slot: Slot; actions: RebindingActions }): VNode {
  const bound = row[slot.side].at(slot.slot);
  const kind = `${slot.side === 'keyBindings' ? 'key' : 'button'} ${slot.slot + 1}`;
  return (
    <button
      type="button"
      class="slot"
      aria-label={`${row.label}, ${kind}: ${bound?.cap ?? 'none'}`}
      data-clash={Boolean(bound?.clashes.length)}
      onClick={() => actions.begin(slot)}
      onKeyDown={({ code }) => code === 'Delete' && actions.clear(slot)}
    >
      {bound ? <Keys caps={[bound.cap]} /> : '+'}
    </button>
  );
}

export function BindingTable({ rows, actions }: TableProps): VNode {
  return (
    <table class="bindings">
      <thead>
        <tr>
          <th scope="col">Action</th>
          {SIDES.map(([side, heading]) => (
            <th key={side} scope="col" colSpan={SLOTS.length}>
              {heading}
            </th>
          ))}
        </tr>
      </thead>
      <tbody>
        {rows.map((row) => {
          const clashes = new Set([...row.keyBindings, ...row.padBindings].flatMap((bound) => bound.clashes));
          return (
            <tr key={row.name}>
              <th scope="row">
                {row.label}
                {clashes.size > 0 && (
                  <small class="clash">
                    <Icon name="alert" /> Also works {[...clashes].join(', ')}
                  </small>
                )}
              </th>
              {SIDES.flatMap(([side]) =>
                SLOTS.map((slot) => (
                  <td key={`${side}-${slot}`}>
                    <SlotButton
                      row={row}
                      slot={{ side, name: row.name, machine: row.machine, slot }}
                      actions={actions}
                    />
                  </td>
                )),
              )}
            </tr>
          );
        })}
      </tbody>
    </table>
  );
}

import type { VNode } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import { Button } from '../widgets/button';
import type { RebindingActions, Slot } from './state';

/** Covers the Controls screen while a slot waits for a press, and hands the focus back afterwards. */
export function Waiting({ slot, label, actions }: { slot: Slot; label: string; actions: RebindingActions }): VNode {
  const element = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => {
    const opener = element.current?.ownerDocument.activeElement as HTMLElement | null | undefined;
    element.current?.querySelector('button')?.focus();
    return (): void => opener?.focus();
  }, []);
  const isPad = slot.side === 'padBindings';
  return (
    <div ref={element} class="waiting" role="alertdialog" aria-modal="true" aria-label={`Bind ${label}`}>
      <h3>{label}</h3>
      <p>{isPad ? 'Press a button or push a stick.' : 'Press a key, or a mouse button here.'}</p>
      <small>{isPad ? 'Wait 5 seconds to leave it as it is.' : 'Esc leaves it as it is.'}</small>
      <div class="button-pairs">
        <Button label="Cancel" small onPress={actions.cancel} />
        <Button label="Clear" small onPress={() => actions.clear(slot)} />
      </div>
    </div>
  );
}

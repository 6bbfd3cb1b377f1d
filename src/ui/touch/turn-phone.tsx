import type { VNode } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import { Button } from '../widgets/button';
import { Icon } from '../widgets/icon';
import { useWindow } from '../window';

/** A phone held upright. A tablet has room either way. */
export const UPRIGHT = '(orientation: portrait) and (max-width: 600px)';

/** Asks for the phone to be turned. Someone who cannot turn it may dismiss it. */
export function TurnPhone(): VNode | null {
  const window = useWindow();
  const [upright, setUpright] = useState(() => window.matchMedia(UPRIGHT).matches);
  const [dismissed, setDismissed] = useState(false);
  useEffect(() => {
    const closed = new AbortController();
    window
      .matchMedia(UPRIGHT)
      .addEventListener('change', ({ matches }) => setUpright(matches), { signal: closed.signal });
    return (): void => closed.abort();
  }, []);
  if (!upright || dismissed) return null;
  return (
    <div class="screen turn-phone" role="alertdialog" aria-label="Turn your phone">
      <Icon name="turn-phone" />
      <p>Turn your phone on its side</p>
      <Button label="Keep it upright" small onPress={() => setDismissed(true)} />
    </div>
  );
}

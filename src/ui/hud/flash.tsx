import type { VNode } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import type { UiState } from '../state';
import { Icon } from '../widgets/icon';
import './messages.css';

const SHOWN_MS = 1600;

/** Confirms a save or a load, over play or over a menu. */
export function Flash({ flash: { text, id } }: { flash: UiState['flash'] }): VNode {
  const [expired, setExpired] = useState<number | null>(null);

  useEffect(() => {
    const timer = setTimeout(() => setExpired(id), SHOWN_MS);
    return (): void => clearTimeout(timer);
  }, [id]);

  return (
    <div class="flash-slot" role="status">
      {text && id !== expired && (
        <p class="flash" key={id}>
          <Icon name="tick" />
          {text}
        </p>
      )}
    </div>
  );
}

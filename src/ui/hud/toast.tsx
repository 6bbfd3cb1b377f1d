import type { VNode } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import { Icon } from '../widgets/icon';
import './messages.css';

const SHOWN_MS = 3500;

/** Announces a checkpoint once. It stays mounted behind menus, so that resuming does not announce it again. */
export function Toast({ title, visible }: { title: string; visible: boolean }): VNode {
  const [shown, setShown] = useState('');

  useEffect(() => {
    setShown(title);
    const timer = setTimeout(() => setShown(''), SHOWN_MS);
    return (): void => clearTimeout(timer);
  }, [title]);

  return (
    <div class="toast-slot" role="status">
      {visible && shown && (
        <p class="toast" key={shown}>
          <Icon name="flag" />
          <span>
            <small>Checkpoint</small> {shown}
          </span>
        </p>
      )}
    </div>
  );
}

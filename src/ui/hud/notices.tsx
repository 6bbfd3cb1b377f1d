import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { Icon } from '../widgets/icon';
import './messages.css';

export function Notices({ notices }: { notices: readonly string[] }): VNode {
  const [dismissed, setDismissed] = useState<readonly string[]>([]);
  return (
    <div class="notices" role="log" aria-label="Notices">
      {notices
        .filter((notice) => !dismissed.includes(notice))
        .map((notice) => (
          <div class="notice" key={notice}>
            <Icon name="alert" />
            <p>{notice}</p>
            <button type="button" aria-label="Dismiss" onClick={() => setDismissed([...dismissed, notice])}>
              <Icon name="close" />
            </button>
          </div>
        ))}
    </div>
  );
}

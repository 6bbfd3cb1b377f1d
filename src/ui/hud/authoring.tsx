import type { VNode } from 'preact';
import { Icon } from '../widgets/icon';
import './authoring.css';
import './messages.css';

/** What is wrong with the level's files. It stays until they are fixed, and does not pause the game. */
export function Mistake({ text }: { text: string }): VNode {
  return (
    <div class="notice mistake" role="alert">
      <Icon name="alert" />
      <div>
        <h2>Still playing the last good level</h2>
        <pre>{text}</pre>
      </div>
    </div>
  );
}

export function DropHint({ opensLevels, isEditing }: { opensLevels: boolean; isEditing: boolean }): VNode {
  const toPlay = opensLevels ? 'Drop a level, a save or a model to play it' : 'Drop a save or a replay to open it';
  return (
    <div class="drop-hint">
      <p>{isEditing ? 'Drop a model to place it, or a level to edit it' : toPlay}</p>
    </div>
  );
}

export const LOCAL_LINK =
  'This copy of the game runs on your computer, so the link works only here. For a friend, add its part from # to the address of the game online.';

export function isLocalAddress(link: string): boolean {
  return /^https?:\/\/(?:127\.0\.0\.1|localhost)\b/.test(link);
}

/** A level's link, to copy by hand where the browser denies access to the clipboard. */
export function SharedLink({ link, onDismiss }: { link: string; onDismiss: () => void }): VNode {
  return (
    <div class="notice shared-link">
      <Icon name="arrow" />
      <label>
        The whole level is in this link.
        {isLocalAddress(link) && ` ${LOCAL_LINK}`}
        <input readOnly value={link} aria-label="Link" onFocus={(event) => event.currentTarget.select()} />
      </label>
      <button type="button" aria-label="Dismiss link" onClick={() => onDismiss()}>
        <Icon name="close" />
      </button>
    </div>
  );
}

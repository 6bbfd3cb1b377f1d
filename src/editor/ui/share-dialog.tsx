import type { VNode } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import { copyText } from '../../app/files/clipboard';
import { addressOf, findOwnModel } from '../../app/files/link';
import type { Level } from '../../document/level';
import { InputError, messageOf } from '../../formats/errors';
import { TICK_SECONDS } from '../../sim/game';
import { isLocalAddress, LOCAL_LINK } from '../../ui/hud/authoring';
import { formatTime } from '../../ui/text';
import { useWindow } from '../../ui/window';
import type { Editing } from '../editing';
import { exportLevel } from '../store/exporting';
import { Control } from './controls';
import { Modal, Press, type EditorProps } from './shared';

interface Shared {
  level: Level;
  link?: string;
  /** Why there is no link. */
  refusal?: string;
}

async function share({ review, host }: Editing, location: Location): Promise<Shared> {
  const level = await review.finished();
  try {
    const blocking = review.findProblems().find(({ isBlocking }) => isBlocking);
    if (blocking) throw new InputError(`Mend this first: ${blocking.text}`);
    if (!host.game.opensLevels)
      throw new InputError('This game opens no links. Export the level, and add it to the game.');
    if (findOwnModel(level, host.game.rules) !== undefined)
      throw new InputError(
        'A link cannot carry models. Export JSON instead, and send the zip: dropped on the game, it plays.',
      );
    return { level, link: await addressOf({ level }, host.game.rules, location) };
  } catch (error) {
    return { level, refusal: messageOf(error) };
  }
}

export function ShareDialog({ editing, layout }: EditorProps): VNode {
  const { workspace, review, models } = editing;
  const { location } = useWindow();
  const [shared, setShared] = useState<Shared>();
  const [copied, setCopied] = useState('');
  useEffect(() => {
    let isLatest = true;
    setShared(undefined);
    setCopied('');
    void share(editing, location).then((made) => isLatest && setShared(made));
    return () => void (isLatest = false);
  }, [workspace.level]);

  async function copy(): Promise<void> {
    // Safari copies only within the click. But the click may have just changed the name.
    const made = shared?.level.name === workspace.level.name ? shared : await share(editing, location);
    if (made.link === undefined) return;
    setCopied((await copyText(made.link)) ? 'Copied.' : 'The browser refused. Select the link, and copy it yourself.');
  }

  const { level, link, refusal } = shared ?? {};
  const proof = level?.proof
    ? `Proved in ${formatTime(review.state.ticks * TICK_SECONDS)}. Your run goes with it, and sets its medals.`
    : `Unproved${refusal ? '' : ', and the link will say so'}. ${review.problems.at(0)?.text ?? 'Win it from the start to prove it.'}`;
  return (
    <Modal title="Share" onClose={() => layout.change({ dialog: undefined })}>
      <Control
        words={{ label: 'Level name' }}
        schema={{ type: 'string' }}
        value={workspace.level.name}
        onChange={(value) => editing.commit([{ type: 'setSection', key: 'name', value }])}
      />
      <p class="proof-mark" data-proof={level?.proof ? 'proved' : 'none'} role="status">
        {shared ? proof : 'Checking the proof'}
      </p>
      {refusal ? (
        <p role="alert">{refusal}</p>
      ) : (
        <div class="editor-actions">
          <input readOnly aria-label="Link" value={link ?? ''} onFocus={(event) => event.currentTarget.select()} />
          <Press label="Copy link" isPrimary onPress={() => void copy()} />
        </div>
      )}
      <p class="editor-note" role="status">
        {copied || (link && 'The whole level is in the link.')} {link && isLocalAddress(link) && LOCAL_LINK}
      </p>
      <div class="editor-actions">
        <span class="editor-note">Or keep it as a file:</span>
        {(['json', 'ts'] as const).map((kind) => (
          <Press
            key={kind}
            label={kind === 'json' ? 'Export JSON' : 'Export TypeScript'}
            icon="sink"
            onPress={() =>
              void review.finished().then((each) => exportLevel(each, editing.host.game.rules, models.files, kind))
            }
          />
        ))}
      </div>
    </Modal>
  );
}

import type { VNode } from 'preact';
import { useEffect, useRef, useState } from 'preact/hooks';
import { pickedFrom } from '../../app/files/drops';
import { causeOf } from '../../app/storage/storage';
import { EDITED } from '../../formats/edited-file';
import { NEW } from '../controller';
import type { Listed } from '../store/drafts';
import { Modal, Press, type EditorProps } from './shared';

const WHEN = new Intl.DateTimeFormat(undefined, { dateStyle: 'medium', timeStyle: 'short' });

/** My levels, the groups, and whatever has been deleted of either. */
export function LevelsDialog({ controller, editing, layout }: EditorProps): VNode {
  const { drafts } = controller;
  const [all, setAll] = useState<readonly Listed[]>();
  const [erasing, setErasing] = useState('');
  const [refusal, setRefusal] = useState('');
  const chooser = useRef<HTMLInputElement>(null);
  useEffect(() => void drafts.list().then(setAll), [layout.stored]);

  const close = (): void => layout.change({ dialog: undefined });
  const leaveFor = (open: () => Promise<void>) => (): void => {
    close();
    controller.attempt(open);
  };
  const store = (change: () => Promise<void>, onRefusal?: () => void) => (): void => {
    setRefusal('');
    setErasing('');
    change().then(
      () => layout.change({ stored: layout.stored + 1 }),
      (error: unknown) => {
        setRefusal(`That cannot be done: ${causeOf(error)}.${onRefusal ? ' Erasing it for good needs no room.' : ''}`);
        onRefusal?.();
      },
    );
  };
  const opener = (id: string): (() => void) => (id === editing.home.id ? close : leaveFor(() => controller.open(id)));
  const copyOpenLevel = (): Promise<void> =>
    controller.openCopy(
      { ...editing.workspace.level, name: `${editing.workspace.level.name} copy` },
      editing.models.read,
    );

  function row(listed: Listed): VNode {
    const { id, at, kind, isDeleted } = listed;
    const { name } = listed.level;
    const isOpen = id === editing.home.id;
    const words = (
      <>
        <b>{name || 'No name'}</b> <small>{isOpen && !isDeleted ? 'Open now' : WHEN.format(at)}</small>
      </>
    );
    return (
      <li key={id}>
        {kind === 'level' && !isDeleted ? (
          <button type="button" onClick={opener(id)}>
            {words}
          </button>
        ) : (
          <span>{words}</span>
        )}
        {!isDeleted && erasing !== id && (
          <Press
            label={`Delete ${name}`}
            icon="M4 7h16M9 7V4h6v3M6 7l1 13h10l1-13"
            isBare
            onPress={store(
              () => drafts.markDeleted(id, true),
              () => setErasing(id),
            )}
          />
        )}
        {isDeleted && <Press label="Bring back" onPress={store(() => drafts.markDeleted(id, false))} />}
        {isDeleted && erasing !== id && <Press label="Erase" onPress={() => setErasing(id)} />}
        {erasing === id && <Press label="Yes, erase for good" onPress={store(() => drafts.erase(listed))} />}
      </li>
    );
  }

  const lists = {
    Levels: all?.filter(({ kind, isDeleted }) => kind === 'level' && !isDeleted),
    Groups: all?.filter(({ kind, isDeleted }) => kind === 'group' && !isDeleted),
    Deleted: all?.filter(({ isDeleted }) => isDeleted),
  };
  return (
    <Modal title="My levels" onClose={close}>
      <div class="editor-actions">
        <Press label="New level" icon="plus" isPrimary onPress={leaveFor(() => controller.open(NEW))} />
        <Press label="Copy this level" onPress={leaveFor(copyOpenLevel)} />
        <Press label="Open file" onPress={() => chooser.current?.click()} />
        <input
          ref={chooser}
          type="file"
          multiple
          hidden
          onChange={({ currentTarget }) =>
            leaveFor(controller.drop.bind(controller, pickedFrom([...(currentTarget.files ?? [])])))()
          }
        />
      </div>
      {refusal && <p role="alert">{refusal}</p>}
      <div class="editor-scroll drafts">
        {controller.fileName !== undefined && (
          <section aria-label="On disk">
            <h3>On disk</h3>
            <ul>
              <li>
                <button type="button" onClick={opener(EDITED.id)}>
                  <b>{controller.fileName}</b> <small>{editing.home.id === EDITED.id && 'Open now'}</small>
                </button>
              </li>
            </ul>
          </section>
        )}
        {Object.entries(lists).map(
          ([name, list = []]) =>
            list.length > 0 && (
              <section key={name} aria-label={name}>
                <h3>{name}</h3>
                <ul>{list.map(row)}</ul>
              </section>
            ),
        )}
      </div>
      <p class="editor-note">
        Every change is kept here, in this browser. Backup, on the title screen, takes them to another.
      </p>
    </Modal>
  );
}

import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import * as commands from '../commands';
import { KEY_LIST } from '../keys';
import { Modal, type EditorProps } from './shared';

export function KeysDialog({ layout }: EditorProps): VNode {
  return (
    <Modal title="Keys" onClose={() => layout.change({ dialog: undefined })}>
      <dl class="key-list" tabindex={0}>
        {KEY_LIST.map(([keys, does]) => (
          <div key={keys}>
            <dt>{keys}</dt>
            <dd>{does}</dd>
          </div>
        ))}
      </dl>
    </Modal>
  );
}

export function GroupDialog({ controller, editing, layout }: EditorProps): VNode {
  const [name, setName] = useState('');

  function make(): void {
    const hasModels = editing.workspace.selected.some(({ components }) => components.has('model'));
    const group = commands.group(editing, name);
    if (!group) return;
    controller.attempt(async () => {
      await controller.drafts.add('group', group, hasModels ? editing.models.files : undefined);
      layout.change({ stored: layout.stored + 1, tab: 'Parts', search: '' });
      editing.say(`${group.name} is now among the parts, under My groups.`);
    });
  }

  return (
    <Modal title="Make a group" onClose={() => layout.change({ dialog: undefined })}>
      <p>A group is selected and moved as one. It also joins the parts, wires and all, to place again in any level.</p>
      <form method="dialog" class="editor-actions" onSubmit={make}>
        <input
          aria-label="Group name"
          placeholder="Its name"
          value={name}
          onInput={(event) => setName(event.currentTarget.value)}
        />
        <button class="press is-primary">Make the group</button>
      </form>
    </Modal>
  );
}

import type { VNode } from 'preact';
import { JOINT_TYPES } from '../../components/joints';
import { TICK_SECONDS } from '../../sim/game';
import { describeProof } from '../../ui/hud/level-tag';
import { capitalise } from '../../ui/text';
import { Icon, type IconSource } from '../../ui/widgets/icon';
import { GRIDS, TOOLS, type Editing, type ToolName } from '../editing';
import { PLAY_KEY } from '../keys';
import { JointTool } from '../tools/connect';
import { PlaceTool } from '../tools/place';
import { Press, type EditorProps } from './shared';

const ICONS: Record<ToolName, IconSource> = {
  move: 'M12 3v18M3 12h18M9 6l3-3 3 3M9 18l3 3 3-3M6 9l-3 3 3 3M18 9l3 3-3 3',
  turn: 'restart',
  resize: 'M4 12v8h8v-8zM12 12l8-8M14 4h6v6',
  block: 'M4 8l8-4 8 4v8l-8 4-8-4zM4 8l8 4 8-4M12 12v8',
  wire: 'M5 17a2 2 0 1 0 .01 0M19 3a2 2 0 1 0 .01 0M7 19c9 0 1-14 10-14',
  joint: 'M12 9a3 3 0 1 0 .01 0M3 20l7-6M14.5 11 21 8',
};

function isInUse({ tool }: Editing, name: ToolName): boolean {
  return tool instanceof PlaceTool ? tool.item.key === name : tool.name === name;
}

function ProofMark({ editing: { review } }: { editing: Editing }): VNode {
  const { proof, ticks } = review.state;
  const words = proof === 'failed' ? 'Unproved: win it again' : describeProof({ proof, seconds: ticks * TICK_SECONDS });
  return (
    <span
      class="proof-mark"
      data-proof={proof}
      role="status"
      title="Win the level from its start to prove that it can be won."
    >
      {proof === 'proved' && <Icon name="tick" />}
      {words}
    </span>
  );
}

function Tools({ editing }: { editing: Editing }): VNode {
  const { tool, workspace } = editing;
  const tools = TOOLS.filter((name) => name !== 'joint' || workspace.things.rules.components.joint);
  return (
    <div class="editor-tools">
      <div role="toolbar" aria-label="Tools">
        {tools.map((name, index) => (
          <Press
            key={name}
            label={capitalise(name)}
            icon={ICONS[name]}
            shortcut={String(index + 1)}
            isOn={isInUse(editing, name)}
            onPress={() => editing.useTool(name)}
          />
        ))}
      </div>
      {tool instanceof JointTool && (
        <div role="group" aria-label="Kind of joint">
          {JOINT_TYPES.map((type) => (
            <Press
              key={type}
              label={capitalise(type)}
              isOn={tool.type === type}
              onPress={() => {
                tool.type = type;
                editing.say('');
              }}
            />
          ))}
        </div>
      )}
    </div>
  );
}

export function TopBar({ controller, editing, layout }: EditorProps): VNode {
  const { workspace, home } = editing;
  return (
    <>
      <header class="editor-top">
        <Press
          label="Title screen"
          icon="M4 11l8-7 8 7M6 10v10h12V10"
          isBare
          onPress={() => void controller.host.leave()}
        />
        <Press label="My levels" icon="M3 6h6l2 3h10v10H3z" onPress={() => layout.change({ dialog: 'levels' })} />
        <button
          type="button"
          class="editor-name"
          title="Name, sky and music"
          onClick={() => layout.change({ tab: 'Level' })}
        >
          <b>{workspace.level.name}</b>
          <small role="status" data-trouble={home.status.isTrouble}>
            {home.status.text}
          </small>
        </button>
        <Press
          label="Undo"
          icon="M9 5 4 10l5 5M4 10h10a5 5 0 0 1 0 10h-3"
          isBare
          shortcut="Ctrl+Z"
          disabled={!workspace.canUndo}
          onPress={() => workspace.undo()}
        />
        <Press
          label="Redo"
          icon="M15 5l5 5-5 5M20 10H10a5 5 0 0 0 0 10h3"
          isBare
          shortcut="Ctrl+Y"
          disabled={!workspace.canRedo}
          onPress={() => workspace.redo()}
        />
        <select
          aria-label="Grid"
          value={editing.grid}
          onChange={(event) => editing.set({ grid: Number(event.currentTarget.value) })}
        >
          {GRIDS.map((grid) => (
            <option key={grid} value={grid}>
              {grid === 0 ? 'No grid' : `Grid ${grid} m`}
            </option>
          ))}
        </select>
        <Press
          label="Select many"
          icon="M4 8V4h4M16 4h4v4M20 16v4h-4M8 20H4v-4M12 9v6M9 12h6"
          isBare
          shortcut="hold Shift"
          isOn={editing.isMany}
          onPress={() => editing.set({ isMany: !editing.isMany })}
        />
        <Press
          label="Mark unseen things"
          icon="M2 12c5-9 15-9 20 0-5 9-15 9-20 0zM12 10a2 2 0 1 0 .01 0"
          isBare
          isOn={editing.showsUnseen}
          onPress={() => editing.set({ showsUnseen: !editing.showsUnseen })}
        />
        <Press
          label="Keys"
          icon="M9 9a3 3 0 1 1 4.5 2.6c-1 .6-1.5 1.2-1.5 2.4M12 18.5h.01"
          isBare
          shortcut="?"
          onPress={() => layout.change({ dialog: 'keys' })}
        />
        <span class="editor-spacer" />
        <ProofMark editing={editing} />
        <Press
          label="Play from here"
          isBare
          icon="M12 21c-9-9-7-18 0-18s9 9 0 18zM10.5 7.5v5l4-2.5z"
          shortcut={`Shift+${PLAY_KEY}`}
          onPress={() => controller.play(true)}
        />
        <Press label="Play" icon="M7 4v16l13-8z" shortcut={PLAY_KEY} isPrimary onPress={() => controller.play(false)} />
        <Press
          label="Share"
          icon="M12 15V3M7.5 7.5 12 3l4.5 4.5M5 13v7h14v-7"
          onPress={() => layout.change({ dialog: 'share' })}
        />
      </header>
      <Tools editing={editing} />
    </>
  );
}

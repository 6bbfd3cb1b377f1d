import type { VNode } from 'preact';
import { useEffect, useLayoutEffect } from 'preact/hooks';
import { useWindow } from '../../ui/window';
import type { EditorController } from '../controller';
import { listenToKeys } from '../keys';
import { GroupDialog, KeysDialog } from './dialogs';
import './editor.css';
import type { Layout, Tab } from './layout';
import { LevelPanel } from './level-panel';
import { LevelsDialog } from './levels-dialog';
import { Outline } from './outline';
import { Palette } from './palette';
import { Problems } from './problems';
import { Properties } from './properties';
import { ShareDialog } from './share-dialog';
import { Press, useChanges, type EditorProps } from './shared';
import { TopBar } from './top-bar';
import { Viewport } from './viewport';

const TABS: Record<Tab, (props: EditorProps) => VNode> = { Parts: Palette, List: Outline, Level: LevelPanel };
const DIALOGS = { levels: LevelsDialog, share: ShareDialog, group: GroupDialog, keys: KeysDialog };

function Panels(props: EditorProps): VNode {
  const { editing, layout } = props;
  useChanges(editing.changes.panels);
  useChanges(layout.changes);
  const music = layout.tab === 'Level' ? (editing.workspace.level.soundtrack?.music ?? 'none') : 'none';
  useEffect(() => editing.mode.playMusic(music), [editing, music]);
  const [Page, Dialog] = [layout.tab && TABS[layout.tab], layout.dialog && DIALOGS[layout.dialog]];
  return (
    <>
      <TopBar {...props} />
      <aside class="editor-left" aria-label="Parts, list and level">
        <div class="editor-tabs">
          {(Object.keys(TABS) as Tab[]).map((tab) => (
            <Press key={tab} label={tab} isOn={tab === layout.tab} onPress={() => layout.change({ tab })} />
          ))}
          {Page && (
            <Press
              label="Fold this panel away"
              icon="M15 5l-7 7 7 7"
              isBare
              onPress={() => layout.change({ tab: undefined })}
            />
          )}
        </div>
        {Page && <Page {...props} />}
      </aside>
      <aside class="editor-right" aria-label="Selection and problems">
        <Properties {...props} />
        <Problems {...props} />
      </aside>
      {Dialog && <Dialog {...props} />}
    </>
  );
}

function Level(props: EditorProps): VNode {
  const { controller, editing, layout } = props;
  const window = useWindow();
  useLayoutEffect(() => {
    const listening = new AbortController();
    listenToKeys(
      window,
      editing,
      {
        play: (fromPointer) => controller.play(fromPointer),
        search() {
          layout.change({ tab: 'Parts' });
          setTimeout(() => window.document.querySelector<HTMLInputElement>('.editor [type=search]')?.select());
        },
        group: () => editing.workspace.selection.length > 0 && layout.change({ dialog: 'group' }),
        help: () => layout.change({ dialog: 'keys' }),
      },
      listening.signal,
    );
    return () => {
      listening.abort();
      editing.gestures.forget();
    };
  }, [controller, editing, layout, window]);
  return (
    <div class="editor">
      <Viewport editing={editing} />
      <Panels {...props} />
    </div>
  );
}

export function EditorScreen({ controller, layout }: { controller: EditorController; layout: Layout }): VNode | null {
  useChanges(controller.changes);
  const { editing } = controller;
  return editing ? <Level key={editing} controller={controller} editing={editing} layout={layout} /> : null;
}

import type { VNode } from 'preact';
import type { ViewProps } from '../state';
import { Button } from '../widgets/button';
import { FileButton } from '../widgets/file-button';
import { Logo } from '../widgets/logo';
import { Menu } from '../widgets/menu';
import { Panel } from '../widgets/panel';
import { ChapterPicker } from './chapter-picker';
import { ControlList } from './control-list';
import { CountPicker } from './count-picker';
import { SettingsPanel } from './settings-panel';
import './title.css';
import { usePanel } from './use-panel';

export function TitleScreen({ state, actions }: ViewProps): VNode {
  const { open, last, show, close } = usePanel<'settings' | 'controls'>();
  const hasChoice = state.chapters.length > 1;
  // A level from a file is not among the chapters.
  const isListed = hasChoice && state.chapters.some(({ current }) => current);
  return (
    <div class="screen title-screen">
      {open === 'settings' && <SettingsPanel state={state} actions={actions} onClose={close} />}
      {open === 'controls' && (
        <Panel title="Controls" onClose={close}>
          <ControlList keys={state.keys} machine={state.machine} />
        </Panel>
      )}
      {open === null && (
        <Menu label="Main menu" class="title-menu">
          <Logo title={state.title} />
          <p class="tagline">{state.tagline}</p>
          <div class="stack">
            {hasChoice && <ChapterPicker state={state} actions={actions} />}
            {state.chapter && !isListed && <p class="chapter-tag">{state.chapter}</p>}
            <CountPicker state={state} actions={actions} />
            <Button label="Play" primary focused={last === null} onPress={actions.play} />
            <div class="button-pairs">
              <Button label="Settings" small focused={last === 'settings'} onPress={() => show('settings')} />
              <Button label="Controls" small focused={last === 'controls'} onPress={() => show('controls')} />
              {state.canLoad && <Button label="Quick load" small onPress={actions.quickLoad} />}
              <FileButton label="Open file" onFiles={actions.openFiles} />
            </div>
          </div>
        </Menu>
      )}
    </div>
  );
}

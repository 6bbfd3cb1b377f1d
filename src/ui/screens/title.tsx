import type { VNode } from 'preact';
import type { ViewProps } from '../state';
import { Button } from '../widgets/button';
import { Logo } from '../widgets/logo';
import { Menu } from '../widgets/menu';
import { Panel } from '../widgets/panel';
import { ControlList } from './control-list';
import { SettingsPanel } from './settings-panel';
import './title.css';
import { usePanel } from './use-panel';

export function TitleScreen({ state, actions }: ViewProps): VNode {
  const { open, last, show, close } = usePanel<'settings' | 'controls'>();
  return (
    <div class="screen title-screen">
      {open === 'settings' && <SettingsPanel state={state} actions={actions} onClose={close} />}
      {open === 'controls' && (
        <Panel title="Controls" onClose={close}>
          <ControlList keys={state.keys} />
        </Panel>
      )}
      {open === null && (
        <Menu label="Main menu" class="title-menu">
          <Logo title={state.title} />
          <p class="tagline">{state.tagline}</p>
          <div class="stack">
            {state.chapter && <p class="chapter-tag">{state.chapter}</p>}
            <Button label="Play" primary focused={last === null} onPress={actions.play} />
            <Button label="Settings" focused={last === 'settings'} onPress={() => show('settings')} />
            <Button label="Controls" focused={last === 'controls'} onPress={() => show('controls')} />
          </div>
        </Menu>
      )}
    </div>
  );
}

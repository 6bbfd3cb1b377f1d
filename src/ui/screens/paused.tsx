import type { VNode } from 'preact';
import { ControlsPanel } from '../controls/controls-panel';
import { CONTEXT_LOST } from '../notices-of';
import type { ViewProps } from '../state';
import { Button } from '../widgets/button';
import { FileButton } from '../widgets/file-button';
import { Menu } from '../widgets/menu';
import { ControlList } from './control-list';
import { CountPicker } from './count-picker';
import { HelpButtons, HintsPanel } from './hints';
import './paused.css';
import { SettingsPanel } from './settings-panel';
import { usePanel } from './use-panel';
import { WayOut } from './way-out';

export function PausedScreen({ state, actions }: ViewProps): VNode {
  const { open, last, show, close } = usePanel<'settings' | 'controls' | 'hints'>();
  if (open) {
    // Undimmed, so that the player sees what each setting does.
    return (
      <div class="screen title-screen">
        {open === 'settings' && <SettingsPanel state={state} actions={actions} onClose={close} />}
        {open === 'controls' && <ControlsPanel state={state} actions={actions} onClose={close} />}
        {open === 'hints' && <HintsPanel state={state} actions={actions} onClose={close} />}
      </div>
    );
  }

  function resumeFromBackdrop(event: MouseEvent): void {
    if (event.target === event.currentTarget) actions.resume();
  }

  return (
    <div class="screen paused-screen" onClick={resumeFromBackdrop}>
      <Menu label="Paused" class="sign">
        <h2 class="sign-head">
          Paused <small>{state.chapter}</small>
        </h2>
        <div class="sign-body paused-columns">
          <div class="stack">
            <Button label="Resume" primary focused={last === null} onPress={actions.resume} />
            {state.trial ? (
              <Button label="Start again" onPress={actions.playAgain} />
            ) : (
              <Button label={state.hasCheckpoints ? 'Restart from checkpoint' : 'Restart'} onPress={actions.restart} />
            )}
            <HelpButtons state={state} actions={actions} isBack={last === 'hints'} onHints={() => show('hints')} />
            <CountPicker state={state} actions={actions} />
            <div class="button-pairs">
              <Button label="Quick save" small onPress={actions.quickSave} />
              <Button label="Quick load" small disabled={!state.canLoad} onPress={actions.quickLoad} />
              <Button label="Download save" small onPress={actions.downloadSave} />
              <FileButton label="Open file" onFiles={actions.openFiles} />
              <Button label="Watch replay" small onPress={actions.replays.watch} />
              {state.canShare && <Button label="Share as a link" small onPress={actions.shareLink} />}
              <Button label="Settings" small focused={last === 'settings'} onPress={() => show('settings')} />
              <Button label="Controls" small focused={last === 'controls'} onPress={() => show('controls')} />
              {state.canEdit && !state.testing && <Button label="Remix" small onPress={actions.editor.remix} />}
              {state.challenge?.proof === 'proved' && (
                <Button label="Race the author" small onPress={actions.raceProof} />
              )}
            </div>
            <WayOut state={state} actions={actions} labels={['All trials', 'Quit to title']} />
          </div>
          <ControlList state={state} />
        </div>
      </Menu>
      <p class="resume-hint" role="status">
        {state.contextLost ? CONTEXT_LOST : state.lockRefused && 'Click to resume'}
      </p>
    </div>
  );
}

import type { VNode } from 'preact';
import { ControlsPanel } from '../controls/controls-panel';
import { BackupPanel } from '../campaign/backup-panel';
import type { ViewProps } from '../state';
import { Button } from '../widgets/button';
import { FileButton } from '../widgets/file-button';
import { Logo } from '../widgets/logo';
import { Menu } from '../widgets/menu';
import { BestTime, ChapterPicker } from './chapter-picker';
import { CountPicker } from './count-picker';
import { LoadingScreen } from './loading';
import { SettingsPanel } from './settings-panel';
import './title.css';
import { usePanel } from './use-panel';

export function TitleScreen({ state, actions }: ViewProps): VNode {
  const { open, last, show, close } = usePanel<'settings' | 'controls' | 'backup'>();
  // From a trial, the picker is the way back to a story of one level too.
  const hasChoice = state.chapters.length > 1 || state.trial !== null;
  // A level from a file is not among the chapters.
  const chapter = state.chapters.find(({ current }) => current);
  const { standings } = state.campaign;
  const { best, started } = standings.find(({ id }) => id === (state.trial ?? chapter)?.id) ?? {};
  // These need the engine, and open once it is there.
  if (state.isTitleEarly && (open === 'controls' || open === 'backup')) return <LoadingScreen state={state} />;
  if (state.map)
    return (
      <state.map.Draw
        sets={state.map.sets}
        standings={standings}
        current={state.trial?.id}
        actions={actions.campaign}
      />
    );
  return (
    <div class="screen title-screen">
      {open === 'settings' && <SettingsPanel state={state} actions={actions} onClose={close} />}
      {open === 'controls' && <ControlsPanel state={state} actions={actions} onClose={close} />}
      {open === 'backup' && <BackupPanel state={state} actions={actions} onClose={close} />}
      {open === null && (
        <Menu label="Main menu" class="title-menu">
          <Logo title={state.title} />
          <p class="tagline">{state.tagline}</p>
          <div class="stack">
            {state.chapter && !chapter && <p class="chapter-tag">{state.chapter}</p>}
            <CountPicker state={state} actions={actions} />
            <div class="title-play">
              <Button
                label={started ? 'Continue' : 'Play'}
                primary
                focused={last === null}
                describedBy={started ? 'destination' : undefined}
                onPress={started ? actions.campaign.resume : actions.play}
              />
              {state.hasTrials && <Button label="Trials" onPress={actions.campaign.openMap} />}
            </div>
            {started && (
              <p id="destination" class="destination">
                {state.campaign.destination}
              </p>
            )}
            {best && !hasChoice && (
              <p class="destination title-best">
                Best <BestTime best={best} />
              </p>
            )}
            <div class="title-row">
              {started && <Button label="Start over" small onPress={actions.play} />}
              {best && <Button label="Race your best" small onPress={actions.campaign.raceBest} />}
              {best && <Button label="Watch" small onPress={actions.campaign.watchBest} />}
            </div>
          </div>
          {hasChoice && <ChapterPicker state={state} actions={actions} />}
          <div class="title-extras">
            {state.canEdit && <Button label="Editor" small onPress={actions.editor.open} />}
            <Button label="Settings" small focused={last === 'settings'} onPress={() => show('settings')} />
            <Button label="Controls" small focused={last === 'controls'} onPress={() => show('controls')} />
            {state.canLoad && <Button label="Quick load" small onPress={actions.quickLoad} />}
            <FileButton label="Open file" onFiles={actions.openFiles} />
            <Button label="Backup" small focused={last === 'backup'} onPress={() => show('backup')} />
          </div>
        </Menu>
      )}
    </div>
  );
}

import type { ComponentType, VNode } from 'preact';
import { isStickOnRight } from '../formats/settings-touch';
import { SceneScreen } from './campaign/scene';
import { Alert } from './hud/alert';
import { DropHint, Mistake, SharedLink } from './hud/authoring';
import { Captions } from './hud/captions';
import { Flash } from './hud/flash';
import { Hud } from './hud/hud';
import { Notices } from './hud/notices';
import { Toast } from './hud/toast';
import { noticesOf } from './notices-of';
import { GhostHud } from './replays/ghost-hud';
import { WatchingScreen } from './replays/watching';
import { Timeline } from './rewind/timeline';
import { Backdrop } from './screens/backdrop';
import { ErrorScreen, LoadingScreen } from './screens/loading';
import { LostScreen, WonScreen } from './screens/outcome';
import { PausedScreen } from './screens/paused';
import { TitleScreen } from './screens/title';
import type { Screen, ViewProps } from './state';
import { nameGame } from './text';
import { buttonsOf } from './touch/layout';
import { TouchControls } from './touch/touch-controls';
import { TurnPhone } from './touch/turn-phone';

const SCREENS: Record<Screen, ComponentType<ViewProps>> = {
  loading: LoadingScreen,
  error: ErrorScreen,
  title: TitleScreen,
  playing: Hud,
  paused: PausedScreen,
  won: WonScreen,
  lost: LostScreen,
  watching: WatchingScreen,
  scene: SceneScreen,
  editing: ({ state: { Editor } }) => Editor && <Editor />,
};

/** The current screen, and the things that outlast a change of screen. */
export function Overlay({ state, actions }: Pick<ViewProps, 'state'> & Partial<ViewProps>): VNode {
  const Starting = state.screen === 'error' ? ErrorScreen : LoadingScreen;
  const screen = state.screen === 'loading' && state.isTitleEarly ? 'title' : state.screen;
  const Current = SCREENS[screen];
  const topButtons = buttonsOf(state.controls, state.machine).filter(({ top }) => top).length;
  return (
    <div
      class="overlay"
      data-screen={screen}
      data-rewinding={state.screen === 'playing' && state.rewind !== null}
      data-device={state.input.device}
      data-stick-side={isStickOnRight(state.settings) ? 'right' : 'left'}
      style={{ '--accent': state.accent, '--touch-size': state.settings.touchSize, '--top-buttons': topButtons }}
    >
      {screen === 'title' && <Backdrop state={state} />}
      {actions ? <Current state={state} actions={actions} /> : <Starting state={state} />}
      {state.screen === 'playing' && state.ghost && <GhostHud ghost={state.ghost} />}
      {state.screen === 'playing' && state.rewind && <Timeline rewind={state.rewind} />}
      {['playing', 'lost'].includes(state.screen) && state.input.device === 'touch' && <TouchControls state={state} />}
      {state.settings.captions && <Captions captions={state.screen === 'title' ? [] : state.captions} />}
      <Toast title={state.toast} visible={state.screen === 'playing'} />
      <Flash flash={state.flash} />
      <div class="overlay-side">
        {state.debug && <div class="inspector-slot" />}
        {actions && state.link && <SharedLink link={state.link} onDismiss={actions.dismissLink} />}
        {actions && state.alert && <Alert text={nameGame(state.alert, state.title)} onDismiss={actions.dismissAlert} />}
        <Notices notices={noticesOf(state)} />
        {actions && state.debug && state.DebugPanel && <state.DebugPanel debug={state.debug} actions={actions} />}
      </div>
      {state.mistake && <Mistake text={state.mistake} />}
      {state.dropping && <DropHint opensLevels={state.opensLevels} isEditing={state.screen === 'editing'} />}
      {state.input.device === 'touch' && <TurnPhone />}
    </div>
  );
}

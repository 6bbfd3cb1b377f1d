import type { VNode } from 'preact';
import type { ViewProps } from '../state';
import { nameGame } from '../text';
import { Button } from '../widgets/button';
import { Logo } from '../widgets/logo';
import { Menu } from '../widgets/menu';
import { useWindow } from '../window';
import './loading.css';

export function LoadingScreen({ state }: Pick<ViewProps, 'state'>): VNode {
  return (
    <div class="screen loading-screen">
      {state.title && <Logo title={state.title} />}
      <div class="progress" role="progressbar" aria-label="Loading" aria-valuenow={Math.round(state.progress * 100)}>
        <div style={{ transform: `translateX(${(state.progress - 1) * 100}%)` }} />
      </div>
      <p role="status">{state.loadingLabel}</p>
    </div>
  );
}

export function ErrorScreen({ state }: Pick<ViewProps, 'state'>): VNode {
  const { location } = useWindow();
  return (
    <div class="screen loading-screen">
      <Menu label={state.words.error} class="sign danger">
        <h2 class="sign-head">{state.words.error}</h2>
        <div class="sign-body stack">
          <p class="error-message" role="alert">
            {nameGame(state.error, state.title)}
          </p>
          <Button label="Retry" primary onPress={() => location.reload()} />
        </div>
      </Menu>
    </div>
  );
}

import { render } from 'preact';
import './page.css';
import { makePortraitCanvas, PortraitCanvas } from './hud/portrait';
import { Overlay } from './overlay';
import { applyPatch } from './patch';
import { INITIAL_STATE, type UiActions, type UiState } from './state';
import { WindowContext, windowOf } from './window';

export interface Ui {
  /** Whatever is drawn here is shown as the HUD's portrait. */
  readonly portrait: HTMLCanvasElement;
  /** Cheap to call every frame: nothing is drawn unless something changed. */
  update(patch: Partial<UiState>): void;
  /** Until this is first called, there are only the loading and error screens. */
  connect(actions: UiActions): void;
  /** Shows a brief confirmation. */
  flash(text: string): void;
  dispose(): void;
}

/** Puts the menus and the HUD in `root`, over `canvas#game`, starting on the loading screen. */
export function mountUi(root: HTMLElement): Ui {
  let actions: UiActions | undefined;
  let state: UiState = INITIAL_STATE;
  const portrait = makePortraitCanvas(root.ownerDocument);
  const window = windowOf(root);
  let isDisposed = false;
  const draw = (): void => {
    if (isDisposed) return;
    render(
      <WindowContext.Provider value={window}>
        <PortraitCanvas.Provider value={portrait}>
          <Overlay state={state} actions={actions} />
        </PortraitCanvas.Provider>
      </WindowContext.Provider>,
      root,
    );
  };
  // The page may hold a placeholder for the time before this script arrives.
  root.replaceChildren();
  draw();

  return {
    portrait,
    update(patch): void {
      const next = applyPatch(state, patch);
      if (next === state) return;
      state = next;
      draw();
    },
    connect(given): void {
      actions = given;
      draw();
    },
    flash(text): void {
      this.update({ flash: { text, id: state.flash.id + 1 } });
    },
    dispose(): void {
      isDisposed = true;
      render(null, root);
    },
  };
}

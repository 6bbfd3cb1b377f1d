import { messageOf } from '../../formats/errors';
import type { Command } from '../../input/action-map';
import type { Controls } from '../../input/controls';
import type { DrawingView } from '../../render/view';
import { DebugPanel as Panel } from '../../ui/hud/debug-panel';
import type { Ui } from '../../ui/mount';
import type { Presenter } from '../display/presenter';
import { fetchCode } from '../downloads';
import type { EditHost } from '../editing/editing';
import type { Flow } from '../modes/flow';
import { Debug } from './debug';

interface DebugPanelParts {
  views: readonly DrawingView[];
  flow: Flow;
  presenter: Presenter;
  editing: EditHost;
  ui: Ui;
  controls: Controls;
  canvas: HTMLCanvasElement;
}

/** Opens the debug panel and the inspector, and passes on what is pressed there. */
export class DebugPanel {
  private readonly debug: Debug;
  private inspector: Promise<unknown> | undefined;

  constructor(private readonly parts: DebugPanelParts) {
    this.debug = parts.presenter.debug = new Debug(parts.views);
    parts.ui.update({ DebugPanel: Panel });
  }

  /** Its other keys work only while it is open. */
  command(command: Command): void {
    if (command === 'debug') this.toggleOpen();
    else if (this.debug.open) this.work('press', command);
  }

  work(verb: 'toggle' | 'press', id: string): void {
    const { flow, presenter } = this.parts;
    this.debug[verb](id, flow.session);
    flow.sync();
    presenter.refreshPanel();
  }

  private toggleOpen(): void {
    const { flow, presenter } = this.parts;
    this.debug.toggleOpen();
    presenter.refreshPanel();
    if (this.debug.open) this.openInspector();
    else flow.takeMouse();
  }

  private openInspector(): void {
    const { presenter, editing, ui, controls, canvas } = this.parts;
    controls.unlock();
    presenter.display.renderer.keepWork();
    this.inspector ??= fetchCode(import(/* webpackChunkName: "inspector" */ '../editing/inspector')).then(
      ({ Inspector }) => new Inspector(editing, ui, canvas),
      (error: unknown) => {
        this.inspector = undefined;
        ui.update({ alert: messageOf(error) });
      },
    );
  }
}

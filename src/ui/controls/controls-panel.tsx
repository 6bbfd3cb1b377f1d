import type { VNode } from 'preact';
import { useEffect } from 'preact/hooks';
import { ControlList } from '../screens/control-list';
import { usePanel } from '../screens/use-panel';
import type { ViewProps } from '../state';
import { capitalise } from '../text';
import { ArrangeScreen } from '../touch/arrange-screen';
import { Button } from '../widgets/button';
import { Menu } from '../widgets/menu';
import { Tabs } from '../widgets/tabs';
import { BindingTable } from './binding-table';
import './controls-panel.css';
import { ControlOptions } from './options';
import { navigateMenu, type PadRequest } from './pad-menus';
import type { BindingRow } from './state';
import { Waiting } from './waiting';

const ARROWS: Partial<Record<string, PadRequest>> = {
  ArrowUp: 'up',
  ArrowDown: 'down',
  ArrowLeft: 'left',
  ArrowRight: 'right',
};

/** The controls of the device in use, their options, and a tab of bindings for each machine. */
export function ControlsPanel({ state, actions, onClose }: ViewProps & { onClose: () => void }): VNode {
  const { groups, waiting, note } = state.rebinding;
  const { rebinding } = actions;
  useEffect(() => rebinding.cancel, [rebinding]);
  const { open, last, show, close } = usePanel<'arrange'>();
  if (open) return <ArrangeScreen state={state} actions={actions} onClose={close} />;
  const canTouch = state.input.device === 'touch' || navigator.maxTouchPoints > 0;

  function onKey({ code, target }: KeyboardEvent): boolean {
    if (code === 'Escape') {
      if (waiting) rebinding.cancel();
      else onClose();
      return true;
    }
    const [way, panel] = [ARROWS[code], (target as Element).closest<HTMLElement>('.controls-panel')];
    // The slots are a grid, so the arrows go by place as a gamepad does.
    if (way && panel && waiting?.side !== 'keyBindings') navigateMenu(panel, way);
    return Boolean(way && panel);
  }

  const overview = (
    <div class="controls-overview">
      {canTouch && (
        <Button label="Arrange touch controls" small focused={last !== null} onPress={() => show('arrange')} />
      )}
      <ControlList state={state} />
      <ControlOptions state={state} actions={actions} />
    </div>
  );
  const isUseful = ({ name }: BindingRow): boolean =>
    (state.controls.fixedView?.isAiming ?? true) || !name.startsWith('look-');
  const pageOf = (rows: readonly BindingRow[]): VNode => (
    <>
      <BindingTable rows={rows.filter(isUseful)} actions={rebinding} />
      {waiting && (
        <Waiting
          slot={waiting}
          label={rows.find(({ name }) => name === waiting.name)?.label ?? ''}
          actions={rebinding}
        />
      )}
    </>
  );
  const pages = Object.fromEntries(groups.map(({ id, rows }) => [capitalise(id), pageOf(rows)]));

  return (
    <Menu label="Controls" class="sign controls-panel" panel onKey={onKey}>
      <h2 class="sign-head">Controls</h2>
      <Tabs label="Controls of" pages={{ Overview: overview, ...pages }} />
      <div class="controls-foot">
        <Button label="Back" small focused={last === null} onPress={onClose} />
        <p role="status" data-hint={!note}>
          {note || 'To rebind, pick a tab and then a slot.'}
        </p>
        <Button label="Reset bindings" small onPress={rebinding.reset} />
      </div>
    </Menu>
  );
}

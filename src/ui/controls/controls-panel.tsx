import type { VNode } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import { SETTING_RANGES } from '../../formats/settings';
import { ControlList } from '../screens/control-list';
import type { ViewProps } from '../state';
import { capitalise, formatPercent } from '../text';
import { Button } from '../widgets/button';
import { Slider, Switch } from '../widgets/fields';
import { Menu } from '../widgets/menu';
import { BindingTable } from './binding-table';
import './controls-panel.css';
import { workMenu, type PadRequest } from './pad-menus';
import { Waiting } from './waiting';

const SWITCHES = [
  ['invertY', 'Invert up and down'],
  ['toggleMagnet', 'Toggle magnet'],
  ['toggleSlow', 'Toggle walk and bullet time'],
  ['toggleAfterburner', 'Toggle afterburner'],
] as const;
const ARROWS: Partial<Record<string, PadRequest>> = {
  ArrowUp: 'up',
  ArrowDown: 'down',
  ArrowLeft: 'left',
  ArrowRight: 'right',
};

function Overview({ state, actions: { changeSettings } }: ViewProps): VNode {
  return (
    <div class="controls-overview">
      <ControlList keys={state.keys} machine={state.machine} toggled={state.input.toggled} />
      <div>
        <Slider
          label="Look speed"
          range={SETTING_RANGES.sensitivity}
          format={formatPercent}
          value={state.settings.sensitivity}
          onChange={(sensitivity) => changeSettings({ sensitivity })}
        />
        {SWITCHES.map(([name, label]) => (
          <Switch
            key={name}
            label={label}
            value={state.settings[name]}
            onChange={(on) => changeSettings({ [name]: on })}
          />
        ))}
      </div>
    </div>
  );
}

/** The controls of the device in use, their options, and a tab of bindings for each machine. */
export function ControlsPanel({ state, actions, onClose }: ViewProps & { onClose: () => void }): VNode {
  const { groups, waiting, note } = state.rebinding;
  const { rebinding } = actions;
  const [tab, setTab] = useState('overview');
  const rows = groups.find(({ id }) => id === tab)?.rows;
  useEffect(() => rebinding.cancel, [rebinding]);

  function onKey({ code, target }: KeyboardEvent): boolean {
    if (code === 'Escape') {
      if (waiting) rebinding.cancel();
      else onClose();
      return true;
    }
    const [way, panel] = [ARROWS[code], (target as Element).closest<HTMLElement>('.controls-panel')];
    // The slots are a grid, so the arrows go by place as a gamepad does.
    if (way && panel && waiting?.side !== 'keyBindings') workMenu(panel, way);
    return Boolean(way && panel);
  }

  return (
    <Menu label="Controls" class="sign controls-panel" onKey={onKey}>
      <h2 class="sign-head">Controls</h2>
      <div class="controls-tabs" role="tablist" aria-label="Controls of">
        {['overview', ...groups.map(({ id }) => id)].map((id) => (
          <button key={id} type="button" role="tab" aria-selected={id === tab} onClick={() => setTab(id)}>
            {capitalise(id)}
          </button>
        ))}
      </div>
      <div class="controls-page" role="tabpanel" aria-label={capitalise(tab)} key={tab}>
        {rows ? <BindingTable rows={rows} actions={rebinding} /> : <Overview state={state} actions={actions} />}
      </div>
      <div class="controls-foot">
        <Button label="Back" small focused onPress={onClose} />
        <p role="status">{note || (rows ? 'Pick a slot to change it.' : 'Each tab rebinds its actions.')}</p>
        <Button label="Reset bindings" small onPress={rebinding.reset} />
      </div>
      {waiting && (
        <Waiting
          slot={waiting}
          label={rows?.find(({ name }) => name === waiting.name)?.label ?? ''}
          actions={rebinding}
        />
      )}
    </Menu>
  );
}

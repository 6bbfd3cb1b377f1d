import type { VNode } from 'preact';
import { SETTING_RANGES } from '../../formats/settings';
import type { ViewProps } from '../state';
import { formatPercent } from '../text';
import { Slider, Switch } from '../widgets/fields';

const SWITCHES = [
  ['invertY', 'Invert up and down'],
  ['toggleMagnet', 'Toggle magnet'],
  ['toggleSlow', 'Toggle walk and bullet time'],
  ['toggleAfterburner', 'Toggle afterburner'],
] as const;

export function ControlOptions({ state: { settings }, actions: { changeSettings } }: ViewProps): VNode {
  return (
    <div>
      <Slider
        label="Sensitivity"
        range={SETTING_RANGES.sensitivity}
        format={formatPercent}
        value={settings.sensitivity}
        onChange={(sensitivity) => changeSettings({ sensitivity })}
      />
      {SWITCHES.map(([name, label]) => (
        <Switch key={name} label={label} value={settings[name]} onChange={(on) => changeSettings({ [name]: on })} />
      ))}
    </div>
  );
}

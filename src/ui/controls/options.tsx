import type { VNode } from 'preact';
import { SETTING_RANGES } from '../../formats/settings';
import type { ViewProps } from '../state';
import { formatPercent } from '../text';
import { Slider, Switch } from '../widgets/fields';

export function ControlOptions({ state: { settings, controls }, actions: { changeSettings } }: ViewProps): VNode {
  return (
    <div>
      {!controls.fixedView && (
        <>
          <Slider
            label="Sensitivity"
            range={SETTING_RANGES.sensitivity}
            format={formatPercent}
            value={settings.sensitivity}
            onChange={(sensitivity) => changeSettings({ sensitivity })}
          />
          <Switch
            label="Invert up and down"
            value={settings.invertY}
            onChange={(invertY) => changeSettings({ invertY })}
          />
        </>
      )}
      {controls.toggles.map(({ setting, label }) => (
        <Switch
          key={setting}
          label={label}
          value={settings[setting] ?? false}
          onChange={(on) => changeSettings({ [setting]: on })}
        />
      ))}
    </div>
  );
}

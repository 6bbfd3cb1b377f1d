import type { VNode } from 'preact';
import { QUALITIES, SETTING_RANGES, type Settings } from '../../formats/settings';
import type { ViewProps } from '../state';
import { capitalise, formatPercent } from '../text';
import { Choice, Slider, Switch } from '../widgets/fields';
import { Panel } from '../widgets/panel';

export function SettingsPanel({ state, actions, onClose }: ViewProps & { onClose: () => void }): VNode {
  const { settings, auto } = state;
  const bind = <Name extends keyof Settings>(
    name: Name,
  ): { value: Settings[Name]; onChange: (value: Settings[Name]) => void } => ({
    value: settings[name],
    onChange: (value) => actions.changeSettings({ [name]: value }),
  });

  return (
    <Panel title="Settings" onClose={onClose}>
      <Choice<Settings['quality']>
        label="Preset"
        options={['auto', ...QUALITIES]}
        format={capitalise}
        note={settings.quality === 'auto' ? `Auto picked ${capitalise(auto.quality)}` : ''}
        {...bind('quality')}
      />
      <Choice<Settings['resolutionScale']>
        label="Resolution scale"
        options={['auto', 0.25, 0.5, 0.75, 1, 2]}
        format={(scale) => (scale === 'auto' ? 'Auto' : formatPercent(scale))}
        note={settings.resolutionScale === 'auto' ? `Auto picked ${formatPercent(auto.resolutionScale)}` : ''}
        {...bind('resolutionScale')}
      />
      <Choice<number>
        label="Frame cap"
        options={[0, 30, 60, 120, 144]}
        format={(cap) => (cap === 0 ? 'None' : String(cap))}
        {...bind('frameCap')}
      />
      <Switch label="Fullscreen" {...bind('fullscreen')} />
      <Switch label="Camera spring" {...bind('cameraSpring')} />
      <Slider label="Brightness" range={SETTING_RANGES.brightness} format={formatPercent} {...bind('brightness')} />
      <Slider label="Sensitivity" range={SETTING_RANGES.sensitivity} format={formatPercent} {...bind('sensitivity')} />
      <Slider label="Volume" range={SETTING_RANGES.volume} format={formatPercent} {...bind('volume')} />
    </Panel>
  );
}

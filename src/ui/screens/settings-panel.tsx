import type { VNode } from 'preact';
import { QUALITIES, SETTING_RANGES, type Settings } from '../../formats/settings';
import { type Reduction, REDUCTIONS } from '../../formats/settings-access';
import { ControlOptions } from '../controls/options';
import type { ViewProps } from '../state';
import { capitalise, formatPercent } from '../text';
import { Choice, Slider, Switch } from '../widgets/fields';
import { Panel } from '../widgets/panel';
import { Tabs } from '../widgets/tabs';
import { useWindow } from '../window';

const VOLUMES = {
  volume: 'Volume',
  effectsVolume: 'Effects',
  musicVolume: 'Music',
  ambienceVolume: 'Ambience',
  speechVolume: 'Speech',
} as const;
const REDUCED = { reducedMotion: 'Reduce motion', reducedFlashing: 'Reduce flashing' } as const;

export function SettingsPanel({ state, actions, onClose }: ViewProps & { onClose: () => void }): VNode {
  const { settings, auto } = state;
  const { document } = useWindow();
  const bind = <Name extends keyof Settings>(
    name: Name,
  ): { value: Settings[Name]; onChange: (value: Settings[Name]) => void } => ({
    value: settings[name],
    onChange: (value) => actions.changeSettings({ [name]: value } as Partial<Settings>),
  });

  const picture = (
    <>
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
      {document.fullscreenEnabled && <Switch label="Fullscreen" {...bind('fullscreen')} />}
      <Slider label="Brightness" range={SETTING_RANGES.brightness} format={formatPercent} {...bind('brightness')} />
      <Slider
        label="Field of view"
        range={SETTING_RANGES.fieldOfView}
        format={formatPercent}
        {...bind('fieldOfView')}
      />
    </>
  );

  const volumes = (Object.keys(VOLUMES) as (keyof typeof VOLUMES)[]).filter(
    (name) => name !== 'speechVolume' || state.hasSpeech,
  );
  const sound = volumes.map((name) => (
    <Slider key={name} label={VOLUMES[name]} range={SETTING_RANGES.volume} format={formatPercent} {...bind(name)} />
  ));

  const controls = <ControlOptions state={state} actions={actions} />;

  const accessibility = (
    <>
      <Choice<number> label="Text size" options={[1, 1.15, 1.3, 1.5]} format={formatPercent} {...bind('textSize')} />
      <Switch label="Captions" {...bind('captions')} />
      <Choice<number>
        label="Game speed"
        options={[0.5, 0.6, 0.7, 0.8, 0.9, 1]}
        format={formatPercent}
        note={settings.gameSpeed < 1 ? 'Sets no record' : ''}
        {...bind('gameSpeed')}
      />
      {(Object.keys(REDUCED) as (keyof typeof REDUCED)[]).map((name) => (
        <Choice<Reduction>
          key={name}
          label={REDUCED[name]}
          options={REDUCTIONS}
          format={capitalise}
          note={settings[name] === 'auto' ? 'Follows the system' : ''}
          {...bind(name)}
        />
      ))}
      <Switch label="Camera spring" {...bind('cameraSpring')} />
    </>
  );

  return (
    <Panel title="Settings" onClose={onClose}>
      <Tabs
        label="Kinds of setting"
        pages={{ Picture: picture, Sound: sound, Controls: controls, Accessibility: accessibility }}
      />
    </Panel>
  );
}

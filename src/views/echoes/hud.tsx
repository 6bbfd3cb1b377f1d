import type { VNode } from 'preact';
import { hudItem, type HudContext, type HudView } from '../../app/hud/view';
import { echoColors } from '../../render/echo-colors';
import { quantise } from '../../ui/hud/meter';
import '../../ui/hud/readout.css';
import type { ItemProps } from '../../ui/hud/state';
import { formatPercent } from '../../ui/text';
import { Keys } from '../../ui/widgets/keys';
import './hud.css';

const BAR_STEPS = 100;

interface EchoValues {
  /** The share of each echo that is left, oldest first. */
  left: number[];
  free: number;
}

function readEchoes({ world: { echoes } }: HudContext): EchoValues | undefined {
  if (echoes.most === 0) return undefined;
  const left = Array.from({ length: echoes.count }, (_, index) => quantise(echoes.leftOf(index + 1), BAR_STEPS));
  return { left, free: Math.max(0, echoes.most - echoes.count) };
}

function Echo({ number, left }: { number: number; left: number }): VNode {
  const { color, ink } = echoColors(number);
  return (
    <div
      class="echo"
      style={{ '--echo': color, '--ink': ink }}
      role="meter"
      aria-label={`Echo ${number}`}
      aria-valuenow={Math.round(left * 100)}
      aria-valuetext={`${formatPercent(left)} left`}
    >
      <b>{number}</b>
      <span class="echo-bar">
        <span style={{ transform: `scaleX(${left})` }} />
      </span>
    </div>
  );
}

function Echoes({ values: { left, free }, keys }: ItemProps<EchoValues>): VNode {
  return (
    <div class="echoes plate" role="group" aria-label={`Echoes: ${left.length} of ${left.length + free}`}>
      {left.map((share, index) => (
        <Echo key={index} number={index + 1} left={share} />
      ))}
      {Array.from({ length: free }, (_, index) => (
        <div class="echo" key={left.length + index} data-free aria-hidden="true">
          <b>{left.length + index + 1}</b>
          <span class="echo-bar" />
        </div>
      ))}
      <p class="hidden-on-touch">
        <Keys caps={keys.echo?.[0]} /> {free > 0 ? 'Leave an echo' : 'Replace the oldest'}
      </p>
      {left.length > 0 && (
        <p class="hidden-on-touch">
          <Keys caps={keys.dismiss?.[0]} /> Dismiss the newest
        </p>
      )}
    </div>
  );
}

export const hud: HudView = { hud: [hudItem({ slot: 'corner', read: readEchoes, Draw: Echoes })] };

import type { VNode } from 'preact';
import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import { MEDALS } from '../../document/medals';
import { moveFocus, stopsIn } from '../controls/focus';
import type { Way } from '../controls/nearest';
import { formatMedalTime, formatTime } from '../text';
import { Button } from '../widgets/button';
import { Icon } from '../widgets/icon';
import { Menu } from '../widgets/menu';
import './map.css';
import { ExtraBadge, MedalBadge } from './medal';
import type { MapProps, MapSet, MapTrial, Standing } from './state';

type StandingOf = (trial: MapTrial) => Standing | undefined;

const WAYS: Readonly<Partial<Record<string, Way>>> = {
  ArrowUp: 'up',
  ArrowDown: 'down',
  ArrowLeft: 'left',
  ArrowRight: 'right',
};

function Tally({ sets, standingOf }: { sets: readonly MapSet[]; standingOf: StandingOf }): VNode {
  const all = sets.flatMap(({ trials }) => trials).map(standingOf);
  const withExtras = sets.flatMap(({ trials, hasExtras }) => (hasExtras ? trials : []));
  return (
    <p class="map-tally">
      <span>
        <Icon name="flag" /> {all.filter((each) => each?.finished).length}/{all.length}
      </span>
      {withExtras.length > 0 && (
        <span>
          <ExtraBadge isFound /> {all.filter((each) => each?.hasExtra).length}/{withExtras.length}
        </span>
      )}
    </p>
  );
}

/** The time to beat and the medals' times, for the trial under the pointer or the focus. */
function Times({ trial: { name, times }, standing }: { trial: MapTrial; standing: Standing | undefined }): VNode {
  const best = standing?.best;
  return (
    <p class="map-times">
      <b>{name}</b>
      {best && !best.isFormer && <span>Your best {formatTime(best.seconds)}</span>}
      {MEDALS.map((medal) => {
        const seconds = medal === 'bronze' ? undefined : times?.[medal];
        return (
          seconds !== undefined && (
            <span key={medal}>
              <MedalBadge medal={medal} /> {formatMedalTime(seconds)}
            </span>
          )
        );
      })}
    </p>
  );
}

/** Every set of trials, one to a row. All are open. */
export function TrialMap({ sets, standings, current, actions }: MapProps): VNode {
  const standingOf: StandingOf = ({ id }) => standings.find((each) => each.id === id);
  const trials = sets.flatMap((set) => set.trials);
  const first =
    trials.find(({ id }) => id === current) ?? trials.find((each) => !standingOf(each)?.finished) ?? trials[0];
  const [shown, show] = useState(first);
  const screen = useRef<HTMLDivElement>(null);
  const list = useRef<HTMLDivElement>(null);
  // Not scrollIntoView, which would also scroll a page that the game is part of.
  useLayoutEffect(() => {
    const card = list.current?.querySelector<HTMLElement>('[data-focused=true]');
    if (list.current && card)
      list.current.scrollTop = card.offsetTop - (list.current.clientHeight - card.offsetHeight) / 2;
  }, []);

  function onKey({ code }: KeyboardEvent): boolean {
    const [way, stops] = [WAYS[code], screen.current ? stopsIn(screen.current) : []];
    const from = stops.find((stop) => stop === stop.ownerDocument.activeElement);
    if (code === 'Escape') actions.closeMap();
    else if (way && from) moveFocus(stops, from, way);
    else return false;
    return true;
  }

  const card = (trial: MapTrial, index: number, hasExtras: boolean): VNode => {
    const { best, finished = false, hasExtra = false } = standingOf(trial) ?? {};
    return (
      <button
        key={trial.id}
        type="button"
        class="map-card"
        data-focused={trial === first}
        data-finished={finished}
        onClick={() => actions.playTrial(trial.id)}
        onFocus={() => show(trial)}
        onPointerMove={() => show(trial)}
      >
        <span
          class="map-picture"
          style={{ backgroundImage: trial.picture && `url(${JSON.stringify(trial.picture)})` }}
        />
        <b aria-hidden="true">{index + 1}</b>
        <span class="map-name">{trial.name}</span>
        <span class="map-awards">
          {best?.medal ? (
            <MedalBadge medal={best.medal} />
          ) : (
            finished && (
              <span role="img" aria-label="Finished">
                <Icon name="tick" />
              </span>
            )
          )}
          {hasExtras && (finished || hasExtra) && <ExtraBadge isFound={hasExtra} />}
        </span>
      </button>
    );
  };

  return (
    <div ref={screen} class="screen map-screen">
      <Menu label="Trials" class="map" panel onKey={onKey}>
        <header>
          <h2>Trials</h2>
          <Tally sets={sets} standingOf={standingOf} />
          <Times trial={shown} standing={standingOf(shown)} />
          <Button label="Back" small onPress={actions.closeMap} />
        </header>
        <div ref={list} class="map-sets">
          {sets.map((set) => (
            <section
              key={set.name}
              class="map-set"
              style={{ '--set': set.color ?? 'var(--accent)' }}
              aria-label={set.name}
            >
              <div class="map-plate">
                <h3>{set.name}</h3>
                <p>{set.about}</p>
                <Tally sets={[set]} standingOf={standingOf} />
              </div>
              <div class="map-cards">{set.trials.map((trial, index) => card(trial, index, set.hasExtras))}</div>
            </section>
          ))}
        </div>
      </Menu>
    </div>
  );
}

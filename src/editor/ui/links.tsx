// The controls of values that name other things. Each offers what the level has, so that no name is typed.
import type { VNode } from 'preact';
import type { Edit } from '../../document/edits';
import { distance } from '../../math/vector';
import { WON_FLAG } from '../../systems/core/endings';
import type { Editing } from '../editing';
import { claimName, naming } from '../model/names';
import type { Thing, Things } from '../model/things';
import { withChildren } from '../model/transform';
import { conditionOf, endsOf, flagOf, flagsIn, isSource, settableIn, signalOf, testsOf } from '../model/wiring';
import { wordsOfPrefab } from '../words/prefabs';
import { Choices, type ControlProps } from './controls';
import { Press } from './shared';

type Option = readonly [value: string, text: string];

const MOST_OPTIONS = 300;

/** What a control has asked for, beyond the value itself. */
export interface Linking {
  editing: Editing;
  /** Whose field it is, if it is a thing's. */
  own: readonly Thing[];
  /** Has these edits go with the next change: one that names the other thing, or gives it a flag. */
  prepare(this: void, edits: readonly Edit[]): void;
}

function describeFlag(things: Things, flag: string): string {
  const sources = things.list.filter((thing) => endsOf(thing, things.rules).sets.includes(flag));
  if (sources.length > 0)
    return sources
      .slice(0, 3)
      .map((thing) => things.labelOf(thing))
      .join(' or ');
  if (flag === WON_FLAG) return 'Winning';
  return settableIn(things).has(flag) ? flag : `“${flag}”, which nothing sets`;
}

/** Every source by its id, and by name each flag that is not the first of some source. */
function SignalPicker({
  linking: { editing, own, prepare },
  label,
  takesOwn,
  onPick,
}: {
  linking: Linking;
  label: string;
  /** A thing may wait on its own signal, once it has one. */
  takesOwn?: boolean;
  onPick(this: void, flag: string): void;
}): VNode {
  const { things } = editing.workspace;
  const sources = things.list
    .filter(
      (thing) =>
        isSource(thing, things.rules) &&
        (!own.includes(thing) || (takesOwn && endsOf(thing, things.rules).sets.length > 0)),
    )
    .slice(0, MOST_OPTIONS);
  const others = new Set([WON_FLAG, ...sources.flatMap((thing) => endsOf(thing, things.rules).sets.slice(1))]);
  const options: Option[] = [
    ['', label],
    ...sources.map((thing): Option => [`#${thing.id}`, things.labelOf(thing)]),
    ...[...others].map((flag): Option => [`=${flag}`, flag === WON_FLAG ? 'Winning' : flag]),
  ];

  function pick(value: string): void {
    const source = value[0] === '#' ? things.get(Number(value.slice(1))) : undefined;
    const { flag, edits } = source ? signalOf(things, source) : { flag: value.slice(1), edits: [] };
    prepare(edits);
    if (flag) onPick(flag);
  }

  return <Choices label={label} value="" options={options} onChange={pick} />;
}

function conditionControl(linking: Linking, { value, onChange }: ControlProps): VNode {
  const { things } = linking.editing.workspace;
  const tests = testsOf(value);
  const change = (next: readonly string[]): void => onChange(conditionOf(next));
  return (
    <div class="wires">
      {tests.map((test, i) => {
        const [flag, name] = [flagOf(test), describeFlag(things, flagOf(test))];
        return (
          <p key={test}>
            <span>{name}</span>
            <Choices
              label={`${name} is`}
              value={test}
              options={[
                [flag, 'is on'],
                [`!${flag}`, 'is off'],
              ]}
              onChange={(each) => change(tests.with(i, each))}
            />
            <Press label={`Unwire ${name}`} icon="close" isBare onPress={() => change(tests.toSpliced(i, 1))} />
          </p>
        );
      })}
      <SignalPicker
        linking={linking}
        takesOwn
        label={tests.length > 0 ? 'And…' : 'Not wired. Choose a switch…'}
        onPick={(flag) => change([...tests.filter((test) => flagOf(test) !== flag), flag])}
      />
    </div>
  );
}

/** What a flag works is chosen at the other end. Here it is listed, and may be made the same as another's. */
function flagControl(linking: Linking, { schema, value, onChange }: ControlProps): VNode {
  const { workspace } = linking.editing;
  const { things } = workspace;
  const flags = testsOf(value).filter(Boolean);
  const isList = schema.type === 'array';
  const waiting = (flag: string): Thing[] =>
    things.list.filter((thing) => endsOf(thing, things.rules).awaits.includes(flag));
  return (
    <div class="wires">
      {flags.map((flag, i) => (
        <p key={flag}>
          <span>
            {waiting(flag)
              .slice(0, 4)
              .map((thing) => things.labelOf(thing))
              .join(', ') || 'Nothing yet'}
          </span>
          <Press label="Unwire" icon="close" isBare onPress={() => onChange(isList ? flags.toSpliced(i, 1) : '')} />
        </p>
      ))}
      {flags.length === 0 && <p class="editor-note">Nothing yet. Use Wire.</p>}
      <SignalPicker
        linking={linking}
        label="Switch the same things as…"
        onPick={(flag) => onChange(isList ? [...new Set([...flags, flag])] : flag)}
      />
      {isList && (
        <Press
          label="Another signal"
          icon="plus"
          onPress={() => onChange([...flags, claimName('signal', flagsIn(things))])}
        />
      )}
    </div>
  );
}

function placementControl({ editing, own, prepare }: Linking, { words, value, onChange }: ControlProps): VNode {
  const { things } = editing.workspace;
  const family = new Set(
    withChildren(
      things,
      own.map(({ id }) => id),
    ),
  );
  const gap = ({ box }: Thing): number => distance(box.centre, own.at(0)?.box.centre ?? box.centre);
  // Scenery without a name is seldom meant, and would bury the rest.
  const others = things.list.filter(
    (thing) =>
      !family.has(thing) &&
      (thing.placement.name ?? (thing.components.has('velocity') || thing.components.has('collider'))),
  );
  const current = things.list.find(({ placement }) => placement.name === value);
  const offered = [...new Set([current ?? [], others.sort((a, b) => gap(a) - gap(b)).slice(0, MOST_OPTIONS)].flat())];

  function pick(key: string): void {
    const other = key[0] === '#' ? things.get(Number(key.slice(1))) : undefined;
    const { name, edits } = other ? naming(things, other) : { name: key.slice(1), edits: [] };
    prepare(edits);
    onChange(name);
  }

  const options = offered.map((thing): Option => [`#${thing.id}`, things.labelOf(thing)]);
  const kinds = words.takesPrefab
    ? [...things.prefabs.keys()].map((name): Option => [`=${name}`, `Any unnamed ${name}`])
    : [];
  return (
    <Choices
      label={words.label}
      value={current ? `#${current.id}` : typeof value === 'string' && value ? `=${value}` : ''}
      options={[['', 'No other thing'], ...options, ...kinds]}
      onChange={pick}
    />
  );
}

export function linkControls(linking: Linking): ControlProps['meant'] {
  const prefabs = [...linking.editing.workspace.things.prefabs.keys()].map((name): Option => [
    name,
    wordsOfPrefab(name).label,
  ]);
  return {
    condition: (props) => conditionControl(linking, props),
    flag: (props) => flagControl(linking, props),
    placement: (props) => placementControl(linking, props),
    prefab: ({ words, value, onChange }) => (
      <Choices
        label={words.label}
        value={String(value)}
        options={[['', 'None'], ...prefabs.toSorted((a, b) => a[1].localeCompare(b[1]))]}
        onChange={onChange}
      />
    ),
  };
}

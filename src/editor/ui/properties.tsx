import type { VNode } from 'preact';
import { useRef } from 'preact/hooks';
import { copyText } from '../../app/files/clipboard';
import { apply, type Edit } from '../../document/edits';
import { ownValue } from '../../ecs/record';
import { UP } from '../../math/vector';
import { Entry } from '../../ui/widgets/entry';
import { ALWAYS, componentsOf } from '../../world/prefab';
import * as commands from '../commands';
import type { Editing } from '../editing';
import { fieldsOf, replacing, withField, withKeys, withoutComponent, type FieldValue } from '../model/fields';
import { ordering, renaming } from '../model/names';
import { makingUsual } from '../model/prefabs';
import type { Thing } from '../model/things';
import { inputsOf, isSource } from '../model/wiring';
import { WireTool } from '../tools/connect';
import { applies, FOLDED, wordsOfComponent, wordsOfField } from '../words/fields';
import { wordsOfPrefab } from '../words/prefabs';
import { Choices, Control } from './controls';
import { linkControls } from './links';
import { Press, type EditorProps } from './shared';
import { TransformRows } from './transform-rows';

/** Their own sections come last. */
const GENERAL = ['body', 'volume', 'renderable', 'collider'];

function neededBy(editing: Editing, { components }: Thing, name: string): boolean {
  const all = editing.workspace.things.rules.components;
  return [...components].some((other) => other !== name && componentsOf({ [other]: {} }, all).has(name));
}

/** The fields of one component, which a change sets on all that is selected. */
function ComponentSection({
  editing,
  selected,
  name,
}: {
  editing: Editing;
  selected: readonly Thing[];
  name: string;
}): VNode {
  const { workspace } = editing;
  const { things } = workspace;
  const prepared = useRef<readonly Edit[]>([]);
  const meant = linkControls({ editing, own: selected, prepare: (edits) => (prepared.current = edits) });
  const fields = fieldsOf(selected[0], things.rules).filter(
    (field) => field.component === name && applies(field, selected[0]),
  );
  const title = wordsOfComponent(name);

  function change(field: FieldValue, value: unknown, isDone = true): void {
    const edits = selected.flatMap((thing) => {
      const own = fieldsOf(thing, things.rules).find((each) => each.component === name && each.name === field.name);
      return own ? replacing(thing, withField(thing.placement, own, value)) : [];
    });
    const all = [...prepared.current, ...edits];
    prepared.current = [];
    if (!isDone) workspace.preview(all);
    else editing.commit([...all, ...ordering(things.of(apply(things.document, all).document), workspace.selection)]);
  }

  return (
    <div class="component">
      <details open={!FOLDED.includes(name)} data-empty={fields.length === 0}>
        <summary>{title}</summary>
        {fields.map((field) => (
          <Control
            key={field.name}
            words={wordsOfField(name, field.name)}
            schema={field.schema}
            value={field.value}
            meant={meant}
            onChange={(value, isDone) => change(field, value, isDone)}
          />
        ))}
      </details>
      {!selected.some((thing) => neededBy(editing, thing, name)) && (
        <Press
          label={`Remove: ${title}`}
          icon="close"
          isBare
          onPress={() => editing.commit(selected.flatMap((thing) => replacing(thing, withoutComponent(thing, name))))}
        />
      )}
    </div>
  );
}

function Components({ editing, selected }: { editing: Editing; selected: readonly Thing[] }): VNode {
  const { components } = editing.workspace.things.rules;
  const [first] = selected;
  const isOffered = (name: string): boolean => !components[name]?.transient && !ALWAYS.some((each) => each === name);
  // One that is there only because another needs it, and has no fields of its own to set, says nothing.
  const isWorthShowing = (name: string): boolean =>
    name in first.values || Object.keys(components[name]?.fields ?? {}).length > 0;
  const shown = [...first.components].filter(
    (name) => isOffered(name) && isWorthShowing(name) && selected.every((thing) => thing.components.has(name)),
  );
  const absent = Object.keys(components)
    .filter((name) => isOffered(name) && !shown.includes(name))
    .map((name) => [name, wordsOfComponent(name)] as const);

  function add(name: string): void {
    const value = components[name]?.fields ? {} : components[name]?.initial;
    editing.commit(
      selected.flatMap((thing) =>
        ownValue(thing.values, name) ? [] : replacing(thing, withKeys(thing.placement, { [name]: value })),
      ),
    );
  }

  return (
    <>
      {shown
        .toSorted(
          (a, b) => GENERAL.indexOf(a) - GENERAL.indexOf(b) || Number(FOLDED.includes(a)) - Number(FOLDED.includes(b)),
        )
        .map((name) => (
          <ComponentSection key={name} editing={editing} selected={selected} name={name} />
        ))}
      <Choices
        label="Add a behaviour"
        value=""
        options={[['', 'Add a behaviour…'], ...absent.sort((a, b) => a[1].localeCompare(b[1]))]}
        onChange={add}
      />
    </>
  );
}

function Actions({ editing, layout, selected }: EditorProps & { selected: readonly Thing[] }): VNode {
  const { rules } = editing.workspace.things;
  const [first] = selected;
  const isOneGroup = selected.every(({ placement: { partOf } }) => partOf && partOf === first.placement.partOf);

  function wire(): void {
    editing.useTool('wire');
    if (editing.tool instanceof WireTool) editing.tool.start({ thing: first, point: first.box.centre, normal: UP });
  }

  async function copy(): Promise<void> {
    editing.say(
      (await copyText(commands.copiedText(editing) ?? ''))
        ? 'Copied. Paste it here or in another tab.'
        : 'The browser refused. Press Ctrl+C instead.',
    );
  }

  return (
    <div class="editor-actions">
      {selected.length === 1 && (isSource(first, rules) || inputsOf(first, rules).length > 0) && (
        <Press label="Wire to…" isPrimary onPress={wire} />
      )}
      <Press label="Turn 90°" icon="restart" isBare shortcut="R" onPress={() => commands.turn(editing, 90)} />
      <Press label="Duplicate" icon="echo" isBare shortcut="Ctrl+D" onPress={() => commands.duplicate(editing)} />
      <Press label="Copy" icon="M8 5H5v16h14V5h-3M8 3h8v4H8z" isBare shortcut="Ctrl+C" onPress={() => void copy()} />
      <Press label="Frame" icon="M10 3a7 7 0 1 0 .01 0M15 15l6 6" isBare shortcut="F" onPress={() => editing.frame()} />
      <Press
        label="Delete"
        icon="M4 7h16M9 7V4h6v3M6 7l1 13h10l1-13"
        isBare
        shortcut="Delete"
        onPress={() => commands.remove(editing)}
      />
      {selected.length > 1 && !isOneGroup && (
        <Press label="Make a group" shortcut="Ctrl+G" onPress={() => layout.change({ dialog: 'group' })} />
      )}
      {selected.some(({ placement }) => typeof placement.partOf === 'string') && (
        <Press label="Ungroup" shortcut="Ctrl+Shift+G" onPress={() => commands.ungroup(editing)} />
      )}
    </div>
  );
}

function FirstSteps({ editing }: { editing: Editing }): VNode {
  async function paste(): Promise<void> {
    try {
      commands.paste(editing, await navigator.clipboard.readText());
    } catch {
      editing.say('The browser refused. Press Ctrl+V instead.');
    }
  }

  return (
    <section class="editor-card first-steps" aria-label="First steps">
      <ol>
        <li>Choose a part on the left, and click where it should go.</li>
        <li>Choose Wire. Click a plate, and then a door.</li>
        <li>Play. Win from the start to prove it.</li>
        <li>Share it as a link.</li>
      </ol>
      <Press label="Paste what was copied" shortcut="Ctrl+V" onPress={() => void paste()} />
    </section>
  );
}

/** All that can be changed of the selection. */
export function Properties(props: EditorProps): VNode {
  const { editing } = props;
  const { workspace } = editing;
  const { things, selected } = workspace;
  const first = selected.at(0);
  if (!first) return <FirstSteps editing={editing} />;
  const isOne = selected.length === 1;
  const usual = isOne ? makingUsual(things, first) : [];
  const { label, about } = wordsOfPrefab(first.placement.prefab);
  return (
    <section key={first.id} class="editor-card properties" aria-label="Selection">
      <header>
        {isOne ? (
          <Entry
            label="Name"
            value={things.labelOf(first)}
            onCommit={(typed) => editing.attempt(() => workspace.commit(renaming(things, first, typed.trim())))}
          />
        ) : (
          <b>{selected.length} things</b>
        )}
        <Press label="Deselect" icon="close" isBare shortcut="Esc" onPress={() => workspace.select([])} />
      </header>
      <Actions {...props} selected={selected} />
      <div class="editor-scroll">
        {isOne && <p class="editor-note">{about || label}</p>}
        {isOne && <TransformRows editing={editing} thing={first} />}
        <Components editing={editing} selected={selected} />
        {usual.length > 0 && <Press label={`Make this the usual ${label}`} onPress={() => editing.commit(usual)} />}
      </div>
    </section>
  );
}

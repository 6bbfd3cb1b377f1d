import { render, type VNode } from 'preact';
import { Editor } from './editors';
import './inspector.css';
import type { InspectorActions, InspectorState, Section, InspectedEntity } from './sheet';

interface Props {
  state: InspectorState;
  actions: InspectorActions;
}

function ErrorText({ text }: { text: string }): VNode {
  return (
    <p class="inspector-error" role="alert">
      {text}
    </p>
  );
}

function ComponentRows({ section, state: { error }, actions }: Props & { section: Section }): VNode {
  const { component, rows, keptBecause } = section;
  const isPlain = rows.length === 1 && rows[0].field === '';
  const own = error?.component === component ? error : undefined;
  return (
    <section aria-label={component} data-plain={isPlain}>
      <h3>{component}</h3>
      {rows.map((row) => (
        <div class="inspector-row" key={row.field}>
          {!isPlain && <span>{row.field}</span>}
          <Editor
            label={`${component} ${row.field}`.trim()}
            row={row}
            refused={own?.field === row.field}
            onChange={(typed, part) => actions.change(component, row, typed, part)}
          />
          {own?.field === row.field && <ErrorText text={own.text} />}
        </div>
      ))}
      {own && !rows.some(({ field }) => field === own.field) && <ErrorText text={own.text} />}
      <button
        type="button"
        aria-label={`Remove ${component}`}
        title={keptBecause || `Remove ${component}`}
        disabled={keptBecause !== ''}
        onClick={() => actions.remove(component)}
      >
        ×
      </button>
    </section>
  );
}

function EntitySheet({ sheet, state, actions }: Props & { sheet: InspectedEntity }): VNode {
  return (
    <>
      <p class="inspector-name">
        {sheet.name || sheet.prefab} {sheet.name && <small>{sheet.prefab}</small>}
      </p>
      <div class="inspector-sections">
        {sheet.sections.map((section) => (
          <ComponentRows key={section.component} section={section} state={state} actions={actions} />
        ))}
      </div>
      <div class="debug-buttons">
        <select aria-label="Add a component" value="" onChange={(event) => actions.add(event.currentTarget.value)}>
          <option value="">Add a component</option>
          {sheet.absent.map((component) => (
            <option key={component}>{component}</option>
          ))}
        </select>
        <button type="button" onClick={() => actions.copy(false)}>
          Copy placement
        </button>
        {sheet.ownPrefab && (
          <button type="button" onClick={() => actions.copy(true)}>
            Copy for another level
          </button>
        )}
      </div>
      {state.error?.component === '' && <ErrorText text={state.error.text} />}
      {state.copied && <textarea aria-label="Placement" readOnly rows={4} value={state.copied} />}
    </>
  );
}

/** Only a text field keeps the focus, so that the keys go back to the game. */
function dropFocus({ type, target }: Event): void {
  const control = target as HTMLElement;
  if (control.matches(type === 'click' ? 'button' : 'select, [type=checkbox], [type=color]')) control.blur();
}

function Inspector({ state, actions }: Props): VNode {
  const { sheet, candidates } = state;
  return (
    <aside class="debug inspector" aria-label="Inspector" onClick={dropFocus} onChange={dropFocus}>
      <h2>Inspector</h2>
      <div class="debug-buttons">
        {state.hasPlayer && (
          <button type="button" onClick={() => actions.select('player')}>
            Player
          </button>
        )}
        {candidates.length > 1 &&
          candidates.map(({ serial, label }) => (
            <button
              key={serial}
              type="button"
              aria-pressed={serial === sheet?.serial}
              onClick={() => actions.select(serial)}
            >
              {label}
            </button>
          ))}
      </div>
      {sheet ? <EntitySheet key={sheet.serial} sheet={sheet} state={state} actions={actions} /> : <p>Click a thing.</p>}
    </aside>
  );
}

/** Draws the inspector, and the outline of its entity: an SVG path across a picture that is 1 wide and 1 high. */
export function drawInspector(slot: Element, props: (Props & { outline: string }) | undefined): void {
  render(
    props && (
      <>
        <svg class="inspector-outline" viewBox="0 0 1 1" preserveAspectRatio="none" aria-hidden="true">
          <path d={props.outline} />
          <path d={props.outline} />
        </svg>
        <Inspector state={props.state} actions={props.actions} />
      </>
    ),
    slot,
  );
}

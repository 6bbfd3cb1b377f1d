import type { VNode } from 'preact';
import { useRef } from 'preact/hooks';
import { MOST_ECHOES } from '../../components/core/player';
import type { Edit } from '../../document/edits';
import { environmentOf } from '../../document/environment';
import { isEqual, ownValue } from '../../ecs/record';
import { toJsonSchema } from '../../formats/json-schema';
import { hintsSchema } from '../../formats/level-schema';
import { Icon } from '../../ui/widgets/icon';
import { coverOf, MOODS, type Mood } from '../content/moods';
import type { Editing } from '../editing';
import { schemaOf, withKeys } from '../model/fields';
import { wordsOfComponent, wordsOfField } from '../words/fields';
import { spelledOut } from '../words/plain';
import { Control } from './controls';
import { linkControls } from './links';
import type { EditorProps } from './shared';

const HINTS = toJsonSchema(hintsSchema);

/** A sky with its sun, and a block that it lights. */
function MoodPicture({ editing, mood }: { editing: Editing; mood: Mood }): VNode {
  const { sky, sun, ambient } = environmentOf(mood, editing.workspace.things.rules.environment);
  const lit = (light: string, share: number): string =>
    `color-mix(in srgb, ${light} ${Math.min(100, 70 * share)}%, #3a3040)`;
  return (
    <svg
      class="mood"
      viewBox="0 0 60 44"
      aria-hidden="true"
      style={{ background: `linear-gradient(${sky.zenith}, ${sky.horizon} 68%, ${sky.ground} 69%)` }}
    >
      <path
        d="M8 6h.1M22 12h.1M30 4h.1M52 5h.1M14 18h.1"
        stroke="#fff"
        stroke-width="1.4"
        stroke-linecap="round"
        opacity={sky.stars}
      />
      <circle cx="46" cy={30 - sun.pitch * 0.45} r="4" fill={sun.color} />
      <path d="M6 14a4 4 0 0 1 7-3 4 4 0 0 1 7 3z" fill="#fff" opacity={sky.clouds * 0.8} />
      <path d="M20 26l9 3v11l-9-3z" style={{ fill: lit(ambient.above, ambient.intensity * 0.7) }} />
      <path d="M29 29l9-3v11l-9 3z" style={{ fill: lit(sun.color, sun.intensity) }} />
      <path d="M20 26l9-3 9 3-9 3z" style={{ fill: lit(sun.color, sun.intensity + 0.3) }} />
    </svg>
  );
}

/** What the level sets once: its name, sky, music and hints. */
export function LevelPanel({ editing }: EditorProps): VNode {
  const { level, rules } = editing.workspace.things;
  const prepared = useRef<readonly Edit[]>([]);
  const meant = linkControls({ editing, own: [], prepare: (edits) => (prepared.current = edits) });

  function set(sections: object, isDone = true): void {
    const changed = Object.entries(sections).filter(([key, value]) => !isEqual(ownValue(level, key), value));
    if (!isDone) return;
    editing.commit([
      ...prepared.current,
      ...changed.map(([key, value]: [string, unknown]): Edit => ({ type: 'setSection', key, value })),
    ]);
    prepared.current = [];
    editing.preview.invalidate(0);
  }

  const setField = (section: string, name: string, value: unknown, isDone?: boolean): void =>
    set({ [section]: withKeys(ownValue(level, section) ?? {}, { [name]: value }) }, isDone);
  const tunes = rules.mechanics.flatMap(({ music = [] }) => music);
  return (
    <div class="editor-scroll level-panel">
      <Control
        words={{ label: 'Level name' }}
        schema={{ type: 'string' }}
        value={level.name}
        onChange={(name) => set({ name })}
      />
      <h3>Sky and light</h3>
      <div class="tiles" role="group" aria-label="Sky and light">
        {Object.entries(MOODS).map(([name, mood]) => (
          <button key={name} type="button" aria-pressed={isEqual(mood.sky, level.sky)} onClick={() => set(mood)}>
            <MoodPicture editing={editing} mood={mood} />
            {name}
          </button>
        ))}
      </div>
      <h3>Music</h3>
      <div class="tiles" role="group" aria-label="Music">
        {[...new Set(tunes)].map((music) => (
          <button
            key={music}
            type="button"
            aria-pressed={music === (level.soundtrack?.music ?? 'none')}
            onClick={() => setField('soundtrack', 'music', music)}
          >
            <span class="cover" style={{ background: coverOf(music).color }}>
              <Icon name={coverOf(music).icon} stroke={2} />
            </span>
            {spelledOut(music)}
          </button>
        ))}
      </div>
      <h3>Rules</h3>
      <Control
        words={{ label: 'Echoes of earlier tries' }}
        schema={{ type: 'integer', minimum: 0, maximum: MOST_ECHOES }}
        value={level.echoes ?? 0}
        onChange={(echoes, isDone) => set({ echoes: echoes === 0 ? undefined : echoes }, isDone)}
      />
      <Control
        words={{ label: 'Hints' }}
        schema={HINTS}
        value={level.hints ?? []}
        meant={meant}
        onChange={(hints) => set({ hints: isEqual(hints, []) ? undefined : hints })}
      />
      <h3>In detail</h3>
      {Object.entries(rules.environment).map(([section, { fields = {} }]) => (
        <details key={section} class="component">
          <summary>{wordsOfComponent(section)}</summary>
          {Object.entries(fields).map(([name, field]) => (
            <Control
              key={name}
              words={wordsOfField(section, name)}
              schema={schemaOf(name, field)}
              value={ownValue(ownValue(level, section), name) ?? field.initial}
              meant={meant}
              onChange={(value, isDone) => setField(section, name, value, isDone)}
            />
          ))}
        </details>
      ))}
    </div>
  );
}

import type { VNode } from 'preact';
import { useRef, useState } from 'preact/hooks';
import { formatCount } from '../../ui/text';
import type { Thing } from '../model/things';
import { wordsOfPrefab } from '../words/prefabs';
import { moveAmongButtons, Press, type EditorProps } from './shared';

const PAGE = 100;

/** Whatever does something comes before walls, and those before what is only for looks. */
function rankOf({ components }: Thing): number {
  const others = [...components].filter(
    (name) => !['position', 'rotation', 'size', 'renderable', 'collider', 'slight', 'faces'].includes(name),
  );
  return others.length > 0 && !components.has('parent') ? 0 : components.has('collider') ? 1 : 2;
}

/** Every placement, to select by name. */
export function Outline({ editing }: EditorProps): VNode {
  const { workspace } = editing;
  const { things, selection } = workspace;
  const [search, setSearch] = useState('');
  const [most, setMost] = useState(PAGE);
  const anchor = useRef<number>(0);
  const kindOf = ({ placement }: Thing): string =>
    [placement.name && wordsOfPrefab(placement.prefab).label, placement.partOf]
      .filter((each) => each && typeof each === 'string')
      .join(', ');
  const found = things.list.filter((thing) =>
    `${things.labelOf(thing)} ${kindOf(thing)}`.toLowerCase().includes(search.trim().toLowerCase()),
  );
  const rows = [0, 1, 2].flatMap((rank) => found.filter((thing) => rankOf(thing) === rank));

  function choose({ shiftKey, ctrlKey, metaKey }: MouseEvent, index: number): void {
    const { id } = rows[index];
    if (shiftKey) {
      workspace.select(
        rows.slice(Math.min(anchor.current, index), Math.max(anchor.current, index) + 1).map((each) => each.id),
      );
      return;
    }
    anchor.current = index;
    if (!ctrlKey && !metaKey && !editing.isMany) workspace.select([id]);
    else workspace.select(selection.includes(id) ? selection.filter((each) => each !== id) : [...selection, id]);
  }

  return (
    <>
      <input
        type="search"
        aria-label="Search the list"
        placeholder={`Search ${formatCount(things.list.length)} things`}
        value={search}
        onInput={(event) => setSearch(event.currentTarget.value)}
      />
      <div class="editor-scroll outline" onKeyDown={moveAmongButtons}>
        {rows.slice(0, most).map((thing, index) => (
          <button
            key={thing.id}
            type="button"
            aria-pressed={selection.includes(thing.id)}
            onClick={(event) => choose(event, index)}
            onDblClick={() => editing.frame([thing])}
          >
            {things.labelOf(thing)} <small>{kindOf(thing)}</small>
          </button>
        ))}
        {rows.length > most && (
          <Press label={`Show more of ${formatCount(rows.length)}`} onPress={() => setMost(most + 5 * PAGE)} />
        )}
        {search && rows.length > 1 && (
          <Press
            label={`Select all ${formatCount(rows.length)}`}
            onPress={() => workspace.select(rows.map(({ id }) => id))}
          />
        )}
      </div>
    </>
  );
}

import type { VNode } from 'preact';
import { useEffect, useMemo, useRef, useState } from 'preact/hooks';
import { pickedFrom } from '../../app/files/drops';
import type { Level } from '../../document/level';
import { findDraftFaults } from '../../formats/level';
import { UP } from '../../math/vector';
import { GROUPS, itemsFor, MODEL, PALETTE_ORDER, type Item } from '../content/palette';
import { PlaceTool } from '../tools/place';
import { moveAmongButtons, type EditorProps } from './shared';
import { Thumbnail } from './thumbnail';

/** Those whose names start so come first, so that Enter takes the likeliest. */
function matching(items: readonly Item[], search: string): Item[] {
  const words = search.toLowerCase().split(/\s+/).filter(Boolean);
  const rank = ({ label, key }: Item): number =>
    [label, key].findIndex((each) => each.toLowerCase().startsWith(words[0])) >>> 0;
  const found = items.filter(({ key, label, about, section }) =>
    words.every((word) => [key, label, about, section].join(' ').toLowerCase().includes(word)),
  );
  return found.sort((a, b) => rank(a) - rank(b));
}

function useGroups({ controller, layout }: EditorProps): Item[] {
  const [groups, setGroups] = useState<Item[]>([]);
  useEffect(() => {
    void controller.drafts.list().then((all) => {
      const usable = all.filter(
        ({ kind, isDeleted, level }) =>
          kind === 'group' && !isDeleted && findDraftFaults(level, controller.host.game.rules).length === 0,
      );
      setGroups(
        usable.map(({ id, level }) => ({
          key: id,
          label: level.name,
          about: 'A group of yours.',
          section: GROUPS,
          part: level as Level,
        })),
      );
    });
  }, [controller, layout.stored]);
  return groups;
}

export function Palette(props: EditorProps): VNode {
  const { controller, editing, layout } = props;
  const { workspace, tool } = editing;
  const chooser = useRef<HTMLInputElement>(null);
  const pressed = useRef<Item | undefined>(undefined);
  const items = [
    ...useGroups(props),
    ...useMemo(() => itemsFor(workspace.things), [workspace, workspace.level.prefabs]),
  ];
  const search = layout.search.trim();
  const sections = search
    ? [{ name: 'Found', items: matching(items, search) }]
    : PALETTE_ORDER.map((name) => ({ name, items: items.filter(({ section }) => section === name) }));

  /** With no pointer to place it by, it goes in the middle of the view. */
  function choose(item: Item, placesAtOnce: boolean): void {
    controller.attempt(async () => {
      if (item.key === MODEL) return chooser.current?.click();
      const files = item.section === GROUPS ? (await controller.drafts.read(item.key))?.files : undefined;
      if (files) editing.models.add(files);
      const taken = await editing.choose(item);
      if (!placesAtOnce) {
        editing.say(item.about);
        return;
      }
      taken.place({ point: editing.ground, normal: UP });
      editing.host.canvas.ownerDocument.querySelector<SVGElement>('.editor-viewport')?.focus();
    });
  }

  /** A tile that is dragged out is taken up, and placed where it is let go. */
  function onLeave(item: Item, buttons: number): void {
    if (pressed.current === item && buttons === 1 && item.key !== MODEL) choose(item, false);
    pressed.current = undefined;
  }

  function onSearchKey(event: KeyboardEvent & { currentTarget: HTMLInputElement }): void {
    const first = search ? sections[0].items.at(0) : undefined;
    if (event.key === 'Enter' && first) choose(first, false);
    if (event.key === 'Escape' || (event.key === 'Enter' && first)) event.currentTarget.blur();
  }

  function onFiles(input: HTMLInputElement): void {
    const picked = pickedFrom([...(input.files ?? [])]);
    input.value = '';
    if (picked.length > 0) controller.attempt(() => controller.drop(picked));
  }

  return (
    <>
      <input
        type="search"
        aria-label="Search the parts"
        placeholder="Search"
        value={layout.search}
        onInput={(event) => layout.change({ search: event.currentTarget.value })}
        onKeyDown={onSearchKey}
      />
      <input ref={chooser} type="file" multiple hidden onChange={(event) => onFiles(event.currentTarget)} />
      <div class="editor-scroll" onKeyDown={moveAmongButtons}>
        {sections.map(
          ({ name, items: shown }) =>
            shown.length > 0 && (
              <section key={name} aria-label={name}>
                <h3>{name}</h3>
                <div class="tiles">
                  {shown.map((item) => (
                    <button
                      key={item.key}
                      type="button"
                      title={item.about}
                      aria-pressed={tool instanceof PlaceTool && tool.item.key === item.key}
                      onPointerDown={() => (pressed.current = item)}
                      onPointerLeave={({ buttons }) => onLeave(item, buttons)}
                      onClick={({ detail }) => choose(item, detail === 0)}
                    >
                      <Thumbnail host={editing.host} part={item.part} icon={item.icon} />
                      {item.label}
                    </button>
                  ))}
                </div>
              </section>
            ),
        )}
        {search && sections[0].items.length === 0 && <p class="editor-note">No part is called that.</p>}
      </div>
    </>
  );
}

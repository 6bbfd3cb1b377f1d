import { createContext } from 'preact';
import { useContext } from 'preact/hooks';

/** The window that the game is shown in. For a mounted game that is its frame's, and the global one is the host's. */
export type GameWindow = Window & typeof globalThis;

export function windowOf(element: Element): GameWindow {
  const view = element.ownerDocument.defaultView;
  if (!view) throw new Error('The game is no longer in a page.');
  return view;
}

export const WindowContext = createContext<GameWindow | undefined>(undefined);

export function useWindow(): GameWindow {
  const view = useContext(WindowContext);
  if (!view) throw new Error('This component needs a WindowContext around it.');
  return view;
}

/** In place of `instanceof`, since each window has element classes of its own. */
export function isTag<Tag extends keyof HTMLElementTagNameMap>(
  target: EventTarget | null,
  tag: Tag,
): target is HTMLElementTagNameMap[Tag] {
  return (target as Partial<Element> | null)?.localName === tag;
}

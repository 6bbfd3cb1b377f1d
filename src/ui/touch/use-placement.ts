import type { RefObject } from 'preact';
import { useLayoutEffect, useMemo, useRef, useState } from 'preact/hooks';
import type { TouchSettings } from '../../formats/settings-touch';
import type { TouchFace } from '../controls/state';
import { windowOf } from '../window';
import { defaultPlaces } from './layout';
import { placeControls, type Area, type Circle } from './placement';

interface ButtonPlacement {
  /** For the element that fills the safe area. */
  ref: RefObject<HTMLDivElement | null>;
  area: Area;
  places: ReadonlyMap<string, Circle>;
}

/** Places a machine's controls, and again whenever the screen turns or changes size. */
export function usePlacement(buttons: readonly TouchFace[], settings: TouchSettings): ButtonPlacement {
  const ref = useRef<HTMLDivElement>(null);
  const [area, setArea] = useState<Area>({ width: 0, height: 0 });
  useLayoutEffect(() => {
    const element = ref.current;
    if (!element) return undefined;
    const measure = (): void => setArea({ width: element.clientWidth, height: element.clientHeight });
    const observer = new (windowOf(element).ResizeObserver)(measure);
    observer.observe(element);
    measure();
    return (): void => observer.disconnect();
  }, []);
  const places = useMemo(() => placeControls(defaultPlaces(buttons), settings, area), [buttons, settings, area]);
  return { ref, area, places };
}

/** What touch.css needs to draw a control there. */
export function styleOf(place: Circle | undefined): Record<string, string> {
  return place ? { left: `${place.x}px`, top: `${place.y}px`, '--size': `${place.size}px` } : {};
}

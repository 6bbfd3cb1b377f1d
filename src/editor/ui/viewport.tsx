import type { VNode } from 'preact';
import { useRef } from 'preact/hooks';
import type { Editing } from '../editing';
import { PLAY_KEY } from '../keys';
import type { Pressed } from '../tools/gestures';
import { HandleShape, Marks, markersOf } from './marks';
import { useChanges } from './shared';
import './viewport.css';

function describeButtons({ tool, gestures, workspace, isMany }: Editing): string {
  const { drag, isTouch, handleLabel } = gestures;
  if (drag) return [drag.hint, !isTouch && 'Esc gives up'].filter(Boolean).join(' · ');
  if (handleLabel && !isTouch && gestures.pointing) return `Drag: ${handleLabel}`;
  const main = tool.hint(isTouch ? 'Tap' : 'Click');
  const isSelecting = ['move', 'turn', 'resize'].includes(tool.name);
  if (isTouch && tool.name === 'place') return `${main} · Two fingers slide, zoom and turn`;
  if (isTouch)
    return `${main} · ${isMany && isSelecting ? 'Drag a box to select' : 'Drag the floor to look round'} · Two fingers slide, zoom and turn`;
  if (tool.name === 'place')
    return `${main} · R turns it · Hold Shift for several · Right drag looks round · Esc stops`;
  if (!isSelecting) return `${main} · Right drag looks round · Esc stops`;
  return workspace.selection.length > 0
    ? `${main} · R turns · Ctrl+D duplicates · Delete removes · F frames · Esc lets go`
    : `${main} · Drag the floor to look round · Wheel zooms · WASD flies · Shift+drag selects many · ${PLAY_KEY} plays`;
}

/** What is drawn over the picture, which also takes the pointer. */
export function Viewport({ editing }: { editing: Editing }): VNode {
  useChanges(editing.changes.marks);
  const svg = useRef<SVGSVGElement>(null);
  const { gestures, projection, tool, workspace, message } = editing;
  const [handles, markers] = [tool.handles?.() ?? [], markersOf(editing)];
  const pressed = ({ target }: PointerEvent): Pressed => {
    const { handle, marker } =
      (target as SVGElement).closest<SVGElement>('[data-handle], [data-marker]')?.dataset ?? {};
    return {
      handle: handles.find(({ label }) => label === handle),
      marked: marker ? workspace.things.get(Number(marker)) : undefined,
    };
  };

  function onPointerDown(event: PointerEvent): void {
    const found = pressed(event);
    // A field that is being typed in has to take its value before the selection changes.
    svg.current?.focus();
    svg.current?.setPointerCapture(event.pointerId);
    gestures.onDown(event, found);
  }

  const hovered = gestures.hovered && workspace.things.get(gestures.hovered.id);
  return (
    <>
      <svg
        ref={svg}
        class="editor-viewport"
        role="application"
        aria-label="The level"
        tabindex={0}
        data-tool={tool.name}
        onPointerDown={onPointerDown}
        onPointerMove={(event) => gestures.onMove(event, pressed(event))}
        onPointerUp={(event) => gestures.onUp(event)}
        onPointerCancel={(event) => gestures.onLost(event)}
        onPointerLeave={(event) => gestures.onLost(event)}
        onContextMenu={(event) => event.preventDefault()}
        onWheel={(event) => {
          event.preventDefault();
          gestures.onWheel(event);
        }}
      >
        <Marks editing={editing} markers={markers} />
        {handles.map((handle) => (
          <HandleShape key={handle.label} handle={handle} projection={projection} />
        ))}
      </svg>
      <footer class="editor-foot">
        <p class="editor-message" role="status">
          {message}
        </p>
        <p class="editor-hint">
          {hovered && <b>{workspace.things.labelOf(hovered)}</b>}
          {describeButtons(editing)}
        </p>
      </footer>
    </>
  );
}

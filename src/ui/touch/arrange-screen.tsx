import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { SETTING_RANGES } from '../../formats/settings';
import { DEFAULT_TOUCH_SETTINGS, STICK, withPosition } from '../../formats/settings-touch';
import type { ViewProps } from '../state';
import { capitalise, formatPercent } from '../text';
import { Button } from '../widgets/button';
import { Slider, Switch } from '../widgets/fields';
import { Menu } from '../widgets/menu';
import './arrange-screen.css';
import { ButtonFace } from './face';
import { buttonsOf } from './layout';
import { keepInside, nearestFree, type Circle } from './placement';
import './touch.css';
import { styleOf, usePlacement } from './use-placement';

/** Pixels that an arrow key moves a control. */
const STEP = 12;
const ARROWS: Partial<Record<string, readonly [number, number]>> = {
  ArrowUp: [0, -STEP],
  ArrowDown: [0, STEP],
  ArrowLeft: [-STEP, 0],
  ArrowRight: [STEP, 0],
};

interface Drag {
  id: string;
  pointerId: number;
  /** Where the pointer went down, in pixels of the window. */
  from: { x: number; y: number };
  place?: Circle;
}

/** The touch controls as they are in play, to be dragged about, resized and mirrored. */
export function ArrangeScreen({ state, actions, onClose }: ViewProps & { onClose: () => void }): VNode {
  const [{ settings }, { changeSettings }] = [state, actions];
  const [machine, setMachine] = useState<string>(state.machine);
  const [drag, setDrag] = useState<Drag | null>(null);
  const buttons = buttonsOf(state.controls, machine);
  const { ref, area, places } = usePlacement(buttons, settings);

  function shifted(id: string, right: number, down: number): Circle | undefined {
    const place = places.get(id);
    return place && keepInside({ ...place, x: place.x + right, y: place.y + down }, area);
  }

  function put(id: string, wanted: Circle | undefined): void {
    if (!wanted) return;
    const others = [...places].flatMap(([other, place]) => (other === id ? [] : place));
    const { x, y } = nearestFree(wanted, others, area);
    changeSettings({ touchPositions: withPosition(id, [x / area.width, y / area.height], settings) });
  }

  function grab(id: string, { pointerId, clientX: x, clientY: y, currentTarget }: PointerEvent): void {
    if (drag) return;
    (currentTarget as Element).setPointerCapture(pointerId);
    setDrag({ id, pointerId, from: { x, y } });
  }

  function follow({ pointerId, clientX, clientY }: PointerEvent): void {
    if (drag?.pointerId === pointerId)
      setDrag({ ...drag, place: shifted(drag.id, clientX - drag.from.x, clientY - drag.from.y) });
  }

  function release({ pointerId, type }: PointerEvent): void {
    if (drag?.pointerId !== pointerId) return;
    if (type === 'pointerup') put(drag.id, drag.place);
    setDrag(null);
  }

  function onKey({ code, target }: KeyboardEvent): boolean {
    const [step, id] = [ARROWS[code], (target as Partial<HTMLElement>).dataset?.moves];
    if (code === 'Escape') onClose();
    else if (step && id) put(id, shifted(id, ...step));
    else return false;
    return true;
  }

  const handle = (id: string, label: string, className: string, face: VNode): VNode => (
    <button
      key={id}
      type="button"
      class={className}
      style={styleOf((drag?.id === id && drag.place) || places.get(id))}
      aria-label={`Move ${label}`}
      aria-describedby="arrange-hint"
      data-moves={id}
      data-held={drag?.id === id}
      onPointerDown={(event) => grab(id, event)}
      // Otherwise a quick drag ends in a fling, and the browser spends the next tap on stopping it.
      onTouchStart={(event) => event.preventDefault()}
    >
      {face}
    </button>
  );

  return (
    <Menu label="Arrange touch controls" class="arrange-screen" onKey={onKey}>
      <div class="sign arrange-tools">
        <Slider
          label="Size"
          range={SETTING_RANGES.touchSize}
          format={formatPercent}
          value={settings.touchSize}
          onChange={(touchSize) => changeSettings({ touchSize })}
        />
        <Button label="Done" small focused onPress={onClose} />
        <select
          aria-label="Buttons of"
          hidden={state.controls.touch.length < 2}
          value={machine}
          onChange={(event) => setMachine(event.currentTarget.value)}
        >
          {state.controls.touch.map(({ machine: id }) => (
            <option key={id} value={id}>
              {capitalise(id) || 'Player'}
            </option>
          ))}
        </select>
        <Switch
          label="Left hand"
          value={settings.touchLeftHanded}
          onChange={(touchLeftHanded) => changeSettings({ touchLeftHanded })}
        />
        <Button label="Reset" small onPress={() => changeSettings(DEFAULT_TOUCH_SETTINGS)} />
      </div>
      <p id="arrange-hint" class="arrange-hint">
        Drag a control to move it{state.input.device === 'keyboard' && ', or use Tab and the arrows'}.
      </p>
      <div ref={ref} class="touch-controls" onPointerMove={follow} onPointerUp={release} onPointerCancel={release}>
        {handle(STICK, 'Stick', 'touch-stick', <span />)}
        {buttons.map((face) => handle(face.action, face.label, 'touch-button', <ButtonFace {...face} />))}
      </div>
    </Menu>
  );
}

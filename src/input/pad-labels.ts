import { DIRECTIONS, LOOKS, PAD_STICKS, ZOOMS } from '../formats/settings-controls';
import type { ActionMap } from './action-map';
import type { KeyLabels } from './key-labels';

const PLAYSTATION: Readonly<Partial<Record<string, string>>> = {
  A: 'Cross',
  B: 'Circle',
  X: 'Square',
  Y: 'Triangle',
  LB: 'L1',
  RB: 'R1',
  LT: 'L2',
  RT: 'R2',
  LS: 'L3',
  RS: 'R3',
};
const STICKS = ['Left stick', 'Right stick'];

/** `Pad A`, `Pad Up` or `Pad Left stick up`, in the words of the gamepad whose `id` is given. */
export function padLabelOf(code: string, id: string): string {
  const name = code.slice('Pad'.length);
  const way = /^([LR])S(\w+)$/.exec(name);
  if (way) return `Pad ${STICKS[way[1] === 'L' ? 0 : 1]} ${way[2].toLowerCase()}`;
  // 054c is Sony's number as a maker of USB devices.
  return `Pad ${(/054c|dualsense|dualshock/i.test(id) && PLAYSTATION[name]) || name}`;
}

export function labelPad(map: ActionMap, id: string): KeyLabels {
  const row = (group: readonly string[]): string[][] => {
    const codes = group.flatMap((binding) => map.get(binding)?.[0] ?? []);
    const stick = PAD_STICKS.findIndex((ways) => ways.every((way) => codes.includes(way)));
    if (stick >= 0) return [[`Pad ${STICKS[stick]}`]];
    return [codes.length > 0 ? codes.map((code) => padLabelOf(code, id)) : ['Unbound']];
  };
  const labels: KeyLabels = {
    move: row(DIRECTIONS),
    look: row(LOOKS),
    zoom: row(ZOOMS),
  };
  for (const [binding, codes] of map)
    if (codes.length > 0) labels[binding] = codes.map((code) => [padLabelOf(code, id)]);
  labels['quick-save'] ??= [[...labels.pause[0], 'Quick save']];
  labels['quick-load'] ??= [[...labels.pause[0], 'Quick load']];
  return labels;
}

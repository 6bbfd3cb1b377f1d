import { direction } from '../../math/heading';
import { addScaled, distance, fromTriple, mix, type Triple, type Vector } from '../../math/vector';
import { RIVER_Z } from './plan';

/** A point on a flight path, with the heading there in degrees. One with a `gate` name has a ring in the race. */
export interface Mark {
  at: Triple;
  yaw: number;
  pitch?: number;
  gate?: string;
}

/** The race course through the town. Nothing is built across it, whatever the seed. */
export const COURSE: readonly Mark[] = [
  { at: [-800, 48, 0], yaw: 90 },
  { at: [-680, 48, 0], yaw: 90, gate: 'avenue' },
  { at: [-480, 18, 0], yaw: 90, gate: 'mills' },
  { at: [-300, 44, 0], yaw: 90, gate: 'railway' },
  { at: [-150, 26, -50], yaw: 135, pitch: -7, gate: 'park' },
  { at: [-90, 19, -170], yaw: 155, pitch: -5, gate: 'bank' },
  { at: [-5, 0, RIVER_Z], yaw: 95, pitch: -11 },
  { at: [100, -11, RIVER_Z], yaw: 90, gate: 'stone bridge' },
  { at: [300, -11, RIVER_Z], yaw: 90, gate: 'iron bridge' },
  { at: [500, 22, RIVER_Z], yaw: 90, pitch: 5, gate: 'tower bridge' },
  { at: [640, 30, -350], yaw: 170, gate: 'docks' },
  { at: [580, 22, -480], yaw: 240, pitch: -3, gate: 'quay' },
  { at: [460, 16, -500], yaw: 270 },
  { at: [350, 16, -500], yaw: 270, gate: 'cranes' },
  { at: [150, 16, -500], yaw: 270, gate: 'last crane' },
  { at: [-50, 30, -425], yaw: 270 },
  { at: [-220, 13, -500], yaw: 270 },
  { at: [-300, 13, -500], yaw: 270, gate: 'viaduct' },
  { at: [-455, 34, -445], yaw: 320, pitch: 5, gate: 'gasworks' },
  { at: [-500, 22, -270], yaw: 0, gate: 'river' },
  { at: [-500, 52, -120], yaw: 0 },
  { at: [-500, 12, 40], yaw: 0, pitch: -3 },
  { at: [-500, 10, 100], yaw: 0, gate: 'tunnel' },
  { at: [-500, 10, 300], yaw: 0, gate: 'old town' },
  { at: [-490, 26, 450], yaw: 20 },
  { at: [-400, 18, 500], yaw: 90, pitch: -4 },
  { at: [-300, 13, 500], yaw: 90, gate: 'arches' },
  { at: [-100, 15, 500], yaw: 90, gate: 'strip' },
  { at: [250, 16, 500], yaw: 90, gate: 'fair' },
  { at: [395, 40, 390], yaw: 180, pitch: 8, gate: 'downtown' },
  { at: [345, 75, 150], yaw: 190, pitch: 11, gate: 'spire' },
  { at: [250, 108, 55], yaw: 270, pitch: 12, gate: 'climb' },
  { at: [155, 142, 150], yaw: 0, pitch: 12, gate: 'higher' },
  { at: [250, 174, 245], yaw: 90, pitch: 6, gate: 'top' },
  { at: [440, 105, 160], yaw: 120, pitch: -32, gate: 'dive' },
  { at: [590, 20, 100], yaw: 90, pitch: -8 },
  { at: [690, 15, 100], yaw: 90, gate: 'town gate' },
  { at: [930, 48, 100], yaw: 90, pitch: 6, gate: 'dawn' },
];

/** A straight line between two gates, through an opening at `gap` that the course avoids. */
export interface Shortcut {
  from: string;
  to: string;
  gap: Triple;
  yaw: number;
}

export const SHORTCUTS = {
  slot: { from: 'last crane', to: 'viaduct', gap: [-50, 15, -500], yaw: 270 },
  arcade: { from: 'river', to: 'tunnel', gap: [-500, 14, -120], yaw: 0 },
  crane: { from: 'old town', to: 'arches', gap: [-420, 16, 410], yaw: 45 },
} as const satisfies Record<string, Shortcut>;

/** Points about `step` metres apart on a smooth curve between two marks, including `to` but not `from`. */
export function curve(from: Mark, to: Mark, step: number): Vector[] {
  const [start, end] = [fromTriple(from.at), fromTriple(to.at)];
  const span = distance(start, end);
  const leaving = addScaled(start, direction(from.yaw, from.pitch), span / 3);
  const arriving = addScaled(end, direction(to.yaw, to.pitch), -span / 3);
  const count = Math.ceil(span / step);
  return Array.from({ length: count }, (_, i) => {
    const t = (i + 1) / count;
    const middle = mix(leaving, arriving, t);
    return mix(mix(mix(start, leaving, t), middle, t), mix(middle, mix(arriving, end, t), t), t);
  });
}

/** The marks of a shortcut, from gate to gate. */
export function marksOf({ from, to, gap, yaw }: Shortcut): Mark[] {
  const gate = (name: string): Mark[] => COURSE.filter((mark) => mark.gate === name);
  return [...gate(from), { at: gap, yaw }, ...gate(to)];
}

/** Points all along the course and its shortcuts. */
export function airways(): Vector[] {
  return [COURSE, ...Object.values(SHORTCUTS).map(marksOf)].flatMap((marks) =>
    marks.slice(1).flatMap((mark, i) => curve(marks[i], mark, 8)),
  );
}

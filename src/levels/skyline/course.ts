import { COURSE, type Mark } from '../../generators/city/airways';
import { ROAD_OUT_Z } from '../../generators/city/plan';
import type { Triple } from '../../math/vector';

/** On the road out of town: the foot of the frame that works the toll house's doors, and the middle of its floor. */
export const FRAME: Triple = [770, 0, ROAD_OUT_Z];
export const TOLL_HOUSE: Triple = [865, 0, ROAD_OUT_Z];

/** The town's own course as far as the town gate, and then round the frame and through the toll house. */
export const RACE: readonly Mark[] = [
  ...COURSE.slice(0, -1),
  { at: [FRAME[0], 15, ROAD_OUT_Z + 25], yaw: 90 },
  { at: [TOLL_HOUSE[0] - 25, 13, ROAD_OUT_Z + 1], yaw: 94 },
  { at: [TOLL_HOUSE[0], 13, ROAD_OUT_Z], yaw: 90, gate: 'toll' },
  { at: [985, 32, ROAD_OUT_Z], yaw: 90, pitch: 8, gate: 'dawn' },
];

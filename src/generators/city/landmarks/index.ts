import type { Triple } from '../../../math/vector';
import { SHORTCUTS, type Shortcut } from '../airways';
import type { ShapeBuilder } from '../shape-builder';
import { spread } from '../parts';
import { BLOCK, RIVER_Z, ROAD_OUT_Z } from '../plan';
import { ironBridge, stoneBridge, towerBridge, train, viaduct } from './crossings';
import { coolingTower, gantry, gasometer, silos, towerCrane } from './industry';
import * as monuments from './monuments';
import { SPIRE } from './places';

interface Landmark {
  at: Triple;
  yaw?: number;
  build: (builder: ShapeBuilder) => void;
}

const RAILWAY_X = -300;

function across({ gap, yaw }: Shortcut, build: Landmark['build']): Landmark {
  return { at: [gap[0], 0, gap[2]], yaw, build };
}

/** Structures at fixed positions, whatever the seed. The race course is laid out around them. */
export const LANDMARKS: readonly Landmark[] = [
  { at: SPIRE, build: monuments.spire },
  { at: [-452, 0, 455], build: monuments.clockTower },
  { at: [-50, 0, 50], build: monuments.domedHall },
  { at: [-250, 0, 350], build: monuments.cathedral },
  { at: [450, 0, 545], yaw: 90, build: monuments.bigWheel },
  { at: [-500, 0, 200], build: monuments.tunnelHill },
  { at: [-100, 0, 500], yaw: 90, build: (builder) => monuments.triumphalArch(builder, 'THE STRIP\nNo sleeping') },
  {
    at: [690, 0, ROAD_OUT_Z],
    yaw: 90,
    build: (builder) => monuments.triumphalArch(builder, 'END OF TOWN\nMind how you grow'),
  },
  { at: [690, 0, ROAD_OUT_Z], yaw: 90, build: monuments.balloons },
  ...spread(7, 40).map((x, i): Landmark => ({ at: [x + 100, 0, 500], yaw: 90, build: (m) => monuments.neonBow(m, i) })),
  { at: [-500, 0, RIVER_Z], yaw: 90, build: stoneBridge },
  { at: [100, 0, RIVER_Z], yaw: 90, build: stoneBridge },
  { at: [300, 0, RIVER_Z], yaw: 90, build: ironBridge },
  { at: [500, 0, RIVER_Z], yaw: 90, build: towerBridge },
  ...spread(13, BLOCK).map((z): Landmark => ({
    at: [RAILWAY_X, 0, z],
    yaw: 90,
    build: (builder) => viaduct(builder, z),
  })),
  { at: [RAILWAY_X, 31.2, 70], yaw: 90, build: train },
  ...[430, 350, 250, 150].map((x, i): Landmark => ({ at: [x, 0, -500], yaw: i % 2 ? 90 : 270, build: gantry })),
  { at: [-450, 0, -550], build: gasometer },
  { at: [-550, 0, -450], build: coolingTower },
  { at: [600, 0, -600], yaw: 200, build: towerCrane },
  { at: [-100, 0, 300], yaw: 120, build: towerCrane },
  across(SHORTCUTS.slot, silos),
  across(SHORTCUTS.arcade, monuments.arcade),
  across(SHORTCUTS.crane, (builder) => towerCrane(builder, true)),
];

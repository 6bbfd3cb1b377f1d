import type { EnvironmentValues } from '../../document/environment';
import { ownValue } from '../../ecs/record';
import { FAIR_SKY, NIGHT_AMBIENT, SUNSET } from '../../levels/kit/skies';
import type { IconSource } from '../../ui/widgets/icon';

export type Mood = Pick<EnvironmentValues, 'sky' | 'sun' | 'ambient'>;

export const MIDDAY: Mood = {
  sky: FAIR_SKY,
  sun: { yaw: 140, pitch: 50, color: '#ffe6bd', intensity: 1.05 },
  ambient: { above: '#c6dcf4', below: '#e0c4a0' },
};

/** Skies, each with the light that suits it. */
export const MOODS: Readonly<Record<string, Mood>> = {
  Morning: {
    sky: { zenith: '#4f8fe0', horizon: '#ffe3c8', ground: '#b9cfa6', clouds: 0.4 },
    sun: { yaw: 115, pitch: 24, color: '#ffe2b8', intensity: 1.25 },
    ambient: { above: '#cfdcf8', below: '#f6e2dc', intensity: 1.05 },
  },
  Midday: MIDDAY,
  Overcast: {
    sky: { zenith: '#7f93a8', horizon: '#d5dbe0', ground: '#93a596', clouds: 1 },
    sun: { yaw: 160, pitch: 60, color: '#f2f4ff', intensity: 0.4 },
    ambient: { above: '#dfe6ee', below: '#c9c6bc', intensity: 1.25 },
  },
  Sunset: { ...SUNSET, sun: { ...SUNSET.sun, yaw: -130, pitch: 20 } },
  Dusk: {
    sky: { zenith: '#2c2a6a', horizon: '#e8806a', ground: '#6a4a58', clouds: 0.45, stars: 0.3 },
    sun: { yaw: 140, pitch: 24, color: '#ffdcc0', intensity: 0.9 },
    ambient: { above: '#b4b4ec', below: '#f4b890', intensity: 0.9 },
  },
  Night: {
    sky: { zenith: '#101a4d', horizon: '#4a5ca8', ground: '#27305a', clouds: 0.15, stars: 1 },
    sun: { yaw: 140, pitch: 42, color: '#c5d4ff', intensity: 0.4 },
    ambient: { ...NIGHT_AMBIENT, intensity: 0.55 },
  },
};

interface Cover {
  color: string;
  icon: IconSource;
}

const NOTE: Cover = { color: '#8a97a8', icon: 'M9 18V5l11-2v13M9 18a3 3 0 1 1-.01-.2M20 16a3 3 0 1 1-.01-.2' };

const COVERS: Readonly<Partial<Record<string, Cover>>> = {
  none: { color: '#5c6672', icon: 'M4 9v6h4l5 4V5L8 9zM17 9l5 6M22 9l-5 6' },
  morning: { color: '#d9a03a', icon: 'M3 18h18M7 18a5 5 0 0 1 10 0M12 5v3M4.5 9.5l2 2M19.5 9.5l-2 2' },
  afternoon: { color: '#58984a', icon: 'M12 21v-6M12 15a6 6 0 1 1 .01 0' },
  sunset: { color: '#d9704a', icon: 'M3 14h18M7 14a5 5 0 0 1 10 0M7 18h10M10 21.5h4' },
  night: { color: '#3a4a96', icon: 'M19 15A8 8 0 1 1 10 4a7 7 0 0 0 9 11z' },
  dawn: { color: '#b8689c', icon: 'M3 21V12h5v9M8 21V6h6v15M14 21v-6h7v6z' },
  quarry: { color: '#bf8440', icon: 'M2 20l4-9 5 2 4-8 7 15z' },
  foundry: { color: '#b8402f', icon: 'M12 21c-8 0-8-8-3-12 0 3 2 3 2 3 0-4 1-7 3-9 0 5 10 17-2 18z' },
  depot: { color: '#2f8fb0', icon: 'M12 4v16M8 8h8M4 14c1 8 15 8 16 0' },
  snowfield: { color: '#6a86d0', icon: 'M12 3v18M4 7.5l16 9M20 7.5l-16 9' },
  speedway: { color: '#3f9a7a', icon: 'M4 6l6 6-6 6M13 6l6 6-6 6' },
};

/** The picture of a piece of music. */
export function coverOf(music: string): Cover {
  return ownValue(COVERS, music) ?? NOTE;
}

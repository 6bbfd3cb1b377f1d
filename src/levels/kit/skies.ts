import type { EnvironmentValues } from '../../document/environment';

// Skies and lighting shared by the chapters and their cutscenes.

export const FAIR_SKY: EnvironmentValues['sky'] = {
  zenith: '#3585e8',
  horizon: '#d8ecf0',
  ground: '#b4cfa8',
  clouds: 0.7,
};

export const SUNSET: EnvironmentValues = {
  sky: { zenith: '#4a5cb8', horizon: '#ffb072', ground: '#b98f68', clouds: 0.6 },
  sun: { yaw: 41, pitch: 16, color: '#ffc685', intensity: 1.55 },
  ambient: { above: '#c0bfe8', below: '#e8bc98', intensity: 1.05 },
};

export const NIGHT_AMBIENT: EnvironmentValues['ambient'] = { above: '#8fa6e6', below: '#6f6c9c', intensity: 0.72 };

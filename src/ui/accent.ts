export const DEFAULT_ACCENT = '#6fcfeb';

/** The relative luminance that gives a contrast of 4.5 against the menus' dark text and ground. */
const DARKEST = 0.27;
const WEIGHTS = [0.2126, 0.7152, 0.0722];

function luminanceOf(channels: readonly number[]): number {
  const linear = (share: number): number => (share <= 0.04045 ? share / 12.92 : ((share + 0.055) / 1.055) ** 2.4);
  return channels.reduce((sum, channel, index) => sum + WEIGHTS[index] * linear(channel / 255), 0);
}

/** A `#rrggbb` colour, mixed with as much white as it needs to be read. */
export function readableAccent(color: string): string {
  let channels = [1, 3, 5].map((at) => parseInt(color.slice(at, at + 2), 16));
  while (luminanceOf(channels) < DARKEST)
    channels = channels.map((channel) => Math.ceil(channel + (255 - channel) / 50));
  return `#${channels.map((channel) => channel.toString(16).padStart(2, '0')).join('')}`;
}

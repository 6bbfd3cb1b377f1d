/** The playback rate for a world running at `pace`. Following it all the way down would leave only a rumble. */
export function pitchAt(pace: number): number {
  return pace < 1 ? Math.max(pace, 0.1) ** 0.3 : 1;
}

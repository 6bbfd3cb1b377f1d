/** Each has a volume of its own. */
export type Channel = 'effects' | 'music' | 'ambience' | 'speech';
export type Volumes = Readonly<Record<Channel, number>>;

export const FULL_VOLUMES: Volumes = { effects: 1, music: 1, ambience: 1, speech: 1 };

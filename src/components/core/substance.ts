/** What a thing sounds like when it is hit. */
export type Substance = 'card' | 'wood' | 'steel' | 'stone' | 'rubber' | 'bouncy' | 'glass';

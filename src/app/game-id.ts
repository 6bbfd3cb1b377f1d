/** Names the game's storage and offline copies, which other games on the same origin must not share. */
export const GAME_ID = 'offcut';

/** Apart from the game itself, so that the build can have it without the levels. */
export const GAME_ID = 'offcut';

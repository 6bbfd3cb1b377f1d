/** Apart from the game itself, so that the service worker can have it without the levels. */
export const GAME_ID = 'offcut';

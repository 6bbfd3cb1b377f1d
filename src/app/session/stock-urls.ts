import walkerUrl from '../../../assets/models/walker.glb';

/** Where the site has each of `STOCK_MODELS`. */
export const STOCK_URLS = new Map([['offcut:walker.glb', walkerUrl]]);

import type { Route } from '../../document/route';

export const fastest: Route = [];

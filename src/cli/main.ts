import { OFFCUT } from '../game';
import { resolveGame } from '../mechanics/stock';
import { offcut } from './commands';
import { standardTerminal } from './terminal';

void offcut(process.argv.slice(2), standardTerminal(), resolveGame(OFFCUT)).then((status) => {
  process.exitCode = status;
});

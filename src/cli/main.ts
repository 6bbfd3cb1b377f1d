import { offcut } from './commands';
import { standardTerminal } from './terminal';

void offcut(process.argv.slice(2), standardTerminal()).then((status) => {
  process.exitCode = status;
});

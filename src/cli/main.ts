import { offcut } from './commands';

// A reader such as `head` may close the pipe early, which is no fault of ours.
process.stdout.on('error', (error: NodeJS.ErrnoException) => {
  if (error.code !== 'EPIPE') throw error;
  process.exit(0);
});

void offcut(process.argv.slice(2), { out: console.log, error: console.error }).then((status) => {
  process.exitCode = status;
});

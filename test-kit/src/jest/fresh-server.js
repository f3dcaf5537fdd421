import { fork } from 'node:child_process';
import { fileURLToPath } from 'node:url';

let child;

function startProcess() {
  // Optimising PGlite's WebAssembly costs more CPU than the tests get back.
  const execArgv = ['--liftoff-only', '--import', import.meta.resolve('tsx')];
  const { GANGWAY_TEST_BLANK_DATA, PATH, TMPDIR } = process.env;
  // The settings of whoever runs the tests, such as DATABASE_URL, must not reach it.
  const env = { GANGWAY_TEST_BLANK_DATA, PATH, TMPDIR };
  const started = fork(fileURLToPath(import.meta.resolve('#server')), { execArgv, env });
  // It ends by itself when this process does.
  started.unref();
  started.channel.unref();
  return started;
}

/** The URL of a server that holds the demo's data as they were seeded. */
export function freshServer() {
  if (!child?.connected) child = startProcess();
  return new Promise((resolve, reject) => {
    child.removeAllListeners('message').removeAllListeners('disconnect');
    child.once('message', resolve);
    child.once('disconnect', () => reject(new Error('The server did not start.')));
    child.send('start');
  });
}

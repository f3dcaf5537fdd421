// Jest's sandbox would load the server anew for each test file, which takes longer than its tests.
// So these run in plain Node, and this adds what jest-light-runner leaves out.
import { addEventHandler, getState } from 'jest-circus';
import { register } from 'node:module';
import { register as readTypeScript } from 'tsx/esm/api';

/** Unless a test, a hook or its file names another. */
const DEADLINE_MS = 60_000;

readTypeScript();
register('./find-globals.js', import.meta.url);

// Taken now, since a test may fake them.
const { setTimeout, clearTimeout } = globalThis;

function withDeadline(run, ms = DEADLINE_MS) {
  return async () => {
    let timer;
    const late = new Promise((_, reject) => {
      timer = setTimeout(() => reject(new Error(`No end after ${ms} ms.`)), ms);
    });
    try {
      return await Promise.race([run(), late]);
    } finally {
      clearTimeout(timer);
    }
  };
}

// The state is made anew for each file.
globalThis.jest.setTimeout = (ms) => (getState().fileTimeout = ms);

addEventHandler(({ name }, { currentDescribeBlock: { children, hooks }, fileTimeout }) => {
  const added = { add_test: children, add_hook: hooks }[name]?.at(-1);
  if (added) added.fn = withDeadline(added.fn, added.timeout ?? fileTimeout);
});

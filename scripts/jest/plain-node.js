// Jest's sandbox would load the server anew for each test file, which takes longer than its tests.
// So these run in plain Node, and this adds what jest-light-runner leaves out.
import { addEventHandler } from 'jest-circus';
import { register } from 'node:module';
import { register as readTypeScript } from 'tsx/esm/api';

/** Ends a test that hangs. It is far more than the slowest one needs. */
const DEADLINE_MS = 180_000;

readTypeScript();
register('./find-globals.js', import.meta.url);

// Taken now, since a test may fake them.
const { setTimeout, clearTimeout } = globalThis;

function withDeadline(run) {
  return () => {
    let timer;
    const late = new Promise((_, reject) => {
      timer = setTimeout(() => reject(new Error(`No end after ${DEADLINE_MS} ms.`)), DEADLINE_MS);
    });
    return Promise.race([run(), late]).finally(() => clearTimeout(timer));
  };
}

addEventHandler(({ name }, { currentDescribeBlock: { children, hooks } }) => {
  const added = { add_test: children, add_hook: hooks }[name]?.at(-1);
  if (added) added.fn = withDeadline(added.fn);
});

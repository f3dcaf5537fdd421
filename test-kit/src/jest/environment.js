// What is in this folder runs outside Jest's sandbox, and so lasts from one test file to the next.
import { TestEnvironment } from 'jest-environment-jsdom';
import { bundlePage } from './bundle-page.js';
import { freshServer } from './fresh-server.js';

/** What jsdom lacks, or has in a form that Node's `fetch` cannot send. */
const FROM_NODE = [
  'Blob',
  'File',
  'Headers',
  'Response',
  'TextDecoder',
  'TextDecoderStream',
  'TextEncoder',
];

/** Node's `fetch` takes no signal but its own. */
function nodeFetch(url, { signal, ...init } = {}) {
  const controller = new AbortController();
  signal?.addEventListener('abort', () => controller.abort());
  if (signal?.aborted) controller.abort();
  return fetch(url, { ...init, signal: controller.signal });
}

export default class KitEnvironment extends TestEnvironment {
  constructor(config, context) {
    super(config, context);
    for (const name of FROM_NODE) this.global[name] = globalThis[name];
    this.global.structuredClone = structuredClone;
    this.global.gangwayKit = {
      fetch: nodeFetch,
      freshServer,
      bundlePage: (otherRemotes) => bundlePage(context.testPath, otherRemotes),
    };
  }
}

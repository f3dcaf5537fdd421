import { once } from 'node:events';
import { Worker } from 'node:worker_threads';
import { busy } from '../http/refusal';
import type { Contents, DocumentKind, Job } from './draw-jobs';
import { loadFonts } from './pdf/fonts';

export interface Documents {
  draw: <Kind extends DocumentKind>(kind: Kind, ...contents: Contents<Kind>) => Promise<Buffer>;
  close: () => Promise<void>;
}

/** About as many as can be drawn before a browser gives up. */
const MOST_WAITING = 200;

/** Draws one at a time on a thread of its own, so that documents never take more than one core. */
export function openDocuments(fontDir: string | undefined): Documents {
  // A folder that cannot be read is named at start, and not at the first receipt.
  if (fontDir) loadFonts(fontDir);
  let thread: Worker | undefined;
  let last: Promise<unknown> = Promise.resolve();
  let waiting = 0;
  let isClosed = false;

  async function run(job: Job) {
    if (isClosed) throw busy();
    thread ??= new Worker(new URL('./draw-thread.js', import.meta.url), {
      workerData: { fontDir },
    }).on('error', () => (thread = undefined));
    thread.postMessage(job);
    const [file] = (await once(thread, 'message')) as [Uint8Array];
    return Buffer.from(file.buffer, file.byteOffset, file.byteLength);
  }

  return {
    draw: async (kind, ...contents) => {
      if (waiting >= MOST_WAITING) throw busy();
      waiting++;
      const file = last.then(() => run({ kind, contents })).finally(() => waiting--);
      last = file.catch(() => null);
      return file;
    },
    close: async () => {
      isClosed = true;
      await thread?.terminate();
    },
  };
}

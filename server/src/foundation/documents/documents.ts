import { once } from 'node:events';
import { Worker } from 'node:worker_threads';
import { busy } from '../http/refusal';
import type { Contents, DocumentKind, Job } from '../../entries/server/draw-jobs';
import { oneAtATime } from './one-at-a-time';
import { loadFonts } from '../pdf/fonts';

export interface Documents {
  draw: <Kind extends DocumentKind>(kind: Kind, ...contents: Contents<Kind>) => Promise<Buffer>;
  close: () => Promise<void>;
}

/** Draws one at a time on a thread of its own, so that documents never take more than one core. */
export function openDocuments(fontDir: string | undefined): Documents {
  // A folder that cannot be read is named at start, and not at the first receipt.
  if (fontDir) loadFonts(fontDir);
  const inTurn = oneAtATime();
  let thread: Worker | undefined;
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
    draw: (kind, ...contents) => inTurn(() => run({ kind, contents })),
    close: async () => {
      isClosed = true;
      await thread?.terminate();
    },
  };
}

import { currentLanguage, type Language } from '@gangway/shared/domain';
import { once } from 'node:events';
import { Worker } from 'node:worker_threads';
import { busy } from '../http/refusal';
import type { Register } from '../register';
import { oneAtATime } from './one-at-a-time';
import { loadFonts, type Fonts } from '../pdf/fonts';

type DocumentKind = keyof Register['writers'];

/** What a writer takes besides the fonts. It is copied to the thread, so it is plain data. */
type Contents<Kind extends DocumentKind> =
  Parameters<Register['writers'][Kind]> extends [Fonts, ...infer Rest] ? Rest : never;

export interface Job {
  kind: DocumentKind;
  language: Language;
  contents: unknown[];
}

export interface Documents {
  /** In the language that is current when it is called. */
  draw: <Kind extends DocumentKind>(kind: Kind, ...contents: Contents<Kind>) => Promise<Buffer>;
  close: () => Promise<void>;
}

/** Draws one at a time on a thread of its own, so that documents never take more than one core. */
export function openDocuments(script: URL, fontDir: string | undefined): Documents {
  // A folder that cannot be read is named at start, and not at the first receipt.
  if (fontDir) loadFonts(fontDir);
  const enqueue = oneAtATime();
  let thread: Worker | undefined;
  let isClosed = false;

  async function run(job: Job) {
    if (isClosed) throw busy();
    thread ??= new Worker(script, {
      workerData: { fontDir },
    }).on('error', () => (thread = undefined));
    thread.postMessage(job);
    const [file] = (await once(thread, 'message')) as [Uint8Array];
    return Buffer.from(file.buffer, file.byteOffset, file.byteLength);
  }

  return {
    draw: (kind, ...contents) => {
      const job = { kind, language: currentLanguage(), contents };
      return enqueue(() => run(job));
    },
    close: async () => {
      isClosed = true;
      await thread?.terminate();
    },
  };
}

import type { ReleaseManifest } from '@gangway/shared/contract';
import { LRUCache } from 'lru-cache';
import type { ReleaseStore } from '../../records/releases/release-store';

const MESSAGE_LENGTH = 200;

/** What browsers and React say in their own errors. */
const COMMON_WORDS = new Set(
  `Error TypeError ReferenceError RangeError SyntaxError URIError ChunkLoadError Minified React error
  Cannot Can't Invalid Unexpected Maximum Failed Loading The A a an the is was not no of to in on at as be
  read set properties property undefined null reading setting evaluating function defined iterable object
  constructor access before initialization variable find convert destructure token input end value time
  call stack size exceeded too much recursion valid JSON fetch chunk failed shell script did load showed
  nothing took long event has wrong payload GET POST PUT DELETE`.split(/\s+/),
);

const WORD = /\p{L}[\p{L}\p{M}\p{N}_$]*/gu;
const vocabularies = new LRUCache<string, Promise<Set<string>>>({ max: 30 });

async function wordsIn(store: ReleaseStore, { remote, id, files }: ReleaseManifest) {
  const scripts = Object.keys(files).filter((name) => name.endsWith('.js'));
  const stored = await Promise.all(scripts.map((name) => store.file(remote, id, name)));
  return new Set(stored.flatMap((file) => file?.content.toString().match(WORD) ?? []));
}

/**
 * An error can quote a name, an allergy or a passport. So a word stays only if it is in the release's
 * own code or is a browser's, and a number only if it is React's.
 */
export async function keepCodeWords(
  store: ReleaseStore,
  release: ReleaseManifest,
  message: string,
): Promise<string> {
  const reading = vocabularies.get(release.container) ?? wordsIn(store, release);
  vocabularies.set(release.container, reading);
  const words = await reading.catch((error: unknown) => {
    vocabularies.delete(release.container);
    throw error;
  });
  return message
    .replace(/\S+@\S+|\S+:\/\/\S+/g, '…')
    .replace(/#\d{1,3}\b|[\p{L}\p{N}][\p{L}\p{M}\p{N}_$]*/gu, (word) =>
      word.startsWith('#') || COMMON_WORDS.has(word) || words.has(word) ? word : '…',
    )
    .replace(/…(?:[\s.,-]*…)+/g, '…')
    .slice(0, MESSAGE_LENGTH);
}

/** For the reports of older shells: whatever looks like an address or a number goes. */
export function dropNumbers(message: string): string {
  return message
    .replace(/\S+@\S+|[\w+-]*\d[\w+-]*/g, (word) => (word.length > 4 ? '…' : word))
    .slice(0, MESSAGE_LENGTH);
}

import { TraceMap, originalPositionFor } from '@jridgewell/trace-mapping';
import type { ReleaseManifest } from '@gangway/shared/contract';
import { LRUCache } from 'lru-cache';
import type { ReleaseStore } from '../../records/releases/release-store';
import { sourceMapName } from './build';

const PLACE_LENGTH = 200;
/** Decoding one takes a while, and a bad release reports from the same few files. */
const maps = new LRUCache<string, TraceMap>({ max: 10 });

async function placeOf(store: ReleaseStore, release: ReleaseManifest, frame: string) {
  const [, script = '', line, column] = /^([^:]+):([1-9]\d{0,6}):([1-9]\d{0,7})$/.exec(frame) ?? [];
  if (!Object.hasOwn(release.files, script)) return undefined;
  const file = await store.file(release.remote, release.id, sourceMapName(script));
  if (!file) return frame;

  const key = `${release.container}/${script}`;
  const map = maps.get(key) ?? new TraceMap(file.content.toString());
  maps.set(key, map);
  const found = originalPositionFor(map, { line: Number(line), column: Number(column) - 1 });
  return found.source ? `${found.source}:${found.line}` : frame;
}

/** The innermost frame that is the team's own code, or else the innermost. Empty without one. */
export async function sourcePlace(
  store: ReleaseStore,
  release: ReleaseManifest,
  frames: string[],
): Promise<string> {
  const places = (await Promise.all(frames.map((frame) => placeOf(store, release, frame)))).filter(
    (place) => place !== undefined,
  );
  const own = places.find((place) => !/node_modules|^webpack/.test(place));
  return (own ?? places[0] ?? '').slice(-PLACE_LENGTH);
}

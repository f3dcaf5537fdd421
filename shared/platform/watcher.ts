import { WATCHER, type Watcher } from '../contract';

/** The server puts it in the page. A server of an earlier release does not. */
export function watcher(): Watcher | undefined {
  return Reflect.get(window, WATCHER) as Watcher | undefined;
}

/** Tells ops of an error that was caught, and that nobody expected. Its stack says whose it is. */
export function reportFault(error: unknown): void {
  if (error instanceof Error) watcher()?.failed('error', error);
}

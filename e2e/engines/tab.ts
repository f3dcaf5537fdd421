import type { Programs } from './programs';

/** What a journey can do in both WebKit and Firefox. A target is an XPath, and is waited for. */
export interface Tab {
  /** Uncaught errors, console errors and CSP violations so far. */
  errors: () => Promise<string[]>;
  open: (url: string) => Promise<unknown>;
  click: (target: string) => Promise<unknown>;
  /** Types into whatever has the focus. */
  type: (text: string) => Promise<unknown>;
  evaluate: (expression: string) => Promise<unknown>;
  screenshot: () => Promise<Buffer>;
}

/** Starts a browser at a phone's size, which sends to the proxy whatever is not for 127.0.0.1. */
export type Engine = (programs: Programs, proxyPort: number) => Promise<Tab>;

/** The same actions in WebDriver and in BiDi. */
export function keystrokes(text: string): object[] {
  const press = (value: string) => ['keyDown', 'keyUp'].map((type) => ({ type, value }));
  return [{ type: 'key', id: 'keyboard', actions: Array.from(text).flatMap(press) }];
}

/** Runs in the page. A driver clicks at a point, so the target must be drawn there and at rest. */
export const BRING_INTO_VIEW = `async (element) => {
  const place = () => JSON.stringify(element.getBoundingClientRect());
  let before;
  do {
    element.scrollIntoView({ block: 'center' });
    before = place();
    await new Promise(requestAnimationFrame);
    await new Promise(requestAnimationFrame);
  } while (place() !== before);
}`;

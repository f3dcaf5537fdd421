type Stop = () => void;

/** Has every listener that is added to `target` removed again by one of `stops`. */
function trackListeners(target: EventTarget, stops: Stop[]) {
  const add = target.addEventListener.bind(target);
  const original = Object.getOwnPropertyDescriptor(target, 'addEventListener');
  target.addEventListener = (...listening) => {
    add(...listening);
    stops.push(() => target.removeEventListener(...listening));
  };
  stops.push(() => {
    if (original) Object.defineProperty(target, 'addEventListener', original);
    else Reflect.deleteProperty(target, 'addEventListener');
  });
}

/**
 * Runs a script as one page load. Every load shares jsdom's one window, so `stop` does what a
 * browser does as it leaves a page: its timers, listeners and requests are never heard of again.
 */
export function runPage(
  script: string,
  fetch: (path: string, init?: RequestInit) => Promise<Response>,
): { result: unknown; stop: Stop } {
  const stops: Stop[] = [];
  let isOpen = true;
  const timer = (start: 'setTimeout' | 'setInterval') => (callback: Stop, ms?: number) => {
    if (!isOpen) return 0;
    const id = window[start](callback, ms);
    stops.push(() => (start === 'setTimeout' ? clearTimeout(id) : clearInterval(id)));
    return id;
  };
  const whileOpen = <Value>(work: Promise<Value>) =>
    work.finally(() => (isOpen ? undefined : new Promise(() => undefined)));

  const globals = {
    setTimeout: timer('setTimeout'),
    setInterval: timer('setInterval'),
    fetch: (path: string, init?: RequestInit) =>
      isOpen ? whileOpen(fetch(path, init)) : new Promise(() => undefined),
    MutationObserver: class extends MutationObserver {
      constructor(callback: MutationCallback) {
        super(callback);
        stops.push(() => this.disconnect());
      }
    },
    // There is no other tab to hear it.
    BroadcastChannel: class extends EventTarget {
      postMessage() {}
      close() {}
    },
  };
  trackListeners(window, stops);
  trackListeners(document, stops);

  // eslint-disable-next-line @typescript-eslint/no-implied-eval -- The script is the kit's own bundle.
  const run = new Function(...Object.keys(globals), script) as (...values: unknown[]) => unknown;
  return {
    result: run(...Object.values(globals)),
    stop: () => {
      isOpen = false;
      for (const stop of stops) stop();
    },
  };
}

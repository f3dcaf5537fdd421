import { reportTabCall, type TabEvent, type Watcher } from '@gangway/shared/contract';

/** A timer that throws for ever must not report for ever. */
const MOST_EVENTS = 60;
const FRAME = /[\w-]+:\/\/[^\s)]+:\d+:\d+/g;
const sent = new Set<string>();
let shellMount: TabEvent | undefined;

/** Whether the server heard the latest report. */
export let lastReport: Promise<unknown> = Promise.resolve();

function identity(): [tab: string, token?: string] {
  const random = Math.random().toString(36).slice(2);
  try {
    return [(sessionStorage.tab ??= random), sessionStorage.token ?? localStorage.token] as [
      string,
      string,
    ];
  } catch {
    return [random];
  }
}

function send(event: TabEvent) {
  const [tab, token] = identity();
  // The shell's mount goes again after a sign-in, so that its tab counts as a guest's.
  const events = [shellMount, event].filter((each) => {
    const key = JSON.stringify([each, !token]);
    return each && navigator.onLine && sent.size < MOST_EVENTS && !sent.has(key) && sent.add(key);
  });
  if (events.length === 0) return;
  lastReport = fetch(reportTabCall.path, {
    method: 'POST',
    headers: { 'content-type': 'application/json', authorization: `Bearer ${token}` },
    body: JSON.stringify({ tab, events }),
    keepalive: true,
  }).catch(() => false);
}

export const used: Watcher['used'] = (kind, release, checkout) => {
  const event = { ...release, kind, checkout };
  if (release.remote === 'shell') shellMount = event;
  send(event);
};

/** `at` is the place that the browser gives for a thrown value, which may have no stack. */
export function failed(
  ...[kind, error, known, at = '']: [...Parameters<Watcher['failed']>, string?]
): void {
  const { stack, isTemporary } = Object(error) as { stack?: string; isTemporary?: boolean };
  // What lies beyond a bus listener is its event's sender.
  const [trace = ''] = String(stack).split('handleEvent');
  const frames = (trace.match(FRAME) ?? at.match(FRAME) ?? []).map((url) =>
    url.replace(`${location.origin}/releases/`, '/').split('/'),
  );
  const ours = frames.filter(([host]) => !host);
  // It is a bad signal's, an extension's or Stripe's.
  if (!known && (isTemporary || frames[0]?.[0] || ((stack || at) && !frames[0]))) return;

  // The platform and React are the shell's, but run for whichever remote called them.
  const [, remote, id] = ours.find((frame) => frame[1] !== 'shell') ?? ours[0] ?? [];
  const shown = [...document.querySelectorAll<HTMLElement>('[data-remote]')].pop()?.dataset;
  const release = known ?? { remote: remote ?? shown?.remote, id: id ?? shown?.release };
  if (!release.remote) return;
  send({
    ...(release as TabEvent),
    kind,
    message: String(error).slice(0, 300),
    frames: ours.flatMap((frame) => (frame[2] === release.id && frame[3]) || []).slice(0, 5),
  });
}

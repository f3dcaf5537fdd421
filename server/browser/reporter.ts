import { reportTabCall, type TabEvent, type Watcher } from '@gangway/shared/contract';

const FRAME = /[\w-]+:\/\/[^\s)]+:\d+:\d+/g;
/** A shell of format 1 tells of no mounts, so every tab of its that was counted would be a failed one. */
const countsMounts = document.currentScript?.dataset.format !== '1';
const tab = Math.random().toString(36).slice(2);
const sent = new Set<string>();
/** A timer that throws for ever must not report for ever. */
let reportsLeft = 60;
let shellMount: TabEvent | undefined;

/** Whether the server took the latest report. */
export let lastReport: Promise<boolean> | undefined;

function storedToken(): string | null {
  try {
    return sessionStorage.getItem('token') ?? localStorage.getItem('token');
  } catch {
    return null;
  }
}

/** Without the session, an event is listed and not judged. */
function send(event: TabEvent, isSure = true) {
  const token = storedToken();
  // The shell's mount goes again after a sign-in, so that its tab counts as a guest's.
  const keyOf = (each?: TabEvent) => JSON.stringify([each, !token]);
  const events = [shellMount, event].filter(
    (each) => each && navigator.onLine && !sent.has(keyOf(each)) && sent.add(keyOf(each)),
  );
  if (events.length === 0 || reportsLeft-- < 1) return;
  lastReport = fetch(reportTabCall.path, {
    method: 'POST',
    headers: {
      'content-type': 'application/json',
      authorization: `Bearer ${isSure && countsMounts && token}`,
    },
    body: JSON.stringify({ tab, events }),
    keepalive: true,
  }).then(
    ({ ok }) => ok,
    () => {
      for (const each of events) sent.delete(keyOf(each));
      return false;
    },
  );
}

export const used: Watcher['used'] = (kind, release, checkout) => {
  const event = { ...release, kind, checkout };
  if (release.remote === 'shell') shellMount = event;
  send(event);
};

/** `at` is where the browser says that it was thrown. True if the failure is a release's. */
export function failed(
  ...[kind, error, known, at = '']: [...Parameters<Watcher['failed']>, string?]
): boolean {
  const { stack, status, isTemporary } = Object(error) as {
    stack?: string;
    status?: number;
    isTemporary?: boolean;
  };
  // What lies beyond a bus listener is its event's sender.
  const [trace = ''] = String(stack).split('handleEvent');
  const frames = (trace.match(FRAME) ?? at.match(FRAME) ?? []).map((url) =>
    url.replace(`${location.origin}/releases/`, '/').split('/'),
  );
  const ours = frames.filter(([host]) => !host);
  // It is a bad signal's, an extension's or Stripe's.
  if (!known && (isTemporary || frames[0]?.[0] || ((stack || at) && !frames[0]))) return false;

  // The platform and React are the shell's, but run for whichever remote called them.
  const [, remote, id] = ours.find((frame) => frame[1] !== 'shell') ?? ours[0] ?? [];
  const shown = [...document.querySelectorAll<HTMLElement>('[data-remote]')].pop()?.dataset;
  const release = known ?? { remote: remote ?? shown?.remote, id: id ?? shown?.release };
  if (!release.remote) return false;
  const [, innermost, shellId] = ours[0] ?? [];
  const isWithin =
    innermost === 'shell' && release.remote !== innermost && !status && /render|error/.test(kind);
  send(
    {
      ...(release as TabEvent),
      kind,
      message: String(error).slice(0, 300),
      frames: ours.flatMap((frame) => (frame[2] === release.id && frame[3]) || []).slice(0, 5),
      withinShell: isWithin ? shellId : undefined,
    },
    Boolean(known ?? remote),
  );
  return true;
}

import { expect } from '@playwright/test';
import { PHONE } from '../fixtures';
import { BRING_INTO_VIEW, keystrokes, type Tab } from './tab';

const PATIENCE_MS = 20_000;

/** The key under which the standard names an element. */
const ELEMENT = 'element-6066-11e4-a52e-4f735466cecf';

/** Plain WebDriver has no log, and can run nothing in a page before it has loaded. */
const WATCH_ERRORS = `
  const errors = (window.testErrors = []);
  addEventListener('error', (event) => errors.push(event.message));
  addEventListener('unhandledrejection', (event) => errors.push(String(event.reason)));
  addEventListener('securitypolicyviolation', (event) => errors.push('CSP: ' + event.blockedURI));
  console.error = (...values) => errors.push(values.join(' '));`;

async function send(url: string, body?: object) {
  const response = await fetch(url, body && { method: 'POST', body: JSON.stringify(body) });
  const { value } = await response.json();
  if (!response.ok) throw new Error(`${value.error}: ${value.message} ${JSON.stringify(body)}`);
  return value;
}

/** Opens a browser through a W3C WebDriver server. */
export async function webDriverTab(driver: string, capabilities: object): Promise<Tab> {
  // The driver prints nothing once it listens.
  await expect(() => send(`${driver}/status`)).toPass({ timeout: PATIENCE_MS });
  const { sessionId } = await send(`${driver}/session`, {
    capabilities: { alwaysMatch: { ...capabilities, timeouts: { implicit: PATIENCE_MS } } },
  });
  const call = (path: string, body?: object) =>
    send(`${driver}/session/${sessionId}/${path}`, body);
  const run = (script: string, ...args: object[]) => call('execute/sync', { script, args });

  // Throws if the page has reloaded itself, since its errors are lost then.
  let ofEarlierPages: string[] | undefined;
  const errors = async () =>
    ofEarlierPages ? [...ofEarlierPages, ...(await run('return testErrors'))] : [];

  await call('window/rect', PHONE);
  return {
    errors,
    async open(url) {
      ofEarlierPages = await errors();
      await call('url', { url });
      await run(WATCH_ERRORS);
    },
    async click(value) {
      const element = await call('element', { using: 'xpath', value });
      await run(`return (${BRING_INTO_VIEW})(arguments[0])`, element);
      await call(`element/${element[ELEMENT]}/click`, {});
    },
    type: (text) => call('actions', { actions: keystrokes(text) }),
    evaluate: (expression) => run(`return ${expression}`),
    screenshot: async () => Buffer.from(await call('screenshot'), 'base64'),
  };
}

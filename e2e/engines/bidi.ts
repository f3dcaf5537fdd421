import { expect } from '@playwright/test';
import { EventEmitter, once } from 'node:events';
import { WebSocket } from 'ws';
import { PHONE } from '../fixtures';
import { BRING_INTO_VIEW, keystrokes, type Tab } from './tab';

async function connect(url: string, errors: string[]) {
  const socket = new WebSocket(url);
  const answers = new EventEmitter();
  socket.on('error', (error) => errors.push(String(error)));
  socket.on('message', (data: Buffer) => {
    const message = JSON.parse(data.toString());
    if (message.type !== 'event') answers.emit(String(message.id), message);
    else if (message.params.level === 'error') errors.push(message.params.text);
  });
  await once(socket, 'open');
  let lastId = 0;
  return async (method: string, params: object) => {
    socket.send(JSON.stringify({ id: ++lastId, method, params }));
    const [{ result, error, message }] = await once(answers, String(lastId));
    if (error) throw new Error(`${method}: ${error}: ${message}`);
    return result;
  };
}

/** Drives a browser's first tab over W3C WebDriver BiDi. */
export async function bidiTab(url: string): Promise<Tab> {
  const errors: string[] = [];
  const send = await connect(url, errors);
  await send('session.new', { capabilities: {} });
  await send('session.subscribe', { events: ['log.entryAdded'] });
  const { context } = await send('browsingContext.create', { type: 'tab' });
  await send('browsingContext.setViewport', { context, viewport: PHONE });

  async function run(functionDeclaration: string, ...values: object[]) {
    const call = { functionDeclaration, arguments: values, awaitPromise: true };
    const answer = await send('script.callFunction', { ...call, target: { context } });
    if (answer.exceptionDetails) throw new Error(answer.exceptionDetails.text);
    return answer.result.value;
  }

  async function find(value: string) {
    const locator = { type: 'xpath', value };
    const matches = async () =>
      (await send('browsingContext.locateNodes', { context, locator })).nodes;
    await expect.poll(matches, value).not.toEqual([]);
    const [{ sharedId }] = await matches();
    return { sharedId };
  }

  const perform = (actions: object[]) => send('input.performActions', { context, actions });

  return {
    errors: () => Promise.resolve(errors),
    open: (url) => send('browsingContext.navigate', { context, url, wait: 'complete' }),
    async click(target) {
      const element = await find(target);
      await run(BRING_INTO_VIEW, element);
      const actions = [
        { type: 'pointerMove', origin: { type: 'element', element }, x: 0, y: 0 },
        { type: 'pointerDown', button: 0 },
        { type: 'pointerUp', button: 0 },
      ];
      await perform([{ type: 'pointer', id: 'mouse', actions }]);
    },
    type: (text) => perform(keystrokes(text)),
    evaluate: (expression) => run(`() => ${expression}`),
    async screenshot() {
      const { data } = await send('browsingContext.captureScreenshot', { context });
      return Buffer.from(data, 'base64');
    },
  };
}

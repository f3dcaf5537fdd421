import { expect } from '@jest/globals';
import { waitFor } from '@testing-library/dom';
import axe from 'axe-core';

type Text = string | RegExp;

type Matchers = { not: Matchers } & Record<string, (...expected: unknown[]) => Promise<void>>;

/** `expect` for what comes about in a while: `await eventually(server.inbox).toHaveLength(1)`. */
export function eventually(read: () => unknown): Matchers {
  const matchers = (isNot: boolean): Matchers =>
    new Proxy({} as Matchers, {
      get(_, name: string) {
        if (name === 'not') return matchers(!isNot);
        return (...expected: unknown[]) =>
          waitFor(async () => {
            const subject = expect(await read());
            const matcher = Reflect.get(isNot ? subject.not : subject, name) as Matchers[string];
            await matcher(...expected);
          });
      },
    });
  return matchers(false);
}

/** Waits until the page, or a part of it, holds this text. */
export function see(text: Text, area: () => Element | null = () => document.body): Promise<void> {
  return waitFor(() => expect(area()?.textContent.replace(/\s+/g, ' ')).toMatch(text));
}

/** Waits until there is one element for each text, in order. A string must be the whole text. */
export function seeEach(elements: () => Element[], texts: Text[]): Promise<void> {
  const expected = texts.map((text) =>
    text instanceof RegExp ? expect.stringMatching(text) : text,
  );
  const read = ({ textContent }: Element) => textContent.replace(/\s+/g, ' ').trim();
  return waitFor(() => expect(elements().map(read)).toEqual(expected));
}

/** Fails on any axe finding in the open dialog, or else the page. Contrast and layout need a browser. */
export async function expectAccessible(): Promise<void> {
  const area = [...document.querySelectorAll('dialog[open]')].at(-1) ?? document.body;
  const { violations } = await axe.run(area, {
    resultTypes: ['violations'],
    rules: { 'color-contrast': { enabled: false } },
  });
  expect(violations.map(({ id, nodes }) => [id, nodes.map(({ html }) => html)])).toEqual([]);
}

// Importing this gives each test in the file a server that holds the demo's data and nothing else.
import { LANGUAGE_COOKIE } from '@gangway/shared/contract';
import { afterEach, beforeEach, expect, jest } from '@jest/globals';
import { configure } from '@testing-library/dom';
import { format } from 'node:util';
import { downloads } from './jsdom-gaps';
import { resetNetwork } from './network';
import { closePage } from './page';
import { requestsEnded, startServer } from './server';

export { screen, waitFor, within } from '@testing-library/dom';
export * from './actions';
export * from './assertions';
export * from './device-clock';
export * from './queries';
export { network, type HeldRequest, type Pattern } from './network';
export { closePage, openPage, reloadPage, type Page, type PageOptions } from './page';
export { PASSWORD, server, type CallOptions, type Mail, type ServerResponse } from './server';
export { downloads };

configure({
  asyncUtilTimeout: 20_000,
  // The usual error prints the whole DOM, which takes longer than the wait between two tries.
  getElementError: (message) =>
    new Error(
      message?.includes('\nThe page reads: ')
        ? message
        : `${message}\nThe page reads: ${document.body.textContent.slice(0, 3000)}`,
    ),
});

let consoleErrors: string[] = [];

beforeEach(async () => {
  consoleErrors = [];
  // Noted rather than thrown, since the page might catch what is thrown.
  console.error = (...parts: unknown[]) => consoleErrors.push(format(...parts));
  await startServer();
});

afterEach(async () => {
  closePage();
  jest.useRealTimers();
  await requestsEnded();
  resetNetwork();
  localStorage.clear();
  sessionStorage.clear();
  document.cookie = `${LANGUAGE_COOKIE}=; path=/; max-age=0`;
  downloads.length = 0;
  expect(consoleErrors).toEqual([]);
});

import { defineConfig } from '@playwright/test';
import { findChromium } from '../scripts/system-programs.js';

export default defineConfig({
  // The *.test.ts files beside them are Jest's.
  testMatch: '**/*.spec.ts',
  globalSetup: './seed-once.ts',
  outputDir: process.env.E2E_OUTPUT_DIR ?? '../test-results',
  forbidOnly: true,
  fullyParallel: true,
  workers: 2,
  timeout: 120_000,
  expect: { timeout: 20_000 },
  reporter: 'list',
  use: {
    viewport: { width: 1280, height: 800 },
    locale: 'en-GB',
    timezoneId: 'Europe/London',
    // A route cannot see what a service worker fetches. The offline journeys allow it.
    serviceWorkers: 'block',
    screenshot: 'only-on-failure',
    launchOptions: { executablePath: findChromium() },
  },
});

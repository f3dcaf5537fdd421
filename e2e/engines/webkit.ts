import { freePort } from '@gangway/server/testing';
import { mkdir, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { printed } from './programs';
import type { Engine } from './tab';
import { webDriverTab } from './webdriver';

export const openWebKit: Engine = async (programs, proxyPort) => {
  // The browser's toolbar would keep its window wider than a phone.
  const theme = join(programs.home, '.config', 'gtk-3.0');
  await mkdir(theme, { recursive: true });
  await writeFile(join(theme, 'gtk.css'), '* { min-width: 0; padding: 0; margin: 0 }');

  // WebKitGTK has no headless mode.
  const screen = programs.start('Xvfb', ['-displayfd', '1', '-nolisten', 'tcp']);
  const DISPLAY = `:${await printed(screen.stdout, /^\d+$/)}`;
  const port = await freePort();
  programs.start('WebKitWebDriver', [`--port=${port}`], { DISPLAY });

  const proxy = `127.0.0.1:${proxyPort}`;
  // The driver knows where its MiniBrowser is.
  return webDriverTab(`http://127.0.0.1:${port}`, {
    proxy: { proxyType: 'manual', httpProxy: proxy, sslProxy: proxy, noProxy: ['127.0.0.1'] },
  });
};

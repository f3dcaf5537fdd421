import { writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { findFirefox } from '../../scripts/system-programs.js';
import { bidiTab } from './bidi';
import { printed } from './programs';
import type { Engine } from './tab';

export const openFirefox: Engine = async (programs, proxyPort) => {
  // In the profile, since Firefox calls home before a session could name the proxy.
  const preferences = {
    'network.proxy.type': 1,
    'network.proxy.http': '127.0.0.1',
    'network.proxy.http_port': proxyPort,
    'network.proxy.ssl': '127.0.0.1',
    'network.proxy.ssl_port': proxyPort,
    'network.proxy.failover_direct': false,
    'network.proxy.allow_bypass': false,
    'network.dns.disabled': true,
    'network.connectivity-service.enabled': false,
  };
  const lines = Object.entries(preferences).map(
    ([name, value]) => `user_pref("${name}", ${JSON.stringify(value)});\n`,
  );
  await writeFile(join(programs.home, 'user.js'), lines);
  const args = ['--headless', '--remote-debugging-port=0', '--profile', programs.home];
  const { stderr } = programs.start(findFirefox()!, args);
  return bidiTab(`${await printed(stderr, /ws:\/\/\S+/)}/session`);
};

import { installDir } from '@gangway/server';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';

export function art(name: string): string {
  const svg = readFileSync(join(installDir, 'demo', 'art', `${name}.svg`));
  return `data:image/svg+xml;base64,${svg.toString('base64')}`;
}

import { expect, test } from '@jest/globals';
import { spawnSync } from 'node:child_process';
import { fileURLToPath } from 'node:url';

const ROOT = fileURLToPath(new URL('../..', import.meta.url));

/** What the project's lint says is missing from a browser, if this text were in that file. */
function missing(file: string, input: string) {
  const eslint = [
    'node_modules/eslint/bin/eslint.js',
    '--format=json',
    '--stdin',
    `--stdin-filename=${file}`,
  ];
  const [{ messages }] = JSON.parse(
    spawnSync(process.execPath, eslint, { cwd: ROOT, input }).stdout.toString(),
  );
  return messages.flatMap(({ message }) => /^(.*) is missing from/.exec(message)?.[1] ?? []).sort();
}

test('the lint refuses script that the oldest browsers lack', () => {
  const script = `
    AbortSignal.timeout(1);
    [1].toSorted().at(-1);
    document.querySelector('form')?.requestSubmit();
    new URLSearchParams().size + new Set().size;
    new Intl.NumberFormat('en', { style: 'percent', roundingMode: 'floor' });
    requestIdleCallback(() => new BroadcastChannel('a'));
    export const page = <dialog inert>{/(?<=a)b/.source}</dialog>;`;
  expect(missing('shared/ui/spinner.tsx', script)).toEqual([
    'Lookbehind',
    'inert',
    'requestIdleCallback',
    'requestSubmit',
    'roundingMode',
    'size',
    'timeout',
    'toSorted',
  ]);
}, 180_000);

test('the lint refuses styles that the build cannot lower, unless they are behind @supports', () => {
  const styles = `
    a:has(b):user-invalid { --deep: color-mix(in srgb, var(--brand), black); height: 1lh; }
    b { color: rgb(from red r g b); overflow: clip; field-sizing: content; user-select: all; }
    @container (width > 1px) { a { top: 0; } }
    @media (width > 1px) { a { top: 0; } }
    @supports (top: 1cqw) { a { top: 1cqw; } }`;
  expect(missing('shared/ui/spinner.module.css', styles)).toEqual([
    ':user-invalid',
    '@container',
    'color-mix()',
    'field-sizing',
    'field-sizing: content',
    'lh',
    'overflow: clip',
    'rgb(from)',
  ]);
});

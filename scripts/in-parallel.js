import { spawn } from 'node:child_process';
import { once } from 'node:events';

async function inTurn(commands) {
  for (const args of commands) {
    const npm = spawn(process.execPath, [process.env.npm_execpath, '--silent', ...args], {
      stdio: 'inherit',
    });
    const [status] = await once(npm, 'exit');
    if (status !== 0) return args.join(' ');
  }
}

/**
 * Runs lists of npm commands side by side, since tests wait much and the static checks use one core.
 * Ends this process if any fails.
 */
export async function inParallel(...lists) {
  const failed = (await Promise.all(lists.map(inTurn))).filter(Boolean);
  for (const command of failed) console.error(`Failed: npm ${command}`);
  if (failed.length > 0) process.exit(1);
}

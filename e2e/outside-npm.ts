import { execFile } from 'node:child_process';
import { promisify } from 'node:util';

/** Without what the npm that runs the tests passes on of the checkout. */
export const OUTSIDE_ENV = {
  ...Object.fromEntries(
    Object.entries(process.env).filter(
      ([name]) => !/^(npm_(package_|config_(local_)?prefix$)|INIT_CWD$)/.test(name),
    ),
  ),
  PATH: process.env
    .PATH!.split(':')
    .filter((folder) => !folder.endsWith('node_modules/.bin'))
    .join(':'),
};

/** An npm that knows nothing of the checkout. */
export async function npm(cwd: string, ...args: string[]) {
  const { stdout } = await promisify(execFile)('npm', args, { cwd, env: OUTSIDE_ENV }).catch(
    (error) => {
      throw new Error(`${error.message}\n${error.stdout}`);
    },
  );
  return stdout;
}

export const INSTALL = ['install', '--prefer-offline', '--no-audit', '--no-fund'];

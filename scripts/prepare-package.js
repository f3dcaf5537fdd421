// npm's `prepare`. It builds what goes into the package, for `npm pack` and for an install from git.
import { existsSync, realpathSync } from 'node:fs';
import { npm } from './prepare.js';

const { npm_command: command, npm_config_local_prefix: project = '.' } = process.env;

// npm also runs it after installing a checkout's own packages, and before version 11 despite --ignore-scripts.
const isPacking = ['pack', 'publish'].includes(command) || realpathSync(project) !== process.cwd();

if (isPacking && process.env.npm_config_ignore_scripts !== 'true') {
  // The flags of the npm that called this are meant for the package, not for its build.
  for (const flag of ['global', 'location', 'omit', 'dry_run', 'json']) {
    delete process.env[`npm_config_${flag}`];
  }
  if (!existsSync('node_modules/turbo')) npm('ci', '--include=dev', '--loglevel=error');
  npm('run', '--silent', 'build');
}

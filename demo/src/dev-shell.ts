import { fileTypeOf, installDir, notFound, type Api } from '@gangway/server';
import { DEV_SHELL_PATH } from '@gangway/shared/contract';
import { readFile, readdir } from 'node:fs/promises';
import { join } from 'node:path';
import { DEMO_ROUTE } from './plain-page';

const FOLDER = join(installDir, 'kit/dist/dev-shell');

/** For `gangway remote dev`, whose server puts these files in the live shell's place. */
export function devShellRoutes(api: Api): void {
  api.get<{ Params: { name: string } }>(
    `${DEV_SHELL_PATH}:name`,
    DEMO_ROUTE,
    async ({ params: { name } }, reply) => {
      const type = fileTypeOf(name);
      if (!type || !(await readdir(FOLDER)).includes(name)) throw notFound();
      return reply.type(type.contentType).send(await readFile(join(FOLDER, name)));
    },
  );
}

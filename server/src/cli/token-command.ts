import type { ListedToken, NewToken } from '@gangway/shared/contract';
import type { Command } from 'commander';
import { callServer } from './client';
import { print } from './output';

const TOKENS = '/v2/office/tokens';

function describe({ id, name, createdAt, revokedAt }: ListedToken): string {
  return [id, `made ${createdAt}`, revokedAt ? `revoked ${revokedAt}` : 'in force', name].join(
    '\t',
  );
}

export function addTokenCommand(program: Command): void {
  const token = program.command('token').description('manage API tokens');

  token
    .command('create')
    .description("make a token with an admin's rights; it is shown only now")
    .option('--name <name>', 'what the token is for')
    .action(async ({ name }: { name?: string }) => {
      const created = await callServer<NewToken>('POST', TOKENS, { name });
      print(program, created, created.token);
    });

  token
    .command('list')
    .description('list the tokens')
    .action(async () => {
      const tokens = await callServer<ListedToken[]>('GET', TOKENS);
      print(program, tokens, tokens.map(describe).join('\n'));
    });

  token
    .command('revoke <id>')
    .description('stop a token from working')
    .action(async (id: string) => {
      await callServer('DELETE', `${TOKENS}/${encodeURIComponent(id)}`);
      print(program, { id: Number(id), revoked: true }, `Revoked token ${id}.`);
    });
}

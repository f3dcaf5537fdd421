import type { ListedToken, NewToken } from '@gangway/shared/contract';
import type { Command } from 'commander';
import { callServer } from './client';
import { print } from './output';

const TOKENS = '/v2/office/tokens';

function describe({ id, name, remote, createdAt, revokedAt }: ListedToken): string {
  const rights = remote ? `releases ${remote}` : 'admin';
  return [
    id,
    rights,
    `made ${createdAt}`,
    revokedAt ? `revoked ${revokedAt}` : 'in force',
    name,
  ].join('\t');
}

export function addTokenCommand(program: Command): void {
  const token = program.command('token').description('manage API tokens');

  token
    .command('create')
    .description("make a token, which is shown only now; without --remote it has an admin's rights")
    .option('--remote <name>', 'let it release this remote and do nothing else')
    .option('--name <name>', 'what the token is for')
    .action(async (wanted: { name?: string; remote?: string }) => {
      const created = await callServer<NewToken>('POST', TOKENS, wanted);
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

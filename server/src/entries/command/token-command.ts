import {
  createTokenCall,
  listTokensCall,
  revokeTokenCall,
  type ListedToken,
} from '@gangway/shared/contract';
import { STAFF_ROLES, type StaffRole } from '@gangway/shared/domain';
import { Option, type Command } from 'commander';
import { callServer } from './client';
import { print } from './output';

function describe({ id, name, remote, role = 'admin', createdAt, revokedAt }: ListedToken): string {
  const rights = remote ? `releases ${remote}` : role;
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
    .addOption(new Option('--role <role>', "give it a clerk's rights instead").choices(STAFF_ROLES))
    .option('--name <name>', 'what the token is for')
    .action(async (wanted: { name?: string; remote?: string; role?: StaffRole }) => {
      const { data: created } = await callServer(createTokenCall, { body: wanted });
      print(program, created, created.token);
    });

  token
    .command('list')
    .description('list the tokens')
    .action(async () => {
      const { data: tokens } = await callServer(listTokensCall);
      print(program, tokens, tokens.map(describe).join('\n'));
    });

  token
    .command('revoke <id>')
    .description('stop a token from working')
    .action(async (id: string) => {
      await callServer(revokeTokenCall, { params: { id } });
      print(program, { id: Number(id), revoked: true }, `Revoked token ${id}.`);
    });
}

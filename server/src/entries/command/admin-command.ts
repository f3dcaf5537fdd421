import {
  changeStaffCall,
  createAdminCall,
  listStaffCall,
  type StaffChange,
  type StaffMember,
} from '@gangway/shared/contract';
import { STAFF_ROLES, type StaffRole } from '@gangway/shared/domain';
import { Option, type Command } from 'commander';
import { callServer } from './client';
import { print } from './output';

function describe({ email, role, status, hasAuthenticator, tokens }: StaffMember): string {
  const made = tokens.map(
    ({ id, name }) => `\n  made token ${id} (${name}), which is still in force`,
  );
  return (
    [email, role, status, hasAuthenticator ? 'authenticator app' : 'password only'].join('\t') +
    made.join('')
  );
}

const CHANGES: [name: string, description: string, change: StaffChange][] = [
  [
    'disable',
    "end someone's sessions and keep them out, and list the tokens that they made",
    { isDisabled: true },
  ],
  ['enable', 'let someone who was disabled sign in again', { isDisabled: false }],
  [
    'reset-authenticator',
    "remove someone's authenticator app, so that they can add another",
    { hasAuthenticator: false },
  ],
];

export function addAdminCommand(program: Command): void {
  const admin = program.command('admin').description('manage admins and clerks');
  admin
    .command('create <email>')
    .description('make an admin or a clerk, and print a link to set their password')
    .addOption(new Option('--role <role>', 'admin by default').choices(STAFF_ROLES))
    .action(async (email: string, { role }: { role?: StaffRole }) => {
      const { data: link } = await callServer(createAdminCall, { body: { email, role } });
      print(program, link, link.url);
    });
  admin
    .command('list')
    .description('list the staff')
    .action(async () => {
      const { data: staff } = await callServer(listStaffCall);
      print(program, staff, staff.map(describe).join('\n'));
    });
  for (const [name, description, body] of CHANGES) {
    admin
      .command(`${name} <email>`)
      .description(description)
      .action(async (email: string) => {
        const { data: member } = await callServer(changeStaffCall, { params: { email }, body });
        print(program, member, describe(member));
      });
  }
}

import { callApi } from '@gangway/shared/client';
import {
  changeStaffCall,
  getOwnAccountCall,
  inviteStaffCall,
  listStaffCall,
  revokeTokenByPostCall,
  setStaffPolicyCall,
  type OwnAccount,
  type StaffChange,
  type StaffMember,
} from '@gangway/shared/contract';
import { toast } from '@gangway/shared/platform';
import { Badge, Card, Choice, Notice, SelectField, TextField } from '@gangway/shared/ui';
import type { ReactNode } from 'react';
import { ActionButton } from '../common/action-button';
import { ConfirmDialog } from '../common/confirm-dialog';
import { editedOnly, textIn } from '../common/entries';
import { FormDialog } from '../common/form';
import { Heading } from '../common/heading';
import { Item, Items } from '../common/items';
import { Loaded } from '../common/loaded';
import { Opener } from '../common/opener';
import { useOfficeQuery } from '../common/queries';
import { Row } from '../common/row';
import { useOfficeForm } from '../common/use-office-form';

const ROLES = { clerk: 'Clerk', admin: 'Admin' };
const STATUSES = {
  invited: ['warning', 'Invited'],
  active: ['success', 'Active'],
  disabled: ['danger', 'Disabled'],
} as const;
const ROLE_HINT =
  'A clerk does the daily work. Only an admin sees passports, refunds, erases, or changes settings and staff.';

const change = (email: string, body: StaffChange) =>
  callApi(changeStaffCall, { params: { email }, body });

function RoleField({ role }: { role: string }) {
  return (
    <SelectField label="Role" name="role" hint={ROLE_HINT} defaultValue={role}>
      {Object.entries(ROLES).map(([value, label]) => (
        <option key={value} value={value}>
          {label}
        </option>
      ))}
    </SelectField>
  );
}

const roleIn = (entries: FormData) => textIn(entries, 'role') as StaffMember['role'];

function InviteDialog({ onClose }: { onClose: () => void }) {
  const form = useOfficeForm(async (entries) => {
    await callApi(inviteStaffCall, {
      body: { email: textIn(entries, 'email'), role: roleIn(entries) },
    });
    toast.success('The invitation is on its way');
    onClose();
  });
  return (
    <FormDialog
      title="Invite a colleague"
      submitLabel="Send invitation"
      form={form}
      onClose={onClose}
    >
      <TextField {...form.field('email')} label="Email" type="email" autoComplete="off" />
      <RoleField role="clerk" />
    </FormDialog>
  );
}

function ChangeDialog({ member, onClose }: { member: StaffMember; onClose: () => void }) {
  const form = useOfficeForm(async (entries) => {
    const role = editedOnly({ role: roleIn(entries) }, { role: member.role });
    await change(member.email, {
      ...role,
      ...(entries.has('resets') && { hasAuthenticator: false as const }),
    });
    toast.success('Saved');
    onClose();
  });
  return (
    <FormDialog title={member.email} submitLabel="Save" form={form} onClose={onClose}>
      <RoleField role={member.role} />
      {member.role === 'admin' && member.tokens.length > 0 && (
        <Notice tone="info">
          If they become a clerk, so do their API tokens. Deploy tokens stay until you revoke them.
        </Notice>
      )}
      {member.hasAuthenticator && (
        <Choice type="checkbox" name="resets" label="Reset their authenticator app" />
      )}
    </FormDialog>
  );
}

function Actions({ member }: { member: StaffMember }) {
  const { email, status, tokens } = member;
  if (status === 'disabled') {
    return (
      <ActionButton
        look="plain"
        label="Enable"
        name={`Enable ${email}`}
        done={`${email} can sign in again`}
        act={() => change(email, { isDisabled: false })}
      />
    );
  }
  return (
    <>
      <Opener look="plain" label="Change" name={`Change ${email}`}>
        {(onClose) => <ChangeDialog {...{ member, onClose }} />}
      </Opener>
      <Opener look="plain" label="Disable" name={`Disable ${email}`}>
        {(onClose) => (
          <ConfirmDialog
            title={`Disable ${email}?`}
            submitLabel="Disable"
            done={`${email} is disabled`}
            onClose={onClose}
            act={() => change(email, { isDisabled: true })}
          >
            <p>They are signed out everywhere at once. Their name stays in the activity log.</p>
            {tokens.length > 0 && (
              <Notice tone="warning">
                These API tokens of theirs keep working until you revoke them:{' '}
                {tokens.map(({ name }) => name).join(', ')}.
              </Notice>
            )}
          </ConfirmDialog>
        )}
      </Opener>
    </>
  );
}

function Member({ member }: { member: StaffMember }) {
  const [tone, status] = STATUSES[member.status];
  return (
    <Item
      detail={`${ROLES[member.role]} · ${member.hasAuthenticator ? 'Has an' : 'No'} authenticator app`}
      actions={<Actions member={member} />}
    >
      <strong>{member.email}</strong> <Badge tone={tone}>{status}</Badge>
    </Item>
  );
}

function Tokens({ staff }: { staff: StaffMember[] }) {
  const tokens = staff.flatMap(({ tokens, email, status }) =>
    tokens.map((token) => ({ ...token, email, status })),
  );
  if (tokens.length === 0) return null;
  return (
    <Card title="API tokens">
      <Items>
        {tokens.map(({ id, name, email, status }) => (
          <Item
            key={id}
            detail={`Made by ${email}`}
            actions={
              <Opener look="plain" label="Revoke" name={`Revoke ${name}`}>
                {(onClose) => (
                  <ConfirmDialog
                    title={`Revoke ${name}?`}
                    submitLabel="Revoke"
                    done="The token is revoked"
                    onClose={onClose}
                    act={() => callApi(revokeTokenByPostCall, { params: { id } })}
                  >
                    <p>Whatever uses it stops working at once. That cannot be undone.</p>
                  </ConfirmDialog>
                )}
              </Opener>
            }
          >
            {name} {status === 'disabled' && <Badge tone="warning">Its maker is disabled</Badge>}
          </Item>
        ))}
      </Items>
    </Card>
  );
}

function Policy({ requiresAuthenticator: isRequired }: OwnAccount) {
  const toggle = () =>
    callApi(setStaffPolicyCall, { body: { requiresAuthenticator: !isRequired } });
  return (
    <Card title="Authenticator apps">
      <p>
        {isRequired
          ? 'All staff need one. Whoever has none must add one before they go on.'
          : 'Each of the staff chooses whether to use one.'}
      </p>
      <Row>
        {isRequired ? (
          <ActionButton label="Stop requiring one" done="Saved" act={toggle} />
        ) : (
          <Opener label="Require one of all staff">
            {(onClose) => (
              <ConfirmDialog
                title="Require an authenticator app?"
                submitLabel="Require one"
                done="Saved"
                act={toggle}
                onClose={onClose}
              >
                <p>
                  Whoever has none, you included, must add one before they can do anything else.
                </p>
              </ConfirmDialog>
            )}
          </Opener>
        )}
      </Row>
    </Card>
  );
}

export function StaffPage(): ReactNode {
  const query = useOfficeQuery(listStaffCall);
  const account = useOfficeQuery(getOwnAccountCall).data;
  return (
    <>
      <Card>
        <Heading title="Staff">
          <Opener label="Invite a colleague" look="primary">
            {(onClose) => <InviteDialog onClose={onClose} />}
          </Opener>
        </Heading>
        <Loaded query={query}>
          {(staff) => (
            <Items label="Staff">
              {staff.map((member) => (
                <Member key={member.email} member={member} />
              ))}
            </Items>
          )}
        </Loaded>
      </Card>
      <Tokens staff={query.data ?? []} />
      {account && <Policy {...account} />}
    </>
  );
}

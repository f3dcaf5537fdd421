import { callApi } from '@gangway/shared/client';
import {
  confirmAuthenticatorCall,
  getOwnAccountCall,
  startAuthenticatorCall,
  type AuthenticatorSetup,
  type OwnAccount,
} from '@gangway/shared/contract';
import { counted } from '@gangway/shared/domain';
import { Button, Card, Notice, Stack, TextField } from '@gangway/shared/ui';
import { useState, type ReactNode } from 'react';
import { ActionButton } from '../common/action-button';
import { textIn } from '../common/entries';
import { Form, FormDialog } from '../common/form';
import { Heading } from '../common/heading';
import { Loaded } from '../common/loaded';
import { Opener } from '../common/opener';
import { useOfficeQuery, useRefresh } from '../common/queries';
import { Row } from '../common/row';
import { useOfficeForm } from '../common/use-office-form';
import styles from './staff.module.css';

function Setup({
  setup,
  onDone,
  onClose,
}: {
  setup: AuthenticatorSetup;
  onDone: (codes: string[]) => void;
  onClose: () => void;
}) {
  const refresh = useRefresh();
  const form = useOfficeForm(async (entries) => {
    try {
      onDone(
        (await callApi(confirmAuthenticatorCall, { body: { code: textIn(entries, 'code') } })).data,
      );
    } catch (error) {
      // It may be on already, with only the response lost.
      refresh();
      throw error;
    }
  });
  return (
    <Form submitLabel="Turn on" form={form} onClose={onClose}>
      <p>Scan this with your authenticator app, or type the key into it.</p>
      <img src={setup.qrCode} alt="QR code for your authenticator app" width={200} height={200} />
      <TextField label="Key" readOnly value={setup.secret} />
      <TextField
        {...form.field('code')}
        label="Code"
        hint="The six digits that the app shows"
        inputMode="numeric"
        autoComplete="one-time-code"
      />
    </Form>
  );
}

function RenewDialog({
  onDone,
  onClose,
}: {
  onDone: (codes: string[]) => void;
  onClose: () => void;
}) {
  const form = useOfficeForm(async (entries) => {
    onDone(
      (await callApi(confirmAuthenticatorCall, { body: { code: textIn(entries, 'code') } })).data,
    );
    onClose();
  });
  return (
    <FormDialog
      title="New recovery codes"
      submitLabel="Make new codes"
      form={form}
      onClose={onClose}
    >
      <p>The old ones stop working.</p>
      <TextField
        {...form.field('code')}
        label="Code"
        hint="From your authenticator app"
        inputMode="numeric"
        autoComplete="one-time-code"
      />
    </FormDialog>
  );
}

function Authenticator({ account }: { account: OwnAccount }) {
  const [setup, setSetup] = useState<AuthenticatorSetup>();
  const [codes, setCodes] = useState<string[]>();
  const refresh = useRefresh();
  function finish() {
    setSetup(undefined);
    setCodes(undefined);
    refresh();
  }

  if (codes) {
    return (
      <>
        <Notice tone="success" role="status">
          Your app is set up. Keep these recovery codes somewhere safe: each signs you in once
          without it, and they are not shown again.
        </Notice>
        <ul className={styles.codes} aria-label="Recovery codes">
          {codes.map((code) => (
            <li key={code}>{code}</li>
          ))}
        </ul>
        <Row>
          <Button onClick={finish}>I have kept them</Button>
        </Row>
      </>
    );
  }
  if (account.hasAuthenticator) {
    return (
      <>
        {setup && (
          <Notice tone="warning" role="alert">
            Your app is on, but its recovery codes did not arrive. Make new ones now.
          </Notice>
        )}
        <p>
          Signing in asks for the code from your authenticator app. You have{' '}
          {counted(account.recoveryCodesLeft, 'recovery code')} left. For a new phone, an admin
          resets your app under Staff.
        </p>
        <Row>
          <Opener label="New recovery codes">
            {(onClose) => <RenewDialog onDone={setCodes} onClose={onClose} />}
          </Opener>
        </Row>
      </>
    );
  }
  if (setup) return <Setup setup={setup} onDone={setCodes} onClose={finish} />;
  return (
    <>
      <p>
        {account.requiresAuthenticator
          ? 'All staff need an authenticator app. Add one to go on.'
          : 'With an authenticator app, a stolen password alone does not open the office.'}
      </p>
      <Row>
        <ActionButton
          label="Add an authenticator app"
          act={async () => setSetup((await callApi(startAuthenticatorCall)).data)}
        />
      </Row>
    </>
  );
}

export function OwnAccountCard({ account }: { account: OwnAccount }): ReactNode {
  return (
    <Card>
      <Stack>
        <Heading title="Your sign-in" subtitle={account.name} />
        <Authenticator account={account} />
      </Stack>
    </Card>
  );
}

export function OwnAccountPage(): ReactNode {
  const query = useOfficeQuery(getOwnAccountCall);
  return <Loaded query={query}>{(account) => <OwnAccountCard account={account} />}</Loaded>;
}

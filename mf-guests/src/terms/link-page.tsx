import { callApi } from '@gangway/shared/client';
import { acceptByLinkCall, openTermsLinkCall, type Signature } from '@gangway/shared/contract';
import { ApiError, bus, describeFailure, toast } from '@gangway/shared/platform';
import { Card, Stack, useLoaded } from '@gangway/shared/ui';
import { useEffect, type ReactNode } from 'react';
import { NotLoaded } from './not-loaded';
import { TermsCards } from './terms-cards';

/** For an adult with no account. */
export default function TermsLinkPage(): ReactNode {
  const code = new URLSearchParams(location.search).get('code') ?? '';
  const {
    value: view,
    set,
    ...load
  } = useLoaded(async () => (await callApi(openTermsLinkCall, { body: { code } })).data);
  const brand = view?.brand ?? (load.error === undefined ? undefined : null);
  useEffect(() => void (brand !== undefined && bus.emit('brand:identified', { brand })), [brand]);
  if (!view) return <NotLoaded {...load} />;

  const accept = async (signature: Signature) => {
    try {
      set({ ...view, ...(await callApi(acceptByLinkCall, { body: { ...signature, code } })).data });
    } catch (error) {
      if (!(error instanceof ApiError && error.status === 409)) throw error;
      toast.error(describeFailure(error));
      load.reload();
    }
  };
  const name = view.places.find(({ way }) => way === 'self')?.name;
  const isDone = view.places.every(({ owed }) => owed.length === 0);

  return (
    <Stack>
      <Card>
        <h1>{isDone ? `Thank you, ${name}` : `Before you sail, ${name}`}</h1>
        <p>
          {isDone
            ? 'There is nothing more to accept for'
            : 'Please read and accept what follows for'}{' '}
          <strong>{view.trip}</strong> with {view.brand.name}.
          {!isDone && ` This link is for ${name} alone.`}
        </p>
      </Card>
      <TermsCards view={view} accept={accept} />
    </Stack>
  );
}

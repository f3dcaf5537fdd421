import { callApi } from '@gangway/shared/client';
import { acceptByLinkCall, openTermsLinkCall, type Signature } from '@gangway/shared/contract';
import { currentLanguage, t } from '@gangway/shared/domain';
import { ApiError, bus, describeFailure, toast } from '@gangway/shared/platform';
import { Card, Stack, tx, useLoaded } from '@gangway/shared/ui';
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
  } = useLoaded(
    async () => (await callApi(openTermsLinkCall, { body: { code } })).data,
    currentLanguage(),
  );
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
  const name = view.places.find(({ way }) => way === 'self')?.name ?? '';
  const isDone = view.places.every(({ owed }) => owed.length === 0);
  const about = { trip: <strong>{view.trip}</strong>, brand: view.brand.name, name };

  return (
    <Stack>
      <Card>
        <h1>
          {isDone ? t('Thank you, {name}', { name }) : t('Before you sail, {name}', { name })}
        </h1>
        <p>
          {isDone
            ? tx('There is nothing more to accept for {trip} with {brand}.', about)
            : tx(
                'Please read and accept what follows for {trip} with {brand}. This link is for {name} alone.',
                about,
              )}
        </p>
      </Card>
      <TermsCards view={view} accept={accept} />
    </Stack>
  );
}

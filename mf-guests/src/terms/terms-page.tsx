import { callApi, downloadFile } from '@gangway/shared/client';
import {
  acceptTermsCall,
  downloadAcceptanceCall,
  getTermsCall,
  type Signature,
} from '@gangway/shared/contract';
import { currentLanguage, t } from '@gangway/shared/domain';
import { ApiError, bus, describeFailure, toast, useSummary } from '@gangway/shared/platform';
import { Card, PageHeading, Stack, useLoaded } from '@gangway/shared/ui';
import type { ReactNode } from 'react';
import { BackToGuests } from '../back-to-guests';
import { PdfDownload } from '../pdf-download';
import { CrewList } from './crew-list';
import { NotLoaded } from './not-loaded';
import { TermsCards } from './terms-cards';

export default function TermsPage(): ReactNode {
  const { booking } = useSummary();
  const { reference } = booking;
  const params = { reference };
  // The booking is kept fresh, and so tells when someone else has accepted or a place has changed.
  const standing = JSON.stringify(
    booking.passengers.map(({ tenure, unacceptedTerms }) => [tenure, unacceptedTerms]),
  );
  const {
    value: view,
    set,
    ...load
  } = useLoaded(
    async () => (await callApi(getTermsCall, { params })).data,
    currentLanguage() + standing,
  );
  if (!view) return <NotLoaded {...load} />;

  async function accept(body: Signature) {
    try {
      set((await callApi(acceptTermsCall, { params, body })).data);
    } catch (error) {
      if (!(error instanceof ApiError && error.status === 409)) throw error;
      // The form goes with the text or the place that has changed.
      toast.error(describeFailure(error));
      load.reload();
    }
    bus.emit('booking:changed');
  }

  return (
    <Stack>
      <Card>
        <PageHeading
          title={t('Terms to accept')}
          route={booking.route}
          aside={<BackToGuests reference={reference} />}
        />
        <p>
          {view.terms.length > 0
            ? t('Each adult accepts for themselves, and a guardian for a child.')
            : t('There is nothing to accept for this trip.')}
        </p>
      </Card>
      <TermsCards
        view={view}
        accept={accept}
        record={({ id }) => (
          <PdfDownload
            save={() =>
              downloadFile(
                downloadAcceptanceCall,
                { params: { reference, id } },
                `acceptance-${reference}-${id}.pdf`,
              )
            }
          >
            {t('Your copy')}
          </PdfDownload>
        )}
      />
      {view.terms.length > 0 && view.places.length > 1 && (
        <CrewList reference={reference} places={view.places} />
      )}
    </Stack>
  );
}

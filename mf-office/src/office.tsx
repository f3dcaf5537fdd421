import { getOwnAccountCall } from '@gangway/shared/contract';
import { useRouteParams } from '@gangway/shared/platform';
import { Stack } from '@gangway/shared/ui';
import type { ReactNode } from 'react';
import { ActivityPage } from './activity/activity-page';
import { BookingPage } from './booking/booking-page';
import { NewBookingPage } from './booking/new-booking-page';
import { BookingsPage } from './bookings/bookings-page';
import { LoadedPage } from './common/loaded';
import { NotFound } from './common/not-found';
import { QueryProvider, useOfficeQuery } from './common/queries';
import { DeparturePage } from './departures/departure-page';
import { DeparturesPage } from './departures/departures-page';
import { FiguresPage } from './figures/figures-page';
import { ImportPage } from './import/import-page';
import { Settings } from './settings/settings';
import { OwnAccountCard } from './staff/own-account';
import { Tabs } from './tabs';
import { TodayPage } from './today/today-page';
import { TransfersPage } from './transfers/transfers-page';

/** Each page's path below /office, and what it shows for the part in brackets. The first match wins. */
const PAGES: [path: RegExp, show: (part: string) => ReactNode][] = [
  [/^$/, () => <TodayPage />],
  [/^bookings$/, () => <BookingsPage />],

  [/^bookings\/new$/, () => <NewBookingPage />],
  [/^bookings\/([^/]+)$/, (reference) => <BookingPage reference={reference} />],

  [/^departures$/, () => <DeparturesPage />],
  [/^departures\/(\d+)$/, (id) => <DeparturePage id={id} />],

  [/^money$/, () => <TransfersPage />],
  [/^money\/figures$/, () => <FiguresPage />],
  [/^import$/, () => <ImportPage />],

  [/^activity$/, () => <ActivityPage />],

  [/^settings(?:\/(.+))?$/, (part) => <Settings part={part} />],
];

function pageAt(path: string): ReactNode {
  for (const [pattern, show] of PAGES) {
    const match = pattern.exec(path);
    if (match) return show(match[1] ?? '');
  }
  return <NotFound>The office has no page at this address.</NotFound>;
}

function Pages() {
  const path = (useRouteParams()['*'] ?? '').replace(/\/$/, '');
  const query = useOfficeQuery(getOwnAccountCall);
  const account = query.data;
  if (!account)
    return (
      <LoadedPage query={query} missing="">
        {() => null}
      </LoadedPage>
    );
  if (account.requiresAuthenticator && !account.hasAuthenticator)
    return <OwnAccountCard account={account} />;
  return (
    <Stack>
      <Tabs section={path.split('/')[0] ?? ''} />
      <Stack key={path}>{pageAt(path)}</Stack>
    </Stack>
  );
}

export default function Office(): ReactNode {
  return (
    <QueryProvider>
      <Pages />
    </QueryProvider>
  );
}

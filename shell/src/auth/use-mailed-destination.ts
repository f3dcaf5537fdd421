import { paths } from '@gangway/shared/contract';
import { useSearchParams } from 'react-router-dom';

/** The page that a mailed link leads on to. Anyone can write a link, so only a booking's counts. */
export function useMailedDestination(): string | undefined {
  const next = useSearchParams()[0].get('next');
  return next?.startsWith(`${paths.firstBooking}/`) && !next.includes('..') ? next : undefined;
}

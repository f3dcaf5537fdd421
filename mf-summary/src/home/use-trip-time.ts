import { tripTime, type Booking, type TripTime } from '@gangway/shared/domain';
import { useEffect, useState } from 'react';

const EVERY_MS = 60_000;

/** A phone at the dock may keep the page open overnight, with no signal to reload it. */
export function useTripTime(booking: Booking): TripTime {
  const [now, setNow] = useState(() => new Date());
  useEffect(() => {
    const timer = setInterval(() => setNow(new Date()), EVERY_MS);
    return () => clearInterval(timer);
  }, []);
  return tripTime(booking, now);
}

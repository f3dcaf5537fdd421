import { downloadFile } from '@gangway/shared/client';
import { downloadCalendarCall } from '@gangway/shared/contract';
import { t, type Booking, type TripTime } from '@gangway/shared/domain';
import { describeFailure, toast } from '@gangway/shared/platform';
import { Button, Card, ExternalLink, buttonClass, useAction } from '@gangway/shared/ui';
import { CalendarPlus, MapPin, Phone } from 'lucide-react';
import type { ReactNode } from 'react';
import { Itinerary } from '../itinerary';
import styles from './trip.module.css';

function mapUrlOf({ route }: Booking): string | null {
  if (route.mapUrl || !route.startLocation) return route.mapUrl ?? null;
  return `https://www.openstreetmap.org/search?query=${encodeURIComponent(`${route.startLocation}, ${route.country}`)}`;
}

const dial = (phone: string) => `tel:${phone.replace(/[^+\d]/g, '')}`;

/** What a guest needs on the way to the boat and aboard, for the top of the page. */
export function AtTheDock({
  booking,
  time: { stage, daysToGo },
}: {
  booking: Booking;
  time: TripTime;
}): ReactNode {
  const { basePhone } = booking.route;
  const isArriving = stage === 'last-week' && daysToGo <= 1;
  const mapUrl = isArriving && mapUrlOf(booking);
  const phone = (isArriving || stage === 'under-way') && basePhone;
  if (!mapUrl && !phone) return null;
  return (
    <div className={styles.actions}>
      {mapUrl && (
        <ExternalLink href={mapUrl} className={buttonClass('secondary')}>
          <MapPin /> {t('Find the boat')}
        </ExternalLink>
      )}
      {phone && (
        <a href={dial(phone)} className={buttonClass('secondary')}>
          <Phone /> {t('Call the base')}
        </a>
      )}
    </div>
  );
}

function AddToCalendar({ reference }: { reference: string }) {
  const download = useAction(() =>
    downloadFile(
      downloadCalendarCall,
      { params: { reference } },
      t('trip-{reference}.ics', { reference }),
    ).catch((error: unknown) => toast.error(describeFailure(error))),
  );
  return (
    <Button look="secondary" isLoading={download.isPending} onClick={download.run}>
      <CalendarPlus /> {t('Add to calendar')}
    </Button>
  );
}

export function GettingThere({
  booking,
  time: { stage },
}: {
  booking: Booking;
  time: TripTime;
}): ReactNode {
  const { meetingPoint, basePhone } = booking.route;
  const isAhead = stage === 'before' || stage === 'last-week';
  const isOn = isAhead || stage === 'under-way';
  const mapUrl = isAhead && mapUrlOf(booking);

  return (
    <Card title={isAhead ? t('Getting there') : t('The trip')}>
      <Itinerary booking={booking} />
      {isAhead && meetingPoint && (
        <p>
          <strong>{t('Meeting point.')}</strong> {meetingPoint}
        </p>
      )}
      {isOn && (
        <div className={styles.actions}>
          {mapUrl && (
            <ExternalLink href={mapUrl} className={buttonClass('secondary')}>
              <MapPin /> {t('Open the map')}
            </ExternalLink>
          )}
          {basePhone && (
            <a href={dial(basePhone)} className={buttonClass('secondary')}>
              <Phone /> {t('Base {phone}', { phone: basePhone })}
            </a>
          )}
          <AddToCalendar reference={booking.reference} />
        </div>
      )}
    </Card>
  );
}

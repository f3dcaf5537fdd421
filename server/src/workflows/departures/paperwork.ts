import { messages } from '@gangway/shared/contract';
import { formatDate, type PlainDate } from '@gangway/shared/domain';
import type { Fact, Letterhead } from '../../foundation/pdf/sheet';
import type { PassengerRow } from '../../records/passengers/tables';
import type { Sailing } from '../../records/departures/find-departures';

const alphabet = new Intl.Collator('en');

type Named = Pick<PassengerRow, 'firstName' | 'lastName'>;

export function byFamilyName(a: Named, b: Named): number {
  return (
    alphabet.compare(a.lastName ?? '', b.lastName ?? '') ||
    alphabet.compare(a.firstName ?? '', b.firstName ?? '')
  );
}

export function isNamed({ firstName, lastName }: Named): boolean {
  return Boolean(firstName || lastName);
}

export function letterheadOf(sailing: Sailing, title: string, issuedAt: Date): Letterhead {
  return { brand: sailing.brand, title, subject: describeSailing(sailing), issuedAt };
}

export function describeSailing({ route, boat, startDate }: Sailing): string {
  return [route.name, boat, formatDate(startDate, 'short')].filter(Boolean).join(', ');
}

export function dayAndTime(date: PlainDate, time: string | null): string {
  return [formatDate(date, 'short'), time].filter(Boolean).join(', ');
}

/** What is not known is left blank, to be filled in by hand. */
export function voyageFacts({ route, boat, startDate, finishDate }: Sailing): Fact[] {
  return [
    ['Name of ship', boat ?? ''],
    ['Voyage', `${route.name}, ${route.country}`],
    ['Departure', dayAndTime(startDate, route.startTime)],
    ['Arrival', dayAndTime(finishDate, route.endTime)],
  ];
}

/** Why a list of these places is shorter or emptier than its reader would expect. */
export function omissions(
  places: readonly PassengerRow[],
  isListed: (place: PassengerRow) => boolean = isNamed,
): string[] {
  const unnamed = places.filter((place) => !isListed(place) && !place.isReserved).length;
  const erasedOn = places.find((place) => place.erasedOn)?.erasedOn;
  return [
    ...(unnamed ? [`Booked places not listed, because they have no name: ${unnamed}.`] : []),
    ...(erasedOn ? [messages.detailsErased(formatDate(erasedOn))] : []),
  ];
}

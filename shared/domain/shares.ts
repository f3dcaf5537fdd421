import { apportion, sumOf, type MinorUnits } from './money';
import { fullName } from './passenger';
import type { PersonName } from './place-holder';
import { t } from './words';

export const MAX_PRICE_LINES = 50;

/** A discount, an upgrade or a correction. The total is the base price plus these. */
export interface PriceLine {
  id: string;
  label: string;
  /** Below zero for a discount. */
  amount: MinorUnits;
  /** The place whose share it goes to. With none, or once that is dropped, it is the booking's. */
  passengerId: number | null;
}

/** By place: its share when shares were last set, without the lines that were its own then. */
export type ShareWeights = Record<number, MinorUnits>;

export interface Share {
  passengerId: number;
  amount: MinorUnits;
  /** Whoever paid it. */
  paid: MinorUnits;
}

interface Price {
  total: MinorUnits;
  priceLines: readonly PriceLine[];
}

export function sumOfLines(lines: readonly PriceLine[]): MinorUnits {
  return sumOf(lines.map(({ amount }) => amount));
}

export function basePrice({ total, priceLines }: Price): MinorUnits {
  return total - sumOfLines(priceLines);
}

function ownLines({ priceLines }: Price, placeId: number): MinorUnits {
  return sumOfLines(priceLines.filter(({ passengerId }) => passengerId === placeId));
}

/** What to store so that `sharesOf` gives these very amounts, until the price or the places change. */
export function weightsFor(price: Price, shares: readonly Omit<Share, 'paid'>[]): ShareWeights {
  return Object.fromEntries(
    shares.map(({ passengerId, amount }) => [passengerId, amount - ownLines(price, passengerId)]),
  );
}

/**
 * Each place's own lines, and its part of the rest: in the proportions that were set, and for a
 * place added since, the average. They add up to the total, and none is below zero.
 */
export function sharesOf(
  price: Price & { shareWeights: ShareWeights | null },
  placeIds: readonly number[],
): MinorUnits[] {
  const set = placeIds.map((id) => price.shareWeights?.[id]);
  const known = set.flatMap((weight) => (weight === undefined ? [] : Math.max(0, weight)));
  const average = known.length > 0 ? Math.round(sumOf(known) / known.length) : 1;
  // A weight below zero is the part of someone's upgrade that the others have taken on.
  const own = placeIds.map((id, at) => ownLines(price, id) + Math.min(0, set[at] ?? 0));
  const weights = set.map((weight) => Math.max(0, weight ?? average));
  const shares = apportion(price.total - sumOf(own), weights).map(
    (part, at) => part + (own[at] ?? 0),
  );
  // What a discount has over its passenger's share goes to the others.
  return shares.some((share) => share < 0)
    ? apportion(
        price.total,
        shares.map((share) => Math.max(0, share)),
      )
    : shares;
}

/** Each share with its passenger's name, or their number while they have none. */
export function namedShares(
  shares: readonly Share[],
  people: readonly PersonName[],
): (Share & { name: string })[] {
  return shares.map((share, at) => ({
    ...share,
    name: (people[at] && fullName(people[at])) || t('Guest {number}', { number: at + 1 }),
  }));
}

/** `Cabin upgrade, for Ann Lee` */
export function labelOfLine(
  { label, passengerId }: Pick<PriceLine, 'label' | 'passengerId'>,
  shares: readonly { passengerId: number; name: string }[],
): string {
  const name = shares.find((share) => share.passengerId === passengerId)?.name;
  return name ? t('{label}, for {name}', { label, name }) : label;
}

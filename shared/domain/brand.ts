import type { CardFeeRule } from './card-fee';
import { t, tn } from './words';

/** What a page needs to look like the brand's own. */
export interface BrandLook {
  abbr: string;
  name: string;
  colour: string;
  logoUrl: string | null;
  backgroundUrl: string | null;
}

export interface WelcomeQuestion {
  id: string;
  text: string;
  options: { code: string; text: string }[];
}

export interface Brand extends BrandLook {
  id: number;
  /** What the brand calls its trips, such as "Island sailing". */
  label: string;
  /** What the brand calls a class of boat, such as "Yacht". */
  fleetLabel: string;
  /** The menu's name for a route's guide. Without one, the menu has no such link. */
  guideLabel: string | null;
  email: string;
  termsUrl: string | null;
  adviceUrl: string | null;
  timeZone: string;
  payPeriodWeeks: number;
  /** Extras stop selling this many days before departure. */
  extrasCloseDays: number;
  cardFee: CardFeeRule;
  guestNotes: string[];
  questions: WelcomeQuestion[];
  questionsIntroHtml: string | null;
}

export function offersAnswer(question: WelcomeQuestion, code: string | undefined): boolean {
  return question.options.some((option) => option.code === code);
}

/** When a brand erases passports and next of kin, in words. */
export function describeErasure(afterDays: number | null): string {
  if (afterDays === null) return 'never';
  if (afterDays === 0) return t('as soon as the trip is over');
  return tn(afterDays, '{count} day after the trip', '{count} days after the trip', {
    count: afterDays,
  });
}

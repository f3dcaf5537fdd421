import { KNOWN_CURRENCY } from '@gangway/shared/contract';
import {
  CURRENCIES,
  isEmail,
  isReference,
  isSignOf,
  MAX_PLACES,
  MAX_TRIP_DAYS,
  normaliseEmail,
  parseCurrency,
  LANGUAGE_CODES,
  languageAmong,
  type Language,
} from '@gangway/shared/domain';
import type { Cell } from '../sheets/sheet';
import { faultOf, textOf, type Fault } from './fault';

/** `7`, `7,00` or `7E+00`, but not `1.000`, which may be a thousand. */
const WHOLE_NUMBER = /^\d+([.,]0{1,2}|([.,]\d+)?e\+?\d+)?$/i;

/** With what Excel calls true and false in the languages that it is most often set to. */
const YES = 'yes y 1 true t x ✓ ✔ on ja j wahr oui vrai si sí sì verdadero vero waar sim'.split(
  ' ',
);
const NO = 'no n 0 false f - off nein falsch non faux falso nee onwaar não'.split(' ');

function text(cell: Cell): string | Fault {
  const value = textOf(cell);
  const isGarbled = /[\ufffd\p{Cs}]/u.test(value);
  return isGarbled
    ? faultOf(cell, 'has lost a character. Save the file as UTF-8, or name its encoding.')
    : value;
}

function reference(cell: Cell): string | Fault {
  if (typeof cell === 'object') return faultOf(cell, 'is a date. Format the column as text.');
  const value = textOf(cell).replace(/\p{Pd}/gu, '-');
  if (isReference(value)) return value.toUpperCase();
  return faultOf(
    cell,
    'is not a reference: up to 64 letters, digits, dashes, dots or underscores.',
  );
}

function email(cell: Cell): string | Fault {
  const address = textOf(cell).replace(/^mailto:|^[^<>@]*<([^<>]+)>$/i, '$1');
  return isEmail(address) ? normaliseEmail(address) : faultOf(cell, 'is not an email address.');
}

function currency(cell: Cell): string | Fault {
  const code = parseCurrency(textOf(cell));
  if (code) return code;
  const [only, ...others] = CURRENCIES.filter((candidate) => isSignOf(candidate, textOf(cell)));
  if (only && others.length === 0) return only;
  return faultOf(cell, `is not ${KNOWN_CURRENCY}.`);
}

function wholeNumber(cell: Cell, min: number, max: number, unit = /$/): number | Fault {
  const figure = textOf(cell).replace(unit, '');
  const value = Number(WHOLE_NUMBER.test(figure) ? figure.replace(',', '.') : NaN);
  if (Number.isInteger(value) && value >= min && value <= max) return value;
  return faultOf(cell, `is not a whole number from ${min} to ${max}.`);
}

function flag(cell: Cell): boolean | Fault {
  const word = textOf(cell)
    .toLowerCase()
    .replace(/[.,]0+$/, '');
  return (
    YES.includes(word) || (NO.includes(word) ? false : faultOf(cell, 'is neither yes nor no.'))
  );
}

/** What each language is called in each of them: German, Deutsch, Englisch. */
const LANGUAGE_NAMES = new Map(
  LANGUAGE_CODES.flatMap((speaker) => {
    const names = new Intl.DisplayNames(speaker, { type: 'language' });
    return LANGUAGE_CODES.map((code) => [names.of(code)?.toLowerCase(), code] as const);
  }),
);

/** One that the portal does not speak is no fault: its guests are left to their browsers. */
function language(cell: Cell): Language | null {
  const word = textOf(cell).toLowerCase();
  const isTag = /^[a-z]{2,3}([-_][a-z\d]{2,4})*$/.test(word);
  return LANGUAGE_NAMES.get(word) ?? (isTag ? languageAmong([word]) : null) ?? null;
}

/** 1 is a refund and 2 a compensation; any other number means neither. */
function compensation(cell: Cell): number | Fault {
  const word = textOf(cell).toLowerCase();
  const named = ['n/a', 'refund', 'compensation'].indexOf(word);
  if (named >= 0) return named;
  if (!/^-?\d+([.,]0+)?$/.test(word)) return faultOf(cell, 'is not Refund, Compensation or N/A.');
  return [1, 2].find((code) => code === parseInt(word)) ?? 0;
}

/** The readers that need nothing but the cell, by the kind of column. */
export const PLAIN_READERS = {
  text,
  reference,
  email,
  currency,
  flag,
  language,
  compensation,
  days: (cell: Cell): number | Fault => wholeNumber(cell, 1, MAX_TRIP_DAYS, / ?(days?|nights?)$/i),
  people: (cell: Cell): number | Fault => wholeNumber(cell, 1, MAX_PLACES),
  places: (cell: Cell): number | Fault => wholeNumber(cell, 0, MAX_PLACES),
};

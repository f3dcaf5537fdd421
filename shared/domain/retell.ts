import { figure } from './counted';
import { CURRENCIES } from './currencies';
import { formatDate } from './dates';
import { formatMoney, formatMoneyWithCode, toMinorUnits } from './money';
import {
  currentLanguage,
  currentTranslations,
  fillIn,
  inLanguage,
  type Translations,
} from './words';

/** No text of the portal's is longer, and matching takes time that grows faster than the length. */
const LONGEST = 600;

interface Pattern {
  text: string;
  matcher: RegExp;
}

const patterns = new WeakMap<Translations, Pattern[]>();
const ownWords = (text: string) => text.replace(/\{\w+\}/g, '');

/** `{amount} for {name}` says too little: it would fit a clerk's own "Refund for Ann". */
function isPattern(text: string): boolean {
  const least = text.startsWith('{') && !text.includes('{count}') ? 10 : 3;
  return /\{\w+\}/.test(text) && !text.includes('{{') && ownWords(text).length > least;
}

/** The most specific first. */
function patternsOf(translations: Translations): Pattern[] {
  const found =
    patterns.get(translations) ??
    translations.texts
      .filter(isPattern)
      .sort((a, b) => ownWords(b).length - ownWords(a).length)
      .map((text) => {
        const source = text
          .replace(/[.*+?^$()|[\]\\]/g, '\\$&')
          .replace(/\{(\w+)\}/g, (whole, name: string, at: number, all: string) => {
            if (all.indexOf(whole) < at) return `\\k<${name}>`;
            return `(?<${name}>${name === 'count' ? '[\\d,]+' : '.+?'})`;
          });
        return { text, matcher: new RegExp(`^${source}$`, 's') };
      });
  patterns.set(translations, found);
  return found;
}

/** Every call that might have written this value, if it is a date or an amount. */
function writersOf(value: string): (() => string)[] {
  if (/^(\w+ )?\d\d? \w+ \d{4}$/.test(value)) {
    const day = new Date(`${value} UTC`).toJSON()?.slice(0, 10);
    const styles = ['long', 'medium', 'short'] as const;
    return day ? styles.map((style) => () => formatDate(day, style)) : [];
  }
  const [, minus, digits] = /^(−?)\D{1,4}([\d,.]{1,20})(?: [A-Z]{3})?$/.exec(value) ?? [];
  if (!digits) return [];
  const amount = Number(digits.replaceAll(',', '')) * (minus ? -1 : 1);
  return CURRENCIES.flatMap((currency) =>
    [formatMoney, formatMoneyWithCode].map(
      (format) => () => format(toMinorUnits(amount, currency), currency),
    ),
  );
}

function retellValue(name: string, value: string): string {
  if (name === 'names')
    return new Intl.ListFormat(currentLanguage()).format(value.split(/, | and /));
  return writersOf(value).find((write) => inLanguage('en', write) === value)?.() ?? value;
}

function retellEntry(english: string, translations: Translations): string | undefined {
  const whole = translations.find(english);
  if (whole) return whole;

  for (const { text, matcher } of patternsOf(translations)) {
    const found = matcher.exec(english)?.groups;
    if (!found) continue;
    const count = found.count === undefined ? undefined : Number(found.count.replaceAll(',', ''));
    const values = Object.entries(found).map(
      ([name, value]) => [name, retellValue(name, value)] as const,
    );
    return fillIn(translations.find(text, count) ?? text, {
      ...Object.fromEntries(values),
      ...(count !== undefined && { count: figure(count) }),
    });
  }
  return undefined;
}

/** A text with one sentence added, such as "Nothing was charged." The first may have been given its full stop. */
function retellJoined(english: string, translations: Translations): string | undefined {
  const [, first, added] = /^(.+)\. ([^.]+\.)$/s.exec(english) ?? [];
  const ending = added && translations.find(added);
  if (!first || !ending) return undefined;
  const known = retellEntry(first, translations) ?? retellEntry(`${first}.`, translations);
  return known && `${known.replace(/\.$/, '')}. ${ending}`;
}

/**
 * A text that was written in English before its reader was known, such as a refusal or a ledger line's
 * description, in the current language, with its dates and amounts. Any other text stays as it is.
 */
export function retell(english: string): string {
  const translations = currentTranslations();
  if (!translations || english.length > LONGEST) return english;
  return (
    translations.find(english) ??
    retellJoined(english, translations) ??
    retellEntry(english, translations) ??
    english
  );
}

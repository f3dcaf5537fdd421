import { z } from 'zod';
import {
  CANARY_ISLANDS,
  COUNTRY_CODES,
  CURRENCIES,
  currencyDecimals,
  DEFAULT_EXTRAS_CLOSE_DAYS,
  DEFAULT_PAY_PERIOD_WEEKS,
  formatMoney,
  MAX_INSTALMENTS,
  minimumCardPayment,
  OTHER_COUNTRIES,
  parseCurrency,
  toMinorUnits,
} from '../../domain';
import { eraseAfterDaysField } from '../brands/settings-schemas';
import { translatedLanguageField, translationField } from '../catalogue/schemas';
import { countryField, emailField, KNOWN_CURRENCY, textField, timeField } from '../fields';

const BANK_COUNTRIES = [...COUNTRY_CODES, CANARY_ISLANDS, OTHER_COUNTRIES];

const line = textField.min(1, 'Must not be empty.');
const prose = z
  .string()
  .trim()
  .max(20_000)
  .regex(/^[^\0]*$/, 'Must not hold a NUL character.');
const code = z.preprocess((value) => (typeof value === 'number' ? String(value) : value), line);

const link = z
  .string()
  .trim()
  .max(2000)
  .refine(
    // eslint-disable-next-line browsers/script -- Only the server parses a catalogue.
    (text) => /^(https?:\/\/|mailto:)[^\s\p{Cc}]+$/iu.test(text) && URL.canParse(text),
    'Must be an http, https or mailto link.',
  );

const currency = z.preprocess(
  (value) => (typeof value === 'string' ? (parseCurrency(value) ?? value) : value),
  z.enum(CURRENCIES, `Must be ${KNOWN_CURRENCY}.`),
);

function isTimeZone(timeZone: string): boolean {
  try {
    return Boolean(new Intl.DateTimeFormat('en', { timeZone }));
  } catch {
    return false;
  }
}

function hasAtMost(decimals: number, value: number): boolean {
  return Number(value.toFixed(decimals)) === value;
}

/** A list in which `key` names each item, so that no two may share it. */
function listBy<Key extends string, Item extends z.ZodType<Record<Key, string>>>(
  key: Key,
  item: Item,
) {
  return z.array(item).superRefine((items, context) => {
    const seen = new Set<string>();
    items.forEach((entry, index) => {
      const name = entry[key].toLowerCase();
      const message = `"${entry[key]}" is listed twice.`;
      if (seen.has(name)) context.addIssue({ code: 'custom', path: [index, key], message });
      seen.add(name);
    });
  });
}

const image = z.string().describe('An SVG, PNG, JPEG or WebP image as a data: URI');

const timeZone = line.refine(isTimeZone, 'Must be a time zone, such as Europe/Zagreb.');
const note = prose.min(1, 'Must not be empty.').max(1000);

const extraSchema = z
  .strictObject({
    code,
    name: line,
    description: prose,
    picture: image.nullish(),
    day: z.int().min(1).max(366),
    time: timeField.nullish(),
    price: z.number().max(1e9),
    currency,
    capacity: z.int().min(0).max(100_000),
  })
  .refine((extra) => hasAtMost(currencyDecimals(extra.currency), extra.price), {
    path: ['price'],
    error: 'Has more decimals than its currency.',
    when: ({ issues }) => issues.length === 0,
  })
  .superRefine(
    ({ name, price, currency }, context) => {
      const least = minimumCardPayment(currency);
      if (toMinorUnits(price, currency) >= least) return;
      const message = `Nobody could buy "${name}": extras are paid by card, and the smallest card payment is ${formatMoney(least, currency)}.`;
      context.addIssue({ code: 'custom', path: ['price'], message });
    },
    { when: ({ issues }) => issues.length === 0 },
  );

const routeSchema = z.strictObject({
  name: line,
  country: line,
  guide_link: link.nullish(),
  start_location: line.nullish(),
  end_location: line.nullish(),
  start_time: timeField.nullish(),
  end_time: timeField.nullish(),
  time_zone: timeZone.nullish(),
  picture: image.nullish(),
  meeting_point: line.nullish(),
  map_link: link.nullish(),
  base_phone: line
    .regex(/^\+[\d ()-]{6,24}$/, 'Must be a number with its country code, such as +385 21 555 010.')
    .nullish(),
  notes: z.array(note).max(20).optional(),
  days: z
    .array(
      z.strictObject({
        day: z.int().min(1).max(366),
        title: line,
        text: prose.max(1000).default(''),
      }),
    )
    .max(60)
    .refine(
      (days) => new Set(days.map(({ day }) => day)).size === days.length,
      'A day is listed twice.',
    )
    .optional(),
  extras: listBy('code', extraSchema).default([]),
});

const bankAccountSchema = z.strictObject({
  code,
  name: line,
  currency,
  bank_name: line,
  countries: z.array(
    z
      .string()
      .trim()
      .toUpperCase()
      .refine((text) => BANK_COUNTRIES.includes(text), 'Must be an ISO code, ESCN or OTHERS.'),
  ),
  account_name: line,
  items: z.array(z.strictObject({ name: line, value: line })),
  note_html: prose.nullish(),
  payment_link: link.nullish(),
});

const cardFeeSchema = z
  .strictObject({
    percent: z
      .number()
      .min(0)
      .max(100)
      .refine((percent) => hasAtMost(2, percent), 'May have at most two decimals.'),
    applies_to: z.enum(['all', 'outside-exempt']),
    exempt_countries: z.array(countryField).optional(),
  })
  .refine((fee) => fee.applies_to !== 'all' || !fee.exempt_countries?.length, {
    path: ['exempt_countries'],
    error: 'A fee that applies to all cards exempts no country.',
  });

const questionSchema = z.strictObject({
  id: code,
  text: line,
  options: listBy('code', z.strictObject({ code, text: line })).min(1),
});

const surveyQuestionSchema = z.strictObject({
  text: line,
  multiple: z.boolean().default(false),
  options: z.array(z.strictObject({ text: line, open: z.boolean().default(false) })).min(1),
});

const termsSchema = z.strictObject({
  code,
  title: line,
  version: code,
  text: prose.min(1, 'Must not be empty.'),
  /** Whether those who accepted the version before must accept this one. */
  accept_again: z.boolean().default(true),
});

const brandSchema = z.strictObject({
  abbr: z
    .string()
    .trim()
    .toUpperCase()
    .regex(/^[A-Z\d][A-Z\d_-]{0,19}$/, 'Must be 1 to 20 letters, digits, dashes or underscores.'),
  name: line,
  label: line.default('Sailing trip'),
  fleet_label: line.default('Yacht'),
  guide_label: line.nullish(),
  email: emailField,
  terms_link: link.nullish(),
  advice_link: link.nullish(),
  time_zone: timeZone,
  colour: line.default('#14506b'),
  logo: image.nullish(),
  background: image.nullish(),
  pay_period: z.int().min(0).max(104).default(DEFAULT_PAY_PERIOD_WEEKS),
  instalments: z
    .strictObject({
      count: z.int().min(2).max(MAX_INSTALMENTS),
      weeks_apart: z.int().min(1).max(26),
    })
    .nullish(),
  extras_close_days: z.int().min(0).max(366).default(DEFAULT_EXTRAS_CLOSE_DAYS),
  // The office can set these two as well, so a file that is silent leaves them as they are.
  scheduled_mail: z.boolean().optional(),
  erase_after_days: eraseAfterDaysField.optional(),
  card_fee: cardFeeSchema.nullish(),
  guest_notes: z.array(z.strictObject({ text: prose.min(1), shown: z.boolean() })).default([]),
  questions_intro: prose.nullish(),
  questions: listBy('id', questionSchema).default([]),
  survey: z
    .strictObject({ description: prose, questions: z.array(surveyQuestionSchema).min(1) })
    .nullish(),
  // A file that is silent leaves them, so that an older one cannot drop a waiver.
  terms: listBy('code', termsSchema).max(10).optional(),
  bank_accounts: listBy('code', bankAccountSchema).default([]),
  routes: listBy('name', routeSchema),
  // By language, then by default text. A translation that the file leaves out stays.
  translations: z
    .partialRecord(translatedLanguageField, z.record(z.string(), translationField))
    .optional(),
});

export const catalogueSchema = z.strictObject({ brands: listBy('abbr', brandSchema).min(1) });

export type CatalogueFile = z.input<typeof catalogueSchema>;
export type CatalogueBrand = z.output<typeof brandSchema>;
export type CatalogueRoute = z.output<typeof routeSchema>;

/** How many of each thing the file holds. */
export const catalogueReportSchema = z.object({
  dryRun: z.boolean(),
  brands: z.int(),
  routes: z.int(),
  extras: z.int(),
  bankAccounts: z.int(),
  newBrands: z.int(),
  newRoutes: z.int(),
  newSurveys: z.int(),
  withdrawnExtras: z.int(),
  /** In words, each edit that was made in the office and that the file undoes. */
  undoneEdits: z.array(z.string()).optional(),
});
export type CatalogueReport = z.infer<typeof catalogueReportSchema>;

import type { ItemList } from '@gangway/shared/contract';
import { CURRENCIES } from '@gangway/shared/domain';

/** One field of a form, under the name that a catalogue file has for it. */
export interface FieldSpec {
  name: string;
  label: string;
  hint?: string;
  /** A line of text, unless this says otherwise. */
  kind?:
    | 'number'
    | 'prose'
    | 'time'
    | 'color'
    | 'picture'
    | 'tick'
    | 'codes'
    | 'group'
    | 'list'
    | 'made-up';
  isOptional?: boolean;
  /** What a new item starts with. */
  initial?: unknown;
  /** Labels by value. */
  options?: Record<string, string>;
  /** Of a group, or of each line of a list. A list without them holds plain texts. */
  fields?: FieldSpec[];
  /** It names its item, and so cannot change. */
  isKey?: boolean;
}

const optional = (name: string, label: string, more?: Partial<FieldSpec>): FieldSpec => ({
  name,
  label,
  isOptional: true,
  ...more,
});
const number = (name: string, label: string, more?: Partial<FieldSpec>): FieldSpec => ({
  name,
  label,
  kind: 'number',
  ...more,
});
const list = (name: string, label: string, fields?: FieldSpec[]): FieldSpec => ({
  name,
  label,
  kind: 'list',
  fields,
});
const madeUp = (name: string): FieldSpec => ({ name, label: '', kind: 'made-up' });
const picture = (name: string, label: string) =>
  optional(name, label, { kind: 'picture', hint: 'SVG, PNG, JPEG or WebP, up to 5 MB' });

const currency: FieldSpec = {
  name: 'currency',
  label: 'Currency',
  options: Object.fromEntries(CURRENCIES.map((code) => [code, code])),
};
const ZONE_HINT = 'Such as Europe/Zagreb';

export const BRAND: FieldSpec[] = [
  { name: 'name', label: 'Name' },
  {
    name: 'abbr',
    label: 'Short code',
    hint: 'A few letters, for references and imports. It cannot change.',
    isKey: true,
  },
  { name: 'email', label: 'Email', hint: 'Where guests write to you' },
  {
    name: 'time_zone',
    label: 'Time zone',
    hint: ZONE_HINT,
    initial: Intl.DateTimeFormat().resolvedOptions().timeZone,
  },
  { name: 'colour', label: 'Colour', kind: 'color', initial: '#14506b' },
  picture('logo', 'Logo'),
  picture('background', 'Background'),
];

/** The rest of a brand, a form for each part. */
export const BRAND_PARTS: { title: string; about: string; fields: FieldSpec[] }[] = [
  { title: 'Name and look', about: 'Name, address, colour and pictures', fields: BRAND },
  {
    title: 'Words and links',
    about: 'What you call a trip and a boat, and your notes for guests',
    fields: [
      { name: 'label', label: 'Word for a trip' },
      { name: 'fleet_label', label: 'Word for a boat' },
      optional('guide_label', "Name of a route's guide"),
      optional('terms_link', 'Link to your booking terms'),
      optional('advice_link', 'Link to travel advice'),
      list('guest_notes', 'Note', [
        { name: 'text', label: 'Text', kind: 'prose' },
        { name: 'shown', label: 'Guests see it', kind: 'tick', initial: true },
      ]),
    ],
  },
  {
    title: 'Payment rules',
    about: 'When the balance is due, instalments and the card fee',
    fields: [
      number('pay_period', 'Balance due, in weeks before the trip'),
      number('extras_close_days', 'Extras close, in days before the trip'),
      {
        name: 'instalments',
        label: 'Split the balance into instalments',
        kind: 'group',
        fields: [number('count', 'Instalments'), number('weeks_apart', 'Weeks apart')],
      },
      {
        name: 'card_fee',
        label: 'Charge a card fee',
        kind: 'group',
        fields: [
          number('percent', 'Per cent'),
          {
            name: 'applies_to',
            label: 'On',
            options: {
              'outside-exempt': 'Cards from outside the exempt countries',
              all: 'All cards',
            },
            initial: 'outside-exempt',
          },
          optional('exempt_countries', 'Exempt countries', {
            kind: 'codes',
            hint: 'Codes such as DE, FR. Empty for the usual ones.',
          }),
        ],
      },
    ],
  },
  {
    title: 'Questions',
    about: 'What a lead is asked on their first visit',
    fields: [
      optional('questions_intro', 'Introduction', { kind: 'prose' }),
      list('questions', 'Question', [
        madeUp('id'),
        { name: 'text', label: 'Text' },
        list('options', 'Answer', [madeUp('code'), { name: 'text', label: 'Text' }]),
      ]),
    ],
  },
  {
    title: 'Survey',
    about: 'A changed survey is a new one, and earlier answers are kept',
    fields: [
      {
        name: 'survey',
        label: 'Ask guests a survey',
        kind: 'group',
        fields: [
          { name: 'description', label: 'Introduction', kind: 'prose' },
          list('questions', 'Question', [
            { name: 'text', label: 'Text' },
            { name: 'multiple', label: 'Several answers can be chosen', kind: 'tick' },
            list('options', 'Answer', [
              { name: 'text', label: 'Text' },
              { name: 'open', label: 'Guests add their own words', kind: 'tick' },
            ]),
          ]),
        ],
      },
    ],
  },
];

export const ITEM_FIELDS: Record<ItemList, FieldSpec[]> = {
  routes: [
    {
      name: 'name',
      label: 'Name',
      hint: 'Imports know the route by it, so it cannot change.',
      isKey: true,
    },
    { name: 'country', label: 'Country' },
    optional('start_location', 'Start place'),
    optional('start_time', 'Start time', { kind: 'time' }),
    optional('end_location', 'End place'),
    optional('end_time', 'End time', { kind: 'time' }),
    optional('time_zone', 'Time zone', { hint: `${ZONE_HINT}. Empty for the brand's.` }),
    optional('meeting_point', 'Meeting point'),
    optional('map_link', 'Link to a map'),
    optional('base_phone', "The base's phone", { hint: 'With its country code' }),
    optional('guide_link', 'Link to a guide'),
    picture('picture', 'Picture'),
    list('days', 'Stop', [
      number('day', 'Day of the trip'),
      { name: 'title', label: 'Title' },
      { name: 'text', label: 'Text', kind: 'prose' },
    ]),
    list('notes', 'Note'),
  ],
  extras: [
    { name: 'name', label: 'Name' },
    { name: 'description', label: 'Description', kind: 'prose' },
    number('day', 'Day of the trip'),
    optional('time', 'Time', { kind: 'time' }),
    number('price', 'Price'),
    currency,
    number('capacity', 'Seats'),
    picture('picture', 'Picture'),
  ],
  bank_accounts: [
    { name: 'name', label: 'Name', hint: 'Such as Euro account' },
    currency,
    { name: 'bank_name', label: 'Bank' },
    { name: 'account_name', label: 'Account holder' },
    {
      name: 'countries',
      label: 'For guests who pay from',
      kind: 'codes',
      hint: 'Codes such as DE, FR. OTHERS stands for all the rest.',
      initial: ['OTHERS'],
    },
    {
      ...list('items', 'Detail', [
        { name: 'name', label: 'Label' },
        { name: 'value', label: 'Value' },
      ]),
      initial: [{ name: 'IBAN', value: '' }],
    },
    optional('note_html', 'Note', { kind: 'prose' }),
    optional('payment_link', 'Link to pay'),
  ],
  terms: [
    { name: 'title', label: 'Title' },
    {
      name: 'version',
      label: 'Version',
      hint: 'A changed text needs a new version.',
      initial: '1',
    },
    { name: 'text', label: 'Text', kind: 'prose' },
    {
      name: 'accept_again',
      label: 'Guests who accepted the version before must accept this one',
      kind: 'tick',
      initial: true,
    },
  ],
};

import type { CatalogueFile } from '@gangway/shared/contract';

type BankAccounts = CatalogueFile['brands'][number]['bank_accounts'];

// No bank would accept these numbers: an IBAN's check digits are never 00.

export function azureWakeAccounts(providerUrl: string): BankAccounts {
  const holder = { bank_name: 'Example Harbour Bank', account_name: 'Azure Wake Sailing' };
  return [
    {
      ...holder,
      code: 'EU',
      name: 'Euro account',
      currency: 'EUR',
      countries: 'AT BE DE ES ESCN FI FR GR HR IE IT LU NL PT SI'.split(' '),
      items: [
        { name: 'IBAN', value: 'HR00 0000 0000 0000 0000 1' },
        { name: 'BIC', value: 'EXAMHR00' },
      ],
      note_html:
        '<p>A SEPA transfer usually reaches us <strong>within two working days</strong>.</p>',
    },
    {
      ...holder,
      code: 'UK',
      name: 'United Kingdom account',
      currency: 'GBP',
      countries: ['GB', 'GG', 'IM', 'JE'],
      items: [
        { name: 'Sort code', value: '00-00-00' },
        { name: 'Account number', value: '00000002' },
      ],
      note_html: '<p>We convert pounds to euros on the day that they arrive.</p>',
    },
    {
      ...holder,
      code: 'AU',
      name: 'Australian account',
      currency: 'AUD',
      countries: ['AU'],
      items: [
        { name: 'BSB', value: '000-000' },
        { name: 'Account number', value: '00000003' },
      ],
    },
    {
      ...holder,
      code: 'WORLD',
      name: 'International account',
      currency: 'EUR',
      countries: ['OTHERS'],
      items: [
        { name: 'IBAN', value: 'HR00 0000 0000 0000 0000 4' },
        { name: 'SWIFT', value: 'EXAMHR00' },
        { name: 'Bank address', value: '1 Example Quay, Split, Croatia' },
      ],
      note_html: `<p>Please send euros, and cover your own bank's charges. <a href="${providerUrl}">Compare them with Tidepay's</a>.</p>`,
    },
    {
      ...holder,
      code: 'TIDEPAY',
      name: 'Tidepay',
      bank_name: 'Tidepay Example Bank',
      currency: 'EUR',
      countries: [],
      items: [{ name: 'IBAN', value: 'BE00 0000 0000 0005' }],
      payment_link: providerUrl,
    },
  ];
}

export const KAURI_WINDS_ACCOUNTS: BankAccounts = [
  {
    code: 'NZ',
    name: 'New Zealand account',
    currency: 'NZD',
    bank_name: 'Example Gulf Bank',
    countries: ['NZ'],
    account_name: 'Kauri Winds Cruises',
    items: [
      { name: 'Account number', value: '00-0000-0000006-00' },
      { name: 'SWIFT', value: 'EXAMNZ00' },
    ],
  },
];

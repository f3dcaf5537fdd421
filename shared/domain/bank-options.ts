import type { Currency } from './money';

/** In an option's countries, stands for every country that no other option lists. */
export const OTHER_COUNTRIES = 'OTHERS';

export interface BankOption {
  id: number;
  code: string;
  name: string;
  currency: Currency;
  bankName: string;
  countries: string[];
  accountName: string;
  accountItems: { name: string; value: string }[];
  noteHtml: string | null;
  /** Set when the option is a transfer provider with a page of its own to pay on. */
  paymentUrl: string | null;
}

/** The account to show a guest whose bank is in `country` (null until they have chosen). */
export function selectBankOption(
  options: readonly BankOption[],
  country: string | null,
): BankOption | null {
  if (options.length === 1) return options[0] ?? null;
  if (country === null) return null;
  const serving = (code: string) => options.find((option) => option.countries.includes(code));
  return serving(country) ?? serving(OTHER_COUNTRIES) ?? null;
}

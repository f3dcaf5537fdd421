import type { BrandLook } from './brand';
import type { Currency } from './currencies';
import { t } from './words';

/** In an option's countries, stands for every country that no other option lists. */
export const OTHER_COUNTRIES = 'OTHERS';

/** The Canary Islands have no ISO code, but guests choose them as a bank's location. */
export const CANARY_ISLANDS = 'ESCN';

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

export type TransferProvider = BankOption & { paymentUrl: string };

/** All that anyone who knows a booking's reference may see of it. */
export interface BankTransfer {
  reference: string;
  brand: BrandLook;
  options: BankOption[];
  /** The brand's address, in place of any options, when no money should be sent. It never says why. */
  askFirst?: string;
}

export function transferProviders(options: readonly BankOption[]): TransferProvider[] {
  return options.filter((option): option is TransferProvider => option.paymentUrl !== null);
}

/** What a guest's own bank can pay into. A provider counts only if it names countries. */
export function payableAccounts(options: readonly BankOption[]): BankOption[] {
  return options.filter((option) => option.paymentUrl === null || option.countries.length > 0);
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

/** The lines of an account that a guest copies into their bank's form. */
export function accountFacts(option: BankOption): BankOption['accountItems'] {
  return [
    { name: t('Account name'), value: option.accountName },
    { name: t('Bank'), value: option.bankName },
    ...option.accountItems,
  ];
}

import {
  CANARY_ISLANDS,
  countryName,
  currentLanguage,
  OTHER_COUNTRIES,
  t,
  type BankOption,
} from '@gangway/shared/domain';

export interface BankLocation {
  code: string;
  name: string;
}

const FIRST = ['AU', 'CA', 'NZ', 'GB', 'US'];

/** Europe, with the overseas parts of France that bank in euros. */
const EUROPE = `
  AD AL AT AX BA BE BG BL CH CY CZ DE DK EE ES FI FO FR GF GG GI GP GR HR HU IE IM IS IT JE
  LI LT LU LV MC MD ME MF MK MQ MT NL NO PL PM PT RE RO RS SE SI SK SM UA VA XK YT
`
  .trim()
  .split(/\s+/);

function toLocation(code: string): BankLocation {
  return { code, name: code === CANARY_ISLANDS ? t('Canary Islands') : countryName(code) };
}

/** Every country that an account names is listed too, or nobody could reach that account. */
export function bankLocations(
  accounts: readonly BankOption[],
): Record<'first' | 'rest', BankLocation[]> {
  const named = accounts.flatMap((account) => account.countries);
  const rest = [...new Set([...EUROPE, CANARY_ISLANDS, ...named])]
    .filter((code) => code !== OTHER_COUNTRIES && !FIRST.includes(code))
    .map(toLocation)
    .sort((a, b) => a.name.localeCompare(b.name, currentLanguage()));
  return { first: FIRST.map(toLocation), rest };
}

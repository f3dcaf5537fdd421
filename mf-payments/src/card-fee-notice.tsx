import {
  countryName,
  DEFAULT_FEE_EXEMPT_COUNTRIES,
  type CardFeeRule,
} from '@gangway/shared/domain';
import { Notice } from '@gangway/shared/ui';
import type { ReactNode } from 'react';

function whichCards(exempt: readonly string[]): string {
  if (exempt.length === 0) return 'all card payments';
  const others = exempt.filter((country) => !DEFAULT_FEE_EXEMPT_COUNTRIES.includes(country));
  const places = DEFAULT_FEE_EXEMPT_COUNTRIES.every((country) => exempt.includes(country))
    ? ['the EEA', 'the UK', ...others.map(countryName)]
    : exempt.map(countryName);
  return `cards issued outside ${new Intl.ListFormat('en-GB').format(places)}`;
}

export function CardFeeNotice({ rule }: { rule: CardFeeRule | null }): ReactNode {
  if (!rule) return null;
  return (
    <Notice tone="info">
      A {rule.basisPoints / 100}% transaction fee applies to {whichCards(rule.exemptCountries)}. You
      will see the total before you are charged.
    </Notice>
  );
}

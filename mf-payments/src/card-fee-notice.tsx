import {
  currentLocale,
  countryName,
  DEFAULT_FEE_EXEMPT_COUNTRIES,
  figure,
  t,
  type CardFeeRule,
} from '@gangway/shared/domain';
import { Notice } from '@gangway/shared/ui';
import type { ReactNode } from 'react';

function whichCards({ basisPoints, exemptCountries: exempt }: CardFeeRule): string {
  const percent = figure(basisPoints / 100);
  if (exempt.length === 0)
    return t('A {percent}% transaction fee applies to all card payments.', { percent });
  const others = exempt.filter((country) => !DEFAULT_FEE_EXEMPT_COUNTRIES.includes(country));
  const places = DEFAULT_FEE_EXEMPT_COUNTRIES.every((country) => exempt.includes(country))
    ? [t('the EEA'), t('the UK'), ...others.map(countryName)]
    : exempt.map(countryName);
  return t('A {percent}% transaction fee applies to cards issued outside {places}.', {
    percent,
    places: new Intl.ListFormat(currentLocale()).format(places),
  });
}

export function CardFeeNotice({ rule }: { rule: CardFeeRule | null }): ReactNode {
  if (!rule) return null;
  return (
    <Notice tone="info">
      {whichCards(rule)} {t('You will see the total before you are charged.')}
    </Notice>
  );
}

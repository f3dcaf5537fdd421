import {
  OTHER_COUNTRIES,
  selectBankOption,
  t,
  type BankOption,
  type Currency,
} from '@gangway/shared/domain';
import { SelectField } from '@gangway/shared/ui';
import { Fragment, useEffect, useRef, useState, type ReactNode } from 'react';
import { AccountDetails } from './account-details';
import { bankLocations, type BankLocation } from './bank-locations';
import { NoDetails } from './no-details';

interface AccountFinderProps {
  accounts: BankOption[];
  brandName: string;
  /** The booking's, where the reader may know it. */
  currency?: Currency;
  /** What to offer below the account that is shown. */
  actionFor?: (account: BankOption) => ReactNode;
}

function toOption({ code, name }: BankLocation) {
  return (
    <option key={code} value={code}>
      {name}
    </option>
  );
}

/** Asks where the guest banks, unless there is only one account, and shows the one to pay into. */
export function AccountFinder({
  accounts,
  brandName,
  currency,
  actionFor,
}: AccountFinderProps): ReactNode {
  const [country, setCountry] = useState<string | null>(null);
  const details = useRef<HTMLDivElement>(null);
  // On a phone the account would appear below the fold, as if nothing had happened.
  useEffect(() => {
    if (country) details.current?.scrollIntoView({ block: 'nearest' });
  }, [country]);

  if (accounts.length === 0) return <NoDetails brandName={brandName} />;
  const account = selectBankOption(accounts, country);
  const { first, rest } = bankLocations(accounts);

  return (
    <>
      {accounts.length > 1 && (
        <SelectField
          label={t('Where is your bank located?')}
          value={country ?? ''}
          onChange={(event) => setCountry(event.target.value)}
        >
          <option value="" disabled>
            {t('Select Country')}
          </option>
          {first.map(toOption)}
          <option disabled aria-hidden>
            ──────────
          </option>
          {rest.map(toOption)}
          <option value={OTHER_COUNTRIES}>{t('OTHER')}</option>
        </SelectField>
      )}
      {account && (
        <Fragment key={account.id}>
          <AccountDetails ref={details} account={account} currency={currency} />
          {actionFor?.(account)}
        </Fragment>
      )}
      {country && !account && <NoDetails brandName={brandName} where="this-country" />}
    </>
  );
}

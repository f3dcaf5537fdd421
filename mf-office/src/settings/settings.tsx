import { TRANSLATED_LANGUAGES } from '@gangway/shared/contract';
import { Link } from '@gangway/shared/platform';
import type { ReactNode } from 'react';
import { BrandPage } from '../catalogue/brand-page';
import { TranslationsPage } from '../catalogue/translations-page';
import { NotFound } from '../common/not-found';
import { officePaths } from '../common/office-paths';
import { useIsAdmin } from '../common/use-is-admin';
import { PeoplePage } from '../people/people-page';
import { OwnAccountPage } from '../staff/own-account';
import { StaffPage } from '../staff/staff-page';
import styles from '../tabs.module.css';
import { WordingPage } from '../wording/wording-page';
import { BrandsPage } from './brands-page';

const PAGES = [
  { part: '', label: 'Brands', Page: BrandsPage },
  { part: 'mail', label: 'Mail wording', Page: WordingPage },
  { part: 'staff', label: 'Staff', Page: StaffPage },
  { part: 'people', label: 'Personal data', Page: PeoplePage },
  { part: 'sign-in', label: 'Your sign-in', Page: OwnAccountPage },
];

export function Settings({ part }: { part: string }): ReactNode {
  if (!useIsAdmin()) return <OwnAccountPage />;
  const [, abbr, code] = /^brands\/([^/]+)(?:\/translations\/(\w+))?$/.exec(part) ?? [];
  const language = TRANSLATED_LANGUAGES.find((each) => each === code);
  const current = PAGES.find((page) => page.part === (abbr ? '' : part));
  if (!current || code !== language)
    return <NotFound>The office has no page at this address.</NotFound>;
  return (
    <>
      <nav className={styles.tabs} aria-label="Settings">
        {PAGES.map((page) => (
          <Link
            key={page.part}
            to={[officePaths.settings, page.part].filter(Boolean).join('/')}
            className={styles.tab}
            aria-current={page === current ? 'page' : undefined}
          >
            {page.label}
          </Link>
        ))}
      </nav>
      {!abbr && <current.Page />}
      {abbr &&
        (language ? <TranslationsPage {...{ abbr, language }} /> : <BrandPage abbr={abbr} />)}
    </>
  );
}

import type { MenuEntry } from '@gangway/shared/contract';
import {
  amountRemaining,
  extrasMenuState,
  guestDetailsComplete,
  PAYMENT_STATUSES,
  paymentStatus,
  todayIn,
  t,
  type Booking,
  type BookingSummary,
  type PaymentStatus,
} from '@gangway/shared/domain';
import { Link, usePaymentBlock } from '@gangway/shared/platform';
import { Badge, ExternalLink, type Tone } from '@gangway/shared/ui';
import { ArrowUpRight, ChevronRight, Icon, Map as MapIcon } from 'lucide-react';
import { useId, useState, type ReactNode } from 'react';
import { useMatch } from 'react-router-dom';
import { NothingToViewDialog } from '../layout/nothing-to-view';
import { useDeclaredPages, translated } from '../remotes/declared-pages';
import styles from './booking-menu.module.css';

const PAYMENT_TONES: Record<PaymentStatus, Tone> = {
  full: 'success',
  late: 'danger',
  deposit: 'info',
  partial: 'warning',
  none: 'warning',
};

/** Among the orders that remotes give their entries. */
const GUIDE_ORDER = 30;

function DeclaredIcon({ icon }: MenuEntry) {
  return (
    <Icon
      className={styles.icon}
      iconNode={icon.map(([tag, attributes], at) => [tag, { ...attributes, key: `${at}` }])}
    />
  );
}

function Entry({ icon, label, badge }: { icon: ReactNode; label: string; badge?: ReactNode }) {
  return (
    <>
      {icon}
      <span className={styles.text}>
        {label} {badge}
      </span>
    </>
  );
}

function RouteGuide({ label, url }: { label: string; url: string | null }) {
  const [isExcusing, setIsExcusing] = useState(false);
  const entry = <Entry icon={<MapIcon className={styles.icon} />} label={label} />;
  return (
    <li>
      {url ? (
        <ExternalLink className={styles.entry} href={url}>
          {entry}
          <ArrowUpRight className={styles.arrow} />
        </ExternalLink>
      ) : (
        <button className={styles.entry} onClick={() => setIsExcusing(true)}>
          {entry}
        </button>
      )}
      {isExcusing && <NothingToViewDialog onClose={() => setIsExcusing(false)} />}
    </li>
  );
}

function UnavailableEntry({ menu }: { menu: MenuEntry }) {
  const tooltipId = useId();
  const [isDismissed, setIsDismissed] = useState(false);
  const revive = () => setIsDismissed(false);
  return (
    <li className={styles.unavailable} onMouseEnter={revive} onFocus={revive}>
      {/* Not `disabled`: it must take the focus for a keyboard or a finger to reach the tooltip. */}
      <button
        className={styles.entry}
        aria-disabled
        aria-describedby={tooltipId}
        onClick={(event) => event.currentTarget.focus()}
        onKeyDown={(event) => setIsDismissed(event.key === 'Escape')}
      >
        <Entry icon={<DeclaredIcon {...menu} />} label={menu.label} />
      </button>
      <p id={tooltipId} role="tooltip" className={styles.tooltip} hidden={isDismissed}>
        {t('These are not available for now. Please check back later.')}
      </p>
    </li>
  );
}

function PaymentBadge({ booking }: { booking: Booking }) {
  const block = usePaymentBlock();
  if (block && amountRemaining(booking.account) > 0)
    return <Badge tone="info">{block === 'checking' ? t('Being checked') : t('Updating')}</Badge>;
  const status = paymentStatus(booking.account, todayIn(booking.brand.timeZone, new Date()));
  return <Badge tone={PAYMENT_TONES[status]}>{PAYMENT_STATUSES[status].label}</Badge>;
}

function StatusBadge({ status, booking }: { status: MenuEntry['status']; booking: Booking }) {
  if (booking.isCancelled) return null;
  if (status === 'payment') return <PaymentBadge booking={booking} />;
  if (status !== 'details') return null;
  return guestDetailsComplete(booking) ? (
    <Badge tone="success">{t('Completed')}</Badge>
  ) : (
    <Badge tone="warning">{t('Incomplete')}</Badge>
  );
}

function PageLink(props: { path: string; menu: MenuEntry; summary: BookingSummary }) {
  const { path, menu, summary } = props;
  const { booking } = summary;
  const isCurrent = useMatch({ path, end: false }) !== null;
  const state = menu.status === 'extras' ? extrasMenuState(summary) : 'open';
  if (state === 'hidden' || (menu.status === 'payment' && booking.isOnHold)) return null;
  if (state === 'empty') return <UnavailableEntry menu={menu} />;
  return (
    <li>
      <Link
        className={styles.entry}
        aria-current={isCurrent ? 'page' : undefined}
        to={path.replace(':reference', encodeURIComponent(booking.reference))}
      >
        <Entry
          icon={<DeclaredIcon {...menu} />}
          label={menu.label}
          badge={<StatusBadge status={menu.status} booking={booking} />}
        />
        <ChevronRight className={styles.chevron} />
      </Link>
    </li>
  );
}

function Entries({ summary }: { summary: BookingSummary }) {
  const { brand, route } = summary.booking;
  const entries = useDeclaredPages()
    .map(translated)
    .flatMap(({ path, menu }) =>
      menu
        ? [{ order: menu.order, item: <PageLink key={path} {...{ path, menu, summary }} /> }]
        : [],
    );
  if (brand.guideLabel) {
    const item = <RouteGuide key="guide" label={brand.guideLabel} url={route.guideUrl} />;
    entries.push({ order: GUIDE_ORDER, item });
  }
  return <ul>{entries.sort((a, b) => a.order - b.order).map(({ item }) => item)}</ul>;
}

export function SideMenu({ summary }: { summary: BookingSummary }): ReactNode {
  return (
    <nav className={styles.side} aria-label={t('Booking')}>
      <Entries summary={summary} />
    </nav>
  );
}

export function LandingMenu({ summary }: { summary: BookingSummary }): ReactNode {
  return (
    <nav className={styles.landing} aria-label={t('Booking')}>
      <Entries summary={summary} />
    </nav>
  );
}

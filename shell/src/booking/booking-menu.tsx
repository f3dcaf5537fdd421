import { paths, type BookingPage } from '@gangway/shared/contract';
import {
  PAYMENT_STATUSES,
  extrasMenuState,
  guestDetailsComplete,
  paymentStatus,
  todayIn,
  type Booking,
  type BookingSummary,
  type PaymentStatus,
} from '@gangway/shared/domain';
import { usePaymentBlock } from '@gangway/shared/platform';
import { Badge, ExternalLink, type Tone } from '@gangway/shared/ui';
import {
  ArrowUpRight,
  ChevronRight,
  CreditCard,
  Map as MapIcon,
  Sailboat,
  Ticket,
  Users,
  type LucideIcon,
} from 'lucide-react';
import { useId, useState, type ReactNode } from 'react';
import { NavLink } from 'react-router-dom';
import { NothingToViewDialog } from '../layout/nothing-to-view';
import styles from './booking-menu.module.css';

const PAYMENT_TONES: Record<PaymentStatus, Tone> = {
  full: 'success',
  late: 'danger',
  deposit: 'info',
  partial: 'warning',
  none: 'warning',
};

function Entry({
  icon: Icon,
  label,
  badge,
}: {
  icon: LucideIcon;
  label: string;
  badge?: ReactNode;
}) {
  return (
    <>
      <Icon className={styles.icon} />
      <span className={styles.text}>
        {label} {badge}
      </span>
    </>
  );
}

function RouteGuide({ label, url }: { label: string; url: string | null }) {
  const [isExcusing, setIsExcusing] = useState(false);
  const entry = <Entry icon={MapIcon} label={label} />;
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

function UnavailableExtras() {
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
        <Entry icon={Ticket} label="Optional Extras" />
      </button>
      <p id={tooltipId} role="tooltip" className={styles.tooltip} hidden={isDismissed}>
        These are not available for now. Please check back later.
      </p>
    </li>
  );
}

function PaymentBadge({ booking }: { booking: Booking }) {
  const block = usePaymentBlock();
  if (block)
    return <Badge tone="info">{block === 'checking' ? 'Being checked' : 'Updating'}</Badge>;
  const status = paymentStatus(booking.account, todayIn(booking.brand.timeZone, new Date()));
  return <Badge tone={PAYMENT_TONES[status]}>{PAYMENT_STATUSES[status].label}</Badge>;
}

function Entries({ summary }: { summary: BookingSummary }) {
  const { booking } = summary;
  const { guideLabel } = booking.brand;
  const extras = extrasMenuState(summary);
  const detailsBadge = guestDetailsComplete(booking) ? (
    <Badge tone="success">Completed</Badge>
  ) : (
    <Badge tone="warning">Incomplete</Badge>
  );
  const link = (page: BookingPage, icon: LucideIcon, label: string, badge?: ReactNode) => (
    <li>
      <NavLink className={styles.entry} to={paths.booking(booking.reference, page)}>
        <Entry {...{ icon, label }} badge={!booking.isCancelled && badge} />
        <ChevronRight className={styles.chevron} />
      </NavLink>
    </li>
  );

  return (
    <ul>
      {link('summary', Sailboat, 'Booking Summary')}
      {link('details', Users, 'Guests Details', detailsBadge)}
      {guideLabel && <RouteGuide label={guideLabel} url={booking.route.guideUrl} />}
      {!booking.isOnHold &&
        link('payment', CreditCard, 'Payment', <PaymentBadge booking={booking} />)}
      {extras === 'open' && link('services', Ticket, 'Optional Extras')}
      {extras === 'empty' && <UnavailableExtras />}
    </ul>
  );
}

export function SideMenu({ summary }: { summary: BookingSummary }): ReactNode {
  return (
    <nav className={styles.side} aria-label="Booking">
      <Entries summary={summary} />
    </nav>
  );
}

export function LandingMenu({ summary }: { summary: BookingSummary }): ReactNode {
  return (
    <nav className={styles.landing} aria-label="Booking">
      <Entries summary={summary} />
    </nav>
  );
}

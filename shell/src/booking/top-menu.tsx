import { paths } from '@gangway/shared/contract';
import { t, type Booking } from '@gangway/shared/domain';
import { Link } from '@gangway/shared/platform';
import { Dialog } from '@gangway/shared/ui';
import { ArrowLeft, Menu } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import { LanguageSelect } from '../language/language-select';
import { BrandMark } from '../layout/brand-mark';
import { AccountLinks } from './footer';
import styles from './top-menu.module.css';
import { TripList } from './trip-list';
import { useTrips } from './trips';

function MyTrips({ booking, onClose }: { booking: Booking; onClose: () => void }) {
  const trips = useTrips(booking);
  return (
    <Dialog title={t('My Trips')} onClose={onClose}>
      <TripList trips={trips} openId={booking.id} onChoose={onClose} />
      {/* Whichever of these is pressed, the menu has done its job. */}
      <div className={styles.account} onClick={onClose}>
        <AccountLinks brand={booking.brand} />
      </div>
    </Dialog>
  );
}

export function TopMenu({
  booking,
  isLanding,
}: {
  booking: Booking;
  isLanding: boolean;
}): ReactNode {
  const [isOpen, setIsOpen] = useState(false);
  return (
    <>
      {!isLanding && (
        <Link
          to={paths.booking(booking.reference, 'landing')}
          className={styles.back}
          aria-label={t('Back')}
        >
          <ArrowLeft />
        </Link>
      )}
      <Link to={paths.booking(booking.reference, 'summary')} className={styles.home}>
        <BrandMark brand={booking.brand} />
      </Link>
      <LanguageSelect />
      <button
        className={styles.opener}
        aria-label={t('My Trips menu')}
        aria-haspopup="dialog"
        onClick={() => setIsOpen(true)}
      >
        <Menu />
        <span>{t('My Trips')}</span>
      </button>
      {isOpen && <MyTrips booking={booking} onClose={() => setIsOpen(false)} />}
    </>
  );
}

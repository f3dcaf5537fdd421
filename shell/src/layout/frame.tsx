import { t, type BrandLook } from '@gangway/shared/domain';
import { useEffect, useRef, type ReactNode } from 'react';
import { NavigationType, useLocation, useNavigationType } from 'react-router-dom';
import { LanguageSelect } from '../language/language-select';
import { BrandMark } from './brand-mark';
import styles from './frame.module.css';
import { StatusStrip } from './status-strip';

interface FrameProps {
  /** What the bar at the top holds: a brand's mark alone, or a whole menu. */
  brand?: BrandLook | null;
  bar?: ReactNode;
  width: 'narrow' | 'medium' | 'with-menu' | 'wide';
  menu?: ReactNode;
  footer?: ReactNode;
  children: ReactNode;
}

/** A link in a single-page site moves neither the scroll position nor a screen reader by itself. */
function useFocusOnArrival() {
  const main = useRef<HTMLElement>(null);
  const { pathname } = useLocation();
  const isNewPage = useNavigationType() === NavigationType.Push;
  useEffect(() => {
    if (!isNewPage) return;
    scrollTo(0, 0);
    // A page that focuses its own heading has done better.
    if (document.activeElement?.tagName !== 'H1') main.current?.focus({ preventScroll: true });
  }, [pathname, isNewPage]);
  return main;
}

export function Frame({ brand, bar, width, menu, footer, children }: FrameProps): ReactNode {
  const main = useFocusOnArrival();
  return (
    <div className={styles.frame}>
      <StatusStrip showsBooking={menu !== undefined} />
      <header className="frame-bar">
        {menu && (
          <button className={styles.skip} onClick={() => main.current?.focus()}>
            {t('Skip to content')}
          </button>
        )}
        <div className={styles.bar}>
          {bar ?? (
            <>
              {brand !== undefined && <BrandMark brand={brand} />}
              <LanguageSelect />
            </>
          )}
        </div>
      </header>
      <div className="frame-banner" />
      <div className={`${styles.columns} ${styles[width]}`}>
        {width === 'with-menu' && <div className={styles.menu}>{menu}</div>}
        <main ref={main} tabIndex={-1} className={styles.main}>
          {children}
        </main>
      </div>
      {footer}
    </div>
  );
}

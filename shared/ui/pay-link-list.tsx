import { Check, Copy, Link2Off } from 'lucide-react';
import { useRef, useState, type ReactNode } from 'react';
import { isLiveLink, PAY_LINK_LABELS, type WirePayLink } from '../contract';
import { formatDate, formatMoney, toMinorUnits, type Currency, t } from '../domain';
import { Badge } from './badge';
import { Button } from './button';
import { controlClass } from './field';
import styles from './pay-link-list.module.css';
import { useAction } from './use-action';
interface PayLinkListProps {
  links: WirePayLink[];
  currency: Currency;
  /** It tells of its own failure. */
  withdraw: (link: WirePayLink) => Promise<unknown>;
}

function PayLink({
  link,
  currency,
  withdraw,
}: Omit<PayLinkListProps, 'links'> & { link: WirePayLink }) {
  const { url, state, name, paidBy, expires } = link;
  const [isCopied, setIsCopied] = useState(false);
  const withdrawal = useAction(() => withdraw(link));
  const field = useRef<HTMLInputElement>(null);
  const amount = formatMoney(toMinorUnits(link.amount, currency), currency);
  const title = t('{amount} for {name}', { amount, name });

  async function copy() {
    // Browsers inside other apps often withhold the clipboard, and then it can be copied by hand.
    field.current?.select();
    await navigator.clipboard.writeText(url);
    setIsCopied(true);
  }
  const copying = useAction(copy);

  return (
    <li aria-label={title}>
      <p className={styles.top}>
        <strong>{title}</strong>{' '}
        <Badge
          tone={
            state === 'paid'
              ? 'success'
              : isLiveLink(state) && state !== 'unpayable'
                ? 'info'
                : 'warning'
          }
        >
          {PAY_LINK_LABELS[state]}
        </Badge>
      </p>
      {paidBy && <p className={styles.note}>{t('Paid by {name}', { name: paidBy })}</p>}
      {isLiveLink(state) && (
        <>
          <input
            ref={field}
            className={controlClass}
            aria-label={t('Link for {title}', { title })}
            value={url}
            readOnly
            onFocus={({ target }) => target.select()}
          />
          <div className={styles.actions}>
            <Button look="plain" onClick={copying.run} aria-live="polite">
              {isCopied ? <Check /> : <Copy />} {isCopied ? t('Copied') : t('Copy link')}
            </Button>
            <Button look="plain" isLoading={withdrawal.isPending} onClick={withdrawal.run}>
              <Link2Off /> {t('Withdraw')}
            </Button>
            <span className={styles.note}>
              {t('Expires on {date}', { date: formatDate(expires, 'short') })}
            </span>
          </div>
        </>
      )}
    </li>
  );
}

/** Links that came to nothing are left out. */
export function PayLinkList({ links, ...props }: PayLinkListProps): ReactNode {
  const shown = links.filter(({ state }) => state !== 'withdrawn' && state !== 'expired');
  if (shown.length === 0) return null;
  return (
    <ul className={styles.links} aria-label={t('Pay links')}>
      {shown.map((link) => (
        <PayLink key={link.id} link={link} {...props} />
      ))}
    </ul>
  );
}

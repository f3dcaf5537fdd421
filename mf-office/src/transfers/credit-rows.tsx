import type { CreditSuggestion, WireCredit } from '@gangway/shared/contract';
import { formatDate } from '@gangway/shared/domain';
import { describeFailure, Link, toast } from '@gangway/shared/platform';
import { Badge, Button, useAction } from '@gangway/shared/ui';
import {
  useEffect,
  useRef,
  useState,
  type ComponentProps,
  type FocusEvent,
  type KeyboardEvent,
  type ReactNode,
} from 'react';
import { ConfirmationNeeded } from '../common/confirmation-needed';
import { officePaths } from '../common/office-paths';
import { useRefresh } from '../common/queries';
import { Row } from '../common/row';
import { useIsAdmin } from '../common/use-is-admin';
import { money } from '../money/amounts';
import { AssignDialog } from './assign-dialog';
import { decide, type Decision } from './decide';
import styles from './transfers.module.css';

const STATUS_LABELS = { recorded: 'Recorded', ignored: 'Ignored', returned: 'Sent back by a bank' };

/** Each button has a key, which works while the focus is in its row. */
function Keyed({
  shortcut,
  children,
  ...button
}: ComponentProps<typeof Button> & { shortcut: string }) {
  return (
    <Button {...button} aria-keyshortcuts={shortcut}>
      {children} <kbd aria-hidden>{shortcut}</kbd>
    </Button>
  );
}

function CreditRow({
  credit,
  onAssign,
}: {
  credit: WireCredit;
  onAssign: (reference: string) => void;
}) {
  const { status, suggestions, parts, currency } = credit;
  const refresh = useRefresh();
  const sum = money(credit.amount, currency);
  const action = useAction(async (decision: Decision, outcome: string) => {
    try {
      await decide(credit, decision);
      toast.success(`${sum} ${outcome}`);
    } catch (error) {
      if (error instanceof ConfirmationNeeded && decision.action === 'assign')
        return onAssign(decision.parts[0]?.reference ?? '');
      toast.error(describeFailure(error));
    }
    refresh();
  });

  const isAdmin = useIsAdmin();

  function take({ reference, twin, ...suggestion }: CreditSuggestion) {
    if (twin) action.run({ action: 'match', lineId: twin.lineId }, `matched on ${reference}`);
    else if (suggestion.currency !== currency) onAssign(reference);
    else
      action.run(
        { action: 'assign', parts: [{ reference }], askFirst: true },
        `recorded on ${reference}`,
      );
  }

  return (
    <li
      className={styles.credit}
      tabIndex={-1}
      aria-label={`${sum} from ${credit.sender || 'an unnamed sender'}`}
      aria-busy={action.isPending}
    >
      <div className={styles.facts}>
        <p className={styles.top}>
          <strong className={styles.sum}>{sum}</strong>{' '}
          <strong className={styles.text}>{credit.sender}</strong>{' '}
          <span className={styles.quiet}>{formatDate(credit.date, 'short')}</span>
        </p>
        <p className={styles.lines}>{credit.text}</p>
        {status === 'waiting' && <p className={styles.quiet}>{credit.doubt}</p>}
      </div>
      {status === 'waiting' ? (
        <div className={styles.choices}>
          {suggestions.map((suggestion, at) => (
            <div key={suggestion.reference} className={styles.suggestion}>
              <Keyed
                shortcut={`${at + 1}`}
                look={at === 0 ? 'primary' : 'secondary'}
                onClick={() => take(suggestion)}
              >
                {suggestion.twin ? 'Already on' : 'Assign to'} {suggestion.reference}
              </Keyed>
              <p className={styles.quiet}>
                <Link to={officePaths.booking(suggestion.reference)}>{suggestion.name}</Link>:{' '}
                {suggestion.why}.{' '}
                {suggestion.twin
                  ? `${suggestion.twin.description}.`
                  : `${money(suggestion.remaining, suggestion.currency)} left to pay.`}
              </p>
            </div>
          ))}
          <Row>
            <Keyed shortcut="A" look="secondary" onClick={() => onAssign('')}>
              Assign or split
            </Keyed>
            <Keyed
              shortcut="I"
              look="secondary"
              onClick={() => action.run({ action: 'ignore' }, 'ignored')}
            >
              Ignore
            </Keyed>
          </Row>
        </div>
      ) : (
        <div className={styles.choices}>
          <p>
            <Badge tone={status === 'recorded' ? 'success' : 'warning'}>
              {STATUS_LABELS[status]}
            </Badge>{' '}
            <span className={styles.quiet}>
              {credit.decidedBy
                ? `by ${credit.decidedBy}`
                : status === 'recorded' && 'as a sure match'}
            </span>
          </p>
          {parts.map((part) => (
            <p key={part.reference}>
              {money(part.amount, part.currency)} {part.wasThere ? 'was already on' : 'on'}{' '}
              <Link to={officePaths.booking(part.reference)}>{part.reference}</Link>
            </p>
          ))}
          {status !== 'returned' && (isAdmin || status !== 'recorded') && (
            <Row>
              <Keyed
                shortcut="U"
                look="secondary"
                onClick={() => action.run({ action: 'undo' }, 'is back in the review list')}
              >
                Undo
              </Keyed>
            </Row>
          )}
        </div>
      )}
    </li>
  );
}

function followKey(event: KeyboardEvent<HTMLElement>) {
  const row = (event.target as HTMLElement).closest('li');
  if (!row || event.ctrlKey || event.metaKey || event.altKey) return;
  const neighbour = { ArrowDown: row.nextElementSibling, ArrowUp: row.previousElementSibling }[
    event.key
  ];
  if (neighbour instanceof HTMLElement) neighbour.focus();
  // A held key would go on to decide the rows that follow.
  else if (/^\w$/.test(event.key) && !event.repeat)
    row.querySelector<HTMLElement>(`[aria-keyshortcuts="${event.key.toUpperCase()}"]`)?.click();
  else return;
  event.preventDefault();
}

export function CreditRows({
  credits,
  empty,
}: {
  credits: WireCredit[];
  empty: string;
}): ReactNode {
  const [assigning, setAssigning] = useState<{ credit: WireCredit; reference: string }>();
  const refresh = useRefresh();
  const list = useRef<HTMLOListElement>(null);
  const lastFocused = useRef<number>(null);

  // A row that is dealt with leaves the list, and the one that takes its place takes the focus.
  useEffect(() => {
    if (lastFocused.current === null || document.activeElement !== document.body) return;
    const rows = [...(list.current?.children ?? [])] as HTMLElement[];
    (rows[lastFocused.current] ?? rows.at(-1) ?? document.querySelector('main'))?.focus({
      preventScroll: true,
    });
  }, [credits]);

  function noteFocus({ currentTarget, target }: FocusEvent<HTMLElement>) {
    lastFocused.current = [...currentTarget.children].findIndex((row) => row.contains(target));
  }

  function close() {
    setAssigning(undefined);
    refresh();
  }

  return (
    <>
      {credits.length === 0 ? (
        <p className={styles.quiet}>{empty}</p>
      ) : (
        <>
          <p className={styles.keys}>
            In the list, <kbd>↑</kbd> and <kbd>↓</kbd> move between transfers, and each button shows
            its key.
          </p>
          <ol
            ref={list}
            className={styles.credits}
            aria-label="Transfers"
            onKeyDown={followKey}
            onFocus={noteFocus}
          >
            {credits.map((credit) => (
              <CreditRow
                key={credit.id}
                credit={credit}
                onAssign={(reference) => setAssigning({ credit, reference })}
              />
            ))}
          </ol>
        </>
      )}
      {assigning && <AssignDialog {...assigning} onClose={close} />}
    </>
  );
}

import { paths } from '@gangway/shared/contract';
import {
  extraState,
  formatDate,
  t,
  type BookingSummary,
  type TripTime,
} from '@gangway/shared/domain';
import { Link, usePaymentBlock } from '@gangway/shared/platform';
import { buttonClass } from '@gangway/shared/ui';
import { ChevronRight, Circle, CircleAlert, CircleCheck } from 'lucide-react';
import type { ReactNode } from 'react';
import { AtTheDock } from './getting-there';
import { tasksOf, type Task } from './tasks';
import styles from './to-do.module.css';

type Step = Omit<Task, 'isDone'>;

/** What to say when there is nothing that this guest must do. */
function atLeisure(
  { booking, extras }: BookingSummary,
  { stage, daysToGo }: TripTime,
  isAllDone: boolean,
): Step | undefined {
  const { route, departure, reference, brand } = booking;
  if (stage === 'after')
    return {
      title: t('Thank you for sailing with {brand}', { brand: brand.name }),
      text: t('Your receipt and tickets stay here.'),
    };
  if (stage === 'under-way') {
    const today = route.days?.find(({ day }) => day === 1 - daysToGo);
    return {
      title: today ? t('Today: {plan}', { plan: today.title }) : t('Enjoy the sailing'),
      text: today?.text,
    };
  }
  if (stage === 'last-week') {
    const time = route.startTime && t('time|{time}', { time: route.startTime });
    const where = [formatDate(departure.startDate, 'long'), time, route.startLocation]
      .filter(Boolean)
      .join(' · ');
    return { title: daysToGo === 0 ? t('See you at the boat') : t('Time to pack'), text: where };
  }
  if (stage !== 'before' || !isAllDone) return undefined;
  const hasOffers = extras.some((extra) => extraState(extra) === 'book');
  return {
    title: t('You are all set'),
    text: hasOffers
      ? t('There is nothing more to do, unless you fancy a day out.')
      : t('There is nothing more to do until you pack.'),
    action: hasOffers
      ? { label: t('Find a day out'), to: paths.booking(reference, 'services') }
      : undefined,
  };
}

function NextStep({ title, text, action, isLate }: Step) {
  return (
    <section className={styles.next} data-late={isLate || undefined} aria-label={t('Next')}>
      <div>
        {action && <p className={styles.eyebrow}>{isLate ? t('Overdue') : t('Next')}</p>}
        <h2>{title}</h2>
        {text && <p>{text}</p>}
      </div>
      {action && (
        <Link to={action.to} className={buttonClass('primary')}>
          {action.label}
        </Link>
      )}
    </section>
  );
}

function Item({ title, text, action, isDone, isLate }: Task) {
  const Mark = isDone ? CircleCheck : isLate ? CircleAlert : Circle;
  return (
    <li className={styles.item} data-done={isDone || undefined}>
      <Mark role="img" aria-label={isDone ? t('Done') : t('To do')} />
      <div>
        <p className={styles.title}>{title}</p>
        {text && <p className={styles.text}>{text}</p>}
      </div>
      {action && (
        <Link to={action.to} className={styles.go} aria-label={action.label}>
          <ChevronRight />
        </Link>
      )}
    </li>
  );
}

/** The one next thing, and then the rest as a checklist. */
export function ToDo(props: {
  summary: BookingSummary;
  time: TripTime;
  dateStyle: 'long' | 'medium';
}): ReactNode {
  const { summary, time, dateStyle } = props;
  const tasks = tasksOf(summary.booking, time, usePaymentBlock(), dateStyle);
  const first = tasks.find(({ action }) => action);
  const next =
    first ??
    atLeisure(
      summary,
      time,
      tasks.every(({ isDone }) => isDone),
    );
  const rest = tasks
    .filter((task) => task !== first)
    .sort((a, b) => Number(a.isDone) - Number(b.isDone));

  return (
    <>
      {next && <NextStep {...next} />}
      <AtTheDock booking={summary.booking} time={time} />
      {rest.length > 0 && (
        <ul className={styles.list} aria-label={t('Checklist')}>
          {rest.map((task) => (
            <Item key={task.title} {...task} />
          ))}
        </ul>
      )}
    </>
  );
}

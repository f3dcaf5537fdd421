import { getTodayCall, type Today } from '@gangway/shared/contract';
import { counted, formatDate } from '@gangway/shared/domain';
import { Link, navigate } from '@gangway/shared/platform';
import { Card, Notice } from '@gangway/shared/ui';
import { useEffect, type ReactNode } from 'react';
import styles from '../booking/booking.module.css';
import { Heading } from '../common/heading';
import { Instant } from '../common/instant';
import { Item, Items } from '../common/items';
import { LoadedPage } from '../common/loaded';
import { officePaths } from '../common/office-paths';
import { useOfficeQuery } from '../common/queries';
import { ReadyBadge } from '../departures/ready-badge';
import { FirstSteps } from './first-steps';
function BookingLink({ reference }: { reference: string }) {
  return <Link to={officePaths.booking(reference)}>{reference}</Link>;
}

function Messages({ messages, unanswered }: Today) {
  return (
    <Card title="Unanswered messages">
      <Items>
        {messages.map(({ id, reference, senderName, sentAt }) => (
          <Item key={id} detail={<Instant at={sentAt} />}>
            <BookingLink reference={reference} /> · {senderName}
          </Item>
        ))}
      </Items>
      {unanswered > messages.length && <p>And {unanswered - messages.length} more.</p>}
    </Card>
  );
}

function MoneyToCheck({ transfers, late }: Today) {
  return (
    <Card title="Money">
      <Items>
        {transfers > 0 && (
          <Item>
            <Link to={officePaths.money}>{counted(transfers, 'transfer')} to review</Link>
          </Item>
        )}
        {late > 0 && (
          <Item>
            <Link to={`${officePaths.bookings}?late=1`}>
              {counted(late, 'booking')} late in paying
            </Link>
          </Item>
        )}
      </Items>
    </Card>
  );
}

function Sailings({ sailings }: Today) {
  return (
    <Card title="Not ready to sail">
      <Items>
        {sailings.map((sailing) => (
          <Item
            key={sailing.id}
            detail={[formatDate(sailing.startDate), sailing.boat].filter(Boolean).join(' · ')}
            actions={<ReadyBadge departure={sailing} />}
          >
            <Link to={officePaths.departure(sailing.id)}>{sailing.route.name}</Link>
          </Item>
        ))}
      </Items>
    </Card>
  );
}

function FailedMail({ unsentMail, refusedMail }: Today) {
  return (
    <Card title="Mail that failed">
      {unsentMail > 0 && (
        <Notice tone="warning">
          {counted(unsentMail, 'mail')} could not be sent. Tell whoever runs your mail server.
        </Notice>
      )}
      <Items>
        {refusedMail.map(({ address, reference }) => (
          <Item
            key={address + reference}
            detail={`${address} does not take mail. Check the address.`}
          >
            <BookingLink reference={reference} />
          </Item>
        ))}
      </Items>
    </Card>
  );
}

function Tasks({ today }: { today: Today }) {
  if (today.lacks) return <FirstSteps lacks={today.lacks} />;
  const cards = [
    today.unanswered > 0 && <Messages key="messages" {...today} />,
    today.transfers + today.late > 0 && <MoneyToCheck key="money" {...today} />,
    today.sailings.length > 0 && <Sailings key="sailings" {...today} />,
    today.unsentMail + today.refusedMail.length > 0 && <FailedMail key="mail" {...today} />,
  ].filter(Boolean);
  return (
    <>
      <Card>
        <Heading
          title="Today"
          subtitle={cards.length > 0 ? 'What needs doing' : 'Nothing needs doing. Fair winds.'}
        />
      </Card>
      <div className={styles.pair}>{cards}</div>
    </>
  );
}

export function TodayPage(): ReactNode {
  const query = useOfficeQuery(getTodayCall);
  const { search } = location;
  // A bookmark of this address with a search or a filter means the bookings.
  useEffect(() => {
    if (/^\?(?!preview=)/.test(search)) navigate(officePaths.bookings + search, { replace: true });
  }, [search]);
  return (
    <LoadedPage query={query} missing="">
      {(today) => <Tasks today={today} />}
    </LoadedPage>
  );
}

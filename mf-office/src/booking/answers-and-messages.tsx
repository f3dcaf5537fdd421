import type { OfficeBooking } from '@gangway/shared/contract';
import { Card } from '@gangway/shared/ui';
import type { ReactNode } from 'react';
import { Instant } from '../common/instant';
import styles from './booking.module.css';

export function AnswersCard({ answers, friends }: OfficeBooking): ReactNode {
  const all = friends
    ? [...answers, { question: 'Friends on another booking', answer: friends }]
    : answers;
  return (
    <Card title="Answers">
      {all.length === 0 ? (
        <p className={styles.aside}>The lead has answered no questions.</p>
      ) : (
        <dl className={styles.answers}>
          {all.map(({ question, answer }, index) => (
            <div key={index}>
              <dt>{question}</dt>
              <dd>{answer}</dd>
            </div>
          ))}
        </dl>
      )}
    </Card>
  );
}

export function MessagesCard({ messages, brand }: OfficeBooking): ReactNode {
  return (
    <Card title="Messages">
      {messages.length === 0 ? (
        <p className={styles.aside}>No guest has written from the portal.</p>
      ) : (
        <ul className={styles.list}>
          {messages.map(({ id, senderName, sentAt, message }) => (
            <li key={id} className={styles.lines}>
              <p className={styles.aside}>
                {senderName}, <Instant at={sentAt} />
              </p>
              <p className={styles.message}>{message}</p>
            </li>
          ))}
        </ul>
      )}
      {brand.hiddenNotes.length > 0 && (
        <div className={styles.lines}>
          <h3>Brand notes that guests do not see</h3>
          <ul className={styles.points}>
            {brand.hiddenNotes.map((note) => (
              <li key={note}>{note}</li>
            ))}
          </ul>
        </div>
      )}
    </Card>
  );
}

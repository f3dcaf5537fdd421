import { callApi } from '@gangway/shared/client';
import { markAnsweredCall, type OfficeBooking } from '@gangway/shared/contract';
import { Card } from '@gangway/shared/ui';
import type { ReactNode } from 'react';
import { ActionButton } from '../common/action-button';
import { Instant } from '../common/instant';
import { Row } from '../common/row';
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
          {messages.map(({ id, senderName, sentAt, message, answeredBy }) => (
            <li key={id} className={styles.lines}>
              <p className={styles.aside}>
                {senderName}, <Instant at={sentAt} />
              </p>
              <p className={styles.message}>{message}</p>
              <Row>
                {answeredBy && <span className={styles.aside}>Answered by {answeredBy}</span>}
                <ActionButton
                  look={answeredBy ? 'plain' : 'secondary'}
                  label={answeredBy ? 'Mark as unanswered' : 'Mark as answered'}
                  act={() =>
                    callApi(markAnsweredCall, { params: { id }, body: { isAnswered: !answeredBy } })
                  }
                />
              </Row>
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

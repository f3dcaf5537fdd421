import { t, type Booking } from '@gangway/shared/domain';
import { toast, useSession } from '@gangway/shared/platform';
import {
  Button,
  Card,
  Choice,
  FieldGroup,
  Notice,
  TextField,
  tx,
  useSubmit,
} from '@gangway/shared/ui';
import { useState, type ReactNode } from 'react';
import styles from './friends-form.module.css';
import { useFriends } from './use-friends';

export function FriendsForm({ booking }: { booking: Booking }): ReactNode {
  const isAdminView = useSession((session) => session.viewer?.isAdminView);
  const friends = useFriends(booking);
  const { entry, problem, isInConflict } = friends;
  const [wasSubmitted, setWasSubmitted] = useState(false);
  const { onSubmit, isPending } = useSubmit({
    validate() {
      setWasSubmitted(problem !== undefined);
      return problem === undefined;
    },
    async send() {
      const outcome = await friends.save();
      if (outcome === 'failed') return;
      toast.success(
        outcome === 'sent'
          ? t('Friends booking reference successfully updated')
          : t('Your change is kept on this device, and will be sent as soon as possible'),
      );
    },
  });

  const answer = (label: string, hasFriends: boolean) => (
    <Choice
      type="radio"
      name="has-friends"
      label={label}
      checked={entry.hasFriends === hasFriends}
      disabled={isAdminView}
      onChange={() => friends.change({ hasFriends })}
    />
  );

  return (
    <Card title={t('Additional Information')}>
      <form className={styles.form} noValidate onSubmit={onSubmit}>
        <FieldGroup label={t('Are you travelling with friends on another booking?')}>
          {answer(t('Yes'), true)}
          {answer(t('No'), false)}
        </FieldGroup>
        {entry.hasFriends && (
          <TextField
            label={t('Please list your friends name/s')}
            value={entry.names}
            required
            disabled={isAdminView}
            error={wasSubmitted ? problem : undefined}
            onChange={(event) => friends.change({ names: event.target.value })}
          />
        )}
        {isInConflict && (
          <Notice tone="warning" role="alert">
            {tx('On another device this has been saved as {names}. Which would you like to keep?', {
              names: <strong>{booking.friends || t('No')}</strong>,
            })}
          </Notice>
        )}
        <div className={styles.actions}>
          <Button type="submit" look="secondary" isLoading={isPending} disabled={isAdminView}>
            {isInConflict ? t('Keep mine') : t('Save')}
          </Button>
          {isInConflict ? (
            <Button look="secondary" onClick={friends.discard}>
              {t('Keep the other')}
            </Button>
          ) : (
            friends.isUnsent && !isPending && <p>{t('Not saved yet')}</p>
          )}
        </div>
      </form>
    </Card>
  );
}

import { messages } from '@gangway/shared/contract';
import type { Booking } from '@gangway/shared/domain';
import { toast, useSession } from '@gangway/shared/platform';
import { Button, Card, Choice, FieldGroup, Notice, TextField, useSubmit } from '@gangway/shared/ui';
import { useState, type ReactNode } from 'react';
import styles from './friends-form.module.css';
import { useFriends } from './use-friends';

const KEPT = 'Your change is kept on this device, and will be sent as soon as possible';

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
      if (outcome !== 'failed') toast.success(outcome === 'sent' ? messages.friendsUpdated : KEPT);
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
    <Card title="Additional Information">
      <form className={styles.form} noValidate onSubmit={onSubmit}>
        <FieldGroup label="Are you travelling with friends on another booking?">
          {answer('Yes', true)}
          {answer('No', false)}
        </FieldGroup>
        {entry.hasFriends && (
          <TextField
            label="Please list your friends name/s"
            value={entry.names}
            required
            disabled={isAdminView}
            error={wasSubmitted ? problem : undefined}
            onChange={(event) => friends.change({ names: event.target.value })}
          />
        )}
        {isInConflict && (
          <Notice tone="warning" role="alert">
            On another device this has been saved as <strong>{booking.friends || 'No'}</strong>.
            Which would you like to keep?
          </Notice>
        )}
        <div className={styles.actions}>
          <Button type="submit" look="secondary" isLoading={isPending} disabled={isAdminView}>
            {isInConflict ? 'Keep mine' : 'Save'}
          </Button>
          {isInConflict ? (
            <Button look="secondary" onClick={friends.discard}>
              Keep the other
            </Button>
          ) : (
            friends.isUnsent && !isPending && <p>Not saved yet</p>
          )}
        </div>
      </form>
    </Card>
  );
}

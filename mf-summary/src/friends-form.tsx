import { messages } from '@gangway/shared/contract';
import type { Booking } from '@gangway/shared/domain';
import { toast, useSession } from '@gangway/shared/platform';
import { Button, Card, Choice, FieldGroup, Notice, TextField } from '@gangway/shared/ui';
import { useRef, useState, type ReactNode, type SubmitEvent } from 'react';
import styles from './friends-form.module.css';
import { useFriends } from './use-friends';

const KEPT = 'Your change is kept on this device, and will be sent as soon as possible';

export function FriendsForm({ booking }: { booking: Booking }): ReactNode {
  const isAdminView = useSession((session) => session.viewer?.isAdminView);
  const friends = useFriends(booking);
  const { entry, problem, isInConflict } = friends;
  const [wasSubmitted, setWasSubmitted] = useState(false);
  const [isSaving, setIsSaving] = useState(false);
  const namesInput = useRef<HTMLInputElement>(null);

  async function save(event: SubmitEvent) {
    event.preventDefault();
    setWasSubmitted(problem !== undefined);
    if (problem) return namesInput.current?.focus();

    setIsSaving(true);
    const outcome = await friends.save();
    setIsSaving(false);
    if (outcome !== 'failed') toast.success(outcome === 'sent' ? messages.friendsUpdated : KEPT);
  }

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
      <form className={styles.form} noValidate onSubmit={(event) => void save(event)}>
        <FieldGroup label="Are you travelling with friends on another booking?">
          {answer('Yes', true)}
          {answer('No', false)}
        </FieldGroup>
        {entry.hasFriends && (
          <TextField
            ref={namesInput}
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
          <Button type="submit" look="secondary" isLoading={isSaving} disabled={isAdminView}>
            {isInConflict ? 'Keep mine' : 'Save'}
          </Button>
          {isInConflict ? (
            <Button look="secondary" onClick={friends.discard}>
              Keep the other
            </Button>
          ) : (
            friends.isUnsent && !isSaving && <p>Not saved yet</p>
          )}
        </div>
      </form>
    </Card>
  );
}

import { friendsToWire, messages } from '@gangway/shared/contract';
import { MAX_TEXT_LENGTH, type Booking } from '@gangway/shared/domain';
import { api, bus, describeFailure, toast, useSession } from '@gangway/shared/platform';
import { Button, Card, Choice, FieldGroup, TextField } from '@gangway/shared/ui';
import { useRef, useState, type ReactNode, type SubmitEvent } from 'react';
import styles from './friends-form.module.css';

function problemWith(names: string): string | undefined {
  if (!names.trim()) return messages.required;
  return names.length > MAX_TEXT_LENGTH ? messages.tooLong(MAX_TEXT_LENGTH) : undefined;
}

export function FriendsForm({ booking }: { booking: Booking }): ReactNode {
  const isAdminView = useSession((session) => session.viewer?.isAdminView);
  const [hasFriends, setHasFriends] = useState(booking.friends !== '');
  const [names, setNames] = useState(booking.friends);
  const [wasSubmitted, setWasSubmitted] = useState(false);
  const [isSaving, setIsSaving] = useState(false);
  const namesInput = useRef<HTMLInputElement>(null);
  const problem = hasFriends ? problemWith(names) : undefined;

  async function save(event: SubmitEvent) {
    event.preventDefault();
    setWasSubmitted(problem !== undefined);
    if (problem) return namesInput.current?.focus();

    setIsSaving(true);
    try {
      await api.post(
        '/v1/guest/booking',
        friendsToWire(booking.id, hasFriends ? names.trim() : ''),
      );
      toast.success(messages.friendsUpdated);
      bus.emit('booking:changed');
    } catch (error) {
      toast.error(describeFailure(error));
    } finally {
      setIsSaving(false);
    }
  }

  const answer = (label: string, value: boolean) => (
    <Choice
      type="radio"
      name="has-friends"
      label={label}
      checked={hasFriends === value}
      disabled={isAdminView}
      onChange={() => setHasFriends(value)}
    />
  );

  return (
    <Card title="Additional Information">
      <form className={styles.form} noValidate onSubmit={(event) => void save(event)}>
        <FieldGroup label="Are you travelling with friends on another booking?">
          {answer('Yes', true)}
          {answer('No', false)}
        </FieldGroup>
        {hasFriends && (
          <TextField
            ref={namesInput}
            label="Please list your friends name/s"
            value={names}
            required
            disabled={isAdminView}
            error={wasSubmitted ? problem : undefined}
            onChange={(event) => setNames(event.target.value)}
          />
        )}
        <Button type="submit" look="secondary" isLoading={isSaving} disabled={isAdminView}>
          Save
        </Button>
      </form>
    </Card>
  );
}

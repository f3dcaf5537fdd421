import { callApi } from '@gangway/shared/client';
import { messages, renameSeatsCall, seatNamesToWire } from '@gangway/shared/contract';
import { fullName, normaliseText, t, type Extra, type SeatHolder } from '@gangway/shared/domain';
import { bus, toast, useSummary } from '@gangway/shared/platform';
import { Dialog } from '@gangway/shared/ui';
import { useState, type ReactNode } from 'react';
import { ExtraTitle } from './extra-title';
import { GuestNames } from './guest-names';
import { NameClash } from './name-clash';
import { NamesForm } from './names-form';

/** What has been typed for a seat, and the name that it is meant to replace. */
type Edit = SeatHolder & { basedOn: SeatHolder };

function differ(one: SeatHolder, other: SeatHolder) {
  const parts = ['firstName', 'lastName'] as const;
  return parts.some((part) => normaliseText(one[part]) !== normaliseText(other[part]));
}

export function NamesDialog({ extra, onClose }: { extra: Extra; onClose: () => void }): ReactNode {
  const places = useSummary().booking.passengers.length;
  const [edits, setEdits] = useState<Record<number, Edit | undefined>>({});
  const edit = (id: number, value?: Edit) => setEdits({ ...edits, [id]: value });
  const seats = extra.purchases.map((stored) => {
    const seat = { ...stored, singleName: !stored.firstName, basedOn: stored, ...edits[stored.id] };
    const isChanged = differ(seat, stored);
    return { seat, stored, isChanged, clashes: isChanged && differ(seat.basedOn, stored) };
  });

  async function save() {
    // Only these, so that a friend's change to another seat is left alone.
    const changed = seats.filter(({ isChanged }) => isChanged).map(({ seat }) => seat);
    if (changed.length > 0) await callApi(renameSeatsCall, { body: seatNamesToWire(changed) });
    bus.emit('booking:changed');
    toast.success(messages.extraNamesUpdated);
    onClose();
  }

  return (
    <Dialog title={t('Add info to booking')} onClose={onClose}>
      <ExtraTitle extra={extra} />
      <NamesForm
        guests={seats.map(({ seat }) => seat)}
        submitLabel={t('Update Guest Info')}
        obstacle={
          seats.some(({ clashes }) => clashes) ? t('Please choose which name to keep.') : null
        }
        send={save}
      >
        {(showsErrors) =>
          seats.map(({ seat, stored, isChanged, clashes }, index) => (
            <GuestNames
              key={seat.id}
              title={
                index < places
                  ? t('Guest {number}', { number: index + 1 })
                  : t('Additional Guest {number}', { number: index + 1 - places })
              }
              names={seat}
              showsErrors={showsErrors}
              onChange={(names) =>
                edit(seat.id, { ...names, basedOn: isChanged ? seat.basedOn : stored })
              }
            >
              {clashes && (
                <NameClash
                  theirs={fullName(stored)}
                  onKeepTheirs={() => edit(seat.id)}
                  onKeepMine={() => edit(seat.id, { ...seat, basedOn: stored })}
                />
              )}
            </GuestNames>
          ))
        }
      </NamesForm>
    </Dialog>
  );
}

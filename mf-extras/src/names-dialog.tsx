import { messages, seatNamesToWire } from '@gangway/shared/contract';
import type { Extra, SeatHolder } from '@gangway/shared/domain';
import { api, bus, toast, useSummary } from '@gangway/shared/platform';
import { Dialog } from '@gangway/shared/ui';
import { useState, type ReactNode } from 'react';
import { ExtraTitle } from './extra-title';
import { GuestNames } from './guest-names';
import { NamesForm } from './names-form';

export function NamesDialog({ extra, onClose }: { extra: Extra; onClose: () => void }): ReactNode {
  const places = useSummary().booking.passengers.length;
  const [edits, setEdits] = useState<Record<number, Partial<SeatHolder>>>({});
  const seats = extra.purchases.map((seat) => ({ ...seat, ...edits[seat.id] }));

  async function save() {
    await api.post('/v1/update-booking-services-names', seatNamesToWire(seats));
    bus.emit('booking:changed');
    toast.success(messages.extraNamesUpdated);
    onClose();
  }

  return (
    <Dialog title="Add info to booking" onClose={onClose}>
      <ExtraTitle extra={extra} />
      <NamesForm guests={seats} submitLabel="Update Guest Info" send={save}>
        {(showsErrors) =>
          seats.map(({ id, ...names }, index) => (
            <GuestNames
              key={id}
              title={
                index < places ? `Guest ${index + 1}` : `Additional Guest ${index + 1 - places}`
              }
              names={names}
              showsErrors={showsErrors}
              onChange={(edit) => setEdits({ ...edits, [id]: { ...edits[id], ...edit } })}
            />
          ))
        }
      </NamesForm>
    </Dialog>
  );
}

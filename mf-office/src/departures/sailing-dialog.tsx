import { callApi } from '@gangway/shared/client';
import { changeSailingCall, type FlotillaBoat, type SailingChange } from '@gangway/shared/contract';
import { toast } from '@gangway/shared/platform';
import { Choice, TextField } from '@gangway/shared/ui';
import { useState, type ReactNode } from 'react';
import { editedOnly, textIn } from '../common/entries';
import { Columns, FormDialog } from '../common/form';
import { useOfficeForm } from '../common/use-office-form';
import { BoatChoice } from './boat-choice';

const OVERRIDES = ['start_time', 'end_time', 'start_location', 'end_location'] as const;

interface SailingDialogProps {
  sailing: FlotillaBoat;
  flotilla: FlotillaBoat[];
  onClose: () => void;
}

export function SailingDialog({ flotilla, onClose, ...props }: SailingDialogProps): ReactNode {
  // As the form showed it, whatever arrives while it is open.
  const [sailing] = useState(props.sailing);
  const [chosen, setChosen] = useState([sailing.id]);
  const [date, setDate] = useState(sailing.start_date);
  const isMoved = date !== sailing.start_date;

  const form = useOfficeForm(async (entries) => {
    const entered: SailingChange = { start_date: date };
    for (const name of OVERRIDES) entered[name] = textIn(entries, name) || null;
    const boats = [
      sailing,
      ...flotilla.filter(({ id }) => id !== sailing.id && chosen.includes(id)),
    ];
    const changes = boats.map((boat) => editedOnly(entered, boat));
    const also = chosen.filter((id) => id !== sailing.id);
    const body = {
      ...(Object.assign({}, ...changes) as SailingChange),
      also,
      ...(isMoved && { extras_move: entries.has('extras_move') }),
    };
    const { warnings = [] } = await callApi(changeSailingCall, {
      params: { id: sailing.id },
      body,
    });
    toast.success('The sailing is changed. Send a notice to tell its guests.');
    for (const warning of warnings) toast.error(warning);
    onClose();
  });
  const entry = (name: (typeof OVERRIDES)[number]) => ({
    ...form.field(name),
    defaultValue: sailing[name] ?? '',
    autoComplete: 'off',
  });

  return (
    <FormDialog title="Change the sailing" submitLabel="Save" form={form} onClose={onClose}>
      <p>Due dates stay, and nobody is mailed. An empty time or place goes back to the route's.</p>
      <BoatChoice {...{ flotilla, chosen }} fixed={sailing.id} onChange={setChosen} />
      <TextField
        {...form.field('start_date')}
        label="Start date"
        type="date"
        value={date}
        onChange={({ target }) => setDate(target.value)}
      />
      {isMoved && (
        <Choice type="checkbox" name="extras_move" label="Extras move with it" defaultChecked />
      )}
      <Columns>
        <TextField {...entry('start_location')} label="Start place" />
        <TextField {...entry('start_time')} label="Start time" type="time" />
      </Columns>
      <Columns>
        <TextField {...entry('end_location')} label="End place" />
        <TextField {...entry('end_time')} label="End time" type="time" />
      </Columns>
    </FormDialog>
  );
}

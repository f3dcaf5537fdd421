import { callApi } from '@gangway/shared/client';
import {
  changeBrandCall,
  messages,
  type BrandChanges,
  type BrandSettings,
} from '@gangway/shared/contract';
import { MAX_ERASE_AFTER_DAYS } from '@gangway/shared/domain';
import { toast } from '@gangway/shared/platform';
import { Choice, FieldGroup, Notice, TextField } from '@gangway/shared/ui';
import { useState, type ReactNode } from 'react';
import { FormDialog } from '../common/form';
import { useRefresh } from '../common/queries';
import { useOfficeForm } from '../common/use-office-form';

const SUGGESTED_DAYS = 30;

interface BrandDialogProps {
  brand: BrandSettings;
  onClose: () => void;
}

export function BrandDialog({ brand, onClose }: BrandDialogProps): ReactNode {
  const refresh = useRefresh();
  const [sendsMail, setSendsMail] = useState(brand.sendsScheduledMail);
  const [erases, setErases] = useState(brand.eraseAfterDays !== null);
  const [days, setDays] = useState(String(brand.eraseAfterDays ?? SUGGESTED_DAYS));
  const [error, setError] = useState<string>();

  // Also after Cancel, since a response may have been lost.
  function close() {
    refresh();
    onClose();
  }

  const form = useOfficeForm(async () => {
    // A blank must not be read as 0, which would erase at once.
    if (erases && (!/^\d+$/.test(days.trim()) || Number(days) > MAX_ERASE_AFTER_DAYS)) {
      return setError(messages.invalidErasureDays(MAX_ERASE_AFTER_DAYS));
    }
    const eraseAfterDays = erases ? Number(days) : null;
    // Only what was changed here, so that a colleague's change to the other setting stands.
    const changes: BrandChanges = {
      ...(sendsMail !== brand.sendsScheduledMail && { sendsScheduledMail: sendsMail }),
      ...(eraseAfterDays !== brand.eraseAfterDays && { eraseAfterDays }),
    };
    await callApi(changeBrandCall, { params: { abbr: brand.abbr }, body: changes });
    toast.success('Settings saved');
    close();
  });

  return (
    <FormDialog title={brand.name} submitLabel="Save" form={form} onClose={close}>
      <FieldGroup label="Scheduled mail" hint="Reminders about payments, details and departure.">
        <Choice
          type="checkbox"
          label="Send scheduled mail"
          checked={sendsMail}
          onChange={({ target }) => setSendsMail(target.checked)}
        />
      </FieldGroup>
      <FieldGroup label="Passports and next of kin">
        <Choice
          type="checkbox"
          label="Erase after the trip"
          checked={erases}
          onChange={({ target }) => setErases(target.checked)}
        />
      </FieldGroup>
      {erases && (
        <>
          <TextField
            label="Days after the trip"
            inputMode="numeric"
            autoComplete="off"
            value={days}
            error={error}
            onChange={({ target }) => {
              setDays(target.value);
              setError(undefined);
            }}
          />
          <Notice tone="warning">
            Trips that ended longer ago are erased within the hour. That cannot be undone.
          </Notice>
        </>
      )}
    </FormDialog>
  );
}

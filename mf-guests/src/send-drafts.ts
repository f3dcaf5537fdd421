import { useSession } from '@gangway/shared/platform';
import { useEffect } from 'react';
import { placesWithEdits } from './autosave/edits';
import { outboxFor } from './autosave/outboxes';

/** Sends what an earlier visit left unsent, whether or not the guest opens the form again. */
export default function SendDrafts(): null {
  const viewerId = useSession((session) => session.viewer?.id);
  useEffect(() => {
    for (const place of placesWithEdits()) outboxFor(place).resume();
  }, [viewerId]);
  return null;
}

import { openingStep, type BookingSummary, type OpeningStep } from '@gangway/shared/domain';
import { DialogContext, bus, useSession } from '@gangway/shared/platform';
import { useEffect, useEffectEvent, useState, type ReactNode } from 'react';
import { preloadSlots } from '../remotes/preload';
import { RemoteSlot } from '../remotes/remote-slot';
import { siteConfig } from '../site-config';

function LetThrough({ onPass }: { onPass: () => void }) {
  const pass = useEffectEvent(onPass);
  useEffect(() => pass(), []);
  return null;
}

/**
 * Asks the lead the welcome questions, then the survey, then reloads the booking. A step that
 * cannot be loaded or saved is passed over, and comes back when the booking is next opened.
 */
export function OpeningDialogs({ summary }: { summary: BookingSummary }): ReactNode {
  const isAdminView = useSession((session) => session.viewer?.isAdminView === true);
  const [passed, setPassed] = useState<OpeningStep[]>([]);
  const step = openingStep(summary, isAdminView, passed);
  const following = step && openingStep(summary, isAdminView, [...passed, step]);
  useEffect(() => preloadSlots(following ? [following] : []), [following]);
  if (!step) return null;

  const close = () => {
    setPassed([...passed, step]);
    if (!following) bus.emit('booking:changed');
  };
  const skip = <LetThrough key={step} onPass={close} />;
  const { minPasswordLength } = siteConfig;
  return (
    <DialogContext value={{ request: null, close, minPasswordLength }}>
      <RemoteSlot name={step} standIns={{ pending: null, failed: () => skip }} />
    </DialogContext>
  );
}

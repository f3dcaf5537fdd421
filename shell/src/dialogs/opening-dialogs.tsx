import { openingStep, type BookingSummary, type OpeningStep } from '@gangway/shared/domain';
import { DialogContext, bus, outbox, useSession } from '@gangway/shared/platform';
import { useEffect, useEffectEvent, useState, type ReactNode } from 'react';
import { preloadSlots } from '../remotes/preload';
import { RemoteSlot } from '../remotes/remote-slot';
import { SLOTS } from '../remotes/slots';
import { siteConfig } from '../site-config';

const STEPS: OpeningStep[] = ['questions', 'survey'];

function SkipStep({ onSkip }: { onSkip: () => void }) {
  const pass = useEffectEvent(onSkip);
  useEffect(() => pass(), []);
  return null;
}

/**
 * Asks the lead the welcome questions, then the survey, then reloads the booking. A step that
 * cannot be loaded, or whose answers are refused, is passed over, and comes back when the booking is
 * next opened. One whose answers wait in the outbox is not asked again.
 */
export function OpeningDialogs({ summary }: { summary: BookingSummary }): ReactNode {
  const isAdminView = useSession((session) => session.viewer?.isAdminView === true);
  const [passed, setPassed] = useState(() =>
    STEPS.filter((step) => outbox.read(`${step}:${summary.booking.id}`)),
  );
  const step = openingStep(summary, isAdminView, passed);
  const following = step && openingStep(summary, isAdminView, [...passed, step]);
  useEffect(() => preloadSlots(following ? [SLOTS[following]] : []), [following]);
  if (!step) return null;

  const close = () => {
    setPassed([...passed, step]);
    if (!following) bus.emit('booking:changed');
  };
  const skip = <SkipStep key={step} onSkip={close} />;
  const { minPasswordLength } = siteConfig;
  return (
    <DialogContext value={{ request: null, close, minPasswordLength }}>
      <div data-opening>
        <RemoteSlot slot={SLOTS[step]} fallbacks={{ pending: null, failed: () => skip }} />
      </div>
    </DialogContext>
  );
}

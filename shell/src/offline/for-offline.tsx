import { APP_MANIFEST_PATH, SERVICE_WORKER_PATH, type KeepRequest } from '@gangway/shared/contract';
import type { BookingSummary } from '@gangway/shared/domain';
import { useSession } from '@gangway/shared/platform';
import { useEffect, type ReactNode } from 'react';
import { usePageLanguage } from '../language/page-language';
import { whenIdle } from '../remotes/preload';
import { previewToken } from '../remotes/preview';
import { useReleaseMap } from '../remotes/release-map';
import { useVisitedReleases } from '../remotes/visits';
import { siteConfig } from '../site-config';
import { keepBooking } from './kept-bookings';

async function keepFiles(pictures: string[]) {
  await navigator.serviceWorker.register(SERVICE_WORKER_PATH);
  const { active } = await navigator.serviceWorker.ready;
  const mounted = [siteConfig.releases.shell, ...Object.values(useVisitedReleases.getState())];
  const running = mounted.flatMap((release) => release?.id ?? []);
  active?.postMessage({ pictures, running } satisfies KeepRequest);
}

/** Has the device keep the open booking and the files that show it, and offers it to the home screen. */
export function ForOffline({ summary }: { summary: BookingSummary }): ReactNode {
  const { brand, route } = summary.booking;
  const isOwnDevice = useSession((session) => !session.viewer?.isAdminView);
  const releases = useReleaseMap((map) =>
    Object.entries(map)
      .map(([remote, { id }]) => remote !== 'shell' && id)
      .filter(Boolean)
      .join(),
  );
  // The server lists the catalogues of this language alone.
  const language = usePageLanguage();
  const pictures = [
    brand.logoUrl,
    brand.backgroundUrl,
    route.pictureUrl,
    ...summary.extras.map(({ pictureUrl }) => pictureUrl),
  ].join();

  useEffect(() => keepBooking(summary), [summary]);
  useEffect(() => {
    if (!isOwnDevice || previewToken() || !('serviceWorker' in navigator)) return;
    // Without a signal, or where the browser refuses, the portal works as it does online.
    const keep = () =>
      whenIdle(() => navigator.onLine && keepFiles(pictures.split(',')).catch(() => undefined));
    keep();
    addEventListener('online', keep);
    return () => removeEventListener('online', keep);
  }, [isOwnDevice, releases, pictures, language]);

  return (
    isOwnDevice && (
      <>
        <link rel="manifest" href={`${APP_MANIFEST_PATH}?brand=${brand.abbr}`} />
        {brand.logoUrl && <link rel="apple-touch-icon" href={brand.logoUrl} />}
        <meta name="theme-color" content={brand.colour} />
      </>
    )
  );
}

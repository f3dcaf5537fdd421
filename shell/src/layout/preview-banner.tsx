import { FlaskConical } from 'lucide-react';
import type { ReactNode } from 'react';
import { endPreview, usePreview } from '../remotes/preview';
import styles from './preview-banner.module.css';

export function PreviewBanner(): ReactNode {
  const { release, isWithheldFromAdmin } = usePreview();
  if (!release && !isWithheldFromAdmin) return null;

  return (
    <aside className={styles.banner} aria-label="Preview">
      <FlaskConical />
      {release ? (
        <>
          <p>
            Preview of{' '}
            <strong>
              {release.remote} {release.id}
            </strong>
            , in this tab only
          </p>
          <button onClick={endPreview}>End preview</button>
        </>
      ) : (
        <p>A preview is not shown to an admin. Open its link in a private window, as a guest.</p>
      )}
    </aside>
  );
}

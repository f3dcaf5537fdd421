import { t } from '@gangway/shared/domain';
import { tx } from '@gangway/shared/ui';
import { FlaskConical } from 'lucide-react';
import type { ReactNode } from 'react';
import { endPreview, usePreview } from '../remotes/preview';
import styles from './preview-banner.module.css';

export function PreviewBanner(): ReactNode {
  const { release, isWithheldFromAdmin } = usePreview();
  if (!release && !isWithheldFromAdmin) return null;

  return (
    <aside className={styles.banner} aria-label={t('Preview')}>
      <FlaskConical />
      {release ? (
        <>
          <p>
            {tx('Preview of {release}, in this tab only', {
              release: (
                <strong>
                  {release.remote} {release.id}
                </strong>
              ),
            })}
          </p>
          <button onClick={endPreview}>{t('End preview')}</button>
        </>
      ) : (
        <p>
          {t('A preview is not shown to an admin. Open its link in a private window, as a guest.')}
        </p>
      )}
    </aside>
  );
}

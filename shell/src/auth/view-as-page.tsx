import { callApi } from '@gangway/shared/client';
import { accountMessages, generalMessages, paths, startViewAsCall } from '@gangway/shared/contract';
import { t } from '@gangway/shared/domain';
import { Link, navigate, toast } from '@gangway/shared/platform';
import { EmptyState, buttonClass } from '@gangway/shared/ui';
import { CircleAlert, Eye } from 'lucide-react';
import { useEffect, useState, type ReactNode } from 'react';
import { useParams } from 'react-router-dom';
import { Frame } from '../layout/frame';
import { endSession, startSession } from '../session/session';

async function enterGuestView(token: string | undefined) {
  if (!token) {
    endSession({ notice: null, keepsPlace: false });
    return navigate(paths.signIn, { replace: true });
  }
  const { data } = await callApi(startViewAsCall, { params: { token } });
  startSession(data);
  toast.success(accountMessages.viewAsStarted);
  navigate(paths.firstBooking, { replace: true });
}

export function ViewAsPage(): ReactNode {
  const { token } = useParams();
  const [hasFailed, setHasFailed] = useState(false);
  useEffect(() => {
    enterGuestView(token).catch(() => setHasFailed(true));
  }, [token]);

  return (
    <Frame brand={null} width="narrow">
      {hasFailed ? (
        <EmptyState icon={CircleAlert} title={t('We could not open the guest view')}>
          <p role="alert">{generalMessages.unexpectedError}</p>
          <p>{t('A link to a guest’s view works once, within a minute.')}</p>
          <Link to={paths.signIn} className={buttonClass('secondary')}>
            {t('Leave the guest view')}
          </Link>
        </EmptyState>
      ) : (
        <EmptyState icon={Eye} title={t('Loading Guest View...')}>
          {null}
        </EmptyState>
      )}
    </Frame>
  );
}

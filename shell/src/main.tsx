import './styles/global.css';
import { t, languageAmong } from '@gangway/shared/domain';
import { createRoot, type Root } from 'react-dom/client';
import { BrowserRouter } from 'react-router-dom';
import { App } from './app';
import { followLanguage } from './language/follow-language';
import { showLanguage } from './language/page-language';
import { FatalErrorPage } from './layout/fatal-error-page';
import { LeftoverBoundary } from './remotes/leftover-boundary';
import { nameOtherNationalities } from './remotes/older-remotes';
import { preloadSlotsAt } from './remotes/preload';
import { adoptPreviewLink, previewToken } from './remotes/preview';
import { refreshReleaseMap } from './remotes/release-map';
import { resumeSession } from './session/session';

function start(root: Root) {
  try {
    resumeSession();
  } catch {
    return void showLanguage(languageAmong([document.documentElement.lang]) ?? 'en')
      .catch(() => false)
      .then(() =>
        root.render(
          <FatalErrorPage
            message={t(
              'Please allow cookies and site data: this site needs them to keep you signed in.',
            )}
          />,
        ),
      );
  }
  adoptPreviewLink();
  if (previewToken()) void refreshReleaseMap();
  nameOtherNationalities();
  const words = followLanguage();
  preloadSlotsAt(location.pathname);
  const show = () =>
    root.render(
      <LeftoverBoundary>
        <BrowserRouter>
          <App />
        </BrowserRouter>
      </LeftoverBoundary>,
    );
  if (words) void words.then(show);
  else show();
}

const root = document.getElementById('root');
if (root) start(createRoot(root));

import './styles/global.css';
import { createRoot } from 'react-dom/client';
import { BrowserRouter } from 'react-router-dom';
import { App } from './app';
import { FatalErrorPage } from './layout/fatal-error-page';
import { LeftoverBoundary } from './remotes/leftover-boundary';
import { nameOtherNationalities } from './remotes/older-remotes';
import { preloadSlotsAt } from './remotes/preload';
import { adoptPreviewLink, previewToken } from './remotes/preview';
import { refreshReleaseMap } from './remotes/release-map';
import { resumeSession } from './session/session';

function start() {
  try {
    resumeSession();
  } catch {
    return (
      <FatalErrorPage message="Please allow cookies and site data: this site needs them to keep you signed in." />
    );
  }
  adoptPreviewLink();
  if (previewToken()) void refreshReleaseMap();
  nameOtherNationalities();
  preloadSlotsAt(location.pathname);
  return (
    <LeftoverBoundary>
      <BrowserRouter>
        <App />
      </BrowserRouter>
    </LeftoverBoundary>
  );
}

const root = document.getElementById('root');
if (root) createRoot(root).render(start());

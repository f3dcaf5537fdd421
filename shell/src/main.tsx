import './styles/global.css';
import { messages } from '@gangway/shared/contract';
import { createRoot } from 'react-dom/client';
import { BrowserRouter } from 'react-router-dom';
import { App } from './app';
import { lastBrand } from './layout/brand-look';
import { FatalErrorPage } from './layout/fatal-error-page';
import { ErrorBoundary } from './remotes/error-boundary';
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
  const address = lastBrand()?.email;
  const apology = address ? messages.unexpectedErrorContact(address) : messages.unexpectedError;
  return (
    <ErrorBoundary fallback={<FatalErrorPage message={apology} />}>
      <BrowserRouter>
        <App />
      </BrowserRouter>
    </ErrorBoundary>
  );
}

const root = document.getElementById('root');
if (root) createRoot(root).render(start());

import './styles/global.css';
import { createRoot } from 'react-dom/client';
import { BrowserRouter } from 'react-router-dom';
import { App } from './app';
import { preloadSlotsAt } from './remotes/load-slot';
import { resumeSession } from './session/session';

resumeSession();
preloadSlotsAt(location.pathname);

const root = document.getElementById('root');
if (root) {
  createRoot(root).render(
    <BrowserRouter>
      <App />
    </BrowserRouter>,
  );
}

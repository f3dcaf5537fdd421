import './page.css';
import { CODE_REQUIRED, listReleasesCall, type RemoteReport } from '@gangway/shared/contract';
import { element } from './element';
import { remoteCard } from './remote-card';
import { callAsAdmin, messageOf, readSession, Refused, signIn, signOut } from './session';

const isFailing = ({ health }: RemoteReport) => health.some(({ verdict }) => verdict === 'failing');

function show(...children: Node[]) {
  document.querySelector('main')?.replaceChildren(...children);
}

function showSignIn(notice = '') {
  const email = element('input', { type: 'email', autocomplete: 'username', required: true });
  const password = element('input', {
    type: 'password',
    autocomplete: 'current-password',
    required: true,
  });
  const code = element('input', { autocomplete: 'one-time-code' });
  const codeField = element('label', {}, 'Code', code);
  const problem = element('p', { role: 'alert', className: 'problem' }, notice);
  const button = element('button', {}, 'Sign in');
  const form = element(
    'form',
    {},
    element('label', {}, 'Email', email),
    element('label', {}, 'Password', password),
    problem,
    button,
  );

  form.onsubmit = (event) => {
    event.preventDefault();
    button.disabled = true;
    void signIn(email.value, password.value, code.value)
      .then(showReleases, (error: unknown) => {
        problem.textContent = messageOf(error);
        if (!(error instanceof Refused && error.code === CODE_REQUIRED)) return;
        problem.before(codeField);
        code.focus();
      })
      .finally(() => (button.disabled = false));
  };
  show(element('h1', {}, 'Releases'), form);
}

/** Only that card changes, and it keeps its height, so that no other button moves under a finger. */
async function showRollBack(remote: string, news: string) {
  const { data } = await callAsAdmin(listReleasesCall, { query: { remote } });
  const old = document.querySelector<HTMLElement>(`section[aria-label="${remote}"]`);
  if (!old || !data[0]) return;
  const card = remoteCard(data[0], showRollBack, news);
  card.style.minHeight = `${old.offsetHeight}px`;
  old.replaceWith(card);
  card.querySelector<HTMLElement>('.news')?.focus();
}

function header(): Node {
  const leave = () => {
    signOut();
    showSignIn();
  };
  return element(
    'div',
    { className: 'row' },
    element('h1', {}, 'Releases'),
    element('button', { className: 'plain', onclick: showReleases }, 'Refresh'),
    element('button', { className: 'plain', onclick: leave }, 'Sign out'),
  );
}

async function showReleases() {
  try {
    const { data: reports } = await callAsAdmin(listReleasesCall);
    const failing = reports.filter(isFailing);
    const state =
      failing.length > 0
        ? `Failing: ${failing.map(({ remote }) => remote).join(', ')}.`
        : 'Nothing is known to be failing.';
    const cards = [...failing, ...reports.filter((report) => !isFailing(report))].map((report) =>
      remoteCard(report, showRollBack),
    );
    show(
      header(),
      element(
        'p',
        { className: 'quiet' },
        `${state} As of ${new Date().toLocaleTimeString('en-GB')}.`,
      ),
      element('div', { className: 'cards' }, ...cards),
    );
  } catch (error) {
    if (error instanceof Refused && [401, 403].includes(error.status)) {
      signOut();
      showSignIn(
        error.status === 403
          ? 'This page is for admins. If you must add an authenticator app, do that in the office first.'
          : 'Please sign in again.',
      );
    } else {
      show(header(), element('p', { role: 'alert', className: 'problem' }, messageOf(error)));
    }
  }
}

if (readSession()) void showReleases();
else showSignIn();

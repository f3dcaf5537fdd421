import {
  describeHealth,
  listReleasesCall,
  rollBackCall,
  type ReleaseHealth,
  type RemoteReport,
} from '@gangway/shared/contract';
import { element } from './element';
import { callAsAdmin, messageOf } from './session';

const FAILURES_SHOWN = 3;
const HISTORY_SHOWN = 10;
const VERDICTS = { healthy: 'Healthy', failing: 'Failing', 'not enough data': 'Not enough data' };

/** Called once a rollback has been answered, with what to say of it. */
type OnRollBack = (remote: string, news: string) => Promise<void>;

/** If it has been promoted meanwhile, naming it would roll the live release back. */
async function isStillStopped(remote: string, id: string) {
  const { data } = await callAsAdmin(listReleasesCall, { query: { remote } });
  return data[0]?.stopped?.id === id;
}

function rollBackButton(
  { remote, live, canary, earlier }: RemoteReport,
  { id, role }: ReleaseHealth,
  onRollBack: OnRollBack,
) {
  const target = role === 'live' ? earlier[0] : live;
  if (role === 'live' && !target)
    return element('p', { className: 'quiet' }, 'There is no earlier release.');
  const label =
    role === 'stopped' ? 'Dismiss' : target ? `Roll back to ${target}` : 'End the canary';
  const problem = element('p', { role: 'alert', className: 'problem' });
  const button = element('button', { className: role === 'stopped' ? 'plain' : '' }, label);

  button.onclick = async () => {
    button.disabled = true;
    problem.textContent = '';
    try {
      if (role === 'stopped' && !(await isStillStopped(remote, id))) {
        return await onRollBack(remote, 'Someone has dealt with it already.');
      }
      const { data } = await callAsAdmin(rollBackCall, { params: { remote }, body: { from: id } });
      const done =
        role === 'stopped'
          ? 'Dismissed.'
          : data.changed
            ? 'Rolled back.'
            : `${id} had already been left.`;
      await onRollBack(remote, `${done} ${data.live ?? 'Nothing'} is live.`);
    } catch (error) {
      problem.textContent = messageOf(error);
      button.disabled = false;
    }
  };
  return element(
    'div',
    {},
    button,
    role === 'live' && canary && element('p', { className: 'quiet' }, 'This ends the canary too.'),
    problem,
  );
}

function releaseBlock(report: RemoteReport, health: ReleaseHealth, action: Node | false) {
  const { id, role, commit, verdict } = health;
  const title = {
    live: 'Live',
    canary: `Canary, ${report.canary?.percent}%`,
    stopped: 'Canary, ended by itself',
  }[role];
  const failures = report.failures.filter((failure) => failure.id === id).slice(0, FAILURES_SHOWN);
  return element(
    'div',
    { className: 'release' },
    element(
      'div',
      { className: 'row' },
      element('h3', {}, title),
      element('span', { className: `verdict ${verdict.replaceAll(' ', '-')}` }, VERDICTS[verdict]),
    ),
    element(
      'p',
      {},
      element('code', {}, id),
      commit && element('span', { className: 'quiet' }, ` from commit ${commit.slice(0, 7)}`),
    ),
    element('p', { className: 'quiet' }, describeHealth(report.remote, health).join(' · ')),
    ...failures.map(({ kind, count, message, place }) =>
      element(
        'p',
        { className: 'failure' },
        element('b', {}, `${kind} ×${count} `),
        message,
        place && element('code', {}, place),
      ),
    ),
    action,
  );
}

function historyList({ history }: RemoteReport) {
  const items = history.slice(0, HISTORY_SHOWN).map(({ at, action, id, actor, detail }) => {
    const time = new Date(at).toLocaleString('en-GB', { dateStyle: 'medium', timeStyle: 'short' });
    return element(
      'li',
      {},
      element('b', {}, `${action} `),
      element('code', {}, id),
      detail && `, ${detail}`,
      element('p', { className: 'quiet' }, `${time}, by ${actor}`),
    );
  });
  return element('details', {}, element('summary', {}, 'History'), element('ol', {}, ...items));
}

/** With `news` of a rollback it offers no other, or a second tap would go back a second release. */
export function remoteCard(
  report: RemoteReport,
  onRollBack: OnRollBack,
  news?: string,
): HTMLElement {
  const { remote, health } = report;
  return element(
    'section',
    { ariaLabel: remote },
    element('h2', {}, remote),
    news && element('p', { role: 'status', className: 'news', tabIndex: -1 }, news),
    health.length === 0 && element('p', { className: 'quiet' }, 'Nothing is live.'),
    ...health.map((release) =>
      releaseBlock(report, release, !news && rollBackButton(report, release, onRollBack)),
    ),
    historyList(report),
  );
}

import { post, type Result } from './messages';
import { element, panel } from './panel';

/** Stands in for the bank's 3D Secure window. Closing it fails the challenge. */
export async function challenge(origin: string, client_secret: string): Promise<Result> {
  const dialog = element('dialog', { ariaLabel: '3D Secure' });
  const answer = (outcome: string, label: string) =>
    element('button', { onclick: () => dialog.close(outcome) }, label);
  dialog.append(
    element('h2', {}, '3D Secure'),
    element(
      'p',
      {},
      'This is a simulation. A real bank would ask you to approve the payment here.',
    ),
    answer('complete', 'Complete authentication'),
    answer('fail', 'Fail authentication'),
  );
  const host = panel(dialog);
  document.body.append(host);
  dialog.showModal();
  await new Promise((resolve) => dialog.addEventListener('close', resolve));
  host.remove();

  const body = new URLSearchParams({ client_secret, outcome: dialog.returnValue || 'fail' });
  return post(`${origin}/js/challenge`, { body });
}

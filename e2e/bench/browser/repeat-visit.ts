import { buildCopy, removeCopy } from '../../builds';
import type { Demo } from '../../demo';
import type { Result } from '../result';
import { release } from './release';
import { SUMMARY, filesOf, paintedAt, slowVisit, type Guest } from './slow-visit';

export async function repeatVisit(demo: Demo, guest: Guest): Promise<Result> {
  const payments = await buildCopy('mf-payments', 'next');
  const { ms, files } = await slowVisit(guest, async (page, settled) => {
    async function visit() {
      await page.goto(SUMMARY, { waitUntil: 'commit' });
      const painted = await paintedAt(page, 'Booking Summary');
      await settled();
      return { ms: Math.round(painted), files: await filesOf(page) };
    }
    await visit();
    await page.goto('about:blank');
    await release(demo, 'deploy', 'payments', payments.folder);
    return visit();
  }).finally(() => removeCopy(payments));

  const downloaded = files.filter(({ transferSize }) => transferSize > 0);
  const others = downloaded.filter(({ name }) => !name.includes(`/payments/${payments.id}/`));
  if (others.length === downloaded.length) throw new Error('The new release was never loaded.');
  return {
    measure: 'Repeat visit after a payments deploy',
    target: 'no other file again',
    measured: `${others.length} files`,
    figures: `${downloaded.length - others.length} of payments downloaded; summary at ${ms} ms`,
    isMet: others.length === 0,
  };
}

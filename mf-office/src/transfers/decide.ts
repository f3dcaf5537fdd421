import { callApi } from '@gangway/shared/client';
import { decideCreditCall, type CreditDecision, type WireCredit } from '@gangway/shared/contract';
import { askingFirst } from '../common/confirmation-needed';

type Unversioned<Decision> = Decision extends unknown ? Omit<Decision, 'version'> : never;

export type Decision = Unversioned<CreditDecision>;

/** The version makes it safe to send again: a second try is refused, and changes nothing. */
export async function decide({ id, version }: WireCredit, decision: Decision): Promise<void> {
  await askingFirst(callApi(decideCreditCall, { params: { id }, body: { ...decision, version } }));
}

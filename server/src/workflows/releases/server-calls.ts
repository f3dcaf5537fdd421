import * as contract from '@gangway/shared/contract';

/** Every call that this server has: the contract is bundled with it, and it serves them all. */
export const SERVER_CALLS: string[] = Object.entries(contract)
  .filter(([name]) => name.endsWith('Call'))
  .map(([, call]) => `${(call as contract.Call).method} ${(call as contract.Call).path}`);

const withoutNames = (call: string) => call.replace(/:\w+/g, ':');
const served = new Set(SERVER_CALLS.map(withoutNames));

export function missingCalls({ calls = [] }: contract.ReleaseManifest): string[] {
  return calls
    .filter((call) => !served.has(withoutNames(call)))
    .map((call) => `calls ${call}, which this server lacks`);
}

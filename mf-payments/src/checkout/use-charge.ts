import { callApi } from '@gangway/shared/client';
import { attemptToWire, chargeFromWire, getChargeCall } from '@gangway/shared/contract';
import type { Charge, PaymentSelection } from '@gangway/shared/domain';
import { describeFailure } from '@gangway/shared/platform';
import { useEffect, useEffectEvent, useState } from 'react';

export interface ChargeLoad {
  charge?: Charge;
  failure?: string;
  retry: () => void;
}

/** Any remote can ask for a checkout, so its figures come from the server and not from the asker. */
export function useCharge(selection: PaymentSelection): ChargeLoad {
  const [load, setLoad] = useState<Omit<ChargeLoad, 'retry'>>();
  const ask = useEffectEvent(() =>
    callApi(getChargeCall, { body: attemptToWire(selection) }).then(
      ({ data }) => setLoad({ charge: chargeFromWire(data) }),
      (error: unknown) => setLoad({ failure: describeFailure(error) }),
    ),
  );
  useEffect(() => {
    if (!load) void ask();
  }, [load]);
  return { ...load, retry: () => setLoad(undefined) };
}

import {
  applyVoucherCall,
  getLedgerCall,
  issueVoucherCall,
  paymentRecordToWire,
  reverseLineCall,
  withdrawVoucherCall,
} from '@gangway/shared/contract';
import type { Api } from '../../foundation/http/api';
import { DONE, serve } from '../../foundation/http/serve';
import type { Context } from '../../workflows/context';
import { applyVoucher } from '../../workflows/ledger/apply-voucher';
import { describeLedger } from '../../workflows/ledger/describe-ledger';
import { issueVoucher } from '../../workflows/ledger/issue-voucher';
import { reverseLine } from '../../workflows/ledger/reverse-line';
import { withdrawVoucher } from '../../workflows/ledger/withdraw-voucher';
import { officeCallOf } from './office-call-of';

export function ledgerRoutes(api: Api, context: Context): void {
  serve(api, getLedgerCall, async ({ params }) => ({
    data: await describeLedger(context, params.reference),
  }));

  serve(api, issueVoucherCall, async (request) => ({
    data: await issueVoucher(context, officeCallOf(request), request.body),
  }));

  serve(api, withdrawVoucherCall, async (request) => {
    await withdrawVoucher(context, officeCallOf(request), request.body.voucherId);
    return DONE;
  });

  serve(api, applyVoucherCall, async (request) => ({
    data: paymentRecordToWire(await applyVoucher(context, officeCallOf(request), request.body)),
  }));

  serve(api, reverseLineCall, async (request) => ({
    data: paymentRecordToWire(await reverseLine(context, officeCallOf(request), request.body)),
  }));
}

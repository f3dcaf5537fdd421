import { eq } from 'drizzle-orm';
import QRCode from 'qrcode';
import { bankAccounts } from '../../records/catalogue/tables';
import type { Database } from '../../foundation/database/database';
import { notFound } from '../../foundation/http/refusal';

/** A provider's payment link as an SVG image. Drawn here, so that no page needs a QR library. */
export async function drawQrCode(db: Database, bankOptionId: number): Promise<string> {
  const option = await db.query.bankAccounts.findFirst({
    where: eq(bankAccounts.id, bankOptionId),
  });
  if (!option?.paymentUrl) throw notFound();
  return QRCode.toString(option.paymentUrl, { type: 'svg' });
}

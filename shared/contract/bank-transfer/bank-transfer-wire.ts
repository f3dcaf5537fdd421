import type { BankTransfer } from '../../domain';
import type { WireBankTransfer } from './schemas';
import { bankOptionFromWire, bankOptionToWire } from '../bookings/summary-wire';

export function bankTransferToWire(transfer: BankTransfer): WireBankTransfer {
  const { reference, askFirst, brand, options } = transfer;
  return {
    reference,
    askFirst,
    product: {
      abbr: brand.abbr,
      name: brand.name,
      colour: brand.colour,
      logo: brand.logoUrl,
      background: brand.backgroundUrl,
      bankTransferOptions: options.map(bankOptionToWire),
    },
  };
}

export function bankTransferFromWire({
  reference,
  askFirst,
  product,
}: WireBankTransfer): BankTransfer {
  const { abbr, name, colour, logo, background, bankTransferOptions } = product;
  return {
    reference,
    askFirst,
    brand: { abbr, name, colour, logoUrl: logo, backgroundUrl: background },
    options: bankTransferOptions.map(bankOptionFromWire),
  };
}

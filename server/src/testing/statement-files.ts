/** Below zero for money going out. */
export interface BankLine {
  amount: number;
  text: string;
  sender?: string;
  date?: string;
}

const DAY = '2028-01-09';
const digits = (date: string) => date.replaceAll('-', '');
const commaAmount = (amount: number) => amount.toFixed(2).replace('.', ',');

export function camtEntry(
  { amount, text, sender = '', date = DAY }: BankLine,
  currency = 'EUR',
): string {
  return `<Ntry><Amt Ccy="${currency}">${Math.abs(amount)}</Amt><CdtDbtInd>${amount < 0 ? 'DBIT' : 'CRDT'}</CdtDbtInd><Sts>BOOK</Sts><BookgDt><Dt>${date}</Dt></BookgDt><NtryDtls><TxDtls><RltdPties><Dbtr><Nm>${sender}</Nm></Dbtr></RltdPties><RmtInf><Ustrd>${text}</Ustrd></RmtInf></TxDtls></NtryDtls></Ntry>`;
}

export function camtOf(entries: string[]): string {
  return `<?xml version="1.0"?><Document><BkToCstmrStmt><Stmt><Id>1</Id><Acct><Id><IBAN>DE00</IBAN></Id></Acct>${entries.join('\n')}</Stmt></BkToCstmrStmt></Document>`;
}

/** As a German bank writes it, with each text cut every 27 letters. */
export function mt940Of(lines: BankLine[]): string {
  const fields = lines.flatMap(({ amount, text, sender = '', date = DAY }) => [
    `:61:${digits(date).slice(2)}${amount < 0 ? 'D' : 'C'}R${commaAmount(Math.abs(amount))}NTRFNONREF`,
    `:86:166?00GUTSCHRIFT${(text.match(/.{1,27}/g) ?? []).map((part, at) => `?2${at}${part}`).join('')}?32${sender}`,
  ]);
  const closing = lines.reduce((sum, { amount }) => sum + amount, 10_000);
  return [
    ':20:START',
    ':25:10020030/1234567',
    ':60F:C280108EUR10000,00',
    ...fields,
    `:62F:C280109EUR${commaAmount(closing)}`,
    '-',
  ].join('\r\n');
}

export function ofxOf(lines: BankLine[]): string {
  const transactions = lines.map(
    ({ amount, text, sender = '', date = DAY }) =>
      `<STMTTRN>\n<TRNTYPE>OTHER\n<DTPOSTED>${digits(date)}120000[+1:CET]\n<TRNAMT>   ${commaAmount(amount)}\n<FITID>0\n<NAME>${sender}\n<MEMO>${text}\n</STMTTRN>`,
  );
  return `OFXHEADER:100\nDATA:OFXSGML\n\n<OFX><STMTRS><CURDEF>EUR<BANKACCTFROM><ACCTID>1</BANKACCTFROM><BANKTRANLIST>${transactions.join('\n')}</BANKTRANLIST></STMTRS></OFX>`;
}

export const STATEMENT_WRITERS: Record<string, (lines: BankLine[]) => string> = {
  'CAMT.053': (lines) => camtOf(lines.map((line) => camtEntry(line))),
  MT940: mt940Of,
  OFX: ofxOf,
};

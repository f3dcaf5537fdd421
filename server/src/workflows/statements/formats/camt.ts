import { setImmediate as nextTurn } from 'node:timers/promises';
import { figure, sumOf, type Currency, type MinorUnits } from '@gangway/shared/domain';
import { SaxesParser } from 'saxes';
import { overLimit } from '../../imports/refusals';
import {
  balanceWarning,
  checkLineCount,
  requireCurrency,
  requireDay,
  requireFigure,
  textOfFields,
  unreadableAt,
  type Movement,
  type Statement,
} from './statement';

interface Element {
  name: string;
  text: string;
  currency?: string;
  children: Element[];
}

const PIECE = 64 * 1024;
const MAX_DEPTH = 50;
const MAX_FIELDS = 200;
const MAX_ELEMENTS = 1_000_000;

function all(parent: Element | undefined, path: string): Element[] {
  return path
    .split('/')
    .reduce(
      (found, name) =>
        found.flatMap(({ children }) => children.filter((child) => child.name === name)),
      parent ? [parent] : [],
    );
}

/** The first of these paths that has a text. Versions of the format nest differently. */
function textAt(parent: Element | undefined, ...paths: string[]): string {
  return (
    paths
      .flatMap((path) => all(parent, path))
      .find(({ text }) => text.trim())
      ?.text.trim() ?? ''
  );
}

function amountOf(element: Element | undefined, where: string) {
  const currency = requireCurrency(element?.currency ?? '', where);
  return { amount: requireFigure(element?.text ?? '', currency, where), currency };
}

const signOf = (element: Element) => (textAt(element, 'CdtDbtInd') === 'DBIT' ? -1 : 1);

function fieldsOf(detail: Element): string[][] {
  const endToEnd = textAt(detail, 'Refs/EndToEndId');
  return [
    all(detail, 'RmtInf/Ustrd').map(({ text }) => text),
    ...['RmtInf/Strd/CdtrRefInf/Ref', 'RmtInf/Strd/AddtlRmtInf', 'AddtlTxInf'].flatMap((path) =>
      all(detail, path).map(({ text }) => [text]),
    ),
    endToEnd === 'NOTPROVIDED' ? [] : [endToEnd],
  ];
}

/** A batch is split only if its parts make the whole, so that no money is lost or invented. */
function partsOf(entry: Element, whole: MinorUnits, currency: Currency, where: string) {
  const details = all(entry, 'NtryDtls/TxDtls');
  if (details.length > 1) {
    const amounts = details.map((detail) => {
      const own = [...all(detail, 'Amt'), ...all(detail, 'AmtDtls/TxAmt/Amt')].find(
        (each) => each.currency === currency,
      );
      const sign = signOf(textAt(detail, 'CdtDbtInd') ? detail : entry);
      return own ? sign * amountOf(own, where).amount : NaN;
    });
    if (sumOf(amounts) === whole)
      return details.map((detail, at) => ({ details: [detail], amount: amounts[at] ?? 0 }));
  }
  return [{ details, amount: whole }];
}

function readEntry(entry: Element, account: string, where: string): Movement[] {
  if (textAt(entry, 'Sts', 'Sts/Cd') !== 'BOOK') return [];
  if (!/^(CRDT|DBIT)$/.test(textAt(entry, 'CdtDbtInd')))
    throw unreadableAt(where, 'it does not say whether money came in or went out.');
  const { amount: whole, currency } = amountOf(all(entry, 'Amt')[0], where);
  const date = requireDay(
    textAt(entry, 'BookgDt/Dt', 'BookgDt/DtTm', 'ValDt/Dt', 'ValDt/DtTm'),
    where,
  );
  const parts = partsOf(entry, signOf(entry) * whole, currency, where);
  const [id, note] = [textAt(entry, 'AcctSvcrRef'), textAt(entry, 'AddtlNtryInf')];
  const isReversed = /^(true|1)$/.test(textAt(entry, 'RvslInd'));
  return parts.map(({ details, amount }) => ({
    ...{ account, id, date, amount, currency },
    sender:
      details.length === 1 ? textAt(details[0], 'RltdPties/Dbtr/Nm', 'RltdPties/Dbtr/Pty/Nm') : '',
    // A batch's note may name the reference of another of its parts.
    text: textOfFields(
      ...details.flatMap(fieldsOf).slice(0, MAX_FIELDS),
      parts.length === 1 ? [note] : [],
    ),
    doubt:
      details.length > 1
        ? 'It is several transfers in one, whose parts do not add up to it.'
        : undefined,
    isReversal: isReversed || details.some((detail) => all(detail, 'RtrInf').length > 0),
  }));
}

function balanceWarnings(statement: Element, moved: MinorUnits): string[] {
  const name = `statement ${textOfFields([textAt(statement, 'Id')])}`;
  const [opening, closing] = [/^(OPBD|PRCD)$/, /^CLBD$/].map((kind) => {
    const balance = all(statement, 'Bal').find((each) =>
      kind.test(textAt(each, 'Tp/CdOrPrtry/Cd')),
    );
    return (
      balance && {
        sign: signOf(balance),
        ...amountOf(all(balance, 'Amt')[0], `The balance of ${name}`),
      }
    );
  });
  if (!opening || !closing) return [];
  return balanceWarning(
    name,
    opening.sign * opening.amount + moved - closing.sign * closing.amount,
    closing.currency,
  );
}

/** ISO 20022's CAMT.053. Each entry is let go once it is read, so that a long file needs little memory. */
export async function readCamt(xml: string): Promise<Statement> {
  const result: Statement = { format: 'camt', movements: [], warnings: [] };
  const open: Element[] = [];
  let [entries, held, moved] = [0, 0, 0];
  let account: string | undefined;
  const parser = new SaxesParser();
  const addText = (text: string) => {
    const element = open.at(-1);
    if (element?.children.length === 0) element.text += text;
  };

  parser.on('error', ({ message }) => {
    throw unreadableAt('The XML is damaged or cut short', message);
  });
  parser.on('text', addText);
  parser.on('cdata', addText);
  parser.on('opentag', ({ name, attributes }) => {
    if (open.length > MAX_DEPTH || ++held > MAX_ELEMENTS) {
      throw overLimit(
        'An entry',
        `${figure(MAX_ELEMENTS)} elements, or ${MAX_DEPTH} inside each other`,
      );
    }
    open.push({ name: name.replace(/^.*:/, ''), text: '', currency: attributes.Ccy, children: [] });
  });
  parser.on('closetag', () => {
    const [element, parent] = [open.pop(), open.at(-1)];
    if (element?.name === 'Ntry' && parent?.name === 'Stmt') {
      account ??= textAt(parent, 'Acct/Id/IBAN', 'Acct/Id/Othr/Id');
      for (const movement of readEntry(element, account, `Entry ${++entries}`)) {
        result.movements.push(movement);
        moved += movement.amount;
      }
      checkLineCount(Math.max(entries, result.movements.length));
      held = parent.children.length;
    } else if (element?.name === 'Stmt') {
      result.warnings.push(...balanceWarnings(element, moved));
      [account, moved] = [undefined, 0];
    } else if (element) parent?.children.push(element);
  });

  for (let start = 0; start < xml.length; start += PIECE) {
    parser.write(xml.slice(start, start + PIECE));
    await nextTurn();
  }
  parser.close();
  return result;
}

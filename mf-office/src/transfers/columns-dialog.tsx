import {
  DATE_ORDERS,
  describeStatement,
  type SheetSample,
  type StatementColumns,
  type StatementReport,
} from '@gangway/shared/contract';
import { CURRENCIES, formatDate, parseCurrency } from '@gangway/shared/domain';
import { ApiError } from '@gangway/shared/platform';
import { Choice, FieldGroup, SelectField } from '@gangway/shared/ui';
import { useState, type ReactNode } from 'react';
import { textIn } from '../common/entries';
import { FormDialog } from '../common/form';
import { useOfficeForm } from '../common/use-office-form';
import { money } from '../money/amounts';
import styles from './transfers.module.css';

interface ColumnsDialogProps {
  sheet: SheetSample;
  send: (columns: StatementColumns, dryRun: boolean) => Promise<StatementReport>;
  onClose: (report?: StatementReport) => void;
}

const PREVIEWED = 5;

function columnsIn(entries: FormData): StatementColumns {
  const column = (name: string) => (entries.get(name) ? Number(entries.get(name)) : undefined);
  const currency = textIn(entries, 'currency');
  const [date, amount, text] = [
    column('date'),
    column('amount'),
    entries.getAll('text').map(Number),
  ];
  if (date === undefined || amount === undefined || !currency || text.length === 0) {
    throw new ApiError(400, {
      messages: [
        { text: 'Please choose the date, the amount, the currency and where a reference may be.' },
      ],
    });
  }
  return {
    ...{
      date,
      amount,
      text,
      direction: column('direction'),
      sender: column('sender'),
      status: column('status'),
      id: column('id'),
    },
    currency: parseCurrency(currency) ?? Number(currency),
    dateOrder: DATE_ORDERS.find((order) => order === entries.get('dateOrder')),
  };
}

/** The columns are tried first, since a wrong one could turn money going out into payments. */
export function ColumnsDialog({
  sheet: { headings, rows, guess },
  send,
  onClose,
}: ColumnsDialogProps): ReactNode {
  const [preview, setPreview] = useState<StatementReport>();
  const form = useOfficeForm(async (entries) => {
    const report = await send(columnsIn(entries), !preview);
    if (preview) onClose(report);
    else setPreview(report);
  });
  const labels = headings.map((heading, at) => {
    const example = rows.map((row) => row[at]).find(Boolean);
    return `${heading || `Column ${at + 1}`}${example ? ` (${example.slice(0, 24)})` : ''}`;
  });
  const options = labels.map((label, at) => (
    <option key={at} value={at}>
      {label}
    </option>
  ));
  const select = (
    name: Exclude<keyof StatementColumns, 'text'>,
    label: string,
    hint?: string,
    isOptional?: boolean,
  ) => (
    <SelectField {...{ name, label, hint, isOptional }} defaultValue={guess[name] ?? ''}>
      <option value="">{isOptional ? 'None' : 'Choose'}</option>
      {options}
      {name === 'currency' && (
        <optgroup label="Always">
          {CURRENCIES.map((code) => (
            <option key={code}>{code}</option>
          ))}
        </optgroup>
      )}
    </SelectField>
  );

  return (
    <FormDialog
      title="What does each column hold?"
      submitLabel={preview ? 'Record the statement' : 'Check'}
      form={form}
      onClose={() => onClose()}
    >
      <p className={styles.quiet}>
        You say this once. It is remembered for every file with these headings.
      </p>
      <div className={styles.columns} onChange={() => setPreview(undefined)}>
        {select('date', 'Date')}
        {select('amount', 'Amount', 'Or the column of money in')}
        {select('currency', 'Currency')}
        {select('sender', 'Sender', undefined, true)}
        {select('direction', 'In or out', 'If money out has no minus sign', true)}
        {select('status', 'Status', 'To leave out what is pending', true)}
        {select('id', 'Bank’s id', 'To tell equal transfers apart', true)}
        <SelectField name="dateOrder" label="Order of a date" defaultValue={guess.dateOrder ?? ''}>
          <option value="">As the file shows</option>
          <option value="dmy">Day first</option>
          <option value="mdy">Month first</option>
        </SelectField>
        <FieldGroup label="Where a reference may be" className={styles.wide}>
          {headings.map(
            (heading, at) =>
              heading && (
                <Choice
                  key={at}
                  type="checkbox"
                  name="text"
                  value={at}
                  label={heading}
                  defaultChecked={guess.text?.includes(at)}
                />
              ),
          )}
        </FieldGroup>
      </div>
      {preview && (
        <div role="status" className={styles.preview}>
          <strong>
            {describeStatement(preview.credits, true)}. Is all of this money that came in?
          </strong>
          {preview.credits
            .slice(0, PREVIEWED)
            .map(({ date, amount, currency, sender, text }, at) => (
              <p key={at} className={styles.text}>
                {formatDate(date, 'short')} · <strong>{money(amount, currency)}</strong> · {sender}{' '}
                {text}
              </p>
            ))}
        </div>
      )}
    </FormDialog>
  );
}

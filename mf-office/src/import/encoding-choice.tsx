import type { EncodingNotice, ImportFailure } from '@gangway/shared/contract';
import { ApiError } from '@gangway/shared/platform';
import { Notice, SelectField } from '@gangway/shared/ui';
import type { ReactNode } from 'react';
import styles from './import.module.css';
import type { Outcome } from './use-import';

/** What spreadsheets save, by WHATWG name. The command takes the rarer ones too. */
const ENCODINGS: Record<string, string> = {
  'windows-1252': 'Western European (Windows-1252)',
  macintosh: 'Western European (Mac)',
  'iso-8859-15': 'Western European (ISO-8859-15)',
  'windows-1250': 'Central European (Windows-1250)',
  'iso-8859-2': 'Central European (ISO-8859-2)',
  'windows-1257': 'Baltic (Windows-1257)',
  'windows-1253': 'Greek (Windows-1253)',
  'windows-1254': 'Turkish (Windows-1254)',
  'windows-1251': 'Cyrillic (Windows-1251)',
  'koi8-r': 'Cyrillic (KOI8-R)',
  'windows-1255': 'Hebrew (Windows-1255)',
  'windows-1256': 'Arabic (Windows-1256)',
  'windows-874': 'Thai (Windows-874)',
  'windows-1258': 'Vietnamese (Windows-1258)',
  shift_jis: 'Japanese (Shift JIS)',
  'euc-kr': 'Korean (EUC-KR)',
  gb18030: 'Simplified Chinese (GB18030)',
  big5: 'Traditional Chinese (Big5)',
};

function noticeOf(outcome: Outcome): EncodingNotice | undefined {
  if (outcome.kind === 'reported' && 'encoding' in outcome.report) return outcome.report.encoding;
  if (outcome.kind !== 'failed' || !(outcome.error instanceof ApiError)) return undefined;
  return (outcome.error.failure as Partial<ImportFailure> | undefined)?.encoding;
}

interface EncodingChoiceProps {
  outcome: Outcome;
  chosen: string | undefined;
  onChoose: (encoding: string) => void;
}

/** For a file that is not Unicode: how it was read, and the way to read it otherwise. */
export function EncodingChoice({ outcome, chosen, onChoose }: EncodingChoiceProps): ReactNode {
  const notice = noticeOf(outcome);
  const encoding = chosen ?? notice?.name;
  if (!encoding) return null;
  const names = notice?.accentedNames.join(', ');
  return (
    <>
      <SelectField
        label="Encoding"
        className={styles.encoding}
        value={encoding}
        onChange={({ target }) => onChoose(target.value)}
      >
        {Object.entries(ENCODINGS).map(([name, title]) => (
          <option key={name} value={name}>
            {title}
          </option>
        ))}
      </SelectField>
      {notice && (
        <Notice tone={names ? 'warning' : 'info'} role="status">
          This file is not Unicode, and was read as {ENCODINGS[notice.name] ?? notice.name}.{' '}
          {names ? (
            <>
              If these names are misspelt, choose another encoding:{' '}
              <strong className={styles.text}>{names}</strong>
            </>
          ) : (
            'No name in it has an accent.'
          )}
        </Notice>
      )}
    </>
  );
}

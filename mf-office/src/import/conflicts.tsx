import {
  SIDES,
  conflictKey,
  type BookingImportReport,
  type ImportConflict,
  type Side,
} from '@gangway/shared/contract';
import { counted, figure } from '@gangway/shared/domain';
import { Button, Choice, FieldGroup, Notice } from '@gangway/shared/ui';
import type { ReactNode } from 'react';
import { Row } from '../common/row';
import { Detail, Table, type Column } from '../common/table';
import styles from './import.module.css';
import type { Choices } from './use-import';

const WHOSE: Record<Side, string> = { file: 'The file’s', office: 'The office’s' };

const other = (side: Side): Side => (side === 'file' ? 'office' : 'file');

function winnerOf(conflict: ImportConflict, { onConflict, except }: Choices): Side {
  return except.includes(conflictKey(conflict)) ? other(onConflict) : onConflict;
}

export function isSameOutcome(report: BookingImportReport, one: Choices, two: Choices): boolean {
  const { conflicts = [], moreConflicts } = report;
  if (moreConflicts && one.onConflict !== two.onConflict) return false;
  return conflicts.every((conflict) => winnerOf(conflict, one) === winnerOf(conflict, two));
}

interface ConflictChoicesProps {
  report: BookingImportReport;
  choices: Choices;
  onChange: (choices: Choices) => void;
}

export function ConflictChoices({ report, choices, onChange }: ConflictChoicesProps): ReactNode {
  const { conflicts = [], moreConflicts = 0 } = report;
  if (conflicts.length === 0) return null;
  const { onConflict } = choices;

  function choose(chosen: ImportConflict, side: Side) {
    const except = conflicts.filter(
      (conflict) => (conflict === chosen ? side : winnerOf(conflict, choices)) !== onConflict,
    );
    onChange({ onConflict, except: except.map(conflictKey) });
  }

  return (
    <div className={styles.part}>
      <Notice tone="warning">
        {counted(conflicts.length + moreConflicts, 'conflict')}: since the last import, the same
        thing was changed in the file and in the office. The file wins unless you choose otherwise.
      </Notice>
      {conflicts.length > 1 && (
        <Row>
          {SIDES.map((side) => (
            <Button
              key={side}
              look="secondary"
              onClick={() => onChange({ onConflict: side, except: [] })}
            >
              {WHOSE[side]} for all
            </Button>
          ))}
        </Row>
      )}
      <div className={styles.conflicts}>
        {conflicts.map((conflict) => (
          <FieldGroup
            key={conflictKey(conflict)}
            label={`${conflict.label} of ${conflict.reference}, row ${conflict.row}`}
          >
            {SIDES.map((side) => (
              <Choice
                key={side}
                type="radio"
                name={conflictKey(conflict)}
                label={`${WHOSE[side]}: ${conflict[side]}`}
                checked={winnerOf(conflict, choices) === side}
                onChange={() => choose(conflict, side)}
              />
            ))}
          </FieldGroup>
        ))}
      </div>
      {moreConflicts > 0 && (
        <p className={styles.quiet}>
          The {onConflict} wins the other {figure(moreConflicts)}.
        </p>
      )}
    </div>
  );
}

function Value({ conflict, side }: { conflict: ImportConflict; side: Side }) {
  return (
    <span className={styles.text}>
      {conflict[side]}
      <Detail>{WHOSE[side]}</Detail>
    </span>
  );
}

const COLUMNS: Column<ImportConflict>[] = [
  { title: 'Booking', cell: ({ reference }) => reference },
  { title: 'Value', cell: ({ label }) => label },
  { title: 'Kept', cell: (conflict) => <Value conflict={conflict} side={conflict.winner} /> },
  {
    title: 'Dropped',
    cell: (conflict) => <Value conflict={conflict} side={other(conflict.winner)} />,
  },
];

export function SettledConflicts({ report }: { report: BookingImportReport }): ReactNode {
  const { conflicts = [], moreConflicts = 0 } = report;
  if (conflicts.length === 0) return null;
  return (
    <div className={styles.part}>
      <Notice tone="info">
        {counted(conflicts.length + moreConflicts, 'conflict')} between the file and the office,
        settled as follows.
      </Notice>
      <Table label="Conflicts" columns={COLUMNS} items={conflicts} keyOf={conflictKey} empty="" />
      {moreConflicts > 0 && <p className={styles.quiet}>And {figure(moreConflicts)} more.</p>}
    </div>
  );
}

import type { CatalogueReport } from '@gangway/shared/contract';
import { counted } from '@gangway/shared/domain';
import { Button, Notice } from '@gangway/shared/ui';
import type { ReactNode } from 'react';
import { Row } from '../common/row';
import { Tally } from './tally';

export function CatalogueSummary(props: {
  report: CatalogueReport;
  onConfirm: () => void;
}): ReactNode {
  const { dryRun, brands, newBrands, routes, newRoutes, withdrawnExtras, ...report } = props.report;
  const { undoneEdits = [] } = report;
  return (
    <>
      {!dryRun && (
        <Notice tone="success" role="status">
          The catalogue is imported.
        </Notice>
      )}
      <Tally
        counts={{
          'New brands': newBrands,
          'Known brands': brands - newBrands,
          'New routes': newRoutes,
          'Known routes': routes - newRoutes,
          Extras: report.extras,
          'Bank accounts': report.bankAccounts,
          'New surveys': report.newSurveys,
        }}
      />
      {undoneEdits.length > 0 && (
        <Notice tone="warning">
          <strong>
            The file {dryRun ? 'would undo' : 'undid'} {counted(undoneEdits.length, 'edit')} made in
            the office:
          </strong>
          <ul>
            {undoneEdits.map((edit) => (
              <li key={edit}>{edit}</li>
            ))}
          </ul>
        </Notice>
      )}
      {withdrawnExtras > 0 && (
        <Notice tone="warning">
          The file withdraws {counted(withdrawnExtras, 'extra')} from sale, by leaving them out.
        </Notice>
      )}
      {dryRun && (
        <>
          <p>The file replaces the brands and routes that it lists, and leaves all others alone.</p>
          <Row>
            <Button onClick={props.onConfirm}>Import the catalogue</Button>
          </Row>
        </>
      )}
    </>
  );
}

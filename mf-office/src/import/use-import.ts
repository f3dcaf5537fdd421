import {
  importBookingsCall,
  importCatalogueCall,
  urlOf,
  type BookingImportReport,
  type CatalogueReport,
  type DateOrder,
  type ImportProgress,
  type Side,
} from '@gangway/shared/contract';
import { api } from '@gangway/shared/platform';
import { useEffect, useState } from 'react';
import type { Upload } from './read-files';

type Report = BookingImportReport | CatalogueReport;

/** Every conflict goes to `onConflict`, but for those whose keys are in `except`. */
export interface Choices {
  onConflict: Side;
  except: string[];
}

export interface Run {
  dryRun: boolean;
  noMail?: boolean;
  dateOrder?: DateOrder;
  choices?: Choices;
  /** The preview's, which an import must keep to. */
  plan?: string;
  encoding?: string;
}

export type Outcome =
  | { kind: 'working'; progress: ImportProgress | null }
  | { kind: 'reported'; report: Report }
  | { kind: 'failed'; error: unknown };

function pathOf(
  { kind }: Upload,
  { dryRun, noMail, choices, plan, dateOrder, encoding }: Run,
): string {
  if (kind === 'catalogue') return urlOf(importCatalogueCall, { query: { dryRun } });
  const query = {
    dryRun,
    noMail: (noMail && !dryRun) || undefined,
    onConflict: choices?.onConflict,
    except: choices?.except.join() || undefined,
    plan: dryRun ? undefined : plan,
    dateOrder,
    encoding,
  };
  return urlOf(importBookingsCall, { query });
}

/** Sends the file once for each new `run`, and says how the latest stands. */
export function useImport(upload: Upload, run: Run): Outcome {
  const [latest, setLatest] = useState<{ run: Run; outcome: Outcome }>();

  useEffect(() => {
    const leaving = new AbortController();
    const tell = (outcome: Outcome) => leaving.signal.aborted || setLatest({ run, outcome });
    api
      .upload<{ data: Report }, ImportProgress>(pathOf(upload, run), upload.content, {
        // An import that has been confirmed goes on when the admin moves to another page.
        signal: run.dryRun ? leaving.signal : undefined,
        onProgress: (progress) => tell({ kind: 'working', progress }),
      })
      .then(
        ({ data }) => tell({ kind: 'reported', report: data }),
        (error: unknown) => tell({ kind: 'failed', error }),
      );
    return () => leaving.abort();
  }, [upload, run]);

  return latest?.run === run ? latest.outcome : { kind: 'working', progress: null };
}

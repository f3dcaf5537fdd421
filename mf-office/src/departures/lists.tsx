import { downloadFile } from '@gangway/shared/client';
import {
  attendeesCalls,
  EXPORT_FORMATS,
  manifestCalls,
  skipperSheetCalls,
  type DepartureDetail,
  type ExportFormat,
} from '@gangway/shared/contract';
import { formatDate } from '@gangway/shared/domain';
import { describeFailure, toast } from '@gangway/shared/platform';
import { Button, Card, useAction } from '@gangway/shared/ui';
import { Download } from 'lucide-react';
import type { ReactNode } from 'react';
import { useIsAdmin } from '../common/use-is-admin';
import styles from './departures.module.css';

interface ListProps {
  departure: DepartureDetail;
  title: string;
  save: (format: ExportFormat, fileName: string) => Promise<void>;
  children: ReactNode;
}

function DownloadButton({ departure, title, save, format }: ListProps & { format: ExportFormat }) {
  const { route, boat, startDate } = departure;
  const name = [title, route.name, boat, startDate].filter(Boolean).join(', ');
  const download = useAction(() =>
    save(format, `${name}.${format}`).catch((error: unknown) =>
      toast.error(describeFailure(error)),
    ),
  );

  return (
    <Button
      look="secondary"
      aria-label={`${title} as ${format.toUpperCase()}`}
      isLoading={download.isPending}
      onClick={download.run}
    >
      <Download /> {format.toUpperCase()}
    </Button>
  );
}

function List(props: ListProps) {
  return (
    <li className={styles.list}>
      <div className={styles.about}>
        <h3>{props.title}</h3>
        <p className={styles.note}>{props.children}</p>
      </div>
      <div className={styles.formats}>
        {EXPORT_FORMATS.map((format) => (
          <DownloadButton key={format} format={format} {...props} />
        ))}
      </div>
    </li>
  );
}

export function Lists({ departure }: { departure: DepartureDetail }): ReactNode {
  const params = { id: departure.id };
  const isAdmin = useIsAdmin();
  const places = departure.parties.flatMap((party) => party.places);
  const unnamed = places.filter(({ name, isReserved }) => !name && !isReserved).length;
  return (
    <Card title="Lists">
      <ul className={styles.lists}>
        {isAdmin && (
          <List
            departure={departure}
            title="Passenger list"
            save={(format, file) => downloadFile(manifestCalls[format], { params }, file)}
          >
            For the port, after IMO FAL form 6.{' '}
            {unnamed > 0 &&
              `It leaves out ${unnamed} ${unnamed === 1 ? 'place' : 'places'} without a name.`}
          </List>
        )}
        <List
          departure={departure}
          title="Skipper's sheet"
          save={(format, file) => downloadFile(skipperSheetCalls[format], { params }, file)}
        >
          Diets, allergies, guardians and next of kin.
        </List>
        {departure.extras.map(({ id, name, date, time, attendees, capacity }) => (
          <List
            key={id}
            departure={departure}
            title={name}
            save={(format, file) =>
              downloadFile(attendeesCalls[format], { params: { ...params, extraId: id } }, file)
            }
          >
            {[formatDate(date, 'short'), time].filter(Boolean).join(', ')} · {attendees} attending,
            of {capacity} seats
          </List>
        ))}
      </ul>
    </Card>
  );
}

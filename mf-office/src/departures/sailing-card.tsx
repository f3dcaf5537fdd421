import { callApi } from '@gangway/shared/client';
import { getFlotillaCall, unpinNoticeCall, type FlotillaBoat } from '@gangway/shared/contract';
import { formatDate } from '@gangway/shared/domain';
import { Card, Fact, Facts } from '@gangway/shared/ui';
import type { ReactNode } from 'react';
import { ConfirmDialog } from '../common/confirm-dialog';
import { Item, Items } from '../common/items';
import { Loaded } from '../common/loaded';
import { Opener } from '../common/opener';
import { useOfficeQuery } from '../common/queries';
import { Row } from '../common/row';
import { NoticeDialog } from './notice-dialog';
import { SailingDialog } from './sailing-dialog';

const whereAndWhen = (...parts: (string | null)[]) => parts.filter(Boolean).join(', ') || 'Not set';

function Sailing({ id, flotilla }: { id: number; flotilla: FlotillaBoat[] }) {
  const sailing = flotilla.find((boat) => boat.id === id);
  if (!sailing) return null;
  return (
    <>
      <Facts>
        <Fact label="Starts">{whereAndWhen(sailing.start_location, sailing.start_time)}</Fact>
        <Fact label="Ends">{whereAndWhen(sailing.end_location, sailing.end_time)}</Fact>
      </Facts>
      {sailing.notices.length > 0 && (
        <Items label="Pinned notices">
          {sailing.notices.map((notice) => (
            <Item
              key={notice.id}
              detail={`Sent on ${formatDate(notice.sentOn)}`}
              actions={
                <Opener look="plain" label="Unpin" name={`Unpin ${notice.subject}`}>
                  {(onClose) => (
                    <ConfirmDialog
                      title="Unpin this notice?"
                      submitLabel="Unpin"
                      done="The notice is unpinned"
                      onClose={onClose}
                      act={() => callApi(unpinNoticeCall, { params: { id: notice.id } })}
                    >
                      <p>It leaves the trip home of every boat that it was sent to.</p>
                    </ConfirmDialog>
                  )}
                </Opener>
              }
            >
              <strong>{notice.subject}</strong>
              <p>{notice.text}</p>
            </Item>
          ))}
        </Items>
      )}
      <Row>
        <Opener label="Change the sailing">
          {(onClose) => <SailingDialog {...{ sailing, flotilla, onClose }} />}
        </Opener>
        <Opener label="Send a notice">
          {(onClose) => <NoticeDialog {...{ id, flotilla, onClose }} />}
        </Opener>
      </Row>
    </>
  );
}

export function SailingCard({ id }: { id: number }): ReactNode {
  const query = useOfficeQuery(getFlotillaCall, { params: { id } });
  return (
    <Card title="Sailing">
      <Loaded query={query}>{(flotilla) => <Sailing {...{ id, flotilla }} />}</Loaded>
    </Card>
  );
}

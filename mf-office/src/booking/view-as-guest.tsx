import { callApi } from '@gangway/shared/client';
import { createViewAsLinkCall, paths } from '@gangway/shared/contract';
import { VIEW_AS_LINK_SECONDS } from '@gangway/shared/domain';
import { describeFailure, toast } from '@gangway/shared/platform';
import { Button, Dialog, buttonClass } from '@gangway/shared/ui';
import { Eye } from 'lucide-react';
import { useState, type ReactNode } from 'react';

export function ViewAsGuest({ reference }: { reference: string }): ReactNode {
  const [blockedLink, setBlockedLink] = useState<string>();
  const close = () => setBlockedLink(undefined);

  async function view() {
    // Opened before the call, since a browser allows a new tab only in answer to a press.
    const tab = window.open();
    try {
      const { data } = await callApi(createViewAsLinkCall, { body: { reference } });
      const link = location.origin + paths.viewAs(data.token);
      if (!tab) return setBlockedLink(link);
      tab.opener = null;
      tab.location.replace(link);
    } catch (error) {
      tab?.close();
      toast.error(describeFailure(error));
    }
  }

  return (
    <>
      <Button onClick={() => void view()}>
        <Eye /> View as guest
      </Button>
      {blockedLink && (
        <Dialog title="View as guest" onClose={close}>
          <p>
            Your browser did not open a new tab. This link works once, within {VIEW_AS_LINK_SECONDS}{' '}
            seconds.
          </p>
          <a
            href={blockedLink}
            target="_blank"
            rel="noreferrer"
            className={buttonClass('primary')}
            onClick={close}
          >
            Open the guest&rsquo;s view
          </a>
        </Dialog>
      )}
    </>
  );
}

import { KeyRound, Unplug } from 'lucide-react';

import { connection } from '../api';
import { useStore } from '../store';

export function ConnectionBanner() {
  const state = useStore(connection);
  if (state === 'connected') {
    return null;
  }
  return (
    <div className="connection-banner" role="alert">
      {state === 'lost' ? (
        <>
          <Unplug size={15} className="warning" />
          <strong>The connection is lost.</strong>
          <span>
            Trying again every second. If <code>ebertan studio</code> has ended, start it again with{' '}
            <code>--port {location.port}</code>. Unsaved edits are kept.
          </span>
        </>
      ) : (
        <>
          <KeyRound size={15} className="warning" />
          <strong>This page’s token is missing or out of date.</strong>
          <span>
            Paste the address that <code>ebertan studio</code> printed into this tab’s address bar. Unsaved edits are
            kept.
          </span>
        </>
      )}
    </div>
  );
}

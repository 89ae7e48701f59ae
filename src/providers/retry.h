/* Whether and when to try again, as the providers' own SDKs decide it. */
#pragma once

#include "providers/protocol.h"

#include <libsoup/soup.h>

/* In milliseconds, or -1 to give up. "failures" counts this one; the headers may be NULL. */
gint64 loam_retry_delay (const LoamProtocol *protocol, const LoamFault *fault,
                         SoupMessageHeaders *headers, guint failures);

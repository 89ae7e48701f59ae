#include "providers/retry.h"

#include "providers/http.h"

#define RETRIES 2
/* With the backoff at its ceiling, about five minutes for a local server to load its model. */
#define RETRIES_WHILE_LOADING 45
#define LONG_WAIT_MS 60000

gint64
loam_retry_delay (const LoamProtocol *protocol, const LoamFault *fault, SoupMessageHeaders *headers,
                  guint failures)
{
  const char *advice = headers ? soup_message_headers_get_one (headers, "x-should-retry") : NULL;
  double requested = loam_http_requested_delay (headers);

  if (failures > (loam_fault_is_model_loading (fault) ? RETRIES_WHILE_LOADING : RETRIES)
      || g_strcmp0 (advice, "false") == 0
      || (g_strcmp0 (advice, "true") != 0 && !loam_fault_is_transient (fault)))
    return -1;
  if (requested > 0 && (requested <= LONG_WAIT_MS || protocol->obeys_long_waits))
    return (gint64) MIN (requested, G_MAXINT32);
  return (gint64) ((500 << MIN (failures - 1, 4)) * g_random_double_range (0.75, 1));
}

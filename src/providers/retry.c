#include "providers/retry.h"

#define RETRIES 2
/* With the backoff at its ceiling, about five minutes for a local server to load its model. */
#define RETRIES_WHILE_LOADING 45
#define LONG_WAIT_MS 60000

static const char *
header (SoupMessageHeaders *headers, const char *name)
{
  return headers != NULL ? soup_message_headers_get_one (headers, name) : NULL;
}

/* In milliseconds; not positive if the server names none. */
static double
requested_delay (SoupMessageHeaders *headers)
{
  const char *milliseconds = header (headers, "retry-after-ms");
  const char *after = header (headers, "retry-after");
  g_autoptr (GDateTime) date = NULL;
  char *end;
  double seconds;

  if (milliseconds != NULL && g_ascii_strtod (milliseconds, NULL) > 0)
    return g_ascii_strtod (milliseconds, NULL);
  if (after == NULL)
    return 0;
  seconds = g_ascii_strtod (after, &end);
  if (*end == '\0')
    return seconds * 1000;
  date = soup_date_time_new_from_http_string (after);
  return date != NULL ? g_date_time_to_unix (date) * 1000.0 - g_get_real_time () / 1000.0 : 0;
}

gint64
loam_retry_delay (const LoamProtocol *protocol, const LoamFault *fault, SoupMessageHeaders *headers,
                  guint failures)
{
  const char *advice = header (headers, "x-should-retry");
  double requested = requested_delay (headers);

  if (failures > (loam_fault_is_model_loading (fault) ? RETRIES_WHILE_LOADING : RETRIES)
      || g_strcmp0 (advice, "false") == 0
      || (g_strcmp0 (advice, "true") != 0 && !loam_fault_is_transient (fault)))
    return -1;
  if (requested > 0 && (requested <= LONG_WAIT_MS || protocol->obeys_long_waits))
    return (gint64) MIN (requested, G_MAXINT32);
  return (gint64) ((500 << MIN (failures - 1, 4)) * g_random_double_range (0.75, 1));
}

/* Questions about a base URL that loam_provider_tidy_address() has answered. */
#pragma once

#include <glib.h>

char *loam_address_host (const char *url);   /* With the port if it has one, for messages. */
char *loam_address_origin (const char *url); /* Scheme, host and port, always all three. */
gboolean loam_address_is_loopback (const char *url);

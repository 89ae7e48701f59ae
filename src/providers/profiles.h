/* What the rest of src/ needs of profiles, beyond loam-profiles.h. */
#pragma once

#include "loam-profiles.h"
#include "loam-util.h"

/* The profile that a request names, else the current one, with the request's overrides. */
LoamProfile *loam_profile_for_request (const LoamRequest *request, GError **error);

/* The tidy address that a profile stands for: its own, the environment's or the provider's. */
char *loam_profile_find_address (const LoamProfile *profile, GError **error);

/* What the limits count. */
gint64 loam_usage_counted (const LoamUsage *usage);
void loam_profile_count_tokens (const LoamProfile *profile, gint64 tokens); /* Towards today. */

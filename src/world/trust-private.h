/* What the rest of src/world needs of trust.c. */
#pragma once

#include "world/trust.h"
#include "world/world-private.h"

/* The fields of a LOAM_RECORD_UNTRUSTED. All but the name are lists, one item to a line. */
#define TRUST_NAME "name"
#define TRUST_CARDS "cards"
#define TRUST_CODE "code" /* As in LoamImportReport. */
#define TRUST_HOSTS "namedHosts"
#define TRUST_FACTS "namedFacts"
#define TRUST_OTHER_CARDS "namedCards"

/* The field of a LOAM_RECORD_FRESH: an array of what has yet to be sent #initialize, in order. */
#define FRESH_OBJECTS "objects"

/* Reads the records. A world whose records cannot be read must not be opened. */
gboolean trust_load (LoamWorld *world, GError **error);
void trust_free (Trust *trust);
/* After records have been saved or brought back. */
void trust_follow (LoamWorld *world, GPtrArray *records);

/* The key of the import that has that item of TRUST_CODE, or NULL. */
const char *trust_find_import_of_code (LoamWorld *world, const char *item);
/* Whether the card belongs to an untrusted import that will be initialized when it is trusted. */
gboolean trust_card_is_fresh (LoamWorld *world, gint64 id);

/* Why that job may not take a turn now, or NULL if it may. */
LoamFailure *trust_refuse_job (LoamWorld *world, const LoamJobOptions *options);
/* Takes untrusted cards out of an array of gint64, except in a preview. */
void trust_hide_cards (LoamWorld *world, GArray *ids);

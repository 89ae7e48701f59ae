/* Turns the JSON of an export into rows. They are written to the file, where nothing reaches them
 * yet, and come into the heap the way all rows do. Inside a transaction. */
#pragma once

#include "store/export.h"
#include "store/json.h"
#include "store/store-private.h"

typedef struct {
  LoamStore *store;
  const char *folder;       /* Its name for messages. */
  const LoamJsonFile *file; /* The one that is being read. */
  GHashTable *kinds;        /* The StKind of each object, by its id in the export. */
  gint64 offset;            /* What is added to those ids. */
  LoamImportReport *report;
  GTree *packed;      /* The files of a .loamcard; NULL for a folder. */
  GHashTable *shapes; /* The set of those that it has used. */
} LoamImport;

/* Fails the transaction, naming the place, and answers FALSE. */
gboolean loam_import_fail (LoamImport *import, const LoamJson *at, const char *format, ...)
    G_GNUC_PRINTF (3, 4);

/* Each fails the transaction for a member that is absent or of another type, and then answers
 * something empty. */
const LoamJson *loam_import_require (LoamImport *import, const LoamJson *object, const char *key,
                                     StJsonToken type);
const char *loam_import_require_name (LoamImport *import, const LoamJson *object, const char *key);
/* The first child of an object that may be absent. */
const LoamJson *loam_import_members (LoamImport *import, const LoamJson *object, const char *key);

void loam_import_objects (LoamImport *import); /* All of the file. */
void loam_import_put_value (LoamImport *import, GString *out, const LoamJson *json);

/* A world as a folder of Tonel and sorted JSON, and back. docs/reference/formats.md describes the
 * folder. */
#pragma once

#include "store/store.h"

#define LOAM_WORLD_JSON "world.json"
#define LOAM_OBJECTS_JSON "objects.json"

/* Format 2 adds only these kinds of record, and an export without any is written as format 1.
 * world/trust.h gives them their meaning. */
#define LOAM_EXPORT_FORMAT 2
#define LOAM_RECORD_UNTRUSTED "untrusted"
#define LOAM_RECORD_FRESH "fresh"
#define LOAM_RECORD_NEED "need"

/* With neither cards nor classes, the whole saved world without its history and requests. */
typedef struct {
  /* These, with the cards, objects, classes, globals and extension methods that they need. */
  const guint64 *cards;
  guint n_cards;
  /* If not NULL, only code: these classes, with the classes and methods that they need. */
  const char *const *classes;
} LoamExportScope;

/* What an export would hold. All but the first two are arrays of text. */
typedef struct {
  GArray *cards;   /* Of gint64, ascending. */
  GArray *objects; /* Of gint64. */
  GPtrArray *classes;
  GPtrArray *extensions;     /* "String>>shout" */
  GPtrArray *variables;      /* "Rates", or "Invoices.Next" for a class's. */
  GPtrArray *sources;        /* Of its methods and blocks. */
  gboolean has_drafts;       /* The playground's text, or edits that are not compiled yet. */
  gboolean links_to_deleted; /* Deleted cards stay behind, and links to them become nil. */
} LoamExportContents;

void loam_export_contents_clear (LoamExportContents *contents);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (LoamExportContents, loam_export_contents_clear)

gboolean loam_store_list_export (LoamStore *store, const LoamExportScope *scope,
                                 LoamExportContents *contents, GError **error);
/* The files, as a tree from relative paths to GStrings. For only code, the JSON is left to the
 * caller. */
GTree *loam_store_lay_out (LoamStore *store, const LoamExportScope *scope, GError **error);
GTree *loam_export_files_new (void);
void loam_export_add_code (GTree *files, GPtrArray *parts); /* Those of a LoamSelection. */

/* Writes the whole world or, with n_cards above 0, those cards. The folder may be absent, empty or
 * an earlier export, whose files are replaced; others in it are left. */
gboolean loam_store_export (LoamStore *store, const char *folder, const guint64 *cards,
                            guint n_cards, GError **error);

/* What an import brought, besides its records. */
typedef struct {
  gboolean world_was_empty; /* It had never had a card, and had no code or variables. */
  /* The set of its new classes ("Name"), of the methods that it adds to others ("Name>>selector"),
   * and of its stored blocks that belong to no new class, by loam_import_name_block(). */
  GHashTable *code;
  GPtrArray *sources;   /* Of all its methods and blocks. */
  GPtrArray *addresses; /* Those of its strings that begin with "http". */
  GPtrArray *notes;     /* A sentence for each class or global that came under another name. */
} LoamImportReport;

void loam_import_report_clear (LoamImportReport *report);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (LoamImportReport, loam_import_report_clear)

char *loam_import_name_block (const char *source);

/* Reads an export, from its folder or from a .loamcard file, into the VM, as a turn would: its
 * classes and variables are in the write log, and its records are answered for the caller to adopt
 * (pausing routines) and commit as one action, or to drop with a rollback. In a world that has
 * never had a card, cards keep their ids. Otherwise they get new ones, in their keys, in the keys
 * of their records and in every integer field named "card" or "group", and records that belong to
 * no card are left out.
 *
 * Call it with an empty write log. The report may be NULL. On an error, such as a method that
 * differs from the world's, nothing has changed. May collect. */
GPtrArray *loam_store_import (LoamStore *store, const char *path, LoamImportReport *report,
                              GError **error);

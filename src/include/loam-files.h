/* Importing files as cards, and exporting tables as CSV. */
#pragma once

#include "loam-session.h"

/* A file that has been read and validated. */
typedef struct LoamReading LoamReading;

void loam_reading_free (LoamReading *reading);
G_DEFINE_AUTOPTR_CLEANUP_FUNC (LoamReading, loam_reading_free)

/* These two are slow and need no world: call them on a thread of their own. An error is a whole
 * sentence that names the file. */
LoamReading *loam_read_file (GFile *file, GCancellable *cancellable, GError **error);
/* For what was pasted. The name has no extension, and gets the one that suits the bytes. */
LoamReading *loam_read_pasted (const char *name, GBytes *bytes, GCancellable *cancellable,
                               GError **error);
/* The same for a name that has its extension. */
LoamReading *loam_read_bytes (const char *name, GBytes *bytes, GCancellable *cancellable,
                              GError **error);
/* The same file as the value of a view's event, which is floating. Its handler gets an AgentFile.
 */
GVariant *loam_reading_to_value (const LoamReading *reading);
/* Both are NULL for a value of any other type, and the second for a file that is no image. */
const char *loam_file_value_get_name (GVariant *value);
GBytes *loam_file_value_dup_picture (GVariant *value);
/* Whether pasted text suits a note: it is no table or JSON, and short enough to be shown whole. */
gboolean loam_text_is_for_note (const char *text);

/* Makes a card of each LoamReading, as one action, in the free space nearest to a point, which may
 * be NULL. It keeps a reference to the array. Answers the cards' ids, in a GArray of gint64. */
void loam_session_add_files (LoamSession *session, GPtrArray *readings, const LoamRect *place,
                             GAsyncReadyCallback callback, gpointer data);
/* Makes the array's one reading the new version of a file card, and says so in a toast. Answers as
 * loam_session_add_files() does. */
void loam_session_replace_file (LoamSession *session, gint64 card, GPtrArray *readings,
                                GAsyncReadyCallback callback, gpointer data);

/* What a file card holds. */
typedef struct {
  char *name; /* Fit to name a file: it is not empty, and has no folder in it. */
  GBytes *bytes;
} LoamStoredFile;

void loam_stored_file_free (LoamStoredFile *file);
G_DEFINE_AUTOPTR_CLEANUP_FUNC (LoamStoredFile, loam_stored_file_free)

/* Answers a LoamStoredFile. */
void loam_session_get_file (LoamSession *session, gint64 card, GCancellable *cancellable,
                            GAsyncReadyCallback callback, gpointer data);

/* The table nodes of a tree, which may be NULL, from the top. It does not own them. */
GPtrArray *loam_view_list_tables (const LoamView *root);

/* All the rows of one of those, as CSV. Answers GBytes. */
void loam_session_save_table (LoamSession *session, gint64 card, LoamView *root,
                              const LoamView *table, GAsyncReadyCallback callback, gpointer data);

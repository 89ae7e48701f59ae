/* Exporting, sharing and importing cards. */
#pragma once

#include "loam-listing.h"
#include "loam-session.h"

#define LOAM_CARD_FILE_SUFFIX ".loamcard"

gboolean loam_is_card_file (const char *name); /* By its suffix, in any case. */

/* Answers a listing of what an export of those cards, or with none of the whole world, would
 * contain. */
void loam_session_list_outgoing (LoamSession *session, const gint64 *cards, guint n_cards,
                                 gboolean with_data, GAsyncReadyCallback callback, gpointer data);
/* Writes a folder, always with data. */
void loam_session_export (LoamSession *session, const char *folder, const gint64 *cards,
                          guint n_cards, GAsyncReadyCallback callback, gpointer data);
/* Writes a .loamcard file. */
void loam_session_share (LoamSession *session, const char *path, const gint64 *cards, guint n_cards,
                         gboolean with_data, GAsyncReadyCallback callback, gpointer data);

typedef struct {
  GArray *cards;    /* Of gint64: all that arrived, with the card that asks for facts. */
  GArray *foremost; /* Of gint64: those to show if not all fit. */
  GPtrArray *notes; /* Sentences for the user, such as of a fact that got another key. */
} LoamImportResult;

void loam_import_result_free (LoamImportResult *result);
G_DEFINE_AUTOPTR_CLEANUP_FUNC (LoamImportResult, loam_import_result_free)

/* A folder's code waits for trust unless the world is empty. A card file's always does, since a
 * double click is no decision to run it. Answers a LoamImportResult. */
void loam_session_import (LoamSession *session, const char *path, GAsyncReadyCallback callback,
                          gpointer data);
/* Trusts the import that the card came with. A toast tells how it went. */
void loam_session_trust (LoamSession *session, gint64 card);

/* Cutting, copying and pasting cards. */
#pragma once

#include "loam-sharing.h"

#define LOAM_CARDS_MEDIA_TYPE "application/x-loam-cards"

typedef struct {
  GBytes *cards; /* For LOAM_CARDS_MEDIA_TYPE. */
  char *text;    /* For other programs. */
} LoamCopied;

void loam_copied_free (LoamCopied *copied);
G_DEFINE_AUTOPTR_CLEANUP_FUNC (LoamCopied, loam_copied_free)

/* Answers a LoamCopied. A group stands for its cards too. Cutting also deletes them. */
void loam_session_copy (LoamSession *session, const gint64 *cards, guint n_cards, gboolean cut,
                        GAsyncReadyCallback callback, gpointer data);

/* Takes the cards of a LoamCopied, from any world, and pastes them as one action in the free space
 * nearest to a point, which may be NULL. Answers a LoamImportResult, whose foremost cards are those
 * to select. */
void loam_session_paste (LoamSession *session, GBytes *cards, const LoamRect *place,
                         GAsyncReadyCallback callback, gpointer data);

/* Searching a world's cards, and going to what was found. */
#pragma once

#include "loam-session.h"

/* A card that holds every word. Its places are the lines and rows that hold them all or, if there
 * are none, one of them. A card that matches only by its title or description is its own place. */
typedef struct {
  gint64 card;
  guint n_places;
} LoamMatch;

typedef enum {
  LOAM_PLACE_CARD,
  LOAM_PLACE_TEXT,     /* Outside the card's lists and tables. */
  LOAM_PLACE_ROW,      /* Of a list or a table. */
  LOAM_PLACE_DOCUMENT, /* In a file's text, or on the pages of a PDF. */
} LoamPlaceKind;

/* Where in its card a match is. */
typedef struct {
  LoamPlaceKind kind;
  GStrv words; /* Those that are there, as from loam_query_parse(). */
  guint list;  /* For a row: which of the card's lists and tables, leaving out those in others. */
  /* The row's position, as it is sorted now; or which of the lines that hold the words. Like the
   * list, it counts from 0. */
  guint index;
  LoamView *view; /* For a file, the tree that shows it, which may arrive later; else NULL. */
} LoamMatchPlace;

void loam_match_place_free (LoamMatchPlace *place);
G_DEFINE_AUTOPTR_CLEANUP_FUNC (LoamMatchPlace, loam_match_place_free)

/* Answers a GArray of LoamMatch; first the cards whose title matches. */
void loam_session_search (LoamSession *session, const char *text, GCancellable *cancellable,
                          GAsyncReadyCallback callback, gpointer data);

/* Answers the LoamMatchPlace with that number, from 0. A file's card, which shows only a part of a
 * large file, turns to the part that has it. That makes no history. */
void loam_session_seek (LoamSession *session, gint64 card, const char *text, guint number,
                        GCancellable *cancellable, GAsyncReadyCallback callback, gpointer data);

/* For the Shell: a GPtrArray of LoamCard for the first hundred matches. Each has only its id, its
 * kind, its title and, as its description, the line that matched. */
void loam_session_list_matches (LoamSession *session, const char *text, GCancellable *cancellable,
                                GAsyncReadyCallback callback, gpointer data);

/* Deleted cards that others still read. The rules of loam-session.h hold here too. */
#pragma once

#include "loam-session.h"

typedef struct {
  gint64 reader;
  gint64 source;
  char *title; /* The source's. */
  gboolean is_in_trash;
} LoamLostSource;

/* Called with all the LoamLostSources, in the order of their readers, whenever they change. The
 * array may be kept, but not changed. Pass NULL to stop. */
void loam_session_watch_lost_sources (LoamSession *session,
                                      void (*func) (GArray *lost, gpointer data), gpointer data);

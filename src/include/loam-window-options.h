/* The options of the window's program, which `loam` passes on. */
#pragma once

#include "loam-session.h"

G_BEGIN_DECLS

typedef struct {
  char *path; /* Owned; NULL for the default world. */
  LoamSessionFlags flags;
  LoamActivation activation;
  gboolean background; /* Open the world without showing it. */
  gboolean service;    /* Open nothing: the session bus started Loam, and a call will follow. */
} LoamWindowOptions;

/* Removes the arguments that it has read. */
gboolean loam_window_options_parse (LoamWindowOptions *line, char ***arguments, GError **error);

/* Whether the word is one of those options. If it is, and its value has to be the next word, this
 * names that value, as in "FILE"; else it sets NULL. */
gboolean loam_window_options_include (const char *word, const char **next);

G_END_DECLS

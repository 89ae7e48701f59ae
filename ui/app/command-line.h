/* The options of the window's program, which `loam` passes on. */
#pragma once

#include "loam-session.h"

G_BEGIN_DECLS

typedef struct {
  char *path; /* Owned; NULL for the default world. */
  LoamSessionFlags flags;
  LoamErrand errand;
  gboolean background; /* Open the world without showing it. */
  gboolean service;    /* Open nothing: the session bus started Loam, and a call will follow. */
} LoamCommandLine;

/* Removes the arguments that it has read. */
gboolean loam_command_line_parse (LoamCommandLine *line, char ***arguments, GError **error);

G_END_DECLS

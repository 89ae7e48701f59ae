/* Completion for a code editor. The world finds the words, so typing never waits for it. */
#pragma once

#include <gtksourceview/gtksource.h>

#define LOAM_TYPE_COMPLETER (loam_completer_get_type ())
G_DECLARE_FINAL_TYPE (LoamCompleter, loam_completer, LOAM, COMPLETER, GObject)

/* The view is a LoamCodeEditor's. */
void loam_completer_attach (GtkSourceView *view);

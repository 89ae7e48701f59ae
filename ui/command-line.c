#include "command-line.h"

#include <glib/gi18n.h>

#include "config.h"

static gboolean
refuse (GError **error, const char *message)
{
  g_set_error_literal (error, G_OPTION_ERROR, G_OPTION_ERROR_FAILED, message);
  return FALSE;
}

gboolean
loam_command_line_parse (LoamCommandLine *line, char ***arguments, GError **error)
{
  gboolean safe = FALSE, scratch = FALSE, allow_clients = FALSE, spotlight = FALSE;
  g_auto (GStrv) files = NULL;
  g_autoptr (GOptionContext) context = g_option_context_new (NULL);
  const GOptionEntry entries[] = {
    { "world", 0, 0, G_OPTION_ARG_FILENAME, &line->path, N_ ("Open this world"), N_ ("FILE") },
    { "scratch", 0, 0, G_OPTION_ARG_NONE, &scratch, N_ ("Open a throwaway world") },
    { "safe", 0, 0, G_OPTION_ARG_NONE, &safe, N_ ("Run none of the world’s code unasked") },
    { "allow-clients", 0, 0, G_OPTION_ARG_NONE, &allow_clients,
      N_ ("Let other programs change the world") },
    { "spotlight", 0, 0, G_OPTION_ARG_NONE, &spotlight, N_ ("Start with Spotlight open") },
    { "card", 0, 0, G_OPTION_ARG_INT64, &line->errand.card, N_ ("Start at this card"), N_ ("ID") },
    { "background", 0, 0, G_OPTION_ARG_NONE, &line->background,
      N_ ("Run the default world with its window closed") },
    { "gapplication-service", 0, G_OPTION_FLAG_HIDDEN, G_OPTION_ARG_NONE, &line->service },
    { G_OPTION_REMAINING, 0, 0, G_OPTION_ARG_FILENAME_ARRAY, &files, NULL, N_ ("[FILE.loam]") },
    { NULL },
  };
  guint worlds;

  g_option_context_add_main_entries (context, entries, GETTEXT_PACKAGE);
  if (!g_option_context_parse_strv (context, arguments, error))
    return FALSE;
  worlds = (files ? g_strv_length (files) : 0) + (line->path != NULL) + scratch;
  if (worlds > 1)
    return refuse (error, _ ("Name only one world to open"));
  if (line->background && (worlds > 0 || safe))
    return refuse (error, _ ("--background runs only the default world, and not in safe mode"));
  if (files != NULL)
    line->path = g_strdup (files[0]);
  line->errand.spotlight = spotlight ? "" : NULL;
  line->flags = (safe ? LOAM_SESSION_SAFE : 0) | (scratch ? LOAM_SESSION_SCRATCH : 0)
                | (allow_clients ? LOAM_SESSION_ALLOW_CLIENTS : 0);
  return TRUE;
}

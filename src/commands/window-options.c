#include "loam-window-options.h"

#include <glib/gi18n.h>

#include "config.h"
#include "loam-sharing.h"

/* A process reads its command line once. */
static struct {
  char *path;
  GStrv files;
  gint64 card;
  gboolean safe, scratch, allow_clients, spotlight, background, service;
} given;

static const GOptionEntry entries[] = {
  { "world", 0, 0, G_OPTION_ARG_FILENAME, &given.path, N_ ("Open this world"), N_ ("FILE") },
  { "scratch", 0, 0, G_OPTION_ARG_NONE, &given.scratch, N_ ("Open a throwaway world") },
  { "safe", 0, 0, G_OPTION_ARG_NONE, &given.safe,
    N_ ("Do not run the world’s code automatically") },
  { "allow-clients", 0, 0, G_OPTION_ARG_NONE, &given.allow_clients,
    N_ ("Let other programs change the world") },
  { "spotlight", 0, 0, G_OPTION_ARG_NONE, &given.spotlight, N_ ("Start with Spotlight open") },
  { "card", 0, 0, G_OPTION_ARG_INT64, &given.card, N_ ("Start at this card"), N_ ("ID") },
  { "background", 0, 0, G_OPTION_ARG_NONE, &given.background,
    N_ ("Run the default world with its window closed") },
  { "gapplication-service", 0, G_OPTION_FLAG_HIDDEN, G_OPTION_ARG_NONE, &given.service },
  { G_OPTION_REMAINING, 0, 0, G_OPTION_ARG_FILENAME_ARRAY, &given.files, NULL, N_ ("[FILE.loam]") },
  { NULL },
};

gboolean
loam_window_options_include (const char *word, const char **next)
{
  for (const GOptionEntry *entry = entries; *entry->long_name; entry++) {
    g_autofree char *name = g_strconcat ("--", entry->long_name, NULL);
    const char *rest = g_str_has_prefix (word, name) ? word + strlen (name) : NULL;

    if (rest && (*rest == '\0' || (*rest == '=' && entry->arg_description))) {
      *next = *rest == '\0' ? entry->arg_description : NULL;
      return TRUE;
    }
  }
  return FALSE;
}

static gboolean
refuse (GError **error, const char *message)
{
  g_set_error_literal (error, G_OPTION_ERROR, G_OPTION_ERROR_FAILED, message);
  return FALSE;
}

/* Takes the card files out of the files, and answers their URIs; NULL if there is none. */
static GStrv
take_card_files (GStrv files)
{
  g_autoptr (GStrvBuilder) uris = g_strv_builder_new ();
  guint count = files ? g_strv_length (files) : 0, kept = 0;

  for (guint i = 0; i < count; i++) {
    g_autofree char *name = g_steal_pointer (&files[i]);
    g_autoptr (GFile) file = g_file_new_for_commandline_arg (name);
    g_autofree char *uri = g_file_get_uri (file);

    if (loam_is_card_file (uri))
      g_strv_builder_add (uris, uri);
    else
      files[kept++] = g_steal_pointer (&name);
  }
  return kept < count ? g_strv_builder_end (uris) : NULL;
}

gboolean
loam_window_options_parse (LoamWindowOptions *line, char ***arguments, GError **error)
{
  g_auto (GStrv) files = NULL;
  g_autoptr (GOptionContext) context = g_option_context_new (NULL);
  guint worlds;

  g_option_context_add_main_entries (context, entries, GETTEXT_PACKAGE);
  if (!g_option_context_parse_strv (context, arguments, error))
    return FALSE;
  files = given.files;
  *line = (LoamWindowOptions){ given.path, .activation.card = given.card,
                               .background = given.background, .service = given.service };
  line->activation.card_files = (const char *const *) take_card_files (files);
  worlds = (files ? g_strv_length (files) : 0) + (line->path != NULL) + given.scratch;
  if (worlds > 1)
    return refuse (error, _ ("Name only one world to open"));
  if (line->background && (worlds > 0 || given.safe))
    return refuse (error, _ ("--background runs only the default world, and not in safe mode"));
  if (files)
    line->path = g_strdup (files[0]);
  line->activation.spotlight = given.spotlight ? "" : NULL;
  line->flags = (given.safe ? LOAM_SESSION_SAFE : 0) | (given.scratch ? LOAM_SESSION_SCRATCH : 0)
                | (given.allow_clients ? LOAM_SESSION_ALLOW_CLIENTS : 0);
  return TRUE;
}

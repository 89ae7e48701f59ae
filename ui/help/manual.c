#include "help/manual.h"

#include <string.h>

/* Pages that are not named here follow, by name. */
static const char *const reading_order[] = {
  LOAM_MANUAL_START,       "guide/canvas.md",
  "guide/tables.md",       "guide/files.md",
  "guide/routines.md",     "guide/history.md",
  "guide/sharing.md",      "guide/providers.md",
  "guide/security.md",     "guide/world-file.md",
  "guide/programming.md",  "guide/installing.md",
  "reference/glossary.md", "reference/writing-cards.md",
  "reference/fields.md",   "reference/pictures.md",
  "reference/network.md",
};

static int
rank (const char *page)
{
  guint i = 0;

  while (i < G_N_ELEMENTS (reading_order) && !g_str_equal (reading_order[i], page))
    i++;
  return (int) i;
}

static int
compare_pages (gconstpointer a, gconstpointer b)
{
  const char *one = *(const char *const *) a, *other = *(const char *const *) b;

  return rank (one) != rank (other) ? rank (one) - rank (other) : strcmp (one, other);
}

GStrv
loam_manual_list_pages (const char *folder)
{
  g_autofree char *path = g_strconcat (LOAM_MANUAL_RESOURCES, folder, NULL);
  g_auto (GStrv) names = g_resources_enumerate_children (path, 0, NULL);
  GPtrArray *pages = g_ptr_array_new ();

  for (guint i = 0; names[i]; i++)
    if (g_str_has_suffix (names[i], ".md"))
      g_ptr_array_add (pages, g_strconcat (folder, "/", names[i], NULL));
  g_ptr_array_sort (pages, compare_pages);
  g_ptr_array_add (pages, NULL);
  return (GStrv) g_ptr_array_free (pages, FALSE);
}

char *
loam_manual_read (const char *page)
{
  g_autofree char *path = g_strconcat (LOAM_MANUAL_RESOURCES, page, NULL);
  g_autoptr (GBytes) bytes =
      g_str_has_suffix (page, ".md") ? g_resources_lookup_data (path, 0, NULL) : NULL;

  return bytes ? g_strndup (g_bytes_get_data (bytes, NULL), g_bytes_get_size (bytes)) : NULL;
}

char *
loam_manual_dup_title (const char *page)
{
  g_autofree char *text = loam_manual_read (page);
  const char *title = text + strspn (text, "# ");

  return g_strndup (title, strcspn (title, "\n"));
}

char *
loam_manual_resolve (const char *page, const char *link)
{
  g_autofree char *base = g_strconcat ("manual:/", page, NULL);
  g_autofree char *uri = g_uri_resolve_relative (base, link, G_URI_FLAGS_NONE, NULL);

  return g_strdup (uri ? uri + strlen ("manual:/") : "");
}

char *
loam_manual_make_anchor (const char *heading)
{
  GString *anchor = g_string_new (NULL);

  for (const char *at = heading; *at != '\0'; at = g_utf8_next_char (at)) {
    gunichar c = g_unichar_tolower (g_utf8_get_char (at));

    if (g_unichar_isalnum (c) || c == '-' || c == '_' || c == ' ')
      g_string_append_unichar (anchor, c == ' ' ? '-' : c);
  }
  return g_string_free (anchor, FALSE);
}

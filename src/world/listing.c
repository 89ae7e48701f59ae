#include "loam-listing.h"
#include "loam-text.h"

#define MAX_ITEM_CHARS 120

static void
part_free (gpointer data)
{
  LoamListingPart *part = data;

  g_free (part->heading);
  g_ptr_array_unref (part->items);
  g_free (part);
}

GPtrArray *
loam_listing_new (void)
{
  return g_ptr_array_new_with_free_func (part_free);
}

static LoamListingPart *
ensure_part (GPtrArray *listing, const char *heading)
{
  for (guint i = 0; i < listing->len; i++)
    if (g_str_equal (((LoamListingPart *) listing->pdata[i])->heading, heading))
      return listing->pdata[i];

  LoamListingPart part = { g_strdup (heading), g_ptr_array_new_with_free_func (g_free) };

  g_ptr_array_add (listing, g_memdup2 (&part, sizeof part));
  return listing->pdata[listing->len - 1];
}

void
loam_listing_add (GPtrArray *listing, const char *heading, const char *item)
{
  g_autofree char *valid = g_utf8_make_valid (item, -1);
  g_autofree char *start = loam_text_shorten (valid, MAX_ITEM_CHARS);
  GString *line = g_string_new (NULL);

  for (const char *at = start; *at != '\0'; at = g_utf8_next_char (at))
    g_string_append_unichar (line,
                             g_unichar_isgraph (g_utf8_get_char (at)) ? g_utf8_get_char (at) : ' ');
  g_ptr_array_add (ensure_part (listing, heading)->items, g_string_free (line, FALSE));
}

char *
loam_listing_to_text (GPtrArray *listing)
{
  GString *text = g_string_new (NULL);

  for (guint i = 0; i < listing->len; i++) {
    const LoamListingPart *part = listing->pdata[i];

    g_string_append_printf (text, "%s:\n", part->heading);
    for (guint j = 0; j < part->items->len; j++)
      g_string_append_printf (text, "  %s\n", (const char *) part->items->pdata[j]);
  }
  return g_string_free (text, FALSE);
}

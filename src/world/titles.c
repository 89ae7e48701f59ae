#include "world/titles.h"

#include "loam-text.h"
#include "world/world-private.h"

const char *
loam_world_card_name (LoamWorld *world, gint64 id)
{
  const Card *card = canvas_lookup (world->canvas, id);

  return card ? card->name : NULL;
}

char *
loam_world_card_plain_title (LoamWorld *world, gint64 id)
{
  return loam_world_card_name (world, id) ? loam_world_card_default_title (world, id)
                                          : loam_world_card_own_title (world, id);
}

static gboolean
is_key_of_fact (LoamWorld *world, gint64 id, const char *title)
{
  const Card *card = canvas_lookup (world->canvas, id);
  g_autofree char *key =
      card && card_kind (world->vm, card) == LOAM_CARD_FACT
          ? st_string_dup (st_object_slot_named (world->vm, st_root_get (card->object), "key"))
          : NULL;

  return g_strcmp0 (key, title) == 0;
}

char *
loam_world_card_unnamed_title (LoamWorld *world, gint64 id)
{
  g_autofree char *own = loam_world_card_own_title (world, id);

  return is_key_of_fact (world, id, own) ? loam_key_to_name (own) : g_steal_pointer (&own);
}

char *
loam_world_card_title (LoamWorld *world, gint64 id)
{
  return loam_world_card_name (world, id) ? loam_world_card_default_title (world, id)
                                          : loam_world_card_unnamed_title (world, id);
}

void
loam_world_set_card_name (LoamWorld *world, gint64 id, const char *name)
{
  g_autofree char *line = g_strstrip (loam_text_shorten_line (name, LOAM_MAX_TITLE_CHARS));

  canvas_set_name (canvas_edit (world->canvas, id), line);
}

/* ---- The keys of facts ---- */

static gboolean
is_followed_by_lower_case (const char *at)
{
  return g_unichar_islower (g_utf8_get_char (g_utf8_next_char (at)));
}

/* The second case is the end of an acronym, as in "VATRate". */
static gboolean
begins_word (gunichar before, const char *at)
{
  gunichar letter = g_utf8_get_char (at);

  if (g_unichar_isupper (letter))
    return g_unichar_islower (before)
           || (g_unichar_isalnum (before) && is_followed_by_lower_case (at));
  return g_unichar_isdigit (letter) && g_unichar_islower (before);
}

char *
loam_key_to_name (const char *key)
{
  GString *name = g_string_new (NULL);
  gunichar before = ' ';

  /* A key with spaces was written for people to read. */
  gboolean is_joined = !strchr (key, ' ');

  for (const char *at = key; *at != '\0'; at = g_utf8_next_char (at)) {
    gunichar letter = *at == '_' ? ' ' : g_utf8_get_char (at);
    gboolean is_new_word = is_joined && begins_word (before, at);

    if (is_new_word)
      g_string_append_c (name, ' ');
    if (is_new_word && is_followed_by_lower_case (at))
      g_string_append_unichar (name, g_unichar_tolower (letter));
    else if (letter != ' ' || before != ' ')
      g_string_append_unichar (name, name->len == 0 ? g_unichar_totitle (letter) : letter);
    before = letter;
  }
  if (name->len == 0)
    g_string_assign (name, key);
  return g_strchomp (g_string_free (name, FALSE));
}

char *
loam_name_to_key (const char *name)
{
  GString *key = g_string_new (NULL);
  gboolean is_new_word = FALSE;

  for (const char *at = name; *at != '\0'; at = g_utf8_next_char (at)) {
    gunichar letter = g_utf8_get_char (at);
    gboolean is_in_word = g_unichar_isalnum (letter) || g_unichar_ismark (letter);

    if (is_in_word)
      g_string_append_unichar (key, is_new_word ? g_unichar_toupper (letter)
                                                : g_unichar_tolower (letter));
    if (letter != '\'' && letter != 0x2019)
      is_new_word = !is_in_word && key->len > 0;
  }
  if (key->len == 0)
    g_string_assign (key, name);
  return g_string_free (key, FALSE);
}

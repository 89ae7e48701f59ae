#include "store/summary.h"

#include "loam-ids.h"
#include "loam-text.h"
#include "store/journal.h"

#define MARK "\x1f"
#define CARD_FIELD MARK "q"
#define CODE_FIELD MARK "e"
#define CONTROL_FIELD MARK "c"

/* Listing History reads the code of each row, and a script that carries data can be megabytes. */
#define MAX_CODE_CHARS 4000

void
loam_action_set_control (LoamAction *action, const char *control)
{
  loam_set_string (&action->control, control);
}

void
loam_action_set_code (LoamAction *action, const char *code)
{
  g_autofree char *valid = g_strstrip (g_utf8_make_valid (code, -1));

  loam_take_string (&action->code, *valid ? loam_text_shorten (valid, MAX_CODE_CHARS) : NULL);
}

void
loam_action_add_quoted_card (LoamAction *action, gint64 card)
{
  if (!action->quoted_cards)
    action->quoted_cards = loam_ids_new ();
  for (guint i = 0; i < action->quoted_cards->len; i++)
    if (g_array_index (action->quoted_cards, gint64, i) == card)
      return;
  g_array_append_val (action->quoted_cards, card);
}

void
loam_action_set_narration (LoamAction *action, gpointer narration, GDestroyNotify destroy)
{
  if (action->narration)
    action->free_narration (action->narration);
  action->narration = narration;
  action->free_narration = destroy;
}

gpointer
loam_action_get_narration (const LoamAction *action)
{
  return action->narration;
}

static void
put_field (GString *out, const char *field, const char *text)
{
  gsize start = out->len + strlen (field);

  if (!text)
    return;
  g_string_append (out, field);
  g_string_append (out, text);
  g_strdelimit (out->str + start, MARK, ' ');
}

char *
loam_summary_pack (const LoamAction *action)
{
  GString *out = g_string_new (NULL);

  put_field (out, "", action->summary);
  put_field (out, CONTROL_FIELD, action->control);
  put_field (out, CODE_FIELD, action->code);
  for (guint i = 0; action->quoted_cards && i < action->quoted_cards->len; i++)
    g_string_append_printf (out, CARD_FIELD "%" G_GINT64_FORMAT,
                            g_array_index (action->quoted_cards, gint64, i));
  return g_string_free (out, FALSE);
}

char *
loam_summary_dup_words (const char *packed)
{
  return g_strndup (packed, strcspn (packed, MARK));
}

static char *
dup_field (const char *packed, const char *field)
{
  const char *start = strstr (packed, field);

  return start ? loam_summary_dup_words (start + strlen (field)) : NULL;
}

char *
loam_summary_dup_code (const char *packed)
{
  return dup_field (packed, CODE_FIELD);
}

char *
loam_summary_dup_control (const char *packed)
{
  char *control = dup_field (packed, CONTROL_FIELD);

  return control ? control : loam_summary_dup_words (packed);
}

gboolean
loam_summary_quotes (const char *packed, GHashTable *cards)
{
  for (const char *at = strstr (packed, CARD_FIELD); at; at = strstr (at + 1, CARD_FIELD))
    if (loam_id_set_has (cards, g_ascii_strtoll (at + strlen (CARD_FIELD), NULL, 10)))
      return TRUE;
  return FALSE;
}

#include "world/names.h"

#include <string.h>

#include "st-tokens.h"

/* How much of "Smalltalk globals at:" has just been read. */
typedef enum {
  LOOKUP_NONE,
  LOOKUP_RECEIVER,
  LOOKUP_KEYWORD,
} Lookup;

static Lookup
advance (Lookup lookup, const StLexeme *token)
{
  if (token->kind == ST_TOKEN_NAME && g_str_equal (token->text, "Smalltalk"))
    return LOOKUP_RECEIVER;
  if (lookup == LOOKUP_RECEIVER && token->kind == ST_TOKEN_KEYWORD)
    return LOOKUP_KEYWORD;
  return lookup == LOOKUP_RECEIVER && g_str_equal (token->text, "globals") ? lookup : LOOKUP_NONE;
}

static NameUse
use_of (const StLexeme *token, Lookup lookup)
{
  if (token->kind == ST_TOKEN_NAME && !token->is_in_array)
    return g_unichar_isupper (g_utf8_get_char (token->text)) ? NAME_CAPITAL : NAME_OTHER;
  if (token->kind != ST_TOKEN_SYMBOL && token->kind != ST_TOKEN_STRING)
    return NAME_OTHER;
  return lookup == LOOKUP_KEYWORD && !token->text[st_name_length (token->text)] ? NAME_LOOKED_UP
                                                                                : NAME_OTHER;
}

char *
names_replace (const char *source, NameFunc func, gpointer data)
{
  g_autoptr (GArray) tokens = st_lex (source, FALSE);
  GString *out = g_string_new (NULL);
  const char *copied = source;
  Lookup lookup = LOOKUP_NONE;

  for (guint i = 0; i < tokens->len; i++) {
    const StLexeme *token = &g_array_index (tokens, StLexeme, i);
    g_autofree char *name = g_strndup (token->text, st_name_length (token->text));
    NameUse use = use_of (token, lookup);
    gboolean is_name = *name && (token->kind != ST_TOKEN_STRING || use == NAME_LOOKED_UP);
    const char *other = is_name ? func (name, use, data) : NULL;

    if (other) {
      const char *at = source + token->start + strspn (source + token->start, "#'");

      g_string_append (g_string_append_len (out, copied, at - copied), other);
      copied = at + strlen (name);
    }
    lookup = advance (lookup, token);
  }
  return g_string_free (g_string_append (out, copied), FALSE);
}

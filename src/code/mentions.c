#include "code/mentions.h"

#include "st-tokens.h"

LoamMentions *
loam_mentions_new (void)
{
  LoamMentions mentions = { .read_keys = loam_text_table_new (),
                            .written_keys = loam_text_table_new (),
                            .names = loam_text_table_new (),
                            .listed = loam_text_table_new (),
                            .ids = loam_text_table_new (),
                            .literals = loam_text_table_new () };

  return g_memdup2 (&mentions, sizeof mentions);
}

void
loam_mentions_free (LoamMentions *mentions)
{
  g_hash_table_unref (mentions->read_keys);
  g_hash_table_unref (mentions->written_keys);
  g_hash_table_unref (mentions->names);
  g_hash_table_unref (mentions->listed);
  g_hash_table_unref (mentions->ids);
  g_hash_table_unref (mentions->literals);
  g_free (mentions);
}

char *
loam_fold_key (const char *key)
{
  return g_strstrip (g_utf8_casefold (key, -1));
}

/* A name, a keyword with its colon, or a number. */
static gboolean
is_bare (const StLexeme *token)
{
  return token->kind == ST_TOKEN_NAME || token->kind == ST_TOKEN_KEYWORD
         || token->kind == ST_TOKEN_NUMBER;
}

static gboolean
is_word (const StLexeme *token, const char *word)
{
  return is_bare (token) && !token->is_in_array && g_str_equal (token->text, word);
}

static gboolean
is_literal (const StLexeme *token)
{
  return token->kind == ST_TOKEN_STRING || token->kind == ST_TOKEN_SYMBOL
         || (is_bare (token) && token->is_in_array);
}

/* Not the first part of a key, as in 'rent-' , month. */
static gboolean
is_whole_literal (const StLexeme *token)
{
  return is_literal (token) && (token[1].kind != ST_TOKEN_BINARY || *token[1].text != ',');
}

static void
note_knowledge (LoamMentions *mentions, const StLexeme *message)
{
  if (is_word (message, "facts") || is_word (message, "keys"))
    g_hash_table_add (mentions->listed, g_strdup ("AgentFact"));
  else if (message->kind == ST_TOKEN_END || !is_whole_literal (&message[1]))
    mentions->computes_keys = TRUE;
  else
    g_hash_table_add (is_word (&message[2], "put:") ? mentions->written_keys : mentions->read_keys,
                      loam_fold_key (message[1].text));
}

static void
note_word (LoamMentions *mentions, const StLexeme *token)
{
  if (g_unichar_isupper (g_utf8_get_char (token->text)))
    g_hash_table_add (mentions->names, g_strdup (token->text));

  if (is_word (token, "AgentKnowledge"))
    note_knowledge (mentions, &token[1]);
  else if (is_word (token, "AgentFact") && is_word (&token[1], "key:")
           && is_whole_literal (&token[2]))
    g_hash_table_add (mentions->written_keys, loam_fold_key (token[2].text));
  else if (is_word (token, "cardsOf:") && is_bare (&token[1]))
    g_hash_table_add (mentions->listed, g_strdup (token[1].text));
  else if (is_word (&token[1], "allInstances"))
    g_hash_table_add (mentions->listed, g_strdup (token->text));
  else if (is_word (token, "cardAt:") && is_bare (&token[1]))
    g_hash_table_add (mentions->ids, g_strdup (token[1].text));
}

/* Neither a label, as in "ui text: 'Rent'", nor a key that has been noted as what it is. */
static gboolean
may_be_key (const StLexeme *literal)
{
  return !is_word (&literal[-2], "ui") && !is_word (&literal[-2], "AgentKnowledge")
         && !is_word (&literal[-2], "AgentFact");
}

void
loam_mentions_scan (LoamMentions *mentions, const char *source)
{
  g_autoptr (GArray) tokens = st_lex (source, FALSE);

  for (guint i = 0; i < tokens->len; i++) {
    const StLexeme *token = &g_array_index (tokens, StLexeme, i);

    if (is_bare (token) && !token->is_in_array)
      note_word (mentions, token);
    else if (is_literal (token) && (i < 2 || may_be_key (token)))
      g_hash_table_add (mentions->literals, loam_fold_key (token->text));
  }
}

#include "code/mentions.h"

typedef enum {
  TOKEN_OTHER,
  TOKEN_WORD,    /* A name, a keyword with its colon, or a number. */
  TOKEN_LITERAL, /* A string or a symbol, without its marks. */
} TokenKind;

typedef struct {
  TokenKind kind;
  char *text;
} Token;

/* So that a rule may look this far to either side of any token. */
#define PADDING 3

static GHashTable *
set_new (void)
{
  return g_hash_table_new_full (g_str_hash, g_str_equal, g_free, NULL);
}

LoamMentions *
loam_mentions_new (void)
{
  LoamMentions mentions = { .read_keys = set_new (),
                            .written_keys = set_new (),
                            .names = set_new (),
                            .listed = set_new (),
                            .ids = set_new (),
                            .literals = set_new () };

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

/* ---- Tokens ---- */

static const char *
read_word (const char *at, GString *text)
{
  while (g_ascii_isalnum (*at) || *at == '_' || (guchar) *at >= 0x80)
    g_string_append_c (text, *at++);
  if (at[0] == ':' && at[1] != '=')
    g_string_append_c (text, *at++);
  return at;
}

/* A string or a comment, in which a doubled quote stands for one. */
static const char *
read_quoted (const char *at, GString *text)
{
  char quote = *at++;

  for (; *at != '\0'; at++) {
    if (*at == quote && *++at != quote)
      break;
    g_string_append_c (text, *at);
  }
  return at;
}

static const char *
read_token (const char *at, TokenKind *kind, GString *text)
{
  const char *start = at + (*at == '#');
  const char *end = *start == '\'' ? read_quoted (start, text) : read_word (start, text);

  if (text->len > 0 ? *text->str != ':' || *start == '\'' : end > start) {
    *kind = *at == '#' || *at == '\'' ? TOKEN_LITERAL : TOKEN_WORD;
    return end;
  }
  *kind = TOKEN_OTHER;
  end = (at[0] == '$' && at[1] != '\0') || g_str_has_prefix (at, "#(") ? g_utf8_next_char (at + 1)
                                                                       : at + 1;
  g_string_append_len (g_string_truncate (text, 0), at, end - at);
  return end;
}

static void
token_clear (gpointer token)
{
  g_free (((Token *) token)->text);
}

static GArray *
tokenize (const char *at)
{
  GArray *tokens = g_array_new (FALSE, TRUE, sizeof (Token));
  g_autoptr (GString) text = g_string_new (NULL);
  guint array_depth = 0;

  g_array_set_clear_func (tokens, token_clear);
  g_array_set_size (tokens, PADDING);
  while (*(at += strspn (at, " \t\r\n")) != '\0') {
    Token token;

    g_string_truncate (text, 0);
    if (*at == '"') {
      at = read_quoted (at, text);
      continue;
    }
    at = read_token (at, &token.kind, text);
    if (token.kind == TOKEN_WORD && array_depth > 0)
      token.kind = TOKEN_LITERAL;
    else if (token.kind == TOKEN_OTHER && g_str_equal (text->str, "#("))
      array_depth++;
    else if (token.kind == TOKEN_OTHER && array_depth > 0)
      array_depth += (*text->str == '(') - (*text->str == ')');
    token.text = g_strdup (text->str);
    g_array_append_val (tokens, token);
  }
  return g_array_set_size (tokens, tokens->len + PADDING);
}

/* ---- What they mean ---- */

static gboolean
is_word (const Token *token, const char *word)
{
  return token->kind == TOKEN_WORD && g_str_equal (token->text, word);
}

/* Not the first part of a key, as in 'rent-' , month. */
static gboolean
is_whole_literal (const Token *token)
{
  return token->kind == TOKEN_LITERAL
         && (token[1].kind != TOKEN_OTHER || g_strcmp0 (token[1].text, ",") != 0);
}

static void
note_knowledge (LoamMentions *mentions, const Token *message)
{
  if (is_word (message, "facts") || is_word (message, "keys"))
    g_hash_table_add (mentions->listed, g_strdup ("AgentFact"));
  else if (!is_whole_literal (&message[1]))
    mentions->computes_keys = TRUE;
  else
    g_hash_table_add (is_word (&message[2], "put:") ? mentions->written_keys : mentions->read_keys,
                      loam_fold_key (message[1].text));
}

static void
note_word (LoamMentions *mentions, const Token *token)
{
  if (g_unichar_isupper (g_utf8_get_char (token->text)))
    g_hash_table_add (mentions->names, g_strdup (token->text));

  if (is_word (token, "AgentKnowledge"))
    note_knowledge (mentions, &token[1]);
  else if (is_word (token, "AgentFact") && is_word (&token[1], "key:")
           && is_whole_literal (&token[2]))
    g_hash_table_add (mentions->written_keys, loam_fold_key (token[2].text));
  else if (is_word (token, "cardsOf:") && token[1].kind == TOKEN_WORD)
    g_hash_table_add (mentions->listed, g_strdup (token[1].text));
  else if (is_word (&token[1], "allInstances"))
    g_hash_table_add (mentions->listed, g_strdup (token->text));
  else if (is_word (token, "cardAt:") && token[1].kind == TOKEN_WORD)
    g_hash_table_add (mentions->ids, g_strdup (token[1].text));
}

/* Neither a label, as in "ui text: 'Rent'", nor a key that has been noted as what it is. */
static gboolean
may_be_key (const Token *literal)
{
  return !is_word (&literal[-2], "ui") && !is_word (&literal[-2], "AgentKnowledge")
         && !is_word (&literal[-2], "AgentFact");
}

void
loam_mentions_scan (LoamMentions *mentions, const char *source)
{
  g_autoptr (GArray) tokens = tokenize (source);

  for (guint i = PADDING; i < tokens->len - PADDING; i++) {
    const Token *token = &g_array_index (tokens, Token, i);

    if (token->kind == TOKEN_WORD)
      note_word (mentions, token);
    else if (token->kind == TOKEN_LITERAL && may_be_key (token))
      g_hash_table_add (mentions->literals, loam_fold_key (token->text));
  }
}

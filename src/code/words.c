#include "code/words.h"

#include <string.h>

#include "st-tokens.h"

/* What is known inside one pair of brackets. */
typedef struct {
  int message;  /* The first keyword of the message that is being read, or -1. */
  int receiver; /* The word that the statement began with, while that is all of it; or -1. */
  gboolean has_operand;
  gboolean is_started;
  gboolean in_bars; /* Between the bars around temporaries, or among a block's arguments. */
} Level;

typedef struct {
  const char *source;
  const StLexeme *next;
  LoamWords *words;
  GArray *outer; /* Of Level. */
  Level level;
} Reader;

static const Level fresh_level = { -1, -1 };

/* Makes one word of the lexemes from the next one to the last. */
static LoamWord *
add (Reader *reader, LoamWordKind kind, const StLexeme *last)
{
  LoamWord word = { kind, reader->next->start, last->end, .receiver = -1,
                    .open_message = reader->level.message };

  if (kind <= LOAM_WORD_SYMBOL)
    word.name = g_string_chunk_insert (reader->words->names, last->text);
  g_array_append_val (reader->words->all, word);
  reader->next = last + 1;
  return loam_words_get (reader->words, reader->words->all->len - 1);
}

/* ---- Messages ---- */

static void
add_operand (Reader *reader, LoamWordKind kind, const StLexeme *last)
{
  reader->level.receiver = (int) reader->words->all->len;
  add (reader, kind, last);
  reader->level.has_operand = reader->level.is_started = !reader->level.in_bars;
}

/* Gives each keyword of the message that ends here the whole selector. */
static void
end_message (Reader *reader)
{
  g_autoptr (GString) selector = g_string_new (NULL);
  g_autoptr (GPtrArray) keywords = g_ptr_array_new ();
  int first = reader->level.message;

  for (guint i = MAX (first, 0); first >= 0 && i < reader->words->all->len; i++) {
    LoamWord *word = loam_words_get (reader->words, i);

    if (word->kind == LOAM_WORD_SELECTOR && reader->source[word->end - 1] == ':'
        && (i == (guint) first || word->open_message == first)) {
      word->n_before = selector->len;
      g_string_append (selector, word->name);
      g_ptr_array_add (keywords, word);
    }
  }
  for (guint i = 0; i < keywords->len; i++)
    ((LoamWord *) keywords->pdata[i])->name =
        g_string_chunk_insert_const (reader->words->names, selector->str);
  reader->level = fresh_level;
}

static void
add_selector (Reader *reader)
{
  StTokenKind kind = reader->next->kind;
  int index = (int) reader->words->all->len;

  add (reader, LOAM_WORD_SELECTOR, reader->next)->receiver = reader->level.receiver;
  if (kind == ST_TOKEN_KEYWORD && reader->level.message < 0)
    reader->level.message = index;
  reader->level.receiver = -1;
  reader->level.has_operand = kind == ST_TOKEN_NAME;
  reader->level.is_started = TRUE;
}

static void
read_punctuation (Reader *reader)
{
  const StLexeme *lexeme = reader->next;
  const char mark = lexeme->text[lexeme->kind == ST_TOKEN_OPEN_BYTES];

  add (reader, LOAM_WORD_OTHER, lexeme);
  if (strchr ("([{", mark)) {
    g_array_append_val (reader->outer, reader->level);
    reader->level = fresh_level;
  } else if (strchr (")]}", mark) && reader->outer->len > 0) {
    end_message (reader);
    reader->level = g_array_index (reader->outer, Level, reader->outer->len - 1);
    g_array_set_size (reader->outer, reader->outer->len - 1);
    reader->level.receiver = -1;
    reader->level.has_operand = reader->level.is_started = TRUE;
  } else if (lexeme->kind == ST_TOKEN_COLON) {
    reader->level.in_bars = TRUE;
  } else if (mark == '|') {
    reader->level.in_bars ^= strspn (lexeme->text, "|") % 2;
  } else {
    end_message (reader);
    reader->level.has_operand = reader->level.is_started = mark == ';';
  }
}

/* Answers FALSE at the end of the text. */
static gboolean
skip_comments (Reader *reader)
{
  while (reader->next->kind == ST_TOKEN_COMMENT)
    add (reader, LOAM_WORD_COMMENT, reader->next);
  return reader->next->kind != ST_TOKEN_END;
}

static gboolean
is_touched_by (const StLexeme *lexeme, StTokenKind kind)
{
  return lexeme[1].kind == kind && lexeme[1].start == lexeme->end;
}

static void
read_word (Reader *reader)
{
  const StLexeme *last = reader->next;
  gboolean has_operand = reader->level.has_operand;

  /* A literal array is one word, since the names in it are neither messages nor variables. */
  while (last[1].is_in_array)
    last++;
  if (!has_operand && g_str_equal (last->text, "-") && last->kind == ST_TOKEN_BINARY
      && is_touched_by (last, ST_TOKEN_NUMBER))
    last++;

  if (reader->next->kind == ST_TOKEN_OPEN_ARRAY || last->kind == ST_TOKEN_CHARACTER)
    add_operand (reader, LOAM_WORD_OTHER, last);
  else if (last->kind == ST_TOKEN_NUMBER) /* With any letters that are still being typed: "1e". */
    add_operand (reader, LOAM_WORD_NUMBER, last + is_touched_by (last, ST_TOKEN_NAME));
  else if (last->kind == ST_TOKEN_STRING)
    add_operand (reader, LOAM_WORD_STRING, last);
  else if (last->kind == ST_TOKEN_SYMBOL)
    add_operand (reader, LOAM_WORD_SYMBOL, last);
  else if (last->kind == ST_TOKEN_NAME && !has_operand)
    add_operand (reader, LOAM_WORD_VARIABLE, last);
  else if (last->kind == ST_TOKEN_NAME || last->kind == ST_TOKEN_KEYWORD
           || (last->kind == ST_TOKEN_BINARY && (*last->text != '|' || reader->level.is_started)))
    add_selector (reader);
  else
    read_punctuation (reader);
}

/* A pattern reads like a message to something that has been left out. */
static void
read_pattern (Reader *reader)
{
  reader->level.has_operand = reader->level.is_started = TRUE;
  do {
    if (skip_comments (reader))
      read_word (reader);
    if (!reader->level.has_operand && skip_comments (reader))
      read_word (reader);
  } while (reader->level.message >= 0 && skip_comments (reader)
           && reader->next->kind == ST_TOKEN_KEYWORD);
  end_message (reader);
  for (guint i = 0; i < reader->words->all->len; i++)
    loam_words_get (reader->words, i)->is_pattern = TRUE;
}

LoamWords *
loam_words_read (const char *source, gboolean is_method)
{
  g_autoptr (GArray) outer = g_array_new (FALSE, FALSE, sizeof (Level));
  LoamWords *words = g_new (LoamWords, 1);
  g_autoptr (GArray) lexemes = st_lex (source, TRUE);
  Reader reader = { source, &g_array_index (lexemes, StLexeme, 0), words, outer, fresh_level };

  words->all = g_array_new (FALSE, FALSE, sizeof (LoamWord));
  words->names = g_string_chunk_new (256);
  if (is_method)
    read_pattern (&reader);
  while (skip_comments (&reader))
    read_word (&reader);
  end_message (&reader);
  for (guint i = outer->len; i-- > 0;) {
    reader.level = g_array_index (outer, Level, i);
    end_message (&reader);
  }
  return words;
}

void
loam_words_free (LoamWords *words)
{
  g_array_unref (words->all);
  g_string_chunk_free (words->names);
  g_free (words);
}

/* ---- Looking ---- */

const LoamWord *
loam_words_at (const LoamWords *words, guint position)
{
  const LoamWord *before = NULL;

  for (guint i = 0; i < words->all->len; i++) {
    const LoamWord *word = loam_words_get (words, i);

    if (word->start <= position && position < word->end && (word->name || !before))
      return word;
    if (word->end == position && word->name)
      before = word;
  }
  return before;
}

const LoamWord *
loam_words_find (const LoamWords *words, LoamWordKind kind, const char *name, guint position)
{
  for (guint i = 0; i < words->all->len; i++) {
    const LoamWord *word = loam_words_get (words, i);

    if (word->kind == kind && word->start >= position && !word->is_pattern
        && g_str_equal (word->name, name))
      return word;
  }
  return NULL;
}

guint
loam_source_position (const char *source, guint line, guint column)
{
  const char *at = source;

  for (; line > 1 && at[strcspn (at, "\r\n")] != '\0'; line--) {
    at += strcspn (at, "\r\n");
    at += g_str_has_prefix (at, "\r\n") ? 2 : 1;
  }
  for (; column > 1 && *at != '\0'; column--)
    at = g_utf8_next_char (at);
  return at - source;
}

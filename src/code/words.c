#include "code/words.h"

#include <string.h>

#define BINARY_CHARACTERS "+-*/\\~<>=@%|&?,!"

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
  const char *at;
  LoamWords *words;
  GArray *outer; /* Of Level. */
  Level level;
} Reader;

static const Level fresh_level = { -1, -1 };

/* ---- Cutting ---- */

static gboolean
is_name_character (const char *at)
{
  return *at == '_' || g_unichar_isalnum (g_utf8_get_char (at));
}

static const char *
skip_name (const char *at)
{
  while (is_name_character (at))
    at = g_utf8_next_char (at);
  return at;
}

static const char *
skip_quoted (const char *at)
{
  const char quote = *at;

  while (*at == quote) {
    const char *end = strchr (at + 1, quote);

    if (!end)
      return at + strlen (at);
    at = end + 1;
  }
  return at;
}

static const char *
skip_number (const char *at)
{
  at = skip_name (at);
  return *at == '.' && g_ascii_isdigit (at[1]) ? skip_name (at + 1) : at;
}

static const char *
skip_symbol (const char *at)
{
  if (*at == '\'')
    return skip_quoted (at);
  if (!is_name_character (at))
    return at + strspn (at, BINARY_CHARACTERS);
  while (is_name_character (at) || *at == ':')
    at = g_utf8_next_char (at);
  return at;
}

static const char *
skip_character (const char *at)
{
  return at[1] != '\0' ? g_utf8_next_char (at + 1) : at + 1;
}

/* A literal array is one word, since the names in it are neither messages nor variables. */
static const char *
skip_array (const char *at)
{
  guint depth = 0;

  do {
    depth += *at == '(';
    depth -= *at == ')';
    if (*at == '\'' || *at == '"')
      at = skip_quoted (at);
    else
      at = *at == '$' ? skip_character (at) : at + 1;
  } while (depth > 0 && *at != '\0');
  return at;
}

static LoamWord *
add (Reader *reader, LoamWordKind kind, const char *end)
{
  LoamWord word = { kind, reader->at - reader->source, end - reader->source, .receiver = -1,
                    .open_message = reader->level.message };
  const char *name = reader->at + (kind == LOAM_WORD_SYMBOL);

  if (kind <= LOAM_WORD_SYMBOL)
    word.name = g_string_chunk_insert_len (reader->words->names, name, end - name);
  g_array_append_val (reader->words->all, word);
  reader->at = end;
  return loam_words_get (reader->words, reader->words->all->len - 1);
}

/* ---- Messages ---- */

static void
add_operand (Reader *reader, LoamWordKind kind, const char *end)
{
  reader->level.receiver = (int) reader->words->all->len;
  add (reader, kind, end);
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
add_selector (Reader *reader, const char *end, gboolean takes_argument)
{
  int index = (int) reader->words->all->len;

  add (reader, LOAM_WORD_SELECTOR, end)->receiver = reader->level.receiver;
  if (end[-1] == ':' && reader->level.message < 0)
    reader->level.message = index;
  reader->level.receiver = -1;
  reader->level.has_operand = !takes_argument;
  reader->level.is_started = TRUE;
}

static void
read_name (Reader *reader)
{
  const char *end = skip_name (reader->at);

  if (*end == ':' && end[1] != '=')
    add_selector (reader, end + 1, TRUE);
  else if (reader->level.has_operand)
    add_selector (reader, end, FALSE);
  else
    add_operand (reader, LOAM_WORD_VARIABLE, end);
}

static void
read_punctuation (Reader *reader)
{
  const char mark = *reader->at;
  gboolean assigns = g_str_has_prefix (reader->at, ":=");

  add (reader, LOAM_WORD_OTHER, assigns ? reader->at + 2 : g_utf8_next_char (reader->at));
  if (strchr ("([{", mark)) {
    g_array_append_val (reader->outer, reader->level);
    reader->level = fresh_level;
  } else if (strchr (")]}", mark) && reader->outer->len > 0) {
    end_message (reader);
    reader->level = g_array_index (reader->outer, Level, reader->outer->len - 1);
    g_array_set_size (reader->outer, reader->outer->len - 1);
    reader->level.receiver = -1;
    reader->level.has_operand = reader->level.is_started = TRUE;
  } else if (mark == '|' || (mark == ':' && !assigns)) {
    reader->level.in_bars = mark == ':' || !reader->level.in_bars;
  } else {
    end_message (reader);
    reader->level.has_operand = reader->level.is_started = mark == ';';
  }
}

/* Answers FALSE at the end of the text. */
static gboolean
skip_blanks (Reader *reader)
{
  for (;;) {
    while (g_ascii_isspace (*reader->at))
      reader->at++;
    if (*reader->at != '"')
      return *reader->at != '\0';
    add (reader, LOAM_WORD_COMMENT, skip_quoted (reader->at));
  }
}

static void
read_word (Reader *reader)
{
  const char *at = reader->at;

  if (g_ascii_isdigit (*at)
      || (*at == '-' && !reader->level.has_operand && g_ascii_isdigit (at[1])))
    add_operand (reader, LOAM_WORD_NUMBER, skip_number (at + 1));
  else if (is_name_character (at))
    read_name (reader);
  else if (*at == '\'')
    add_operand (reader, LOAM_WORD_STRING, skip_quoted (at));
  else if (*at == '$')
    add_operand (reader, LOAM_WORD_OTHER, skip_character (at));
  else if (g_str_has_prefix (at, "#("))
    add_operand (reader, LOAM_WORD_OTHER, skip_array (at + 1));
  else if (*at == '#')
    add_operand (reader, LOAM_WORD_SYMBOL, skip_symbol (at + 1));
  else if (strchr (BINARY_CHARACTERS, *at) && (*at != '|' || reader->level.is_started))
    add_selector (reader, at + strspn (at, BINARY_CHARACTERS), TRUE);
  else
    read_punctuation (reader);
}

/* A pattern reads like a message to something that has been left out. */
static void
read_pattern (Reader *reader)
{
  reader->level.has_operand = reader->level.is_started = TRUE;
  do {
    if (skip_blanks (reader))
      read_word (reader);
    if (!reader->level.has_operand && skip_blanks (reader))
      read_word (reader);
  } while (reader->level.message >= 0 && skip_blanks (reader) && is_name_character (reader->at)
           && *skip_name (reader->at) == ':' && skip_name (reader->at)[1] != '=');
  end_message (reader);
  for (guint i = 0; i < reader->words->all->len; i++)
    loam_words_get (reader->words, i)->is_pattern = TRUE;
}

LoamWords *
loam_words_read (const char *source, gboolean is_method)
{
  g_autoptr (GArray) outer = g_array_new (FALSE, FALSE, sizeof (Level));
  LoamWords *words = g_new (LoamWords, 1);
  Reader reader = { source, source, words, outer, fresh_level };

  words->all = g_array_new (FALSE, FALSE, sizeof (LoamWord));
  words->names = g_string_chunk_new (256);
  if (is_method)
    read_pattern (&reader);
  while (skip_blanks (&reader))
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

#include "compiler/lexer.h"

#include "compiler/number-literal.h"

#include <string.h>

/* Positions are 32 bits wide, with room to look ahead. */
#define MAX_SOURCE_LENGTH (1U << 30)
#define MAX_QUOTED_CHARACTERS 30
#define BYTE_ORDER_MARK 0xFEFF

gboolean
st_text_init (StText *text, const char *source, gsize length, StSyntaxError *error)
{
  const char *end = NULL;

  if (length > MAX_SOURCE_LENGTH) {
    *error = (StSyntaxError){ 0, g_strdup ("the source is longer than 1 GiB") };
    return FALSE;
  }
  if (length > 0 && !g_utf8_validate_len (source, length, &end)) {
    error->position = (guint) (end - source);
    error->message =
        g_strdup_printf ("expected UTF-8 text but found the byte 16r%02X", (guint) (guchar) *end);
    return FALSE;
  }
  *text = (StText){ source, (guint) length };
  return TRUE;
}

StPlace
st_source_locate (const char *source, guint position)
{
  StPlace place = { 1, 1 };

  for (guint i = 0; i < position; i++) {
    if (source[i] == '\n' && i > 0 && source[i - 1] == '\r')
      continue;
    if (source[i] == '\n' || source[i] == '\r') {
      place.line++;
      place.column = 1;
    } else if (((guchar) source[i] & 0xC0) != 0x80) {
      place.column++;
    }
  }
  return place;
}

static gunichar
character_at (const StText *text, guint position)
{
  guchar byte = (guchar) st_text_at (text, position);
  return byte < 0x80 ? byte : g_utf8_get_char (text->text + position);
}

static guint
after_character (const StText *text, guint position)
{
  return (guint) (g_utf8_next_char (text->text + position) - text->text);
}

gboolean
st_char_starts_name (gunichar c)
{
  return c < 0x80 ? g_ascii_isalpha (c) || c == '_' : g_unichar_isalpha (c);
}

static gboolean
continues_name (gunichar c)
{
  if (c < 0x80)
    return g_ascii_isalnum (c) || c == '_';
  return g_unichar_isalpha (c) || g_unichar_isdigit (c) || g_unichar_ismark (c);
}

gboolean
st_char_is_binary (gunichar c)
{
  if (c < 0x80)
    return c != 0 && strchr ("+-*/\\~<>=@,%|&?!", (int) c);
  return c == 0xB7 || g_unichar_type (c) == G_UNICODE_MATH_SYMBOL;
}

static gboolean
is_space (gunichar c)
{
  return c < 0x80 ? g_ascii_isspace (c) : g_unichar_isspace (c) || c == BYTE_ORDER_MARK;
}

static guint
skip_while (const StText *text, guint position, gboolean (*test) (gunichar))
{
  while (test (character_at (text, position)))
    position = after_character (text, position);
  return position;
}

guint
st_text_skip_space (const StText *text, guint position)
{
  return skip_while (text, position, is_space);
}

guint
st_text_skip_quoted (const StText *text, guint position)
{
  char quote = text->text[position];

  while (st_text_at (text, position) == quote) {
    const char *close = memchr (text->text + position + 1, quote, text->length - position - 1);
    if (!close)
      return 0;
    position = (guint) (close - text->text) + 1;
  }
  return position;
}

char *
st_text_unquote (const StText *text, guint start, guint end)
{
  char *contents = g_malloc (end - start);
  gsize length = 0;

  for (guint i = start + 1; i < end - 1; i++) {
    contents[length++] = text->text[i];
    if (text->text[i] == text->text[start])
      i++;
  }
  contents[length] = '\0';
  return contents;
}

static StToken
invalid (const StText *text, guint start, const char *problem)
{
  return (StToken){ ST_TOKEN_INVALID, start, after_character (text, start), problem };
}

static gboolean
is_keyword_colon (const StText *text, guint position)
{
  return st_text_at (text, position) == ':' && st_text_at (text, position + 1) != '=';
}

static StToken
read_name (const StText *text, guint start)
{
  guint end = skip_while (text, start, continues_name);

  if (is_keyword_colon (text, end))
    return (StToken){ ST_TOKEN_KEYWORD, start, end + 1 };
  return (StToken){ ST_TOKEN_NAME, start, end };
}

/* A minus that touches a digit is left for the number, so "1@-2" and "a--1" parse as expected. */
static StToken
read_binary (const StText *text, guint start)
{
  guint end = skip_while (text, start, st_char_is_binary);

  if (end > start + 1 && text->text[end - 1] == '-' && g_ascii_isdigit (st_text_at (text, end)))
    end--;
  return (StToken){ ST_TOKEN_BINARY, start, end };
}

static StToken
read_quoted (const StText *text, StTokenKind kind, guint start, guint quote)
{
  guint end = st_text_skip_quoted (text, quote);

  if (end == 0)
    return invalid (text, quote,
                    "this string is never closed: expected ' but found the end of the source "
                    "(a quote inside a string is written twice)");
  return (StToken){ kind, start, end };
}

static StToken
read_after_hash (const StText *text, guint start)
{
  guint position = start;

  while (st_text_at (text, position) == '#')
    position++;

  gunichar c = character_at (text, position);
  if (c == '(')
    return (StToken){ ST_TOKEN_OPEN_ARRAY, start, position + 1 };
  if (c == '[')
    return (StToken){ ST_TOKEN_OPEN_BYTES, start, position + 1 };
  if (c == '\'')
    return read_quoted (text, ST_TOKEN_SYMBOL, start, position);
  if (st_char_is_binary (c))
    return (StToken){ ST_TOKEN_SYMBOL, start, skip_while (text, position, st_char_is_binary) };
  if (!st_char_starts_name (c))
    return invalid (text, start,
                    "expected a name, a selector, a quoted string, '(' or '[' right after '#'");

  while (st_char_starts_name (character_at (text, position))) {
    position = skip_while (text, position, continues_name);
    if (st_text_at (text, position) == ':')
      position++;
  }
  return (StToken){ ST_TOKEN_SYMBOL, start, position };
}

static StToken
read_number (const StText *text, guint start)
{
  StNumberSyntax number;
  const char *problem = st_number_scan (text, start, &number);

  if (problem)
    return invalid (text, start, problem);
  return (StToken){ ST_TOKEN_NUMBER, start, number.end };
}

static StToken
read_punctuation (const StText *text, guint start, gunichar c)
{
  static const struct {
    gunichar character;
    StTokenKind kind;
  } marks[] = {
    { '.', ST_TOKEN_PERIOD },       { '(', ST_TOKEN_OPEN_PAREN },    { ')', ST_TOKEN_CLOSE_PAREN },
    { '[', ST_TOKEN_OPEN_BRACKET }, { ']', ST_TOKEN_CLOSE_BRACKET }, { '^', ST_TOKEN_CARET },
    { ':', ST_TOKEN_COLON },        { ';', ST_TOKEN_SEMICOLON },     { '{', ST_TOKEN_OPEN_BRACE },
    { '}', ST_TOKEN_CLOSE_BRACE },
  };

  for (gsize i = 0; i < G_N_ELEMENTS (marks); i++) {
    if (marks[i].character == c)
      return (StToken){ marks[i].kind, start, start + 1 };
  }
  /* The backtick and the typographic quotes. */
  if (c == '`' || (c >= 0x2018 && c <= 0x201F))
    return invalid (text, start,
                    "expected Smalltalk but found a quotation mark that it does not use: "
                    "write strings in '...' and comments in \"...\"");
  return invalid (text, start,
                  "expected Smalltalk but found a character that is allowed only in strings, "
                  "in comments and after '$'");
}

StToken
st_token_read (const StText *text, guint position)
{
  guint start = st_text_skip_space (text, position);

  while (st_text_at (text, start) == '"') {
    guint end = st_text_skip_quoted (text, start);
    if (end == 0)
      return invalid (text, start,
                      "this comment is never closed: expected \" but found the end of the source");
    start = st_text_skip_space (text, end);
  }
  if (start >= text->length)
    return (StToken){ ST_TOKEN_END, text->length, text->length };

  gunichar c = character_at (text, start);
  if (st_char_starts_name (c))
    return read_name (text, start);
  if (c >= '0' && c <= '9')
    return read_number (text, start);
  if (st_char_is_binary (c))
    return read_binary (text, start);
  if (c == '\'')
    return read_quoted (text, ST_TOKEN_STRING, start, start);
  if (c == '#')
    return read_after_hash (text, start);
  if (c == '$' && start + 1 == text->length)
    return invalid (text, start, "expected a character after '$' but found the end of the source");
  if (c == '$')
    return (StToken){ ST_TOKEN_CHARACTER, start, after_character (text, start + 1) };
  if (c == ':' && st_text_at (text, start + 1) == '=')
    return (StToken){ ST_TOKEN_ASSIGN, start, start + 2 };
  return read_punctuation (text, start, c);
}

gboolean
st_token_is (const StText *text, StToken token, const char *spelling)
{
  gsize length = strlen (spelling);
  return token.end - token.start == length
         && memcmp (text->text + token.start, spelling, length) == 0;
}

char *
st_token_describe (const StText *text, StToken token)
{
  const char *start = text->text + token.start;
  guint end = token.start;

  for (guint n = 0; n < MAX_QUOTED_CHARACTERS && end < token.end; n++) {
    if (text->text[end] == '\n' || text->text[end] == '\r')
      break;
    end = after_character (text, end);
  }

  int length = (int) (end - token.start);
  const char *more = end < token.end ? "..." : "";
  switch (token.kind) {
  case ST_TOKEN_END:
    return g_strdup ("the end of the source");
  case ST_TOKEN_NUMBER:
    return g_strdup_printf ("the number %.*s%s", length, start, more);
  case ST_TOKEN_STRING:
    return g_strdup_printf ("the string %.*s%s", length, start, more);
  case ST_TOKEN_SYMBOL:
    return g_strdup_printf ("the symbol %.*s%s", length, start, more);
  case ST_TOKEN_CHARACTER:
    return g_strdup_printf ("the character %.*s", length, start);
  default:
    return g_strdup_printf ("'%.*s%s'", length, start, more);
  }
}

/* ---- For readers other than the compiler ---- */

guint
st_name_length (const char *text)
{
  const char *end;

  g_utf8_validate (text, -1, &end);
  return skip_while (&(StText){ text, (guint) (end - text) }, 0, continues_name);
}

static StLexeme
read_lexeme (const StText *text, guint position)
{
  guint start = st_text_skip_space (text, position);
  guint inner = start + (guint) strspn (text->text + start, "#");
  char quote = st_text_at (text, inner);

  if (quote == '\'' || (quote == '"' && inner == start)) {
    StTokenKind kind = inner > start ? ST_TOKEN_SYMBOL : ST_TOKEN_STRING;
    guint end = st_text_skip_quoted (text, inner);

    return (StLexeme){ quote == '"' ? ST_TOKEN_COMMENT : kind, start, end ? end : text->length,
                       st_text_unquote (text, inner, end ? end : text->length + 1) };
  }

  StToken token = st_token_read (text, start);
  guint from = token.kind == ST_TOKEN_SYMBOL ? inner : token.start;

  return (StLexeme){ token.kind, token.start, token.end,
                     g_strndup (text->text + from, token.end - from) };
}

static void
lexeme_clear (gpointer lexeme)
{
  g_free (((StLexeme *) lexeme)->text);
}

GArray *
st_lex (const char *source, gboolean with_comments)
{
  GArray *lexemes = g_array_sized_new (TRUE, TRUE, sizeof (StLexeme), 64);
  const char *end;

  g_array_set_clear_func (lexemes, lexeme_clear);
  g_utf8_validate (source, -1, &end);

  StText text = { source, (guint) MIN (end - source, MAX_SOURCE_LENGTH) };

  for (guint position = 0, depth = 0; st_text_skip_space (&text, position) < text.length;) {
    StLexeme lexeme = read_lexeme (&text, position);

    position = lexeme.end;
    lexeme.is_in_array = depth > 0;
    depth += lexeme.kind == ST_TOKEN_OPEN_ARRAY || (depth && lexeme.kind == ST_TOKEN_OPEN_PAREN);
    depth -= depth && lexeme.kind == ST_TOKEN_CLOSE_PAREN;
    if (with_comments || lexeme.kind != ST_TOKEN_COMMENT)
      g_array_append_val (lexemes, lexeme);
    else
      lexeme_clear (&lexeme);
  }
  return lexemes;
}

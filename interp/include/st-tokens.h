/* Smalltalk source as the compiler's tokens, for tools that read code without compiling it. */
#pragma once

#include <glib.h>

typedef enum {
  ST_TOKEN_END,
  ST_TOKEN_INVALID,
  ST_TOKEN_COMMENT, /* The compiler never sees one. */
  ST_TOKEN_NAME,
  ST_TOKEN_KEYWORD,
  ST_TOKEN_BINARY,
  ST_TOKEN_NUMBER, /* Without a leading sign, which is an ST_TOKEN_BINARY. */
  ST_TOKEN_STRING,
  ST_TOKEN_SYMBOL,
  ST_TOKEN_CHARACTER,
  ST_TOKEN_ASSIGN,
  ST_TOKEN_CARET,
  ST_TOKEN_COLON,
  ST_TOKEN_SEMICOLON,
  ST_TOKEN_PERIOD,
  ST_TOKEN_OPEN_ARRAY,
  ST_TOKEN_OPEN_BYTES,
  ST_TOKEN_OPEN_PAREN,
  ST_TOKEN_OPEN_BRACKET,
  ST_TOKEN_OPEN_BRACE,
  ST_TOKEN_CLOSE_PAREN,
  ST_TOKEN_CLOSE_BRACKET,
  ST_TOKEN_CLOSE_BRACE,
} StTokenKind;

typedef struct {
  StTokenKind kind;
  guint start, end;
  char *text;           /* As written, but a string, symbol or comment without its marks. */
  gboolean is_in_array; /* After "#(", up to and including its ")". A name there is a symbol. */
} StLexeme;

/* An array of StLexeme, followed by one of ST_TOKEN_END that its length does not count. Any text is
 * read, up to the first byte that is not UTF-8: a quote that is never closed takes the rest. */
GArray *st_lex (const char *source, gboolean with_comments);

gboolean st_char_starts_name (gunichar c);
gboolean st_char_is_binary (gunichar c); /* Whether a binary selector may hold it. */
/* How many bytes at the start of the text could be part of a name. */
guint st_name_length (const char *text);

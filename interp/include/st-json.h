/* The one reader of JSON, and the parts of writing it that are easy to get wrong.
 *
 * The reader checks the grammar and answers one token at a time, so that each caller builds only
 * what it needs. It allocates nothing and leaves numbers as they are spelled, so none loses digits.
 * Nothing here needs a VM. */
#pragma once

#include <glib.h>

#define ST_JSON_MAX_DEPTH 512

/* Callers rely on this order: words, numbers, strings, brackets, and last what ends a list. */
typedef enum {
  ST_JSON_NULL,
  ST_JSON_FALSE,
  ST_JSON_TRUE,
  ST_JSON_INTEGER,
  ST_JSON_FLOAT, /* It has a point or an exponent. */
  ST_JSON_STRING,
  ST_JSON_ARRAY,  /* Its values follow, and then ST_JSON_CLOSE. */
  ST_JSON_OBJECT, /* Likewise, with an ST_JSON_KEY before each value. */
  ST_JSON_KEY,
  ST_JSON_CLOSE,
  ST_JSON_FAILED, /* Every later token is this too. */
} StJsonToken;

typedef enum {
  /* As Loam writes it. This alone keeps half a surrogate pair; the others read U+FFFD. */
  ST_JSON_EXACT,
  /* As programs send it: also \', control characters in strings, and a form feed as space. */
  ST_JSON_TOLERANT,
  /* As people save it: also comments, trailing commas, tabs in strings, words in any case, and
   * None, NaN and Infinity for null. 007 is refused, because it may be a code and not a number. */
  ST_JSON_HANDWRITTEN,
} StJsonDialect;

/* What the reader expected where it failed. Each caller has its own words for these. */
typedef enum {
  ST_JSON_WANTS_VALUE,
  ST_JSON_WANTS_KEY,
  ST_JSON_WANTS_COLON,
  ST_JSON_WANTS_ARRAY_END,  /* Or a comma. */
  ST_JSON_WANTS_OBJECT_END, /* Or a comma. */
  ST_JSON_WANTS_QUOTE,
  ST_JSON_WANTS_ESCAPE,
  ST_JSON_WANTS_HEX_DIGITS,
  ST_JSON_WANTS_DIGIT,
  ST_JSON_WANTS_LESS_DEPTH,
} StJsonProblem;

/* Set the first four fields and leave the rest zero. There must be a NUL at the end. */
typedef struct {
  const char *at; /* Just after the token, or where the problem is. */
  const char *end;
  StJsonDialect dialect;
  guint max_depth; /* At most ST_JSON_MAX_DEPTH. */

  StJsonToken token;
  const char *start; /* Of the token. */
  StJsonProblem problem;
  guint depth; /* A value is complete when this is 0. The next token then begins another. */
  char closers[ST_JSON_MAX_DEPTH];
} StJsonReader;

StJsonToken st_json_next (StJsonReader *reader);
/* Moves to the next thing that is not space, and answers whether that is the end of the text. */
gboolean st_json_skip_space (StJsonReader *reader);
/* Replaces the buffer's contents with what a string or a key says, or with the spelling of any
 * other token. Answers the buffer. A string may hold NULs. */
GString *st_json_get_text (const StJsonReader *reader, GString *buffer);

typedef enum {
  ST_JSON_ESCAPE_PLAIN,
  ST_JSON_ESCAPE_PHARO,       /* With \b, \f and digits in upper case, as NeoJSON writes. */
  ST_JSON_ESCAPE_PHARO_ASCII, /* And with an escape for all that is not printable ASCII. */
} StJsonEscapes;

/* Appends the text in quotes. Surrogates are escaped, and invalid bytes become U+FFFD. */
void st_json_append_string (GString *out, const char *text, gsize length, StJsonEscapes escapes);
void st_json_append_float (GString *out, double finite); /* Shortest, and never like an integer. */

/* The lexer: cuts source into tokens, one at a time and from any position.
 *
 * It keeps no state, so a reader that knows better (the "|" that ends block arguments in "||", the
 * ">" that ends a pragma) simply asks again from the middle of a token. A token is a span of the
 * source; its value is worked out only when it is needed. */
#pragma once

#include "compiler/ast.h"
#include "st-tokens.h"

typedef struct {
  StTokenKind kind;
  guint start;
  guint end;
  const char *problem; /* Static; why it is invalid. */
} StToken;

/* Valid UTF-8 without NUL; it need not be terminated. */
typedef struct {
  const char *text;
  guint length;
} StText;

/* Fails for text that is too long, holds a NUL or is not UTF-8. */
gboolean st_text_init (StText *text, const char *source, gsize length, StSyntaxError *error);

/* The byte at a position, or NUL at and beyond the end. */
static inline char
st_text_at (const StText *text, guint position)
{
  return position < text->length ? text->text[position] : '\0';
}

/* The position after the white space there. Comments are not skipped. */
guint st_text_skip_space (const StText *text, guint position);
/* The position after the string or comment that opens there, or 0 if it is never closed. */
guint st_text_skip_quoted (const StText *text, guint position);
/* The contents of the string or comment between start and end, with doubled quotes made single. */
char *st_text_unquote (const StText *text, guint start, guint end);

/* The first token at or after a position. */
StToken st_token_read (const StText *text, guint position);
gboolean st_token_is (const StText *text, StToken token, const char *spelling);
/* For "expected ... but found ...". */
char *st_token_describe (const StText *text, StToken token);

/* What the parser of expressions (parser.c) and of literals (parser-literals.c) share.
 *
 * The first error wins, and from then on every token is the end of the source. So the parse ends by
 * itself, no function answers NULL, and only the entry points check for the error. */
#pragma once

#include "compiler/lexer.h"

typedef struct {
  StText text;
  StToken token;
  guint previous_end;
  guint nesting;
  guint n_open[3]; /* How many parentheses, brackets and braces are still open. */
  GPtrArray *memory;
  StSyntaxError error;
} StParser;

gpointer st_parser_keep (StParser *parser, gpointer block); /* Until the tree is freed. */
void st_parser_advance (StParser *parser);
void st_parser_fail (StParser *parser, guint position, const char *format, ...)
    G_GNUC_PRINTF (3, 4);

/* Passes an opening bracket, which it answers, and then its partner. */
StToken st_parser_open (StParser *parser, StTokenKind closer);
void st_parser_close (StParser *parser, StToken opener, StTokenKind closer, const char *expected);

gboolean st_parser_at_literal (const StParser *parser);
/* Also takes a bare word or mark, as a symbol. Depth is how deeply arrays nest in it. */
StLiteral *st_parser_literal (StParser *parser, guint *depth);

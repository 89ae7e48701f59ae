#include "compiler/number-literal.h"
#include "compiler/parser-private.h"

#include <string.h>

static gboolean
at_negative_number (const StParser *parser)
{
  return st_token_is (&parser->text, parser->token, "-")
         && g_ascii_isdigit (st_text_at (&parser->text, parser->token.end));
}

static gboolean
at_constant (const StParser *parser, StLiteralKind *kind)
{
  if (st_token_is (&parser->text, parser->token, "nil"))
    *kind = ST_LITERAL_NIL;
  else if (st_token_is (&parser->text, parser->token, "true"))
    *kind = ST_LITERAL_TRUE;
  else if (st_token_is (&parser->text, parser->token, "false"))
    *kind = ST_LITERAL_FALSE;
  else
    return FALSE;
  return TRUE;
}

gboolean
st_parser_at_literal (const StParser *parser)
{
  StLiteralKind kind = ST_LITERAL_NIL;

  switch (parser->token.kind) {
  case ST_TOKEN_NUMBER:
  case ST_TOKEN_STRING:
  case ST_TOKEN_SYMBOL:
  case ST_TOKEN_CHARACTER:
  case ST_TOKEN_OPEN_ARRAY:
  case ST_TOKEN_OPEN_BYTES:
    return TRUE;
  default:
    return at_constant (parser, &kind) || at_negative_number (parser);
  }
}

static void
parse_number (StParser *parser, StLiteral *literal)
{
  gboolean negative = at_negative_number (parser);
  StNumberSyntax number;

  if (negative)
    st_parser_advance (parser);
  if (parser->token.kind != ST_TOKEN_NUMBER)
    return;
  st_number_scan (&parser->text, parser->token.start, &number);
  number.negative ^= negative;
  st_number_evaluate (&parser->text, &number, literal, parser->memory);
  st_parser_advance (parser);
}

static void
set_text (StParser *parser, StLiteral *literal, StLiteralKind kind, char *text)
{
  literal->kind = kind;
  literal->length = strlen (text);
  literal->text = st_parser_keep (parser, text);
}

static void
parse_symbol (StParser *parser, StLiteral *literal)
{
  const StText *text = &parser->text;
  guint start = parser->token.start;
  guint end = parser->token.end;

  while (st_text_at (text, start) == '#')
    start++;
  if (st_text_at (text, start) == '\'') {
    set_text (parser, literal, ST_LITERAL_SYMBOL, st_text_unquote (text, start, end));
    st_parser_advance (parser);
    return;
  }

  /* Keywords that touch are one selector. */
  gboolean is_keyword = parser->token.kind == ST_TOKEN_KEYWORD;
  st_parser_advance (parser);
  while (is_keyword && parser->token.kind == ST_TOKEN_KEYWORD && parser->token.start == end) {
    end = parser->token.end;
    st_parser_advance (parser);
  }
  set_text (parser, literal, ST_LITERAL_SYMBOL, g_strndup (text->text + start, end - start));
}

static void
parse_bytes (StParser *parser, StLiteral *literal)
{
  GString *bytes = g_string_new (NULL);
  StToken opener = st_parser_open (parser, ST_TOKEN_CLOSE_BRACKET);

  while (parser->token.kind == ST_TOKEN_NUMBER) {
    StToken token = parser->token;
    StLiteral element = { 0 };
    guint64 byte = 0;

    parse_number (parser, &element);
    if (element.kind != ST_LITERAL_INTEGER
        || !g_ascii_string_to_unsigned (element.text, 10, 0, G_MAXUINT8, &byte, NULL)) {
      g_autofree char *found = st_token_describe (&parser->text, token);
      st_parser_fail (parser, token.start, "expected an integer from 0 to 255 but found %s", found);
    }
    g_string_append_c (bytes, (char) byte);
  }
  st_parser_close (parser, opener, ST_TOKEN_CLOSE_BRACKET, "an integer from 0 to 255 or ']'");
  literal->kind = ST_LITERAL_BYTES;
  literal->length = bytes->len;
  literal->text = st_parser_keep (parser, g_string_free (bytes, FALSE));
}

static guint
parse_array (StParser *parser, StLiteral *literal)
{
  GPtrArray *elements = g_ptr_array_new ();
  StToken opener = st_parser_open (parser, ST_TOKEN_CLOSE_PAREN);
  guint deepest = 0;

  while (parser->token.kind != ST_TOKEN_CLOSE_PAREN && parser->token.kind != ST_TOKEN_END) {
    guint depth = 0;
    g_ptr_array_add (elements, st_parser_literal (parser, &depth));
    deepest = MAX (deepest, depth);
  }
  st_parser_close (parser, opener, ST_TOKEN_CLOSE_PAREN, "')'");
  literal->kind = ST_LITERAL_ARRAY;
  literal->length = elements->len;
  literal->elements = st_parser_keep (parser, g_ptr_array_free (elements, FALSE));
  return deepest + 1;
}

StLiteral *
st_parser_literal (StParser *parser, guint *depth)
{
  StLiteral *literal = st_parser_keep (parser, g_new0 (StLiteral, 1));
  StToken token = parser->token;

  *depth = 0;
  if (token.kind == ST_TOKEN_OPEN_ARRAY || token.kind == ST_TOKEN_OPEN_PAREN) {
    *depth = parse_array (parser, literal);
  } else if (token.kind == ST_TOKEN_OPEN_BYTES) {
    parse_bytes (parser, literal);
  } else if (token.kind == ST_TOKEN_NUMBER || at_negative_number (parser)) {
    parse_number (parser, literal);
  } else if (token.kind == ST_TOKEN_STRING) {
    set_text (parser, literal, ST_LITERAL_STRING,
              st_text_unquote (&parser->text, token.start, token.end));
    st_parser_advance (parser);
  } else if (token.kind == ST_TOKEN_CHARACTER) {
    literal->kind = ST_LITERAL_CHARACTER;
    literal->code = g_utf8_get_char (parser->text.text + token.start + 1);
    st_parser_advance (parser);
  } else if (at_constant (parser, &literal->kind)) {
    st_parser_advance (parser);
  } else {
    parse_symbol (parser, literal);
  }
  return literal;
}

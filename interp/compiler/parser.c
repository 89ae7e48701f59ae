#include "compiler/parser-private.h"

#include <string.h>

typedef struct {
  StNode node;
  guint depth; /* Of the tree below it, itself included. */
} MeasuredNode;

static StNode *parse_expression (StParser *parser);
static void parse_statements (StParser *parser, StNode *owner);

/* ---- Tokens and errors ---- */

gpointer
st_parser_keep (StParser *parser, gpointer block)
{
  g_ptr_array_add (parser->memory, block);
  return block;
}

void
st_parser_fail (StParser *parser, guint position, const char *format, ...)
{
  if (!parser->error.message) {
    va_list args;
    va_start (args, format);
    parser->error = (StSyntaxError){ position, g_strdup_vprintf (format, args) };
    va_end (args);
  }
  parser->token = (StToken){ ST_TOKEN_END, parser->text.length, parser->text.length };
}

static void
continue_at (StParser *parser, guint position)
{
  if (parser->error.message)
    return;
  parser->previous_end = position;
  parser->token = st_token_read (&parser->text, position);
  if (parser->token.kind == ST_TOKEN_INVALID)
    st_parser_fail (parser, parser->token.start, "%s", parser->token.problem);
}

void
st_parser_advance (StParser *parser)
{
  continue_at (parser, parser->token.end);
}

static gboolean
at (const StParser *parser, StTokenKind kind)
{
  return parser->token.kind == kind;
}

static gboolean
accept (StParser *parser, StTokenKind kind)
{
  if (!at (parser, kind))
    return FALSE;
  st_parser_advance (parser);
  return TRUE;
}

static gboolean
at_mark (const StParser *parser, char mark)
{
  return at (parser, ST_TOKEN_BINARY) && parser->text.text[parser->token.start] == mark;
}

/* Takes only the first character of a token such as "||" or ">|". */
static gboolean
accept_mark (StParser *parser, char mark)
{
  if (!at_mark (parser, mark))
    return FALSE;
  continue_at (parser, parser->token.start + 1);
  return TRUE;
}

static gboolean
at_closer (const StParser *parser)
{
  return parser->token.kind >= ST_TOKEN_CLOSE_PAREN;
}

static gboolean
at_line_start (const StParser *parser)
{
  const char *gap = parser->text.text + parser->previous_end;
  gsize length = parser->token.start - parser->previous_end;

  return memchr (gap, '\n', length) || memchr (gap, '\r', length);
}

static gboolean
next_is (const StParser *parser, StTokenKind kind)
{
  return st_token_read (&parser->text, parser->token.end).kind == kind;
}

/* Fails at the current token. The hint may be NULL. */
static void
fail_expecting (StParser *parser, const char *what, const char *hint)
{
  g_autofree char *found = st_token_describe (&parser->text, parser->token);
  guint position = at (parser, ST_TOKEN_END) ? parser->previous_end : parser->token.start;

  st_parser_fail (parser, position, "expected %s but found %s%s%s", what, found, hint ? "; " : "",
                  hint ? hint : "");
}

static void
fail_too_deep (StParser *parser, guint position)
{
  st_parser_fail (parser, position,
                  "this is nested too deeply: expected at most %d levels of brackets or messages "
                  "in a row; split it into several statements",
                  ST_MAX_TREE_DEPTH);
}

static void
descend (StParser *parser)
{
  if (++parser->nesting > ST_MAX_TREE_DEPTH)
    fail_too_deep (parser, parser->token.start);
}

static guint *
open_count (StParser *parser, StTokenKind closer)
{
  return &parser->n_open[closer - ST_TOKEN_CLOSE_PAREN];
}

/* What most likely went wrong when an expression is complete and something else follows it. */
static const char *
hint_after_expression (StParser *parser)
{
  if (at_closer (parser))
    return *open_count (parser, parser->token.kind) == 0 ? "it closes nothing" : NULL;
  if (at (parser, ST_TOKEN_ASSIGN))
    return "only a variable can be assigned to";
  if (at (parser, ST_TOKEN_COLON))
    return "no space may come before the colon of a keyword";
  if (at (parser, ST_TOKEN_END))
    return NULL;
  if (at_line_start (parser))
    return "is a period missing at the end of the line before?";
  if (at (parser, ST_TOKEN_CARET))
    return "is a period missing before it?";
  return "is a period, a colon or an operator missing before it?";
}

StToken
st_parser_open (StParser *parser, StTokenKind closer)
{
  StToken opener = parser->token;

  ++*open_count (parser, closer);
  descend (parser);
  st_parser_advance (parser);
  return opener;
}

void
st_parser_close (StParser *parser, StToken opener, StTokenKind closer, const char *expected)
{
  if (at (parser, closer)) {
    st_parser_advance (parser);
  } else if (at (parser, ST_TOKEN_END) || at (parser, ST_TOKEN_PERIOD)
             || (at_closer (parser) && *open_count (parser, parser->token.kind) > 0)) {
    g_autofree char *opened = st_token_describe (&parser->text, opener);
    g_autofree char *found = st_token_describe (&parser->text, parser->token);
    st_parser_fail (parser, opener.start, "this %s is never closed: expected '%c' but found %s",
                    opened, ")]}"[closer - ST_TOKEN_CLOSE_PAREN], found);
  } else {
    gboolean holds_code = opener.kind != ST_TOKEN_OPEN_BYTES;
    fail_expecting (parser, expected, holds_code ? hint_after_expression (parser) : NULL);
  }
  --*open_count (parser, closer);
  parser->nesting--;
}

/* ---- Nodes ---- */

static StNode *
node_new (StParser *parser, StNodeKind kind, guint start)
{
  MeasuredNode *measured = st_parser_keep (parser, g_new0 (MeasuredNode, 1));

  measured->node = (StNode){ .kind = kind, .start = start, .end = start, .position = start };
  measured->depth = 1;
  return &measured->node;
}

static StNode *
finish (StParser *parser, StNode *node)
{
  node->end = MAX (node->start, parser->previous_end);
  return node;
}

static void
deepen (StParser *parser, StNode *node, guint depth)
{
  MeasuredNode *measured = (MeasuredNode *) node;

  measured->depth = MAX (measured->depth, depth);
  if (depth > ST_MAX_TREE_DEPTH)
    fail_too_deep (parser, node->position);
}

static StNode *
adopt (StParser *parser, StNode *parent, StNode *child)
{
  if (child)
    deepen (parser, parent, ((MeasuredNode *) child)->depth + 1);
  return child;
}

/* A list is full when its count is a power of two. */
static void
append (StParser *parser, StNodeList *list, StNode *node)
{
  if ((list->count & (list->count - 1)) == 0) {
    StNode **items = st_parser_keep (parser, g_new (StNode *, MAX (list->count * 2, 1)));
    for (guint i = 0; i < list->count; i++)
      items[i] = list->items[i];
    list->items = items;
  }
  list->items[list->count++] = node;
}

static const char *
take_text (StParser *parser)
{
  StToken token = parser->token;

  st_parser_advance (parser);
  return st_parser_keep (parser,
                         g_strndup (parser->text.text + token.start, token.end - token.start));
}

static void
take_keyword (StParser *parser, GString *selector, guint n_before)
{
  StToken token = parser->token;

  if (n_before == ST_MAX_ARGS)
    st_parser_fail (parser, token.start,
                    "expected at most %d arguments in one message; is a period missing?",
                    ST_MAX_ARGS);
  g_string_append_len (selector, parser->text.text + token.start, token.end - token.start);
  st_parser_advance (parser);
}

/* ---- Variables ---- */

gboolean
st_name_is_reserved (const char *name)
{
  static const char *const names[] = {
    "self", "super", "thisContext", "nil", "true", "false", NULL
  };
  return g_strv_contains (names, name);
}

static StNode *
parse_variable (StParser *parser)
{
  StNode *variable = node_new (parser, ST_NODE_VARIABLE, parser->token.start);

  variable->name = take_text (parser);
  return finish (parser, variable);
}

static void
declare (StParser *parser, StNodeList *list)
{
  StNode *variable = parse_variable (parser);

  if (st_name_is_reserved (variable->name))
    st_parser_fail (parser, variable->start,
                    "expected a name for a variable but found '%s', which is reserved",
                    variable->name);
  append (parser, list, variable);
}

static void
check_distinct (StParser *parser, const StNodeList *list)
{
  if (list->count < 2)
    return;

  g_autoptr (GHashTable) seen = g_hash_table_new (g_str_hash, g_str_equal);
  for (guint i = 0; i < list->count; i++) {
    const StNode *variable = list->items[i];
    if (!g_hash_table_add (seen, (gpointer) variable->name))
      st_parser_fail (parser, variable->start, "'%s' is declared twice", variable->name);
  }
}

static void
parse_argument_name (StParser *parser, StNode *block)
{
  if (!at (parser, ST_TOKEN_NAME))
    fail_expecting (parser, "a name for the argument", NULL);
  declare (parser, &block->args);
}

static void
parse_temporaries (StParser *parser, StNode *block)
{
  if (!accept_mark (parser, '|'))
    return;
  while (at (parser, ST_TOKEN_NAME))
    declare (parser, &block->temps);
  if (!accept_mark (parser, '|'))
    fail_expecting (parser, "the name of a temporary variable or the closing '|'", NULL);
  check_distinct (parser, &block->temps);
}

/* ---- Operands ---- */

static void
parse_block_arguments (StParser *parser, StNode *block)
{
  while (accept (parser, ST_TOKEN_COLON)) {
    if (block->args.count == ST_MAX_ARGS)
      st_parser_fail (parser, parser->token.start, "expected at most %d arguments in one block",
                      ST_MAX_ARGS);
    /* In "[:a:b|" the second colon is not a keyword's. */
    if (at (parser, ST_TOKEN_KEYWORD))
      parser->token = (StToken){ ST_TOKEN_NAME, parser->token.start, parser->token.end - 1 };
    parse_argument_name (parser, block);
  }
  check_distinct (parser, &block->args);
  if (block->args.count > 0 && !at (parser, ST_TOKEN_CLOSE_BRACKET) && !accept_mark (parser, '|'))
    fail_expecting (parser, "'|' after the block's arguments", NULL);
}

static StNode *
parse_block (StParser *parser)
{
  StToken opener = st_parser_open (parser, ST_TOKEN_CLOSE_BRACKET);
  StNode *block = node_new (parser, ST_NODE_BLOCK, opener.start);

  parse_block_arguments (parser, block);
  parse_temporaries (parser, block);
  parse_statements (parser, block);
  st_parser_close (parser, opener, ST_TOKEN_CLOSE_BRACKET, "a message, a period or ']'");
  return finish (parser, block);
}

static StNode *
parse_brace (StParser *parser)
{
  StToken opener = st_parser_open (parser, ST_TOKEN_CLOSE_BRACE);
  StNode *brace = node_new (parser, ST_NODE_BRACE, opener.start);

  parse_statements (parser, brace);
  st_parser_close (parser, opener, ST_TOKEN_CLOSE_BRACE, "a message, a period or '}'");
  return finish (parser, brace);
}

static StNode *
parse_parenthesized (StParser *parser)
{
  StToken opener = st_parser_open (parser, ST_TOKEN_CLOSE_PAREN);
  StNode *inner = parse_expression (parser);

  st_parser_close (parser, opener, ST_TOKEN_CLOSE_PAREN, "a message or ')'");
  return inner;
}

static StNode *
parse_literal (StParser *parser)
{
  StNode *node = node_new (parser, ST_NODE_LITERAL, parser->token.start);
  guint depth = 0;

  node->literal = st_parser_literal (parser, &depth);
  deepen (parser, node, depth + 1);
  return finish (parser, node);
}

static const char *
hint_for_operand (const StParser *parser)
{
  if (at_mark (parser, '|'))
    return "temporary variables are declared once, at the start of a method or a block";
  if (at_mark (parser, '-'))
    return "to negate a value, send it 'negated'";
  if (at (parser, ST_TOKEN_KEYWORD))
    return "a message needs a receiver, such as 'self', and each keyword an argument";
  if (at (parser, ST_TOKEN_CARET))
    return "'^' can only begin a statement";
  if (st_text_at (&parser->text, st_text_skip_space (&parser->text, parser->previous_end)) == '"')
    return "double quotes make a comment, and a string is written in single quotes";
  return NULL;
}

static StNode *
parse_operand (StParser *parser)
{
  if (st_parser_at_literal (parser))
    return parse_literal (parser);
  if (at (parser, ST_TOKEN_OPEN_PAREN))
    return parse_parenthesized (parser);
  if (at (parser, ST_TOKEN_OPEN_BRACKET))
    return parse_block (parser);
  if (at (parser, ST_TOKEN_OPEN_BRACE))
    return parse_brace (parser);
  if (!at (parser, ST_TOKEN_NAME))
    fail_expecting (parser, "an expression", hint_for_operand (parser));
  return parse_variable (parser);
}

/* ---- Messages ----
 *
 * Each function takes the receiver so far, which is NULL in a cascade, and where it began. */

static StNode *
send_new (StParser *parser, StNode *receiver, guint start)
{
  StNode *send = node_new (parser, ST_NODE_SEND, start);

  send->position = parser->token.start;
  send->receiver = adopt (parser, send, receiver);
  return send;
}

/* Without its period, a statement swallows the first word of the next as a unary message. */
static void
check_for_missing_period (StParser *parser)
{
  gboolean is_receiver = st_token_is (&parser->text, parser->token, "self")
                         || st_token_is (&parser->text, parser->token, "super");

  if (next_is (parser, ST_TOKEN_ASSIGN))
    fail_expecting (parser, "a period before this assignment", NULL);
  else if (is_receiver && at_line_start (parser))
    fail_expecting (parser, "a message or a period", hint_after_expression (parser));
}

static StNode *
parse_unary_sends (StParser *parser, StNode *receiver, guint start)
{
  while (at (parser, ST_TOKEN_NAME)) {
    check_for_missing_period (parser);
    receiver = send_new (parser, receiver, start);
    receiver->name = take_text (parser);
    finish (parser, receiver);
  }
  return receiver;
}

static StNode *
parse_binary_sends (StParser *parser, StNode *receiver, guint start)
{
  receiver = parse_unary_sends (parser, receiver, start);
  while (at (parser, ST_TOKEN_BINARY)) {
    receiver = send_new (parser, receiver, start);
    receiver->name = take_text (parser);

    guint argument_start = parser->token.start;
    StNode *argument = parse_unary_sends (parser, parse_operand (parser), argument_start);
    append (parser, &receiver->args, adopt (parser, receiver, argument));
    finish (parser, receiver);
  }
  return receiver;
}

static StNode *
parse_sends (StParser *parser, StNode *receiver, guint start)
{
  receiver = parse_binary_sends (parser, receiver, start);
  if (!at (parser, ST_TOKEN_KEYWORD))
    return receiver;

  StNode *send = send_new (parser, receiver, start);
  GString *selector = g_string_new (NULL);
  while (at (parser, ST_TOKEN_KEYWORD)) {
    take_keyword (parser, selector, send->args.count);

    guint argument_start = parser->token.start;
    StNode *argument = parse_binary_sends (parser, parse_operand (parser), argument_start);
    append (parser, &send->args, adopt (parser, send, argument));
  }
  send->name = st_parser_keep (parser, g_string_free (selector, FALSE));
  return finish (parser, send);
}

static StNode *
parse_cascade (StParser *parser, StNode *first, guint start)
{
  if (first->kind != ST_NODE_SEND) {
    fail_expecting (parser, "a message or a period",
                    "a semicolon sends another message to the same receiver, and statements "
                    "end with a period");
    return first;
  }

  StNode *cascade = node_new (parser, ST_NODE_CASCADE, start);
  append (parser, &cascade->args, adopt (parser, cascade, first));
  cascade->receiver = g_steal_pointer (&first->receiver);
  first->start = first->position;
  while (accept (parser, ST_TOKEN_SEMICOLON)) {
    StNode *part = parse_sends (parser, NULL, parser->token.start);
    if (!part)
      fail_expecting (parser, "a message after ';'", "statements end with a period");
    else
      append (parser, &cascade->args, adopt (parser, cascade, part));
  }
  return finish (parser, cascade);
}

/* ---- Statements ---- */

static StNode *
parse_assignment (StParser *parser)
{
  StNode *assign = node_new (parser, ST_NODE_ASSIGN, parser->token.start);

  assign->target = parse_variable (parser);
  if (st_name_is_reserved (assign->target->name))
    st_parser_fail (parser, assign->start,
                    "expected a variable to assign to but found '%s', which is reserved",
                    assign->target->name);
  st_parser_advance (parser);
  descend (parser);
  assign->value = adopt (parser, assign, parse_expression (parser));
  parser->nesting--;
  return finish (parser, assign);
}

static StNode *
parse_expression (StParser *parser)
{
  guint start = parser->token.start;

  if (at (parser, ST_TOKEN_NAME) && next_is (parser, ST_TOKEN_ASSIGN))
    return parse_assignment (parser);

  StNode *node = parse_sends (parser, parse_operand (parser), start);
  return at (parser, ST_TOKEN_SEMICOLON) ? parse_cascade (parser, node, start) : node;
}

static StNode *
parse_statement (StParser *parser)
{
  if (!at (parser, ST_TOKEN_CARET))
    return parse_expression (parser);

  StNode *node = node_new (parser, ST_NODE_RETURN, parser->token.start);
  st_parser_advance (parser);
  node->value = adopt (parser, node, parse_expression (parser));
  return finish (parser, node);
}

static void
parse_statements (StParser *parser, StNode *owner)
{
  do {
    if (!at (parser, ST_TOKEN_PERIOD) && !at (parser, ST_TOKEN_END) && !at_closer (parser))
      append (parser, &owner->statements, adopt (parser, owner, parse_statement (parser)));
  } while (accept (parser, ST_TOKEN_PERIOD));
}

/* ---- Methods ---- */

/* The two places where a selector stands without a receiver: a method's pattern and a pragma. */
static const char *
parse_selector (StParser *parser, StNode *owner, void (*parse_argument) (StParser *, StNode *))
{
  if (at (parser, ST_TOKEN_BINARY)) {
    const char *binary = take_text (parser);
    parse_argument (parser, owner);
    return binary;
  }
  if (!at (parser, ST_TOKEN_KEYWORD)) {
    if (!at (parser, ST_TOKEN_NAME))
      fail_expecting (parser, "a selector", NULL);
    return take_text (parser);
  }

  GString *selector = g_string_new (NULL);
  while (at (parser, ST_TOKEN_KEYWORD)) {
    take_keyword (parser, selector, owner->args.count);
    parse_argument (parser, owner);
  }
  return st_parser_keep (parser, g_string_free (selector, FALSE));
}

static void
parse_pragma_argument (StParser *parser, StNode *pragma)
{
  if (!st_parser_at_literal (parser) && !at (parser, ST_TOKEN_NAME))
    fail_expecting (parser, "a literal as the pragma's argument", NULL);
  append (parser, &pragma->args, adopt (parser, pragma, parse_literal (parser)));
}

static void
parse_pragmas (StParser *parser, StTree *tree)
{
  while (at_mark (parser, '<')) {
    guint start = parser->token.start;
    accept_mark (parser, '<');

    StNode *pragma = send_new (parser, NULL, start);
    pragma->name = parse_selector (parser, pragma, parse_pragma_argument);
    if (!accept_mark (parser, '>'))
      fail_expecting (parser, "'>' to close the pragma", NULL);
    append (parser, &tree->pragmas, finish (parser, pragma));
    accept (parser, ST_TOKEN_PERIOD);
  }
}

static void
parse_method_head (StParser *parser, StTree *tree)
{
  tree->selector = parse_selector (parser, tree->body, parse_argument_name);
  check_distinct (parser, &tree->body->args);
  parse_pragmas (parser, tree);
  parse_temporaries (parser, tree->body);
  parse_pragmas (parser, tree);
}

static void
parse_statements_head (StParser *parser, StTree *tree)
{
  tree->selector = "DoIt";
  parse_temporaries (parser, tree->body);
}

static StTree *
parse (const char *source, gsize length, void (*parse_head) (StParser *, StTree *),
       StSyntaxError *error)
{
  StParser parser = { 0 };

  if (!st_text_init (&parser.text, source, length, error))
    return NULL;

  g_autoptr (StTree) tree = g_new0 (StTree, 1);
  tree->memory = parser.memory = g_ptr_array_new_with_free_func (g_free);
  tree->body = node_new (&parser, ST_NODE_BLOCK, 0);
  tree->body->end = parser.text.length;
  continue_at (&parser, 0);
  parse_head (&parser, tree);
  parse_statements (&parser, tree->body);
  if (!at (&parser, ST_TOKEN_END))
    fail_expecting (&parser, "a message or a period", hint_after_expression (&parser));

  if (parser.error.message) {
    *error = parser.error;
    return NULL;
  }
  return g_steal_pointer (&tree);
}

StTree *
st_parse_method (const char *source, gsize length, StSyntaxError *error)
{
  return parse (source, length, parse_method_head, error);
}

StTree *
st_parse_statements (const char *source, gsize length, StSyntaxError *error)
{
  return parse (source, length, parse_statements_head, error);
}

void
st_tree_free (StTree *tree)
{
  if (!tree)
    return;
  g_ptr_array_unref (tree->memory);
  g_free (tree);
}

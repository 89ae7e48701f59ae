/* The syntax tree, and the parser that makes it.
 *
 * The parser knows only the text: which names are slots, globals or mistakes is decided later. The
 * tree owns all its nodes and strings. Positions are byte offsets into the source. */
#pragma once

#include "st.h"

/* The compiler recurses over the tree, so no tree is deeper than this, whether by brackets or by a
 * long chain of sends. */
#define ST_MAX_TREE_DEPTH 1000
#define ST_MAX_ARGS 15

typedef enum {
  ST_LITERAL_NIL,
  ST_LITERAL_TRUE,
  ST_LITERAL_FALSE,
  ST_LITERAL_INTEGER,   /* text: decimal digits, perhaps after "-". */
  ST_LITERAL_FRACTION,  /* text / denominator, in lowest terms, as from 1e-2. */
  ST_LITERAL_SCALED,    /* text / denominator, in lowest terms, and scale. */
  ST_LITERAL_FLOAT,     /* number */
  ST_LITERAL_CHARACTER, /* code */
  ST_LITERAL_STRING,    /* text, length */
  ST_LITERAL_SYMBOL,    /* text, length */
  ST_LITERAL_BYTES,     /* text, length */
  ST_LITERAL_ARRAY,     /* elements, length */
} StLiteralKind;

typedef struct StLiteral {
  StLiteralKind kind;
  const char *text;
  const char *denominator;
  gsize length;
  guint scale;
  gunichar code;
  double number;
  struct StLiteral **elements;
} StLiteral;

typedef enum {
  ST_NODE_LITERAL,  /* literal; also nil, true and false. */
  ST_NODE_VARIABLE, /* name; also self, super and thisContext, and a declaration. */
  ST_NODE_ASSIGN,   /* target := value */
  ST_NODE_SEND,     /* receiver, name (the selector), args */
  /* receiver, and a node in args for each part. A part is a send, or a chain of sends, whose
   * innermost receiver is NULL and stands for the cascade's. */
  ST_NODE_CASCADE,
  ST_NODE_BLOCK,  /* args and temps (declarations), statements */
  ST_NODE_BRACE,  /* statements */
  ST_NODE_RETURN, /* value */
} StNodeKind;

typedef struct StNode StNode;

typedef struct {
  StNode **items;
  guint count;
} StNodeList;

struct StNode {
  StNodeKind kind;
  guint start;
  guint end;      /* Just past its last character. */
  guint position; /* Where to point in a message: a send's selector, else start. */
  const char *name;
  StLiteral *literal;
  StNode *receiver;
  StNode *target;
  StNode *value;
  StNodeList args;
  StNodeList temps;
  StNodeList statements;
  gpointer info; /* NULL from the parser; the compiler's to use. */
};

typedef struct {
  const char *selector; /* "DoIt" for statements. */
  StNode *body;         /* A block node: the arguments, temporaries and statements. */
  /* Sends without a receiver whose arguments are literals. A bare name there is a symbol. */
  StNodeList pragmas;
  GPtrArray *memory; /* Everything above, to be freed with the tree. */
} StTree;

typedef struct {
  guint position;
  char *message; /* What was expected and what was found, without the place. */
} StSyntaxError;

/* Each answers NULL and fills in the error, whose message the caller frees, if the source is not
 * valid. That includes invalid UTF-8, assigning to a reserved name, and declaring a reserved name
 * or the same name twice in one list. */
StTree *st_parse_method (const char *source, gsize length, StSyntaxError *error);
StTree *st_parse_statements (const char *source, gsize length, StSyntaxError *error);
void st_tree_free (StTree *tree);
G_DEFINE_AUTOPTR_CLEANUP_FUNC (StTree, st_tree_free)

/* Whether it is self, nil or another name that no variable may have. */
gboolean st_name_is_reserved (const char *name);

/* The line and column, from 1 and in characters, of a position. LF, CRLF and CR each end a line. */
StPlace st_source_locate (const char *source, guint position);

/* The message is the place, as far as it is known, and then the reason. */
GError *st_error_new_at (StErrorCode code, StPlace place, const char *reason);
/* Sets an ST_ERROR_SYNTAX, and frees the problem's message. */
void st_syntax_error_propagate (StSyntaxError *problem, const char *source, GError **error);

/* The first pass over a tree: which sends are inlined, what each name means, what each block
 * captures, and which variables must live in a cell.
 *
 * A block copies what it captures. That is only right while the variable no longer changes, so any
 * other captured variable lives in a cell, and the block copies the cell. */
#pragma once

#include "compiler/compiler.h"

typedef struct StFunction StFunction;

typedef struct {
  const char *name;
  StFunction *owner;
  gboolean is_argument;
  gboolean in_cell;
  gboolean needs_nil; /* It may be read before it is assigned. */
  guint reg;          /* In its owner's frame; the code generator's to set, like the next. */
  guint record;       /* Among the variables of its owner's code. */

  gboolean seen;
  gboolean captured;
  gboolean captured_in_loop;
  gboolean assigned_in_loop;
  guint loop_depth;
} StLocal;

/* A method, or a block that is not inlined. */
struct StFunction {
  StFunction *parent;
  GPtrArray *captures; /* StLocal */
};

typedef enum {
  ST_INLINE_NONE,
  ST_INLINE_IF,     /* ifTrue: and its variants. */
  ST_INLINE_IF_NIL, /* ifNil: and its variants. */
  ST_INLINE_AND,
  ST_INLINE_OR,
  ST_INLINE_WHILE,
  ST_INLINE_REPEAT,
  ST_INLINE_TIMES_REPEAT,
  ST_INLINE_TO_DO,
} StInlineForm;

typedef struct {
  StLocal *local;       /* Of a variable, unless its name is not local. */
  StFunction *function; /* Of a block, unless it is inlined. */
  StInlineForm form;    /* Of a send. */
  gboolean positive;    /* Its first block runs on true, or on nil. */
  gboolean assigns;     /* Evaluating the node may assign a variable. */
} StNodeInfo;

typedef struct {
  StFunction *method;
  GPtrArray *outer;    /* StLocal: the outer variables in use. */
  GPtrArray *implicit; /* StLocal: temporaries that were not declared. */
  StLocal *home;       /* The method's frame token; captured if a block has a "^". */
  GPtrArray *memory;
  GPtrArray *lists;
} StScopes;

/* Gives every node its StNodeInfo. Answers NULL, with the error, if the tree makes no sense. */
StScopes *st_scopes_new (StTree *tree, const StCompileOptions *options, StSyntaxError *error);
void st_scopes_free (StScopes *scopes);
G_DEFINE_AUTOPTR_CLEANUP_FUNC (StScopes, st_scopes_free)

static inline StNodeInfo *
st_node_info (const StNode *node)
{
  return node->info;
}

static inline gboolean
st_node_is_named (const StNode *node, const char *name)
{
  return node && node->kind == ST_NODE_VARIABLE && g_str_equal (node->name, name);
}

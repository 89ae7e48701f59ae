#include "compiler/scope.h"

/* Finding a name is a linear search, so their number is bounded early. */
#define MAX_VISIBLE_LOCALS (4 * ST_MAX_REGISTERS)

typedef struct {
  StScopes *scopes;
  StSyntaxError *error;
  GPtrArray *visible; /* StLocal, innermost last. */
  StFunction *function;
  guint loop_depth;
} Analysis;

static const struct {
  const char *selector;
  StInlineForm form;
  gboolean positive;
} inlined_sends[] = {
  { "ifTrue:", ST_INLINE_IF, TRUE },
  { "ifFalse:", ST_INLINE_IF, FALSE },
  { "ifTrue:ifFalse:", ST_INLINE_IF, TRUE },
  { "ifFalse:ifTrue:", ST_INLINE_IF, FALSE },
  { "ifNil:", ST_INLINE_IF_NIL, TRUE },
  { "ifNotNil:", ST_INLINE_IF_NIL, FALSE },
  { "ifNil:ifNotNil:", ST_INLINE_IF_NIL, TRUE },
  { "ifNotNil:ifNil:", ST_INLINE_IF_NIL, FALSE },
  { "and:", ST_INLINE_AND },
  { "or:", ST_INLINE_OR },
  { "whileTrue:", ST_INLINE_WHILE, TRUE },
  { "whileFalse:", ST_INLINE_WHILE, FALSE },
  { "whileTrue", ST_INLINE_WHILE, TRUE },
  { "whileFalse", ST_INLINE_WHILE, FALSE },
  { "repeat", ST_INLINE_REPEAT },
  { "timesRepeat:", ST_INLINE_TIMES_REPEAT },
  { "to:do:", ST_INLINE_TO_DO },
  { "to:by:do:", ST_INLINE_TO_DO },
};

static gpointer
allocate (Analysis *self, gsize size)
{
  gpointer memory = g_malloc0 (size);
  g_ptr_array_add (self->scopes->memory, memory);
  return memory;
}

static GPtrArray *
new_list (Analysis *self)
{
  GPtrArray *list = g_ptr_array_new ();
  g_ptr_array_add (self->scopes->lists, list);
  return list;
}

static void
fail (Analysis *self, const StNode *node, char *message)
{
  if (self->error->message) {
    g_free (message);
    return;
  }
  self->error->position = node->start;
  self->error->message = message;
}

static StNodeInfo *
add_info (Analysis *self, StNode *node)
{
  node->info = allocate (self, sizeof (StNodeInfo));
  return node->info;
}

static StLocal *
new_local (Analysis *self, const char *name, gboolean is_argument)
{
  StLocal *local = allocate (self, sizeof *local);
  local->name = name;
  local->owner = self->function;
  local->is_argument = is_argument;
  local->loop_depth = self->loop_depth;
  return local;
}

static StLocal *
declare (Analysis *self, const StNode *where, const char *name, gboolean is_argument)
{
  StLocal *local = new_local (self, name, is_argument);
  if (self->visible->len < MAX_VISIBLE_LOCALS)
    g_ptr_array_add (self->visible, local);
  else
    fail (self, where, g_strdup ("too many variables; split this into smaller methods"));
  return local;
}

static StLocal *
find (Analysis *self, const char *name)
{
  for (guint i = self->visible->len; i > 0; i--) {
    StLocal *local = g_ptr_array_index (self->visible, i - 1);
    if (g_str_equal (local->name, name))
      return local;
  }
  return NULL;
}

static void
capture (Analysis *self, StLocal *local)
{
  for (StFunction *f = self->function; f != local->owner; f = f->parent) {
    local->captured = TRUE;
    local->captured_in_loop |= self->loop_depth > local->loop_depth;
    if (!g_ptr_array_find (f->captures, local, NULL))
      g_ptr_array_add (f->captures, local);
  }
  local->in_cell |= local->captured_in_loop && local->assigned_in_loop;
}

static gboolean
is_block (const StNode *node, guint n_args)
{
  return node->kind == ST_NODE_BLOCK && node->args.count == n_args;
}

static gboolean
blocks_suit (const StNode *send, StInlineForm form, gboolean positive)
{
  const StNodeList *args = &send->args;

  if (form == ST_INLINE_TO_DO)
    return is_block (args->items[args->count - 1], 1);
  if ((form == ST_INLINE_WHILE || form == ST_INLINE_REPEAT) && !is_block (send->receiver, 0))
    return FALSE;
  for (guint i = 0; i < args->count; i++) {
    gboolean gets_value = form == ST_INLINE_IF_NIL && positive == (i == 1);
    if (!is_block (args->items[i], 0) && !(gets_value && is_block (args->items[i], 1)))
      return FALSE;
  }
  return TRUE;
}

static void
choose_form (StNode *send)
{
  if (!send->receiver || st_node_is_named (send->receiver, "super"))
    return;
  for (guint i = 0; i < G_N_ELEMENTS (inlined_sends); i++) {
    if (g_str_equal (send->name, inlined_sends[i].selector)
        && blocks_suit (send, inlined_sends[i].form, inlined_sends[i].positive)) {
      st_node_info (send)->form = inlined_sends[i].form;
      st_node_info (send)->positive = inlined_sends[i].positive;
    }
  }
}

static gboolean visit (Analysis *self, StNode *node);

static gboolean
visit_all (Analysis *self, const StNodeList *nodes)
{
  gboolean assigns = FALSE;
  for (guint i = 0; i < nodes->count; i++)
    assigns |= visit (self, nodes->items[i]);
  return assigns;
}

static void
declare_all (Analysis *self, const StNodeList *names, gboolean are_arguments)
{
  for (guint i = 0; i < names->count; i++) {
    StNode *name = names->items[i];
    add_info (self, name)->local = declare (self, name, name->name, are_arguments);
  }
}

static gboolean
visit_assignment (Analysis *self, StNode *node, guint own_locals_from)
{
  StLocal *local = find (self, node->target->name);
  guint index = 0;

  visit (self, node->value);
  add_info (self, node->target)->local = local;
  if (!local)
    return TRUE;
  if (local->is_argument)
    fail (self, node,
          g_strdup_printf ("cannot assign to the argument %s; use a temporary", local->name));

  /* Only a statement of the variable's own block is sure to run before all that follows it. */
  g_ptr_array_find (self->visible, local, &index);
  local->needs_nil |= !local->seen && index < own_locals_from;
  local->seen = TRUE;
  local->assigned_in_loop |= self->loop_depth > local->loop_depth;
  capture (self, local);
  local->in_cell |= local->captured;
  return TRUE;
}

static gboolean
visit_body (Analysis *self, StNode *block)
{
  guint outside = self->visible->len;
  gboolean assigns = FALSE;

  declare_all (self, &block->args, TRUE);
  declare_all (self, &block->temps, FALSE);
  for (guint i = 0; i < block->statements.count; i++) {
    StNode *statement = block->statements.items[i];
    if (statement->kind == ST_NODE_ASSIGN)
      assigns = add_info (self, statement)->assigns = visit_assignment (self, statement, outside);
    else
      assigns |= visit (self, statement);
  }
  g_ptr_array_set_size (self->visible, (gint) outside);
  return assigns;
}

static gboolean
visit_inlined (Analysis *self, StNode *block, gboolean repeats)
{
  StNodeInfo *info = add_info (self, block);
  self->loop_depth += repeats;
  info->assigns = visit_body (self, block);
  self->loop_depth -= repeats;
  return info->assigns;
}

static StFunction *
enter_function (Analysis *self)
{
  StFunction *function = allocate (self, sizeof *function);
  function->parent = self->function;
  function->captures = new_list (self);
  self->function = function;
  return function;
}

static gboolean
visit_send (Analysis *self, StNode *send)
{
  gboolean assigns = FALSE;

  choose_form (send);
  StInlineForm form = st_node_info (send)->form;
  gboolean repeats = form >= ST_INLINE_WHILE;

  if (form == ST_INLINE_WHILE || form == ST_INLINE_REPEAT)
    assigns = visit_inlined (self, send->receiver, TRUE);
  else if (send->receiver)
    assigns = visit (self, send->receiver);

  for (guint i = 0; i < send->args.count; i++) {
    gboolean is_bound = form == ST_INLINE_TO_DO && i + 1 < send->args.count;
    if (form == ST_INLINE_NONE || is_bound)
      assigns |= visit (self, send->args.items[i]);
    else
      assigns |= visit_inlined (self, send->args.items[i], repeats);
  }
  return assigns;
}

static void
visit_variable (Analysis *self, StNode *node)
{
  StLocal *local = find (self, node->name);

  st_node_info (node)->local = local;
  if (!local)
    return;
  local->needs_nil |= !local->seen;
  local->seen = TRUE;
  capture (self, local);
}

static gboolean
visit (Analysis *self, StNode *node)
{
  StNodeInfo *info = add_info (self, node);

  switch (node->kind) {
  case ST_NODE_LITERAL:
    break;
  case ST_NODE_VARIABLE:
    visit_variable (self, node);
    break;
  case ST_NODE_ASSIGN:
    info->assigns = visit_assignment (self, node, G_MAXUINT);
    break;
  case ST_NODE_SEND:
    info->assigns = visit_send (self, node);
    break;
  case ST_NODE_CASCADE:
    info->assigns = visit (self, node->receiver);
    info->assigns |= visit_all (self, &node->args);
    break;
  case ST_NODE_BLOCK:
    /* An outer variable that a block assigns lives in a cell, so it cannot change a neighbouring
     * operand's register. */
    info->function = enter_function (self);
    visit_body (self, node);
    self->function = info->function->parent;
    break;
  case ST_NODE_BRACE:
    info->assigns = visit_all (self, &node->statements);
    break;
  case ST_NODE_RETURN:
    info->assigns = visit (self, node->value);
    capture (self, self->scopes->home);
    break;
  }
  return info->assigns;
}

typedef struct {
  GHashTable *mentioned;
  GPtrArray *assigned;
  GHashTable *declared;
} Names;

static void
collect_names (const StNode *node, Names *names)
{
  if (!node)
    return;
  if (node->kind == ST_NODE_VARIABLE)
    g_hash_table_add (names->mentioned, (gpointer) node->name);
  if (node->kind == ST_NODE_ASSIGN)
    g_ptr_array_add (names->assigned, node->target);
  for (guint i = 0; i < node->temps.count; i++)
    g_hash_table_add (names->declared, (gpointer) node->temps.items[i]->name);

  collect_names (node->receiver, names);
  collect_names (node->target, names);
  collect_names (node->value, names);
  for (guint i = 0; i < node->args.count; i++)
    collect_names (node->args.items[i], names);
  for (guint i = 0; i < node->statements.count; i++)
    collect_names (node->statements.items[i], names);
}

static void
declare_outside (Analysis *self, const StNode *body, const StCompileOptions *options)
{
  g_autoptr (GHashTable) mentioned = g_hash_table_new (g_str_hash, g_str_equal);
  g_autoptr (GHashTable) declared = g_hash_table_new (g_str_hash, g_str_equal);
  g_autoptr (GPtrArray) assigned = g_ptr_array_new ();

  collect_names (body, &(Names){ mentioned, assigned, declared });
  for (guint i = 0; i < options->n_outer; i++) {
    StOuterVariable *outer = &options->outer[i];
    outer->used = g_hash_table_contains (mentioned, outer->name);
    if (outer->used) {
      StLocal *local = declare (self, body, outer->name, !outer->is_cell);
      local->in_cell = outer->is_cell;
      g_ptr_array_add (self->scopes->outer, local);
    }
  }
  for (guint i = 0; options->declare_all_but && i < assigned->len; i++) {
    const StNode *target = g_ptr_array_index (assigned, i);
    if (!g_unichar_isupper (g_utf8_get_char (target->name)) && !find (self, target->name)
        && !g_hash_table_contains (declared, target->name)
        && !g_strv_contains (options->declare_all_but, target->name))
      g_ptr_array_add (self->scopes->implicit, declare (self, target, target->name, FALSE));
  }
}

StScopes *
st_scopes_new (StTree *tree, const StCompileOptions *options, StSyntaxError *error)
{
  g_autoptr (StScopes) scopes = g_new0 (StScopes, 1);
  g_autoptr (GPtrArray) visible = g_ptr_array_new ();
  Analysis self = { scopes, error, visible };

  scopes->memory = g_ptr_array_new_with_free_func (g_free);
  scopes->lists = g_ptr_array_new_with_free_func ((GDestroyNotify) g_ptr_array_unref);
  scopes->outer = new_list (&self);
  scopes->implicit = new_list (&self);
  scopes->method = enter_function (&self);
  scopes->home = new_local (&self, ST_HOME_NAME, TRUE);

  if (options->is_statements)
    declare_outside (&self, tree->body, options);
  add_info (&self, tree->body)->function = scopes->method;
  visit_body (&self, tree->body);
  return !error->message ? g_steal_pointer (&scopes) : NULL;
}

void
st_scopes_free (StScopes *scopes)
{
  g_ptr_array_unref (scopes->memory);
  g_ptr_array_unref (scopes->lists);
  g_free (scopes);
}

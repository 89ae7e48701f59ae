/* Decides which of a container's widgets shows which of its new nodes, so that what the user is
 * doing in a widget follows the node that it belongs to. */

#include "base/util.h"
#include "view/part.h"

typedef struct {
  GPtrArray *parts; /* The old ones; NULL where taken. */
  GPtrArray *nodes;
  LoamPart **chosen; /* For each node. */
  LoamSettingFunc refine;
  gpointer data;
} Matching;

static gboolean
is_compatible (const LoamView *a, const LoamView *b)
{
  return a->kind == b->kind && g_strcmp0 (a->id, b->id) == 0;
}

static guint
hash_text (const char *text)
{
  return text ? g_str_hash (text) : 0;
}

static guint
hash_identity (const LoamView *node)
{
  return node->kind * 31 + hash_text (node->id);
}

static guint
hash_labels (const LoamView *node)
{
  guint hash = hash_identity (node) * 31 + hash_text (node->label);
  gboolean is_rows = loam_view_holds (node) == LOAM_HOLDS_ROWS;

  for (guint i = 0; !is_rows && i < node->n_children; i++)
    if (node->children[i]->label || node->children[i]->n_children > 0)
      hash = hash * 31 + hash_labels (node->children[i]);
  return hash;
}

static guint
hash_words (const LoamView *node)
{
  guint hash = (hash_identity (node) * 31 + hash_text (node->label)) * 31 + hash_text (node->text);

  for (guint i = 0; i < node->n_children; i++)
    hash = hash * 31 + hash_words (node->children[i]);
  return hash;
}

/* Pairs off, in order, the parts and nodes that are left and that hash alike. */
static void
match_by (Matching *matching, guint (*hash) (const LoamView *))
{
  g_autoptr (GHashTable) first = g_hash_table_new (NULL, NULL); /* Hash -> index + 1. */
  g_autofree guint *next = g_new (guint, matching->parts->len + 1);

  for (guint i = matching->parts->len; i > 0; i--) {
    LoamPart *part = matching->parts->pdata[i - 1];
    gpointer key = part ? GUINT_TO_POINTER (hash (part->node)) : NULL;

    if (part) {
      next[i] = GPOINTER_TO_UINT (g_hash_table_lookup (first, key));
      g_hash_table_insert (first, key, GUINT_TO_POINTER (i));
    }
  }

  for (guint i = 0; i < matching->nodes->len && g_hash_table_size (first) > 0; i++) {
    const LoamView *node = matching->nodes->pdata[i];
    gpointer key = matching->chosen[i] ? NULL : GUINT_TO_POINTER (hash (node));
    guint found = matching->chosen[i] ? 0 : GPOINTER_TO_UINT (g_hash_table_lookup (first, key));

    if (found && is_compatible (((LoamPart *) matching->parts->pdata[found - 1])->node, node)) {
      matching->chosen[i] = g_steal_pointer (&matching->parts->pdata[found - 1]);
      g_hash_table_insert (first, key, GUINT_TO_POINTER (next[found]));
    }
  }
}

/* If nothing came or went, everything stays in place, however alike its neighbours look. */
static gboolean
match_in_place (Matching *matching)
{
  if (matching->parts->len != matching->nodes->len)
    return FALSE;

  for (guint i = 0; i < matching->nodes->len; i++)
    if (!is_compatible (((LoamPart *) matching->parts->pdata[i])->node, matching->nodes->pdata[i]))
      return FALSE;

  for (guint i = 0; i < matching->nodes->len; i++)
    matching->chosen[i] = g_steal_pointer (&matching->parts->pdata[i]);
  return TRUE;
}

static void
apply (Matching *matching, GtkWidget *container, LoamSetting shared)
{
  GtkWidget *previous = NULL;

  for (guint i = 0; i < matching->parts->len; i++)
    if (matching->parts->pdata[i])
      gtk_widget_unparent (((LoamPart *) matching->parts->pdata[i])->widget);

  for (guint i = 0; i < matching->nodes->len; i++) {
    LoamPart *part = matching->chosen[i];
    LoamSetting setting = matching->refine
                              ? matching->refine (matching->nodes->pdata[i], shared, matching->data)
                              : shared;
    GtkWidget *widget = part ? part->widget : loam_part_build (matching->nodes->pdata[i], setting);

    if (!part || gtk_widget_get_prev_sibling (widget) != previous)
      gtk_widget_insert_after (widget, container, previous);
    if (part)
      loam_part_patch (part, matching->nodes->pdata[i], setting);
    previous = widget;
  }
}

void
loam_reconcile_each (GtkWidget *container, const LoamView *node, LoamSetting setting,
                     LoamSettingFunc refine, gpointer data)
{
  g_autoptr (GPtrArray) parts = g_ptr_array_new ();
  g_autoptr (GPtrArray) nodes = g_ptr_array_new ();
  g_autofree LoamPart **chosen = g_new0 (LoamPart *, node->n_children + 1);
  Matching matching = { parts, nodes, chosen, refine, data };

  LOAM_FOR_EACH_CHILD (child, container)
    g_ptr_array_add (parts, loam_part_of (child));
  for (guint i = 0; i < node->n_children; i++)
    if (!loam_view_is (node->children[i], LOAM_IS_UNSEEN))
      g_ptr_array_add (nodes, node->children[i]);

  if (!match_in_place (&matching)) {
    match_by (&matching, hash_words);
    match_by (&matching, hash_labels);
    match_by (&matching, hash_identity);
  }
  apply (&matching, container, setting);
}

void
loam_reconcile (GtkWidget *container, const LoamView *node, LoamSetting setting)
{
  loam_reconcile_each (container, node, setting, NULL, NULL);
  /* Lists fill themselves this way, and their rows should form columns. */
  if (node->kind == LOAM_VIEW_LIST)
    loam_line_up_rows (container);
}

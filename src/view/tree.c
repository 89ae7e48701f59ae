#include "loam-view.h"

#include <string.h>

#define IS(trait) LOAM_IS_##trait
#define HOLDS(value) .holds = LOAM_HOLDS_##value
#define INFO(ID, name, widget, measure, width, height, ...) { name, __VA_ARGS__ },
const LoamViewKindInfo loam_view_kinds[] = { LOAM_VIEW_KINDS (INFO) };

LoamView *
loam_view_new (LoamViewKind kind)
{
  LoamView *view = g_new0 (LoamView, 1);

  g_atomic_ref_count_init (&view->ref_count);
  view->kind = kind;
  return view;
}

void
loam_view_append (LoamView *view, LoamView *child)
{
  guint count = view->n_children;

  /* The array is full whenever its length is a power of two. */
  if ((count & (count - 1)) == 0)
    view->children = g_renew (LoamView *, view->children, MAX (count * 2, 1));
  view->children[view->n_children++] = child;
}

LoamView *
loam_view_new_failure (const char *message)
{
  LoamView *root = loam_view_new (LOAM_VIEW_FAILURE);

  root->text = g_utf8_make_valid (message, -1);
  return root;
}

const char *
loam_view_get_failure (const LoamView *root)
{
  return root->kind == LOAM_VIEW_FAILURE ? root->text : NULL;
}

LoamView *
loam_view_ref (LoamView *view)
{
  g_atomic_ref_count_inc (&view->ref_count);
  return view;
}

void
loam_view_unref (LoamView *view)
{
  if (!g_atomic_ref_count_dec (&view->ref_count))
    return;

  for (guint i = 0; i < view->n_children; i++)
    loam_view_unref (view->children[i]);
  g_free (view->children);
  g_clear_pointer (&view->rows.totals, loam_view_unref);
  g_free (view->rows.filter);
  g_free (view->id);
  g_free (view->label);
  g_free (view->text);
  g_free (view->tooltip);
  g_free (view->icon);
  g_free (view->translated.label);
  g_free (view->translated.text);
  g_free (view->translated.tooltip);
  g_strfreev (view->translated.strings);
  g_strfreev (view->strings);
  g_free (view->numbers);
  g_clear_pointer (&view->bytes, g_bytes_unref);
  g_free (view);
}

const char *
loam_view_shown_text (const LoamView *view)
{
  return view->translated.text ? view->translated.text : view->text ? view->text : "";
}

const char *const *
loam_view_shown_strings (const LoamView *view)
{
  return (const char *const *) (view->translated.strings ? view->translated.strings
                                                         : view->strings);
}

static gboolean
rows_equal (const LoamViewRows *a, const LoamViewRows *b)
{
  return a->total == b->total && a->first == b->first && a->sort == b->sort && a->all == b->all
         && a->is_filtering == b->is_filtering && g_strcmp0 (a->filter, b->filter) == 0
         && loam_view_equal (a->totals, b->totals);
}

static gboolean
scalars_equal (const LoamView *a, const LoamView *b)
{
  return a->kind == b->kind && a->flags == b->flags && a->handle == b->handle
         && a->color.kind == b->color.kind && a->color.rgba == b->color.rgba && a->value == b->value
         && a->min == b->min && a->max == b->max && a->step == b->step
         && rows_equal (&a->rows, &b->rows) && a->n_strings == b->n_strings
         && a->n_numbers == b->n_numbers && a->n_children == b->n_children;
}

static gboolean
contents_equal (const LoamView *a, const LoamView *b)
{
  if (g_strcmp0 (a->text, b->text) != 0 || g_strcmp0 (a->label, b->label) != 0
      || g_strcmp0 (a->id, b->id) != 0 || g_strcmp0 (a->tooltip, b->tooltip) != 0
      || g_strcmp0 (a->icon, b->icon) != 0
      || g_strcmp0 (a->translated.label, b->translated.label) != 0
      || g_strcmp0 (a->translated.text, b->translated.text) != 0
      || g_strcmp0 (a->translated.tooltip, b->translated.tooltip) != 0)
    return FALSE;

  for (guint i = 0; i < a->n_strings; i++)
    if (strcmp (a->strings[i], b->strings[i]) != 0
        || strcmp (loam_view_shown_strings (a)[i], loam_view_shown_strings (b)[i]) != 0)
      return FALSE;
  for (guint i = 0; i < a->n_numbers; i++)
    if (a->numbers[i] != b->numbers[i])
      return FALSE;

  return a->bytes == b->bytes || (a->bytes && b->bytes && g_bytes_equal (a->bytes, b->bytes));
}

gboolean
loam_view_equal (const LoamView *a, const LoamView *b)
{
  if (a == b)
    return TRUE;
  if (!a || !b || !scalars_equal (a, b) || !contents_equal (a, b))
    return FALSE;

  for (guint i = 0; i < a->n_children; i++)
    if (!loam_view_equal (a->children[i], b->children[i]))
      return FALSE;
  return TRUE;
}

gboolean
loam_view_is (const LoamView *view, LoamViewTraits traits)
{
  return (loam_view_kinds[view->kind].traits & traits) != 0;
}

gboolean
loam_view_is_filtered (const LoamView *view)
{
  return view->rows.filter && *view->rows.filter != '\0';
}

LoamViewHolds
loam_view_holds (const LoamView *view)
{
  return loam_view_kinds[view->kind].holds;
}

const char *
loam_view_kind_name (LoamViewKind kind)
{
  return loam_view_kinds[kind].name;
}

GDateTime *
loam_view_parse_date (const char *text)
{
  g_autofree char *midnight = NULL;

  if (!text || strlen (text) != strlen ("YYYY-MM-DD") || text[4] != '-')
    return NULL;

  midnight = g_strconcat (text, "T00:00:00Z", NULL);
  return g_date_time_new_from_iso8601 (midnight, NULL);
}

const char *
loam_view_flag_name (guint bit)
{
  static const char *const names[] = { "suggested",   "destructive", "flat",       "dim",
                                       "bold",        "struck",      "expand",     "center",
                                       "labelHidden", "disabled",    "clickable",  "draggable",
                                       "dropTarget",  "numeric",     "quiet",      "takesDrags",
                                       "required",    "folded",      "keepsValues" };

  return bit < G_N_ELEMENTS (names) ? names[bit] : NULL;
}

/* Finding a control again in a later tree. A list has a "Delete" in each row, and rows come and go,
 * so a control is known by its surroundings rather than its position. */
#include "view/repeat.h"

#include "view/outline.h"

static LoamViewEvent *
new_event_like (const LoamViewEvent *event, LoamView *root, const LoamView *node)
{
  return event->source ? loam_view_event_new_drop (root, node, event->source_root, event->source)
                       : loam_view_event_new (root, node, event->input, event->value);
}

LoamViewEvent *
loam_view_event_copy (const LoamViewEvent *event)
{
  return new_event_like (event, event->root, event->node);
}

/* A control, with the nodes above it from its parent up to the root. */
typedef struct {
  const LoamView *node;
  GPtrArray *ancestors;
} Place;

static void
place_clear (gpointer place)
{
  g_ptr_array_unref (((Place *) place)->ancestors);
}

static gboolean
is_namesake (const LoamView *a, const LoamView *b)
{
  return a->handle != 0 && a->kind == b->kind && g_strcmp0 (a->id, b->id) == 0
         && g_strcmp0 (a->label, b->label) == 0;
}

static void
collect (const LoamView *node, const LoamView *wanted, GPtrArray *ancestors, GArray *places)
{
  if (is_namesake (node, wanted))
    g_array_append_vals (places, &(Place){ node, g_ptr_array_copy (ancestors, NULL, NULL) }, 1);
  g_ptr_array_insert (ancestors, 0, (gpointer) node);
  for (guint i = 0; i < node->n_children; i++)
    collect (node->children[i], wanted, ancestors, places);
  g_ptr_array_remove_index (ancestors, 0);
}

static GArray *
list_namesakes (const LoamView *root, const LoamView *wanted)
{
  g_autoptr (GPtrArray) ancestors = g_ptr_array_new ();
  GArray *places = loam_array_new (sizeof (Place), place_clear);

  collect (root, wanted, ancestors, places);
  return places;
}

/* The largest part of the tree that holds this control and none of its namesakes, which in a list
 * is its row. Only its neighbours in the array can share a part with it. */
static char *
read_surroundings (GArray *places, guint index)
{
  const Place *place = &g_array_index (places, Place, index);
  const LoamView *part = place->node;

  for (guint i = 0; i < place->ancestors->len; i++) {
    gpointer above = place->ancestors->pdata[i];

    if ((index > 0 && g_ptr_array_find (place[-1].ancestors, above, NULL))
        || (index + 1 < places->len && g_ptr_array_find (place[1].ancestors, above, NULL)))
      break;
    part = above;
  }
  return loam_view_to_plain_text (part);
}

static const LoamView *
find_by_surroundings (GArray *old, guint index, GArray *new)
{
  g_autofree char *wanted = read_surroundings (old, index);
  const LoamView *found = NULL;
  guint n_found = 0;

  for (guint i = 0; i < new->len; i++) {
    g_autofree char *words = read_surroundings (new, i);

    if (!g_str_equal (words, wanted))
      continue;
    found = g_array_index (new, Place, i).node;
    n_found++;
    if (i == index && old->len == new->len)
      return found;
  }
  return n_found == 1 ? found : NULL;
}

LoamViewEvent *
loam_view_event_transfer (const LoamViewEvent *event, LoamView *root)
{
  g_autoptr (GArray) old = list_namesakes (event->root, event->node);
  g_autoptr (GArray) new = list_namesakes (root, event->node);
  const LoamView *node = NULL;

  for (guint i = 0; i < old->len; i++)
    if (g_array_index (old, Place, i).node->handle == event->node->handle)
      node = old->len == 1 && new->len == 1 ? g_array_index (new, Place, 0).node
                                            : find_by_surroundings (old, i, new);
  return node ? new_event_like (event, root, node) : NULL;
}

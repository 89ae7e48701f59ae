/* A small picture and its name, for a cell.
 *
 * A tree that carried a hundred photographs would be slow to make and to compare. So the node only
 * names its picture, by its id, and this asks for the bytes when it comes into sight. */
#include "base/labels.h"
#include "view/part.h"

#define SIZE 24
/* Enough pixels for a zoomed canvas on a fine screen. */
#define DECODED_SIDE 160
#define MAX_CACHED 400
/* Rows that only scroll past are never fetched. */
#define WAIT_MILLISECONDS 40

typedef struct {
  LoamViewEvent *request;
  guint timer;
} Thumbnail;

static GHashTable *cache; /* From an id to its GdkTexture. */

static gboolean
show_cached (LoamPart *part)
{
  GdkPaintable *texture =
      cache && part->node->id ? g_hash_table_lookup (cache, part->node->id) : NULL;

  gtk_image_set_pixel_size (GTK_IMAGE (part->control), texture ? SIZE : -1);
  if (texture)
    gtk_image_set_from_paintable (GTK_IMAGE (part->control), texture);
  else
    gtk_image_set_from_icon_name (GTK_IMAGE (part->control), part->node->icon);
  return texture != NULL;
}

static void
decode (GTask *task, gpointer source, gpointer data, GCancellable *cancellable)
{
  g_autoptr (GBytes) bytes = g_variant_get_data_as_bytes (((LoamViewEvent *) data)->answer);

  g_task_return_pointer (task, loam_decode_image_within (bytes, DECODED_SIDE), g_object_unref);
}

/* The task does not own the widget, since its thread may be the last to let go of it. */
static void
on_decoded (GObject *source, GAsyncResult *result, gpointer data)
{
  g_autoptr (GtkWidget) widget = data;
  const LoamViewEvent *request = g_task_get_task_data (G_TASK (result));
  GdkTexture *texture = g_task_propagate_pointer (G_TASK (result), NULL);

  if (!texture)
    return;
  if (!cache)
    cache = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, g_object_unref);
  if (g_hash_table_size (cache) >= MAX_CACHED)
    g_hash_table_remove_all (cache);
  g_hash_table_insert (cache, g_strdup (request->node->id), texture);
  show_cached (loam_part_of (widget));
}

static gboolean
fetch (gpointer data)
{
  LoamPart *part = data;
  Thumbnail *self = part->data;
  LoamView *root = loam_part_get_root (part);

  if (!self->request && root) {
    self->request = loam_view_event_new (root, part->node, LOAM_INPUT_ACTIVATE, NULL);
    loam_part_send (part, self->request);
  }
  if (self->request && loam_view_event_is_pending (self->request))
    return G_SOURCE_CONTINUE;

  if (self->request && self->request->answer
      && g_variant_is_of_type (self->request->answer, G_VARIANT_TYPE_BYTESTRING)) {
    g_autoptr (GTask) task = g_task_new (NULL, NULL, on_decoded, g_object_ref (part->widget));

    g_task_set_task_data (task, g_steal_pointer (&self->request),
                          (GDestroyNotify) loam_view_event_unref);
    g_task_run_in_thread (task, decode);
  }
  g_clear_pointer (&self->request, loam_view_event_unref);
  self->timer = 0;
  return G_SOURCE_REMOVE;
}

static void
stop_fetching (Thumbnail *self)
{
  g_clear_handle_id (&self->timer, g_source_remove);
  g_clear_pointer (&self->request, loam_view_event_unref);
}

static void
thumbnail_free (gpointer self)
{
  stop_fetching (self);
  g_free (self);
}

static GtkWidget *
build_thumbnail (LoamPart *part)
{
  GtkWidget *box = gtk_box_new (GTK_ORIENTATION_HORIZONTAL, 6);

  part->data = g_new0 (Thumbnail, 1);
  part->free_data = thumbnail_free;
  part->control = g_object_new (GTK_TYPE_IMAGE, "accessible-role", GTK_ACCESSIBLE_ROLE_PRESENTATION,
                                "overflow", GTK_OVERFLOW_HIDDEN, "width-request", SIZE, NULL);
  part->label = g_object_new (GTK_TYPE_LABEL, "ellipsize", PANGO_ELLIPSIZE_MIDDLE,
                              "max-width-chars", 16, NULL);
  loam_label_offer_whole_text (part->label);
  gtk_widget_add_css_class (part->control, "view-thumbnail");
  gtk_box_append (GTK_BOX (box), part->control);
  gtk_box_append (GTK_BOX (box), part->label);
  return box;
}

static void
update_thumbnail (LoamPart *part, const LoamView *old)
{
  Thumbnail *self = part->data;

  gtk_label_set_text (GTK_LABEL (part->label), loam_part_text (part));
  if (old && g_strcmp0 (old->id, part->node->id) == 0)
    return;
  stop_fetching (self);
  if (!show_cached (part) && part->node->id && part->node->handle != 0)
    self->timer = g_timeout_add (WAIT_MILLISECONDS, fetch, part);
}

const LoamPartClass loam_thumbnail_class = { build_thumbnail, update_thumbnail };

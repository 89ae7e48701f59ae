#include "canvas/arrow-layer.h"

#include <glib/gi18n.h>

#include "base/util.h"
#include "canvas/arrow-tags.h"
#include "canvas/cards/groups.h"
#include "loam-text.h"

#define PATH "loam-path" /* Of a tag. */

#define GRIP 6 /* How near the pointer must be to a line, in pixels. */

/* Labels keep their size, so from afar they would hide the cards. */
#define MIN_TAG_ZOOM .3
#define MIN_COVERING_ZOOM .6
#define MAX_TAGS 64
#define MAX_NEW_TAGS 6 /* In one frame. */
#define MAX_OBSTACLES 400

struct _LoamArrowLayer {
  GtkWidget parent_instance;
  GtkWidget *editor;
  GtkEntry *entry;
  GtkWidget *feed_button;

  LoamSession *session;
  LoamBoard *board;
  const LoamCamera *camera;

  GPtrArray *paths;    /* Of LoamArrowPath, which it owns. */
  GHashTable *by_ends; /* The same, as a set. */
  GPtrArray *seen;
  LoamArrow selected;    /* Only its ends. */
  LoamArrowPath *edited; /* Or NULL. The world may not have it yet. */
  gboolean wants_focus;  /* The selected arrow's tag does, once there is one. */
};

G_DEFINE_FINAL_TYPE (LoamArrowLayer, loam_arrow_layer, GTK_TYPE_WIDGET)

static void
note_change (LoamArrowLayer *self)
{
  g_signal_emit_by_name (self, "changed");
}

/* ---- The list ---- */

static guint
hash_ends (gconstpointer data)
{
  const LoamArrow *arrow = data;

  return (guint) arrow->from * 8191 + (guint) arrow->to;
}

static gboolean
have_same_ends (gconstpointer a, gconstpointer b)
{
  const LoamArrow *arrow = a, *other = b;

  return arrow->from == other->from && arrow->to == other->to;
}

static void
drop_tag (LoamArrowPath *path)
{
  if (!path->tag)
    return;

  GtkWidget *canvas = gtk_widget_get_parent (gtk_widget_get_parent (path->tag));

  if (gtk_widget_is_focus (path->tag) && canvas)
    gtk_widget_grab_focus (canvas);
  g_clear_pointer (&path->tag, gtk_widget_unparent);
}

static void
path_free (gpointer data)
{
  LoamArrowPath *path = data;

  drop_tag (path);
  g_free (path->arrow.label);
  g_free (path);
}

static LoamArrowPath *
ensure_path (LoamArrowLayer *self, const LoamArrow *ends)
{
  LoamArrowPath *path = g_hash_table_lookup (self->by_ends, ends);

  if (path)
    return path;
  path = g_new0 (LoamArrowPath, 1);
  path->arrow = (LoamArrow){ ends->from, ends->to, g_strdup ("") };
  g_hash_table_add (self->by_ends, path);
  g_ptr_array_add (self->paths, path);
  gtk_widget_set_visible (GTK_WIDGET (self), TRUE);
  return path;
}

static void
remove_path (LoamArrowLayer *self, guint index)
{
  g_ptr_array_set_size (self->seen, 0);
  g_hash_table_remove (self->by_ends, self->paths->pdata[index]);
  g_ptr_array_remove_index_fast (self->paths, index);
}

static void
arrows_changed (GArray *arrows, gpointer data)
{
  LoamArrowLayer *self = data;
  g_autoptr (GHashTable) kept = g_hash_table_new (NULL, NULL);

  for (guint i = 0; i < arrows->len; i++) {
    const LoamArrow *arrow = &g_array_index (arrows, LoamArrow, i);
    LoamArrowPath *path = ensure_path (self, arrow);

    loam_set_string (&path->arrow.label, arrow->label);
    path->is_saved = TRUE;
    g_hash_table_add (kept, path);
  }
  for (guint i = self->paths->len; i-- > 0;)
    if (!g_hash_table_contains (kept, self->paths->pdata[i])
        && self->paths->pdata[i] != self->edited)
      remove_path (self, i);
  note_change (self);
}

/* Any card that has moved may be in an arrow's way, or out of it. */
static void
forget_routes (LoamArrowLayer *self)
{
  for (guint i = 0; i < self->paths->len; i++)
    ((LoamArrowPath *) self->paths->pdata[i])->is_routed = FALSE;
}

/* ---- Selecting ---- */

static LoamArrowPath *
get_selected_path (LoamArrowLayer *self)
{
  return g_hash_table_lookup (self->by_ends, &self->selected);
}

const LoamArrow *
loam_arrow_layer_get_selected (LoamArrowLayer *self)
{
  return (const LoamArrow *) get_selected_path (self);
}

void
loam_arrow_layer_select (LoamArrowLayer *self, gint64 from, gint64 to)
{
  if (self->selected.from == from && self->selected.to == to)
    return;
  if (from != 0)
    loam_board_select_only (self->board, NULL);
  self->selected = (LoamArrow){ from, to };
  self->wants_focus = TRUE;
  note_change (self);
}

static void
card_selection_changed (LoamArrowLayer *self)
{
  if (loam_board_count_selected (self->board) > 0)
    loam_arrow_layer_select (self, 0, 0);
}

const LoamArrow *
loam_arrow_layer_get_at (LoamArrowLayer *self, LoamPoint point)
{
  GtkWidget *picked = gtk_widget_pick (GTK_WIDGET (self), point.x, point.y, GTK_PICK_DEFAULT);
  GtkWidget *tag = picked ? gtk_widget_get_ancestor (picked, GTK_TYPE_BUTTON) : NULL;
  const LoamItem *item =
      loam_board_get_item_at (self->board, loam_camera_to_canvas (self->camera, point.x, point.y));
  const LoamArrowPath *nearest = NULL;
  double least = GRIP;

  if (picked)
    return tag ? g_object_get_data (G_OBJECT (tag), PATH) : NULL;
  /* Where a line crosses a card, the pointer means the card. */
  for (guint i = 0; i < self->seen->len && (!item || item->is_group); i++) {
    double distance = loam_arrow_path_get_distance (self->seen->pdata[i], self->camera, point);

    if (distance < least) {
      least = distance;
      nearest = self->seen->pdata[i];
    }
  }
  return (const LoamArrow *) nearest;
}

/* ---- Typing a label ---- */

void
loam_arrow_layer_edit (LoamArrowLayer *self, gint64 from, gint64 to)
{
  LoamArrow ends = { from, to };

  if (self->edited && have_same_ends (self->edited, &ends))
    return;
  loam_arrow_layer_finish_editing (self);
  loam_arrow_layer_select (self, from, to);
  self->edited = ensure_path (self, &ends);
  gtk_editable_set_text (GTK_EDITABLE (self->entry), self->edited->arrow.label);
  gtk_button_set_label (GTK_BUTTON (self->feed_button),
                        self->edited->is_saved ? _ ("Feed Data…") : _ ("Feed Data Instead…"));
  gtk_widget_set_visible (self->editor, TRUE);
  gtk_widget_grab_focus (GTK_WIDGET (self->entry));
  note_change (self);
}

gboolean
loam_arrow_layer_is_editing_selected (LoamArrowLayer *self)
{
  return self->edited && self->edited == get_selected_path (self);
}

/* The field goes at the next update, since GTK may now be moving the focus out of it. */
void
loam_arrow_layer_finish_editing (LoamArrowLayer *self)
{
  LoamArrowPath *path = g_steal_pointer (&self->edited);

  if (!path)
    return;
  loam_take_string (&path->arrow.label,
                    loam_text_shorten_line (gtk_editable_get_text (GTK_EDITABLE (self->entry)),
                                            LOAM_ARROW_MAX_LABEL));
  loam_session_set_arrow (self->session, path->arrow.from, path->arrow.to, path->arrow.label);
  note_change (self);
}

static void
leave_editor (LoamArrowLayer *self)
{
  loam_arrow_layer_finish_editing (self);
  gtk_widget_grab_focus (gtk_widget_get_parent (GTK_WIDGET (self)));
  self->wants_focus = TRUE;
}

static gboolean
editor_key_pressed (LoamArrowLayer *self, guint keyval)
{
  if (keyval != GDK_KEY_Escape)
    return GDK_EVENT_PROPAGATE;
  leave_editor (self);
  return GDK_EVENT_STOP;
}

static void
feed_instead (LoamArrowLayer *self)
{
  LoamArrowPath *path = g_steal_pointer (&self->edited);
  g_autoptr (GArray) ids = loam_ids_new ();
  guint index;

  if (!path)
    return;
  /* In this order, which makes them Selection1 and Selection2. */
  g_array_append_vals (ids, (gint64[]){ path->arrow.from, path->arrow.to }, 2);
  if (!path->is_saved && g_ptr_array_find (self->paths, path, &index))
    remove_path (self, index);
  loam_board_select_ids (self->board, ids, TRUE);
  gtk_widget_activate_action (GTK_WIDGET (self), "world.spotlight", NULL);
}

/* ---- Tags ---- */

static void
tag_focus_changed (LoamArrowLayer *self, GParamSpec *property, GtkWidget *tag)
{
  const LoamArrow *arrow = g_object_get_data (G_OBJECT (tag), PATH);

  if (gtk_widget_has_focus (tag))
    loam_arrow_layer_select (self, arrow->from, arrow->to);
}

/* A first click selects the arrow, and only another edits its label, as Enter does. */
static void
tag_clicked (LoamArrowLayer *self, GtkWidget *tag)
{
  const LoamArrow *arrow = g_object_get_data (G_OBJECT (tag), PATH);

  if (have_same_ends (arrow, &self->selected)) {
    loam_arrow_layer_edit (self, arrow->from, arrow->to);
    return;
  }
  loam_arrow_layer_select (self, arrow->from, arrow->to);
  gtk_widget_grab_focus (tag);
}

static void
add_tag (LoamArrowLayer *self, LoamArrowPath *path)
{
  path->tag = loam_arrow_tag_new ();
  g_object_set_data (G_OBJECT (path->tag), PATH, path);
  g_signal_connect_swapped (path->tag, "clicked", G_CALLBACK (tag_clicked), self);
  g_signal_connect_swapped (path->tag, "notify::has-focus", G_CALLBACK (tag_focus_changed), self);
  gtk_widget_insert_before (path->tag, GTK_WIDGET (self), self->editor);
}

/* Answers whether each path that should have a tag has one. */
static gboolean
update_tags (LoamArrowLayer *self)
{
  LoamArrowPath *selected = get_selected_path (self);
  gboolean is_near = self->camera->zoom >= MIN_TAG_ZOOM, is_crowded = self->seen->len > MAX_TAGS;
  guint n_tags = 0, n_new = 0;

  for (guint i = 0; i < self->paths->len; i++) {
    LoamArrowPath *path = self->paths->pdata[i];
    gboolean is_wanted =
        path->is_in_view
        && (path == selected
            || (is_near && (!is_crowded || *path->arrow.label != '\0') && n_tags++ < MAX_TAGS));

    if (!is_wanted)
      drop_tag (path);
    else if (!path->tag && n_new++ < MAX_NEW_TAGS)
      add_tag (self, path);
    if (path->tag)
      loam_arrow_tag_update (path, self->board, path == selected);
  }
  return n_new <= MAX_NEW_TAGS;
}

static void
update_focus (LoamArrowLayer *self)
{
  GtkWidget *canvas = gtk_widget_get_parent (GTK_WIDGET (self));
  LoamArrowPath *selected = get_selected_path (self);

  if (!self->edited && loam_widget_contains_focus (self->editor))
    gtk_widget_grab_focus (canvas);
  gtk_widget_set_visible (self->editor, self->edited != NULL);
  if (self->edited || !self->wants_focus || !selected || !selected->tag)
    return;
  self->wants_focus = FALSE;
  gtk_widget_set_child_visible (selected->tag, TRUE);
  if (gtk_widget_is_focus (canvas))
    gtk_widget_grab_focus (selected->tag);
}

/* ---- Laying out ---- */

static LoamRect
get_viewport (LoamArrowLayer *self)
{
  GtkWidget *canvas = gtk_widget_get_parent (GTK_WIDGET (self));
  const LoamCamera *camera = self->camera;

  return (LoamRect){ camera->x, camera->y, gtk_widget_get_width (canvas) / camera->zoom,
                     gtk_widget_get_height (canvas) / camera->zoom };
}

static void
follow_cards (LoamArrowLayer *self)
{
  LoamRect viewport = get_viewport (self);

  loam_arrow_paths_follow (self->paths, self->seen, self->board, &viewport, self->camera->zoom);
}

void
loam_arrow_layer_queue_layout (LoamArrowLayer *self)
{
  if (self->paths->len > 0)
    gtk_widget_queue_allocate (GTK_WIDGET (self));
}

gboolean
loam_arrow_layer_update (LoamArrowLayer *self)
{
  gboolean is_done;

  if (!gtk_widget_get_visible (GTK_WIDGET (self)))
    return TRUE;
  follow_cards (self);
  is_done = update_tags (self);
  update_focus (self);
  gtk_widget_set_visible (GTK_WIDGET (self), self->paths->len > 0);
  loam_arrow_layer_queue_layout (self);
  return is_done;
}

static void
add_obstacles (LoamArrowLayer *self, LoamRouter *router)
{
  LoamRect viewport = get_viewport (self);
  g_autoptr (GPtrArray) items = loam_board_dup_items_near (self->board, &viewport);

  for (guint i = 0; i < items->len && router->cards->len < MAX_OBSTACLES; i++) {
    const LoamItem *item = items->pdata[i];

    if (loam_rect_intersects (&item->rect, &viewport) && !item->folded) {
      LoamRect rect = loam_item_get_frame_rect (item),
               box = loam_camera_to_view (self->camera, &rect);

      g_array_append_val (router->cards, box);
    }
  }
  loam_router_reserve_in_use (router, self->board, self->camera);
}

static void
allocate_tag (LoamArrowLayer *self, LoamArrowPath *path, LoamRouter *router)
{
  gboolean may_cover = self->camera->zoom >= MIN_COVERING_ZOOM || path == get_selected_path (self);
  gboolean has_room = loam_arrow_tag_place (path, self->camera, router, may_cover);
  const LoamRect *box = &path->tag_box;

  /* Hiding the tag that has the keyboard would take that from the canvas. */
  gtk_widget_set_child_visible (path->tag, (has_room && path != self->edited)
                                               || gtk_widget_is_focus (path->tag));
  if (has_room && gtk_widget_get_can_target (path->tag))
    loam_router_reserve (router, box);
  gtk_widget_measure (path->tag, GTK_ORIENTATION_VERTICAL, (int) box->width, NULL, NULL, NULL,
                      NULL);
  gtk_widget_size_allocate (path->tag,
                            &(GtkAllocation){ (int) CLAMP (box->x, -G_MAXSHORT, G_MAXSHORT),
                                              (int) CLAMP (box->y, -G_MAXSHORT, G_MAXSHORT),
                                              (int) box->width, (int) box->height },
                            -1);
}

/* The field lies where the label will, or as near as the view allows. */
static void
allocate_editor (LoamArrowLayer *self, int width, int height)
{
  const LoamArrowPath *path = self->edited;
  LoamPoint middle = { width / 2.0, height / 2.0 };
  GtkRequisition size, field;

  if (path && path->tag)
    middle = loam_rect_center (&path->tag_box);
  gtk_widget_get_preferred_size (self->editor, NULL, &size);
  gtk_widget_get_preferred_size (GTK_WIDGET (self->entry), NULL, &field);
  gtk_widget_size_allocate (
      self->editor,
      &(GtkAllocation){ (int) MAX (MIN (middle.x - size.width / 2.0, width - size.width), 0),
                        (int) MAX (MIN (middle.y - field.height / 2.0, height - size.height), 0),
                        size.width, size.height },
      -1);
}

static void
loam_arrow_layer_size_allocate (GtkWidget *widget, int width, int height, int baseline)
{
  LoamArrowLayer *self = LOAM_ARROW_LAYER (widget);
  g_auto (LoamRouter) router = loam_router_new (&(LoamRect){ 0, 0, width, height });

  follow_cards (self);
  if (gtk_widget_get_first_child (widget) != self->editor)
    add_obstacles (self, &router);
  for (guint i = 0; i < self->paths->len; i++)
    if (((LoamArrowPath *) self->paths->pdata[i])->tag)
      allocate_tag (self, self->paths->pdata[i], &router);
  if (gtk_widget_get_visible (self->editor))
    allocate_editor (self, width, height);
  gtk_widget_queue_draw (widget);
}

void
loam_arrow_layer_allocate (LoamArrowLayer *self, int width, int height)
{
  if (!gtk_widget_get_visible (GTK_WIDGET (self)))
    return;
  gtk_widget_measure (GTK_WIDGET (self), GTK_ORIENTATION_HORIZONTAL, -1, NULL, NULL, NULL, NULL);
  gtk_widget_allocate (GTK_WIDGET (self), width, height, -1, NULL);
}

void
loam_arrow_layer_reserve (LoamArrowLayer *self, LoamRouter *router)
{
  for (guint i = 0; i < self->seen->len; i++) {
    const LoamArrowPath *path = self->seen->pdata[i];

    if (!path->tag)
      continue;

    LoamCurve curve = loam_arrow_path_to_view (path, self->camera);

    g_array_append_vals (router->anchors, (LoamPoint[]){ curve.from, curve.to }, 2);
    if (gtk_widget_get_child_visible (path->tag) && gtk_widget_get_can_target (path->tag)) {
      loam_router_reserve (router, &path->tag_box);
      g_array_append_vals (router->cards, &path->tag_box, 1);
    }
  }
}

/* ---- The widget ---- */

void
loam_arrow_layer_snapshot_beneath (LoamArrowLayer *self, GtkSnapshot *snapshot)
{
  loam_arrow_paths_snapshot_straight (self->seen, GTK_WIDGET (self), self->camera, snapshot);
}

static void
loam_arrow_layer_snapshot (GtkWidget *widget, GtkSnapshot *snapshot)
{
  LoamArrowLayer *self = LOAM_ARROW_LAYER (widget);

  loam_arrow_paths_snapshot_curves (self->seen, get_selected_path (self), widget, self->camera,
                                    snapshot);
  GTK_WIDGET_CLASS (loam_arrow_layer_parent_class)->snapshot (widget, snapshot);
}

/* The pointer passes through all but the tags, so that a drag which begins on a line pans. */
static gboolean
loam_arrow_layer_contains (GtkWidget *widget, double x, double y)
{
  return FALSE;
}

static void
loam_arrow_layer_dispose (GObject *object)
{
  LoamArrowLayer *self = LOAM_ARROW_LAYER (object);

  self->edited = NULL;
  g_clear_pointer (&self->seen, g_ptr_array_unref);
  g_clear_pointer (&self->by_ends, g_hash_table_unref);
  g_clear_pointer (&self->paths, g_ptr_array_unref);
  loam_widget_remove_children (GTK_WIDGET (self));
  G_OBJECT_CLASS (loam_arrow_layer_parent_class)->dispose (object);
}

static void
loam_arrow_layer_class_init (LoamArrowLayerClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = loam_arrow_layer_dispose;
  widget_class->size_allocate = loam_arrow_layer_size_allocate;
  widget_class->snapshot = loam_arrow_layer_snapshot;
  widget_class->contains = loam_arrow_layer_contains;
  gtk_widget_class_set_css_name (widget_class, "loamarrows");
  gtk_widget_class_set_accessible_role (widget_class, GTK_ACCESSIBLE_ROLE_GROUP);
  loam_widget_class_set_template (widget_class, "/canvas/arrow-layer.ui");
  gtk_widget_class_bind_template_child (widget_class, LoamArrowLayer, editor);
  gtk_widget_class_bind_template_child (widget_class, LoamArrowLayer, entry);
  gtk_widget_class_bind_template_child (widget_class, LoamArrowLayer, feed_button);
  gtk_widget_class_bind_template_callback (widget_class, leave_editor);
  gtk_widget_class_bind_template_callback (widget_class, feed_instead);
  gtk_widget_class_bind_template_callback (widget_class, editor_key_pressed);
  gtk_widget_class_bind_template_callback (widget_class, loam_arrow_layer_finish_editing);
  loam_signal_new (klass, "changed", G_TYPE_NONE);
}

static void
loam_arrow_layer_init (LoamArrowLayer *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  gtk_entry_set_max_length (self->entry, LOAM_ARROW_MAX_LABEL);
  self->paths = g_ptr_array_new_with_free_func (path_free);
  self->by_ends = g_hash_table_new (hash_ends, have_same_ends);
  self->seen = g_ptr_array_new ();
}

LoamArrowLayer *
loam_arrow_layer_new (LoamSession *session, LoamBoard *board, const LoamCamera *camera)
{
  LoamArrowLayer *self = g_object_new (LOAM_TYPE_ARROW_LAYER, NULL);

  self->session = session;
  self->board = board;
  self->camera = camera;
  g_signal_connect_object (board, "reshaped", G_CALLBACK (forget_routes), self, G_CONNECT_SWAPPED);
  g_signal_connect_object (board, "selection-changed", G_CALLBACK (card_selection_changed), self,
                           G_CONNECT_SWAPPED);
  loam_session_watch_arrows (session, arrows_changed, self);
  return self;
}

#include <glib/gi18n.h>

#include "base/compat.h"
#include "base/util.h"
#include "files/intake-private.h"

/* Most files are there sooner, and a spinner would only flicker. */
#define PROGRESS_DELAY_MS 300
#define OUTLINE_GAP 6

G_DEFINE_FINAL_TYPE (LoamIntake, loam_intake, GTK_TYPE_WIDGET)

/* Progress */

static void
show_progress (LoamIntake *self, gboolean shown)
{
  g_clear_handle_id (&self->progress_timer, g_source_remove);
  gtk_widget_set_visible (self->progress, shown);
  gtk_spinner_set_spinning (self->spinner, shown);
}

static void
progress_due (gpointer self)
{
  show_progress (self, TRUE);
}

void
loam_intake_count_incoming (LoamIntake *self, int change)
{
  self->n_incoming += change;
  if (self->n_incoming == 0)
    show_progress (self, FALSE);
  else if (self->progress_timer == 0)
    self->progress_timer = g_timeout_add_once (PROGRESS_DELAY_MS, progress_due, self);
}

/* Dropping */

static LoamItem *
get_file_at (LoamIntake *self, LoamPoint point)
{
  LoamItem *item = loam_board_get_item_at (self->board, point);

  return item && item->card->kind == LOAM_CARD_FILE ? item : NULL;
}

/* A drop of several files never replaces a file card. Until the drag's data arrives, assume one
 * file. */
static gboolean
holds_several (const GValue *value)
{
  return value && G_VALUE_HOLDS (value, GDK_TYPE_FILE_LIST)
         && g_slist_length (g_value_get_boxed (value)) > 1;
}

LoamDestination
loam_intake_get_destination (LoamIntake *self, double x, double y)
{
  LoamPoint point = loam_camera_to_canvas (loam_canvas_get_camera (self->canvas), x, y);

  return (LoamDestination){ 0, TRUE, { point.x, point.y } };
}

static LoamDestination
get_destination (LoamIntake *self, const GValue *value, double x, double y)
{
  LoamDestination to = loam_intake_get_destination (self, x, y);
  LoamItem *file =
      holds_several (value) ? NULL : get_file_at (self, (LoamPoint){ to.place.x, to.place.y });

  to.replaces = file ? file->card->id : 0;
  return to;
}

static void
place_outline (LoamIntake *self, const LoamRect *box)
{
  double right = gtk_widget_get_width (GTK_WIDGET (self->canvas)) - box->x - box->width;
  double bottom = gtk_widget_get_height (GTK_WIDGET (self->canvas)) - box->y - box->height;
  gboolean mirrored = gtk_widget_get_direction (self->outline) == GTK_TEXT_DIR_RTL;

  gtk_widget_set_margin_start (self->outline, (int) MAX (mirrored ? right : box->x, OUTLINE_GAP));
  gtk_widget_set_margin_end (self->outline, (int) MAX (mirrored ? box->x : right, OUTLINE_GAP));
  gtk_widget_set_margin_top (self->outline, (int) MAX (box->y, OUTLINE_GAP));
  gtk_widget_set_margin_bottom (self->outline, (int) MAX (bottom, OUTLINE_GAP));
}

void
loam_intake_show_drop (LoamIntake *self, const LoamDestination *to)
{
  LoamItem *file = to ? loam_board_lookup (self->board, to->replaces) : NULL;
  LoamRect box = { 0, 0, G_MAXSHORT, G_MAXSHORT };

  if (file)
    box = loam_camera_to_view (loam_canvas_get_camera (self->canvas), &file->rect);
  place_outline (self, &box);
  gtk_label_set_text (self->hint, file ? _ ("Drop to Replace") : _ ("Drop to Add"));
  gtk_widget_set_visible (self->outline, to != NULL);
}

static gboolean
is_file_drop (GtkDropTarget *target, GdkDrop *drop)
{
  return !loam_is_browser_drop (drop) && (gdk_drop_get_actions (drop) & GDK_ACTION_COPY)
         && gdk_content_formats_match_gtype (gtk_drop_target_get_formats (target),
                                             gdk_drop_get_formats (drop));
}

static GdkDragAction
drag_moved (LoamIntake *self, double x, double y, GtkDropTarget *target)
{
  LoamDestination to = get_destination (self, gtk_drop_target_get_value (target), x, y);

  loam_intake_show_drop (self, &to);
  return GDK_ACTION_COPY;
}

static void
drag_left (LoamIntake *self)
{
  loam_intake_show_drop (self, NULL);
}

static gboolean
dropped (LoamIntake *self, const GValue *value, double x, double y)
{
  LoamDestination to = get_destination (self, value, x, y);

  drag_left (self);
  loam_intake_receive (self, value, &to);
  return TRUE;
}

/* On the overlay, so that the page of an empty world takes a drop too. */
static void
accept_drops (LoamIntake *self, GtkOverlay *overlay)
{
  GtkDropTarget *target = gtk_drop_target_new (G_TYPE_INVALID, GDK_ACTION_COPY);

  gtk_drop_target_set_gtypes (target, (GType[]){ GDK_TYPE_FILE_LIST, GDK_TYPE_TEXTURE }, 2);
  gtk_drop_target_set_preload (target, TRUE);
  g_signal_connect (target, "accept", G_CALLBACK (is_file_drop), NULL);
  g_signal_connect_object (target, "enter", G_CALLBACK (drag_moved), self, G_CONNECT_SWAPPED);
  g_signal_connect_object (target, "motion", G_CALLBACK (drag_moved), self, G_CONNECT_SWAPPED);
  g_signal_connect_object (target, "leave", G_CALLBACK (drag_left), self, G_CONNECT_SWAPPED);
  g_signal_connect_object (target, "drop", G_CALLBACK (dropped), self, G_CONNECT_SWAPPED);
  gtk_widget_add_controller (GTK_WIDGET (overlay), GTK_EVENT_CONTROLLER (target));
  gtk_widget_add_css_class (GTK_WIDGET (overlay), "takes-files");
}

/* Picking */

static void
files_chosen (GtkWidget *self, GSList *files)
{
  loam_intake_receive_files (LOAM_INTAKE (self), files, &(LoamDestination){ 0 });
}

static void
add_files (GSimpleAction *action, GVariant *parameter, gpointer self)
{
  loam_compat_choose_files (self, _ ("Add Files"), files_chosen);
}

static void
version_chosen (GtkWidget *widget, GFile *file)
{
  LoamIntake *self = LOAM_INTAKE (widget);

  loam_intake_receive_files (self, &(GSList){ file }, &(LoamDestination){ self->card });
}

static void
replace_file (GSimpleAction *action, GVariant *card, gpointer data)
{
  LoamIntake *self = data;

  self->card = g_variant_get_int64 (card);
  loam_compat_choose (GTK_WIDGET (self), LOAM_CHOOSE_FILE, _ ("Choose the New Version"), NULL,
                      version_chosen);
}

static void
save_table (GSimpleAction *action, GVariant *index, gpointer self)
{
  loam_intake_save_table (self, g_variant_get_uint32 (index));
}

static void
make_table (GSimpleAction *action, GVariant *source, gpointer self)
{
  const char *sheet;
  gint64 file;

  g_variant_get (source, "(x&s)", &file, &sheet);
  loam_intake_make_table (self, file, sheet);
}

static void
save_file (GSimpleAction *action, GVariant *card, gpointer self)
{
  loam_intake_save_copy (self, g_variant_get_int64 (card));
}

static void
open_file (GSimpleAction *action, GVariant *card, gpointer self)
{
  loam_intake_open_with (self, g_variant_get_int64 (card));
}

/* The widget */

void
loam_intake_close (LoamIntake *self)
{
  g_cancellable_cancel (self->closing);
  loam_intake_remove_copies (self);
  g_clear_handle_id (&self->progress_timer, g_source_remove);
}

static void
loam_intake_dispose (GObject *object)
{
  loam_widget_remove_children (GTK_WIDGET (object));
  G_OBJECT_CLASS (loam_intake_parent_class)->dispose (object);
}

static void
loam_intake_finalize (GObject *object)
{
  LoamIntake *self = LOAM_INTAKE (object);

  g_object_unref (self->closing);
  g_clear_pointer (&self->stored, loam_stored_file_free);
  g_clear_pointer (&self->view, loam_view_unref);
  G_OBJECT_CLASS (loam_intake_parent_class)->finalize (object);
}

static void
loam_intake_class_init (LoamIntakeClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = loam_intake_dispose;
  G_OBJECT_CLASS (klass)->finalize = loam_intake_finalize;
  gtk_widget_class_set_layout_manager_type (widget_class, GTK_TYPE_BIN_LAYOUT);
  loam_widget_class_set_template (widget_class, "/files/intake.ui");
  gtk_widget_class_bind_template_child (widget_class, LoamIntake, outline);
  gtk_widget_class_bind_template_child (widget_class, LoamIntake, hint);
  gtk_widget_class_bind_template_child (widget_class, LoamIntake, progress);
  gtk_widget_class_bind_template_child (widget_class, LoamIntake, spinner);
}

static void
loam_intake_init (LoamIntake *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  self->closing = g_cancellable_new ();
}

LoamIntake *
loam_intake_install (GtkOverlay *overlay, GActionMap *actions, LoamSession *session,
                     LoamBoard *board)
{
  static const GActionEntry entries[] = {
    { "add-files", add_files },        { "replace-file", replace_file, "x" },
    { "open-file", open_file, "x" },   { "save-file", save_file, "x" },
    { "save-table", save_table, "u" }, { "make-table", make_table, "(xs)" },
  };
  LoamIntake *self = g_object_new (LOAM_TYPE_INTAKE, NULL);

  self->session = session;
  self->board = board;
  self->canvas = LOAM_CANVAS (gtk_overlay_get_child (overlay));
  gtk_overlay_add_overlay (overlay, GTK_WIDGET (self));
  accept_drops (self, overlay);
  loam_intake_accept_browser_drops (self, GTK_WIDGET (overlay));
  loam_intake_init_clipboard (self, actions);
  g_action_map_add_action_entries (actions, entries, G_N_ELEMENTS (entries), self);
  return self;
}

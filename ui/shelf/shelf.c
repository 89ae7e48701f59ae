#include "shelf/shelf.h"

#include <glib/gi18n.h>

#include "base/settings.h"
#include "base/util.h"
#include "shelf/shelf-row.h"

/* Half a row shows that there are more. */
#define MAX_ROWS 2.5

struct _LoamShelf {
  GtkWidget parent_instance;
  GtkWidget *scroller;
  GtkGridView *list;
  GtkWidget *bar;
  GtkToggleButton *toggle;
  GtkLabel *summary;
  GtkImage *arrow;
  GtkButton *all_button;

  LoamSession *session;
  LoamBoard *board;
  GArray *ids;          /* Of gint64, ascending. */
  GtkStringList *model; /* A blank item for each of them. */
  GHashTable *rows;     /* The set of those that are bound. */
  gboolean any_enabled;
};

G_DEFINE_FINAL_TYPE (LoamShelf, loam_shelf, GTK_TYPE_WIDGET)

static const LoamCard *
card_at (LoamShelf *self, guint position)
{
  LoamItem *item = loam_board_lookup (self->board, g_array_index (self->ids, gint64, position));

  return item ? item->card : NULL;
}

/* Rows */

static void
set_up_row (LoamShelf *self, GtkListItem *item)
{
  gtk_list_item_set_child (item, GTK_WIDGET (loam_shelf_row_new (self->session)));
}

static void
bind_row (LoamShelf *self, GtkListItem *item)
{
  LoamShelfRow *row = LOAM_SHELF_ROW (gtk_list_item_get_child (item));
  const LoamCard *card = card_at (self, gtk_list_item_get_position (item));

  if (card)
    loam_shelf_row_show (row, card);
  g_hash_table_add (self->rows, row);
}

static void
unbind_row (LoamShelf *self, GtkListItem *item)
{
  g_hash_table_remove (self->rows, gtk_list_item_get_child (item));
}

static void
row_activated (LoamShelf *self, guint position)
{
  gtk_widget_activate_action (GTK_WIDGET (self), "world.reveal", "x",
                              g_array_index (self->ids, gint64, position));
}

static void
refresh_row (gpointer row, gpointer value, gpointer data)
{
  LoamItem *item = loam_board_lookup (LOAM_SHELF (data)->board, loam_shelf_row_get_card (row));

  if (item)
    loam_shelf_row_show (row, item->card);
}

/* The bar */

static void
all_clicked (LoamShelf *self)
{
  loam_session_pause_routines (self->session, LOAM_IDS (self->ids), self->any_enabled);
}

static void
update_folding (LoamShelf *self)
{
  gboolean is_open = gtk_toggle_button_get_active (self->toggle);

  gtk_image_set_from_icon_name (self->arrow, is_open ? "pan-down-symbolic" : "pan-up-symbolic");
  gtk_widget_set_visible (GTK_WIDGET (self), is_open && self->ids->len > 0);
}

static void
update_bar (LoamShelf *self)
{
  g_autoptr (GString) text = g_string_new (NULL);
  guint n_waiting = 0;
  guint n_failed = 0;
  guint n_retrying = 0;

  self->any_enabled = FALSE;
  for (guint i = 0; i < self->ids->len; i++) {
    const LoamRoutineState *state = &card_at (self, i)->routine;

    self->any_enabled |= state->is_enabled;
    n_waiting += state->activity == LOAM_ROUTINE_ASKING;
    n_failed += state->has_failed && !state->is_retrying;
    n_retrying += state->is_retrying;
  }
  g_string_printf (text, ngettext ("%u routine", "%u routines", self->ids->len), self->ids->len);
  if (n_waiting > 0)
    g_string_append_printf (g_string_append (text, " · "),
                            ngettext ("%u waits for you", "%u wait for you", n_waiting), n_waiting);
  else if (n_failed > 0)
    g_string_append_printf (g_string_append (text, " · "),
                            ngettext ("%u failed", "%u failed", n_failed), n_failed);
  else if (n_retrying > 0)
    g_string_append_printf (g_string_append (text, " · "),
                            ngettext ("%u retrying", "%u retrying", n_retrying), n_retrying);
  gtk_label_set_text (self->summary, text->str);
  gtk_button_set_label (self->all_button, self->any_enabled ? _ ("Pause All") : _ ("Resume All"));
}

/* Following the board */

static gboolean
find (LoamShelf *self, gint64 id, guint *position)
{
  *position = self->ids->len;
  while (*position > 0 && g_array_index (self->ids, gint64, *position - 1) >= id)
    (*position)--;
  return *position < self->ids->len && g_array_index (self->ids, gint64, *position) == id;
}

gboolean
loam_shelf_is_needed (GPtrArray *cards)
{
  for (guint i = 0; i < cards->len; i++)
    if (((LoamCard *) cards->pdata[i])->kind == LOAM_CARD_AUTOMATION)
      return TRUE;
  return FALSE;
}

/* Answers whether the routines are others than before. */
static gboolean
update_ids (LoamShelf *self, GPtrArray *cards, GArray *removed)
{
  gboolean differs = FALSE;
  guint position;

  for (guint i = 0; i < cards->len; i++) {
    const LoamCard *card = cards->pdata[i];

    if (card->kind == LOAM_CARD_AUTOMATION && !find (self, card->id, &position)) {
      g_array_insert_val (self->ids, position, card->id);
      differs = TRUE;
    }
  }
  for (guint i = 0; i < removed->len; i++)
    if (find (self, g_array_index (removed, gint64, i), &position)) {
      g_array_remove_index (self->ids, position);
      differs = TRUE;
    }
  return differs;
}

static void
refill_model (LoamShelf *self)
{
  g_autofree const char **blanks = g_new0 (const char *, self->ids->len + 1);

  for (guint i = 0; i < self->ids->len; i++)
    blanks[i] = "";
  gtk_string_list_splice (self->model, 0, g_list_model_get_n_items (G_LIST_MODEL (self->model)),
                          blanks);
}

void
loam_shelf_update (LoamShelf *self, GPtrArray *cards, GArray *removed)
{
  if (update_ids (self, cards, removed))
    refill_model (self);
  else if (loam_shelf_is_needed (cards))
    g_hash_table_foreach (self->rows, refresh_row, self);
  else
    return;
  update_bar (self);
  update_folding (self);
  gtk_widget_set_visible (self->bar, self->ids->len > 0);
  gtk_widget_queue_resize (GTK_WIDGET (self));
}

/* The widget */

/* A grid view does not tell how tall it would be at a width. All its cells are alike. */
static int
measure_height (LoamShelf *self, int width)
{
  GtkWidget *cell = gtk_widget_get_first_child (GTK_WIDGET (self->list));
  GtkRequisition size;
  int n_columns, n_rows;

  if (!cell)
    return 0;
  gtk_widget_get_preferred_size (cell, &size, NULL);
  n_columns =
      CLAMP (width / MAX (size.width, 1), 1, (int) gtk_grid_view_get_max_columns (self->list));
  n_rows = ((int) self->ids->len + n_columns - 1) / n_columns;
  return (int) (MIN (n_rows, MAX_ROWS) * size.height);
}

static void
loam_shelf_measure (GtkWidget *widget, GtkOrientation orientation, int for_size, int *minimum,
                    int *natural, int *minimum_baseline, int *natural_baseline)
{
  LoamShelf *self = LOAM_SHELF (widget);

  gtk_widget_measure (self->scroller, orientation, -1, minimum, NULL, NULL, NULL);
  *natural = *minimum;
  if (orientation == GTK_ORIENTATION_VERTICAL)
    *natural = MAX (*minimum, measure_height (self, for_size < 0 ? G_MAXINT16 : for_size));
}

static void
loam_shelf_size_allocate (GtkWidget *widget, int width, int height, int baseline)
{
  gtk_widget_allocate (LOAM_SHELF (widget)->scroller, width, height, -1, NULL);
}

static GtkSizeRequestMode
loam_shelf_get_request_mode (GtkWidget *widget)
{
  return GTK_SIZE_REQUEST_HEIGHT_FOR_WIDTH;
}

static void
loam_shelf_dispose (GObject *object)
{
  loam_widget_remove_children (GTK_WIDGET (object));
  G_OBJECT_CLASS (loam_shelf_parent_class)->dispose (object);
}

static void
loam_shelf_finalize (GObject *object)
{
  LoamShelf *self = LOAM_SHELF (object);

  g_clear_object (&self->board);
  g_array_unref (self->ids);
  g_hash_table_unref (self->rows);
  G_OBJECT_CLASS (loam_shelf_parent_class)->finalize (object);
}

static void
loam_shelf_class_init (LoamShelfClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = loam_shelf_dispose;
  G_OBJECT_CLASS (klass)->finalize = loam_shelf_finalize;
  widget_class->measure = loam_shelf_measure;
  widget_class->size_allocate = loam_shelf_size_allocate;
  widget_class->get_request_mode = loam_shelf_get_request_mode;
  gtk_widget_class_set_accessible_role (widget_class, GTK_ACCESSIBLE_ROLE_GROUP);
  loam_widget_class_set_template (widget_class, "/shelf/shelf.ui");
  gtk_widget_class_bind_template_child (widget_class, LoamShelf, model);
  gtk_widget_class_bind_template_child (widget_class, LoamShelf, scroller);
  gtk_widget_class_bind_template_child (widget_class, LoamShelf, list);
  gtk_widget_class_bind_template_child (widget_class, LoamShelf, bar);
  gtk_widget_class_bind_template_child (widget_class, LoamShelf, toggle);
  gtk_widget_class_bind_template_child (widget_class, LoamShelf, summary);
  gtk_widget_class_bind_template_child (widget_class, LoamShelf, arrow);
  gtk_widget_class_bind_template_child (widget_class, LoamShelf, all_button);
  gtk_widget_class_bind_template_callback (widget_class, set_up_row);
  gtk_widget_class_bind_template_callback (widget_class, bind_row);
  gtk_widget_class_bind_template_callback (widget_class, unbind_row);
  gtk_widget_class_bind_template_callback (widget_class, row_activated);
  gtk_widget_class_bind_template_callback (widget_class, all_clicked);
  gtk_widget_class_bind_template_callback (widget_class, update_folding);
}

static void
loam_shelf_init (LoamShelf *self)
{
  self->ids = loam_ids_new ();
  self->rows = g_hash_table_new (NULL, NULL);
  gtk_widget_init_template (GTK_WIDGET (self));
}

LoamShelf *
loam_shelf_new (LoamSession *session, LoamBoard *board)
{
  LoamShelf *self = g_object_new (LOAM_TYPE_SHELF, NULL);

  self->session = session;
  self->board = g_object_ref (board);
  g_settings_bind (loam_settings_get (), "shelf-open", self->toggle, "active",
                   G_SETTINGS_BIND_DEFAULT);
  return self;
}

GtkWidget *
loam_shelf_get_bar (LoamShelf *self)
{
  return self->bar;
}

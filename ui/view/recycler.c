#include "view/recycler.h"

#include "base/util.h"
#include "view/drafts.h"
#include "view/group.h"
#include "view/rows.h"

/* It asks for other rows when fewer than this are left on either side of those in sight. */
#define MARGIN 20
/* Before its first layout, it makes widgets for a list of the usual height. */
#define FIRST_POOL_SIZE 16
#define MIN_ROW_HEIGHT 16

typedef struct {
  GtkWidget *widget; /* May be NULL. */
  guint row;
} Slot;

struct _LoamRecycler {
  GtkWidget parent_instance;
  LoamPart *list;
  LoamSetting setting;
  GtkAdjustment *adjustment;
  GArray *pool; /* Row n is in slot n modulo its length, so it keeps its widget while in sight. */
  int width;
  int row_height;
  guint requested;
  double wanted_top; /* The row to scroll to once the rows' height is known, or -1. */
  guint idle;
  guint browsed_at; /* How many rows there were when it was last scrolled or sorted. */
  gboolean busy;    /* GTK is laying it out or moving the focus, so its widgets must stay. */
};

enum { PROP_HADJUSTMENT = 1, PROP_VADJUSTMENT, PROP_HSCROLL_POLICY, PROP_VSCROLL_POLICY };

G_DEFINE_FINAL_TYPE_WITH_CODE (LoamRecycler, loam_recycler, GTK_TYPE_WIDGET,
                               G_IMPLEMENT_INTERFACE (GTK_TYPE_SCROLLABLE, NULL))

static double
get_offset (LoamRecycler *self)
{
  return self->adjustment ? gtk_adjustment_get_value (self->adjustment) : 0;
}

static guint
first_in_sight (LoamRecycler *self)
{
  guint total = self->list->node->rows.total;

  return MIN ((guint) (get_offset (self) / self->row_height), total - MIN (total, self->pool->len));
}

static void
show_row (LoamRecycler *self, guint row)
{
  const LoamView *node = self->list->node;
  Slot *slot = &g_array_index (self->pool, Slot, row % self->pool->len);
  gboolean is_here = row >= node->rows.first && row - node->rows.first < node->n_children;
  LoamPart *part = slot->widget ? loam_part_of (slot->widget) : NULL;

  /* What the user was doing in one row must not turn up in another. */
  if (part && slot->row != row
      && (loam_widget_contains_focus (part->widget) || loam_part_has_draft (part)))
    g_clear_pointer (&slot->widget, gtk_widget_unparent);

  slot->row = row;
  if (is_here && slot->widget)
    loam_part_patch (part, node->children[row - node->rows.first], self->setting);
  else if (is_here)
    slot->widget = loam_group_add (
        GTK_WIDGET (self), loam_part_build (node->children[row - node->rows.first], self->setting));
  if (slot->widget)
    gtk_widget_set_child_visible (slot->widget, is_here);
}

static gboolean
has_rows_in_sight (LoamRecycler *self)
{
  const LoamView *node = self->list->node;
  guint first = first_in_sight (self);

  return first >= node->rows.first
         && first + self->pool->len <= node->rows.first + node->n_children;
}

/* Scrolls to the rows that the card's other host has asked for. */
static void
follow_rows (LoamRecycler *self)
{
  const LoamView *node = self->list->node;
  guint spare = node->n_children - MIN (node->n_children, self->pool->len);
  guint row = node->rows.first + (node->rows.first > 0 ? spare / 2 : 0);

  if (!self->adjustment || spare == 0 || has_rows_in_sight (self))
    return;
  self->busy = TRUE;
  gtk_adjustment_set_value (self->adjustment, (double) row * self->row_height);
  self->busy = FALSE;
}

static void
request_rows (LoamRecycler *self)
{
  const LoamView *node = self->list->node;
  guint first = first_in_sight (self), count = self->pool->len, page = node->n_children;
  guint spare = page > count ? (page - count) / 2 : 0, margin = MIN (MARGIN, spare / 2);
  guint wanted = MIN (first - MIN (first, spare), node->rows.total - page);

  if (ABS ((gint64) wanted - node->rows.first) <= spare - margin && has_rows_in_sight (self))
    return;

  /* One request at a time. This runs again when the requested rows arrive. */
  if (wanted == node->rows.first || self->requested != node->rows.first)
    return;

  self->requested = wanted;
  loam_part_emit (self->list, LOAM_INPUT_ROWS, g_variant_new ("(ui)", wanted, node->rows.sort));
}

/* The order of the widgets is that of the focus, and of a screen reader. */
static void
sort_widgets (LoamRecycler *self, guint first)
{
  GtkWidget *previous = NULL;

  for (guint row = first; row < first + self->pool->len; row++) {
    GtkWidget *widget = g_array_index (self->pool, Slot, row % self->pool->len).widget;

    if (widget && gtk_widget_get_prev_sibling (widget) != previous)
      gtk_widget_insert_after (widget, GTK_WIDGET (self), previous);
    previous = widget ? widget : previous;
  }
}

static guint
needed_pool_size (LoamRecycler *self)
{
  return gtk_widget_get_height (GTK_WIDGET (self)) / self->row_height + 2;
}

static void
show_rows (LoamRecycler *self)
{
  guint first;

  if (needed_pool_size (self) > self->pool->len)
    g_array_set_size (self->pool, needed_pool_size (self));

  first = first_in_sight (self);
  for (guint row = first; row < first + self->pool->len; row++)
    show_row (self, row);
  sort_widgets (self, first);
  if (loam_part_get_root (self->list))
    loam_card_drafts_follow (GTK_WIDGET (self));
  gtk_widget_queue_allocate (GTK_WIDGET (self));
}

static void
catch_up (gpointer data)
{
  LoamRecycler *self = data;

  self->idle = 0;
  show_rows (self);
  if (loam_part_is_leading (self->list))
    request_rows (self);
  else
    follow_rows (self);
}

/* Widgets cannot change during layout, and no event can be sent during a patch. */
static void
catch_up_later (LoamRecycler *self)
{
  if (!self->idle)
    self->idle = g_idle_add_once (catch_up, self);
}

static void
on_scrolled (LoamRecycler *self)
{
  self->browsed_at = self->list->node->rows.total;
  if (self->busy || !loam_part_get_root (self->list)) {
    catch_up_later (self);
    return;
  }
  loam_part_take_lead (self->list);
  show_rows (self);
  request_rows (self);
}

void
loam_recycler_update (LoamRecycler *self)
{
  if (loam_rows_are_sorted_by_user (self->list->node) || loam_view_is_filtered (self->list->node))
    self->browsed_at = self->list->node->rows.total;
  self->requested = self->list->node->rows.first;
  show_rows (self);
  catch_up_later (self);
  gtk_widget_queue_resize (GTK_WIDGET (self));
}

gboolean
loam_recycler_was_browsed (LoamRecycler *self)
{
  return self->browsed_at == self->list->node->rows.total;
}

GtkWidget *
loam_recycler_get_row (LoamRecycler *self, guint row)
{
  const Slot *slot = &g_array_index (self->pool, Slot, row % self->pool->len);

  return slot->row == row && slot->widget && gtk_widget_get_child_visible (slot->widget)
             ? slot->widget
             : NULL;
}

void
loam_recycler_scroll_to (LoamRecycler *self, guint row)
{
  int height = gtk_widget_get_height (GTK_WIDGET (self));

  if (self->adjustment)
    gtk_adjustment_set_value (self->adjustment, (row + 0.5) * self->row_height - height / 2.0);
}

void
loam_recycler_scroll_like (LoamRecycler *self, LoamRecycler *other)
{
  self->wanted_top =
      other->wanted_top >= 0 ? other->wanted_top : get_offset (other) / other->row_height;
  gtk_widget_queue_allocate (GTK_WIDGET (self));
}

static int
measure_rows (LoamRecycler *self, GtkOrientation orientation, int for_size, int *minimum)
{
  int natural = 0;

  *minimum = 0;
  LOAM_FOR_EACH_CHILD (row, GTK_WIDGET (self)) {
    int row_minimum, row_natural;

    gtk_widget_measure (row, orientation, for_size, &row_minimum, &row_natural, NULL, NULL);
    *minimum = MAX (*minimum, row_minimum);
    natural = MAX (natural, row_natural);
  }
  return natural;
}

static void
loam_recycler_measure (GtkWidget *widget, GtkOrientation orientation, int for_size, int *minimum,
                       int *natural, int *minimum_baseline, int *natural_baseline)
{
  LoamRecycler *self = LOAM_RECYCLER (widget);

  /* The card must not change its size as rows go by. */
  if (orientation == GTK_ORIENTATION_HORIZONTAL) {
    self->width = MAX (self->width, measure_rows (self, orientation, -1, minimum));
    *natural = self->width;
  } else {
    *natural = G_MAXINT16;
  }
  *minimum = 0;
}

static void
configure_adjustment (LoamRecycler *self, int row_height, int height)
{
  double offset = get_offset (self) / self->row_height * row_height;
  double upper = MAX ((double) self->list->node->rows.total * row_height, height);

  offset = row_height == self->row_height ? get_offset (self) : offset;
  if (self->wanted_top >= 0)
    offset = self->wanted_top * row_height;
  self->wanted_top = -1;
  self->row_height = row_height;
  if (self->adjustment)
    gtk_adjustment_configure (self->adjustment, MIN (offset, upper - height), 0, upper, row_height,
                              height * 0.9, height);
}

static void
loam_recycler_size_allocate (GtkWidget *widget, int width, int height, int baseline)
{
  LoamRecycler *self = LOAM_RECYCLER (widget);
  int least, row_height;
  gboolean is_first = self->adjustment && gtk_adjustment_get_upper (self->adjustment) == 0;

  measure_rows (self, GTK_ORIENTATION_HORIZONTAL, -1, &least);
  width = MAX (width, least);
  row_height = measure_rows (self, GTK_ORIENTATION_VERTICAL, width, &least);

  self->busy = TRUE;
  configure_adjustment (self, MAX (row_height, self->row_height), height);
  self->busy = FALSE;

  for (guint i = 0; i < self->pool->len; i++) {
    Slot *slot = &g_array_index (self->pool, Slot, i);
    double y =
        CLAMP ((double) slot->row * self->row_height - get_offset (self), G_MININT16, G_MAXINT16);

    if (slot->widget && gtk_widget_get_child_visible (slot->widget))
      gtk_widget_size_allocate (slot->widget,
                                &(GtkAllocation){ 0, (int) y, width, self->row_height }, -1);
  }
  if (is_first || needed_pool_size (self) > self->pool->len)
    catch_up_later (self);
}

/* Tabbing into a row that is partly hidden brings it, and so the next one, into sight. */
static void
loam_recycler_set_focus_child (GtkWidget *widget, GtkWidget *child)
{
  LoamRecycler *self = LOAM_RECYCLER (widget);

  GTK_WIDGET_CLASS (loam_recycler_parent_class)->set_focus_child (widget, child);
  self->busy = TRUE;
  for (guint i = 0; child && self->adjustment && i < self->pool->len; i++) {
    Slot *slot = &g_array_index (self->pool, Slot, i);
    double top = (double) slot->row * self->row_height;

    if (slot->widget == child)
      gtk_adjustment_clamp_page (self->adjustment, top - 1, top + self->row_height);
  }
  self->busy = FALSE;
}

static void
set_adjustment (LoamRecycler *self, GtkAdjustment *adjustment)
{
  if (self->adjustment)
    g_signal_handlers_disconnect_by_data (self->adjustment, self);
  g_set_object (&self->adjustment, adjustment);
  if (adjustment)
    g_signal_connect_swapped (adjustment, "value-changed", G_CALLBACK (on_scrolled), self);
}

static void
loam_recycler_set_property (GObject *object, guint id, const GValue *value, GParamSpec *pspec)
{
  if (id == PROP_VADJUSTMENT)
    set_adjustment (LOAM_RECYCLER (object), g_value_get_object (value));
}

static void
loam_recycler_get_property (GObject *object, guint id, GValue *value, GParamSpec *pspec)
{
  if (id == PROP_VADJUSTMENT)
    g_value_set_object (value, LOAM_RECYCLER (object)->adjustment);
  else
    g_param_value_set_default (pspec, value);
}

static void
loam_recycler_dispose (GObject *object)
{
  LoamRecycler *self = LOAM_RECYCLER (object);

  set_adjustment (self, NULL);
  loam_widget_remove_children (GTK_WIDGET (self));
  g_clear_handle_id (&self->idle, g_source_remove);
  g_clear_pointer (&self->pool, g_array_unref);
  G_OBJECT_CLASS (loam_recycler_parent_class)->dispose (object);
}

static void
loam_recycler_class_init (LoamRecyclerClass *klass)
{
  GObjectClass *object_class = G_OBJECT_CLASS (klass);
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  object_class->set_property = loam_recycler_set_property;
  object_class->get_property = loam_recycler_get_property;
  object_class->dispose = loam_recycler_dispose;
  widget_class->measure = loam_recycler_measure;
  widget_class->size_allocate = loam_recycler_size_allocate;
  widget_class->set_focus_child = loam_recycler_set_focus_child;
  g_object_class_override_property (object_class, PROP_HADJUSTMENT, "hadjustment");
  g_object_class_override_property (object_class, PROP_VADJUSTMENT, "vadjustment");
  g_object_class_override_property (object_class, PROP_HSCROLL_POLICY, "hscroll-policy");
  g_object_class_override_property (object_class, PROP_VSCROLL_POLICY, "vscroll-policy");
  gtk_widget_class_set_css_name (widget_class, "viewrecycler");
  gtk_widget_class_set_accessible_role (widget_class, GTK_ACCESSIBLE_ROLE_ROW_GROUP);
}

static void
loam_recycler_init (LoamRecycler *self)
{
  self->pool = g_array_new (FALSE, TRUE, sizeof (Slot));
  g_array_set_size (self->pool, FIRST_POOL_SIZE);
  self->row_height = MIN_ROW_HEIGHT;
  self->wanted_top = -1;
  gtk_widget_set_overflow (GTK_WIDGET (self), GTK_OVERFLOW_HIDDEN);
}

GtkWidget *
loam_recycler_new (LoamPart *list, LoamSetting setting)
{
  LoamRecycler *self = g_object_new (LOAM_TYPE_RECYCLER, NULL);

  self->list = list;
  self->setting = setting;
  return GTK_WIDGET (self);
}

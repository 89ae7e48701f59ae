#include "view/wrap-layout.h"

#include "base/util.h"

/* It asks for no more than this, which holds a name and a number, or three short fields. */
#define NATURAL_WIDTH 340
/* How much wider a child that does not expand may be made, for the sake of a straight edge. */
#define MAX_STRETCH 36

struct _LoamWrapLayout {
  GtkLayoutManager parent_instance;
  int spacing;
  gboolean justifies;
};

G_DEFINE_FINAL_TYPE (LoamWrapLayout, loam_wrap_layout, GTK_TYPE_LAYOUT_MANAGER)

/* One pass over the children, which measures them or also places them. */
typedef struct {
  int spacing;
  gboolean justifies;
  int width;
  gboolean allocates;
  int y;
} Pass;

static gboolean
is_in_line (GtkWidget *child)
{
  return gtk_widget_should_layout (child) && !GTK_IS_LABEL (child);
}

static gboolean
expands (GtkWidget *child)
{
  return gtk_widget_compute_expand (child, GTK_ORIENTATION_HORIZONTAL);
}

static int
width_of (const Pass *pass, GtkWidget *child)
{
  int minimum, natural;

  gtk_widget_measure (child, GTK_ORIENTATION_HORIZONTAL, -1, &minimum, &natural, NULL, NULL);
  if (GTK_IS_LABEL (child) || gtk_widget_has_css_class (child, LOAM_WHOLE_LINE))
    natural = pass->width;
  return MAX (minimum, MIN (natural, pass->width));
}

/* Answers the child's height. */
static int
place (const Pass *pass, GtkWidget *child, int x, int width)
{
  int height;

  gtk_widget_measure (child, GTK_ORIENTATION_VERTICAL, width, NULL, &height, NULL, NULL);
  if (gtk_widget_get_direction (child) == GTK_TEXT_DIR_RTL)
    x = pass->width - x - width;
  if (pass->allocates)
    gtk_widget_size_allocate (child, &(GtkAllocation){ x, pass->y, width, height }, -1);
  return height;
}

/* Answers the first child of the next line, or NULL. */
static GtkWidget *
find_line_end (const Pass *pass, GtkWidget *first, int *spare, int *count, int *n_expanding)
{
  GtkWidget *child;
  int used = -pass->spacing;

  for (child = first; child; child = gtk_widget_get_next_sibling (child)) {
    int more = is_in_line (child) ? pass->spacing + width_of (pass, child) : 0;

    if (more > 0 && used > 0 && used + more > pass->width)
      break;
    used += more;
    *count += more > 0;
    *n_expanding += more > 0 && expands (child);
  }
  *spare = MAX (pass->width - used, 0);
  return child;
}

static GtkWidget *
place_line (Pass *pass, GtkWidget *first)
{
  int spare, count = 0, n_expanding = 0, x = 0, height = 0;
  GtkWidget *end = find_line_end (pass, first, &spare, &count, &n_expanding);
  gboolean all_grow = pass->justifies && n_expanding == 0 && spare <= count * MAX_STRETCH;
  int n_growing = all_grow ? count : n_expanding;

  for (GtkWidget *child = first; child != end; child = gtk_widget_get_next_sibling (child)) {
    if (is_in_line (child)) {
      int extra = all_grow || expands (child) ? spare / n_growing-- : 0;
      int width = width_of (pass, child) + extra, own = place (pass, child, x, width);

      height = MAX (height, own);
      spare -= extra;
      x += width + pass->spacing;
    }
  }
  pass->y += height;

  for (GtkWidget *child = first; child != end; child = gtk_widget_get_next_sibling (child)) {
    if (GTK_IS_LABEL (child)) {
      pass->y += pass->spacing / 2;
      pass->y += place (pass, child, 0, width_of (pass, child));
    }
  }
  return end;
}

/* Answers the height of all the lines. */
static int
place_all (LoamWrapLayout *self, GtkWidget *widget, int width, gboolean allocates)
{
  Pass pass = { self->spacing, self->justifies, width, allocates };

  for (GtkWidget *child = gtk_widget_get_first_child (widget); child;) {
    child = place_line (&pass, child);
    pass.y += child ? self->spacing : 0;
  }
  return pass.y;
}

static void
measure_width (LoamWrapLayout *self, GtkWidget *widget, int *minimum, int *natural)
{
  int sum = -self->spacing;

  *minimum = 0;
  LOAM_FOR_EACH_CHILD (child, widget) {
    int least, wanted;

    gtk_widget_measure (child, GTK_ORIENTATION_HORIZONTAL, -1, &least, &wanted, NULL, NULL);
    *minimum = MAX (*minimum, least);
    sum += is_in_line (child) ? wanted + self->spacing : 0;
  }
  *natural = MAX (*minimum, MIN (sum, NATURAL_WIDTH));
}

static void
loam_wrap_layout_measure (GtkLayoutManager *layout, GtkWidget *widget, GtkOrientation orientation,
                          int for_size, int *minimum, int *natural, int *minimum_baseline,
                          int *natural_baseline)
{
  LoamWrapLayout *self = LOAM_WRAP_LAYOUT (layout);

  measure_width (self, widget, minimum, natural);
  if (orientation == GTK_ORIENTATION_HORIZONTAL)
    return;

  /* With no width given, the least height is the one at any width, which is one line. */
  *natural = place_all (self, widget, for_size < 0 ? *natural : for_size, FALSE);
  *minimum = for_size < 0 ? place_all (self, widget, G_MAXSHORT, FALSE) : *natural;
  *natural = MAX (*natural, *minimum);
}

static void
loam_wrap_layout_allocate (GtkLayoutManager *layout, GtkWidget *widget, int width, int height,
                           int baseline)
{
  place_all (LOAM_WRAP_LAYOUT (layout), widget, width, TRUE);
}

static GtkSizeRequestMode
loam_wrap_layout_get_request_mode (GtkLayoutManager *layout, GtkWidget *widget)
{
  return GTK_SIZE_REQUEST_HEIGHT_FOR_WIDTH;
}

static void
loam_wrap_layout_class_init (LoamWrapLayoutClass *klass)
{
  GtkLayoutManagerClass *layout_class = GTK_LAYOUT_MANAGER_CLASS (klass);

  layout_class->measure = loam_wrap_layout_measure;
  layout_class->allocate = loam_wrap_layout_allocate;
  layout_class->get_request_mode = loam_wrap_layout_get_request_mode;
}

static void
loam_wrap_layout_init (LoamWrapLayout *self)
{
}

GtkLayoutManager *
loam_wrap_layout_new (int spacing, gboolean justifies)
{
  LoamWrapLayout *self = g_object_new (LOAM_TYPE_WRAP_LAYOUT, NULL);

  self->spacing = spacing;
  self->justifies = justifies;
  return GTK_LAYOUT_MANAGER (self);
}

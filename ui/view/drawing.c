#include "view/drawing.h"

#include "base/util.h"
#include "view/palette.h"
#include "view/part.h"
#include "view/room.h"

#include <glib/gi18n.h>
#include <math.h>

struct _LoamDrawing {
  GtkWidget parent_instance;
};

G_DEFINE_FINAL_TYPE (LoamDrawing, loam_drawing, GTK_TYPE_WIDGET)

static double
scale_for (GtkWidget *widget, int width)
{
  LoamPart *part = loam_part_of (widget);
  double scale = MAX (width, 1) / ceil (part->node->numbers[0]);

  return loam_part_is_enlarged (part) ? scale : MIN (scale, 1);
}

double
loam_drawing_get_scale (GtkWidget *drawing)
{
  return scale_for (drawing, gtk_widget_get_width (drawing));
}

static gboolean
is_shape (const LoamView *shape, const char *name, guint n_numbers)
{
  return g_strcmp0 (shape->label, name) == 0 && shape->n_numbers >= n_numbers;
}

static void
trace_arc (cairo_t *cr, const double *numbers)
{
  double sweep = CLAMP (numbers[4] - numbers[3], -360, 360) * G_PI / 180;
  double start = fmod (numbers[3], 360) * G_PI / 180;

  if (sweep > 0)
    cairo_arc (cr, numbers[0], numbers[1], fabs (numbers[2]), start, start + sweep);
  else if (sweep < 0)
    cairo_arc_negative (cr, numbers[0], numbers[1], fabs (numbers[2]), start, start + sweep);
}

static void
draw_shape (GtkWidget *widget, cairo_t *cr, const LoamView *shape)
{
  const double *at = shape->numbers;

  if (is_shape (shape, "text", 2)) {
    g_autoptr (PangoLayout) layout = gtk_widget_create_pango_layout (widget, shape->text);

    cairo_move_to (cr, at[0], at[1]);
    pango_cairo_show_layout (cr, layout);
    cairo_new_path (cr);
    return;
  }

  if (is_shape (shape, "rectangle", 4) || is_shape (shape, "fillRectangle", 4))
    cairo_rectangle (cr, at[0], at[1], at[2] - at[0], at[3] - at[1]);
  else if (is_shape (shape, "fillCircle", 3))
    cairo_arc (cr, at[0], at[1], fabs (at[2]), 0, 2 * G_PI);
  else if (is_shape (shape, "arc", 5))
    trace_arc (cr, at);
  else
    for (guint i = 0; i + 1 < shape->n_numbers; i += 2)
      cairo_line_to (cr, at[i], at[i + 1]);

  cairo_set_line_width (cr, shape->value);
  if (shape->label && g_str_has_prefix (shape->label, "fill"))
    cairo_fill (cr);
  else
    cairo_stroke (cr);
}

static void
loam_drawing_snapshot (GtkWidget *widget, GtkSnapshot *snapshot)
{
  const LoamView *node = loam_part_of (widget)->node;
  double scale = loam_drawing_get_scale (widget);
  graphene_rect_t bounds =
      GRAPHENE_RECT_INIT (0, 0, node->numbers[0] * scale, node->numbers[1] * scale);
  cairo_t *cr = gtk_snapshot_append_cairo (snapshot, &bounds);

  cairo_scale (cr, scale, scale);
  cairo_set_line_cap (cr, CAIRO_LINE_CAP_ROUND);
  cairo_set_line_join (cr, CAIRO_LINE_JOIN_ROUND);
  for (guint i = 0; i < node->n_children; i++) {
    GdkRGBA color = loam_palette_resolve (widget, node->children[i]->color);

    gdk_cairo_set_source_rgba (cr, &color);
    draw_shape (widget, cr, node->children[i]);
  }
  cairo_destroy (cr);
}

static void
loam_drawing_measure (GtkWidget *widget, GtkOrientation orientation, int for_size, int *minimum,
                      int *natural, int *minimum_baseline, int *natural_baseline)
{
  const double *size = loam_part_of (widget)->node->numbers;

  if (orientation == GTK_ORIENTATION_HORIZONTAL) {
    *natural = (int) ceil (size[0]);
    *minimum = MIN (*natural, 48);
  } else {
    *natural = (int) ceil (size[1] * (for_size < 0 ? 1 : scale_for (widget, for_size)));
    *minimum = for_size < 0 ? 0 : *natural;
  }
}

static GtkSizeRequestMode
loam_drawing_get_request_mode (GtkWidget *widget)
{
  return GTK_SIZE_REQUEST_HEIGHT_FOR_WIDTH;
}

static void
loam_drawing_class_init (LoamDrawingClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  widget_class->snapshot = loam_drawing_snapshot;
  widget_class->measure = loam_drawing_measure;
  widget_class->get_request_mode = loam_drawing_get_request_mode;
  gtk_widget_class_set_css_name (widget_class, "viewdrawing");
  gtk_widget_class_set_accessible_role (widget_class, GTK_ACCESSIBLE_ROLE_IMG);
}

static void
loam_drawing_init (LoamDrawing *self)
{
}

static GtkWidget *
build_drawing (LoamPart *part)
{
  return g_object_new (LOAM_TYPE_DRAWING, NULL);
}

static void
update_drawing (LoamPart *part, const LoamView *old)
{
  const LoamView *node = part->node;

  if (!old || old->flags != node->flags || old->numbers[0] != node->numbers[0]
      || old->numbers[1] != node->numbers[1])
    gtk_widget_queue_resize (part->widget);
  if (!old || g_strcmp0 (old->tooltip, node->tooltip) != 0)
    loam_widget_set_accessible_label (part->widget, node->tooltip ? node->tooltip : _ ("Drawing"));
  gtk_widget_queue_draw (part->widget);
}

const LoamPartClass loam_drawing_class = { build_drawing, update_drawing };

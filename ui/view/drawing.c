#include "view/drawing.h"

#include "base/util.h"
#include "view/drawing-drag.h"
#include "view/part.h"
#include "view/room.h"
#include "view/shape-cache.h"
#include "view/shapes.h"

#include <glib/gi18n.h>
#include <math.h>

struct _LoamDrawing {
  GtkWidget parent_instance;
  LoamShapeCache *cache; /* Only while it is being drawn on. */
  guint n_steady;        /* The shapes at its start that the last render left as they were. */
  char *description;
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

static void
drop_cache (GtkWidget *widget)
{
  g_clear_pointer (&LOAM_DRAWING (widget)->cache, loam_shape_cache_free);
  gtk_widget_queue_draw (widget);
}

void
loam_drawing_expect_changes (GtkWidget *drawing)
{
  LoamDrawing *self = LOAM_DRAWING (drawing);

  if (self->cache || !gtk_widget_get_mapped (drawing))
    return;
  self->cache = loam_shape_cache_new (drawing, drop_cache);
  gtk_widget_queue_draw (drawing);
}

static void
loam_drawing_snapshot (GtkWidget *widget, GtkSnapshot *snapshot)
{
  LoamDrawing *self = LOAM_DRAWING (widget);
  LoamPart *part = loam_part_of (widget);
  LoamView *node = part->node;
  double scale = loam_drawing_get_scale (widget);
  graphene_rect_t bounds =
      GRAPHENE_RECT_INIT (0, 0, node->numbers[0] * scale, node->numbers[1] * scale);
  guint n_cached =
      self->cache ? loam_shape_cache_snapshot (self->cache, snapshot, node, self->n_steady, scale)
                  : 0;
  cairo_t *cr = gtk_snapshot_append_cairo (snapshot, &bounds);

  cairo_scale (cr, scale, scale);
  loam_shapes_paint (widget, cr, node, n_cached, node->n_children);
  loam_drawing_paint_crosshair (part, cr);
  cairo_destroy (cr);
}

static void
loam_drawing_unmap (GtkWidget *widget)
{
  loam_drawing_end_drag (loam_part_of (widget));
  drop_cache (widget);
  GTK_WIDGET_CLASS (loam_drawing_parent_class)->unmap (widget);
}

/* Elsewhere, GTK shows the tooltip of the whole drawing. */
static gboolean
loam_drawing_query_tooltip (GtkWidget *widget, int x, int y, gboolean by_keyboard,
                            GtkTooltip *tooltip)
{
  double scale = loam_drawing_get_scale (widget);
  graphene_rect_t area;
  const char *text =
      loam_shapes_find_tooltip (loam_part_of (widget)->node, x / scale, y / scale, &area);

  if (!text)
    return GTK_WIDGET_CLASS (loam_drawing_parent_class)
        ->query_tooltip (widget, x, y, by_keyboard, tooltip);
  gtk_tooltip_set_text (tooltip, text);
  graphene_rect_scale (&area, (float) scale, (float) scale, &area);
  graphene_rect_round_extents (&area, &area);
  gtk_tooltip_set_tip_area (tooltip,
                            &(GdkRectangle){ (int) area.origin.x, (int) area.origin.y,
                                             (int) area.size.width, (int) area.size.height });
  return TRUE;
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
loam_drawing_finalize (GObject *object)
{
  g_free (LOAM_DRAWING (object)->description);
  G_OBJECT_CLASS (loam_drawing_parent_class)->finalize (object);
}

static void
loam_drawing_class_init (LoamDrawingClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = loam_drawing_finalize;
  widget_class->snapshot = loam_drawing_snapshot;
  widget_class->unmap = loam_drawing_unmap;
  widget_class->query_tooltip = loam_drawing_query_tooltip;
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
update_description (LoamPart *part)
{
  LoamDrawing *self = LOAM_DRAWING (part->widget);
  g_autofree char *words = loam_shapes_describe (part->node);
  g_autofree char *description = g_strconcat (
      words,
      loam_part_has (part, LOAM_VIEW_TAKES_DRAGS) ? _ (
          "The arrow keys move a crosshair. Space starts a drag there, and Space again ends it")
                                                  : NULL,
      NULL);

  if (g_str_equal (description, self->description ? self->description : ""))
    return;
  loam_set_string (&self->description, description);
  gtk_accessible_update_property (GTK_ACCESSIBLE (self), GTK_ACCESSIBLE_PROPERTY_DESCRIPTION,
                                  description, -1);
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
  update_description (part);
  gtk_widget_set_has_tooltip (part->widget, node->tooltip || loam_shapes_have_tooltips (node));
  LOAM_DRAWING (part->widget)->n_steady = old && loam_part_has (part, LOAM_VIEW_TAKES_DRAGS)
                                              ? loam_shapes_count_common (old, node)
                                              : node->n_children;
  loam_shapes_drop_unused (part->widget, node);
  gtk_widget_queue_draw (part->widget);
}

const LoamPartClass loam_drawing_class = { build_drawing, update_drawing };

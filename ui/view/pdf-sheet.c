#include "view/pdf-sheet.h"

#include <glib/gi18n.h>
#include <math.h>

#include "base/compat.h"
#include "base/util.h"
#include "loam-pdf.h"
#include "loam-query.h"
#include "view/marker.h"

/* A page that would need more pixels on its longer side is drawn only where it is in sight. */
#define MAX_WHOLE_SIDE 2400
/* How long a zoom or a scroll must rest before the page is drawn for it. */
#define REST_MILLISECONDS 100
#define MIN_SIZE 96
#define SCROLL_STEP 40
/* Units of the widget to a point, at which ordinary print can be read. */
#define READABLE_SCALE 1.1

typedef struct {
  GdkTexture *texture; /* May be NULL. */
  LoamPageArea area;
  double side; /* The longer one of the whole page, in these pixels. */
} Layer;

typedef struct {
  LoamPageArea area;
  gboolean is_current;
} Mark;

struct _LoamPdfSheet {
  GtkWidget parent_instance;
  GtkAdjustment *adjustments[2]; /* By orientation. */

  GBytes *pdf;
  guint page;
  double zoom;
  double aspect; /* Height to width, of the page that is shown. */
  guint
      shown_page; /* The last page stays until the next has been drawn, so that nothing flashes. */
  Layer whole, detail;
  LoamPage *read; /* The text of the page that is shown, if it has been drawn here. */
  char *failure;

  GCancellable *drawing; /* While a page is being drawn. */
  double drawing_side;
  guint rest;
  double rest_side;

  GStrv words;
  int line;
  GArray *marks;
  gboolean seeks; /* It has yet to go to the current mark. */
};

enum {
  PROP_HADJUSTMENT = 1,
  PROP_VADJUSTMENT,
  PROP_HSCROLL_POLICY,
  PROP_VSCROLL_POLICY,
  PROP_ZOOM
};

G_DEFINE_FINAL_TYPE_WITH_CODE (LoamPdfSheet, loam_pdf_sheet, GTK_TYPE_WIDGET,
                               G_IMPLEMENT_INTERFACE (GTK_TYPE_SCROLLABLE, NULL))

static const LoamPageArea whole_page = { 0, 0, 1, 1 };

/* ---- Where the page is ---- */

static double
get_room (LoamPdfSheet *self, GtkOrientation orientation)
{
  return MAX (gtk_widget_get_size (GTK_WIDGET (self), orientation), 1);
}

static double
get_length (LoamPdfSheet *self, GtkOrientation orientation)
{
  double width = self->zoom
                 * MIN (get_room (self, GTK_ORIENTATION_HORIZONTAL),
                        get_room (self, GTK_ORIENTATION_VERTICAL) / self->aspect);

  return MAX (round (orientation == GTK_ORIENTATION_HORIZONTAL ? width : width * self->aspect), 1);
}

static double
get_start (LoamPdfSheet *self, GtkOrientation orientation)
{
  double spare = get_room (self, orientation) - get_length (self, orientation);

  if (spare >= 0 || !self->adjustments[orientation])
    return floor (MAX (spare, 0) / 2);
  return -round (gtk_adjustment_get_value (self->adjustments[orientation]));
}

static graphene_rect_t
to_widget (LoamPdfSheet *self, const LoamPageArea *area)
{
  double width = get_length (self, GTK_ORIENTATION_HORIZONTAL);
  double height = get_length (self, GTK_ORIENTATION_VERTICAL);

  return GRAPHENE_RECT_INIT (get_start (self, GTK_ORIENTATION_HORIZONTAL) + area->x * width,
                             get_start (self, GTK_ORIENTATION_VERTICAL) + area->y * height,
                             area->width * width, area->height * height);
}

/* The part of the page that is in sight, and that fraction of the widget more on each side. */
static LoamPageArea
get_sight (LoamPdfSheet *self, double margin)
{
  double from[2], to[2];

  for (GtkOrientation each = 0; each < 2; each++) {
    double start = get_start (self, each), room = get_room (self, each);

    from[each] = CLAMP ((-start - margin * room) / get_length (self, each), 0, 1);
    to[each] = CLAMP ((-start + (1 + margin) * room) / get_length (self, each), 0, 1);
  }
  return (LoamPageArea){ from[0], from[1], to[0] - from[0], to[1] - from[1] };
}

/* Puts a point of the page in the middle, as far as that is possible. */
static void
center_on (LoamPdfSheet *self, double x, double y)
{
  for (GtkOrientation each = 0; each < 2; each++) {
    double room = get_room (self, each), upper = MAX (get_length (self, each), room);
    double middle = (each == GTK_ORIENTATION_HORIZONTAL ? x : y) * upper;

    if (self->adjustments[each])
      gtk_adjustment_configure (self->adjustments[each], CLAMP (middle - room / 2, 0, upper - room),
                                0, upper, SCROLL_STEP, room * 0.9, room);
  }
  gtk_widget_queue_draw (GTK_WIDGET (self));
}

/* Keeps the scroll position, after the page or the widget has changed its size. */
static void
fit_adjustments (LoamPdfSheet *self)
{
  double middle[2] = { 0, 0 };

  for (GtkOrientation each = 0; each < 2; each++)
    if (self->adjustments[each])
      middle[each] =
          (gtk_adjustment_get_value (self->adjustments[each]) + get_room (self, each) / 2)
          / MAX (get_length (self, each), get_room (self, each));
  center_on (self, middle[0], middle[1]);
}

/* ---- Marks ---- */

static void
add_mark (LoamPdfSheet *self, const LoamSpan *span)
{
  gsize size;
  const LoamPageArea *boxes = g_bytes_get_data (self->read->boxes, &size);
  gsize first = g_utf8_strlen (self->read->text, span->start);
  gsize last = g_utf8_strlen (self->read->text, span->end) - 1;

  if (last < first || last >= size / sizeof *boxes)
    return;

  const LoamPageArea *a = &boxes[first], *b = &boxes[last];
  double x = MIN (a->x, b->x), y = MIN (a->y, b->y);
  Mark mark = { { x, y, MAX (a->x + a->width, b->x + b->width) - x,
                  MAX (a->y + a->height, b->y + b->height) - y },
                span->line >= 0 && span->line == self->line };

  g_array_append_val (self->marks, mark);
}

static void
go_to_mark (LoamPdfSheet *self)
{
  for (guint i = 0; self->seeks && i < self->marks->len; i++) {
    const Mark *mark = &g_array_index (self->marks, Mark, i);
    double scale = get_length (self, GTK_ORIENTATION_HORIZONTAL) / self->read->width;

    if (!mark->is_current || gtk_widget_get_width (GTK_WIDGET (self)) == 0)
      continue;
    self->seeks = FALSE;
    if (scale < READABLE_SCALE)
      loam_pdf_sheet_set_zoom (self, self->zoom * READABLE_SCALE / scale);

    /* A line is best read from its start, if the match is in sight then too. */
    double across = get_sight (self, 0).width;
    double x = mark->area.x + mark->area.width / 2;

    center_on (self, mark->area.x + mark->area.width < across * 0.95 ? 0 : x,
               mark->area.y + mark->area.height / 2);
  }
}

static void
update_marks (LoamPdfSheet *self)
{
  gboolean has_some = self->words && self->read && self->shown_page == self->page;
  g_autoptr (GArray) spans = has_some ? loam_query_mark (self->words, self->read->text) : NULL;

  g_array_set_size (self->marks, 0);
  for (guint i = 0; spans && i < spans->len; i++)
    add_mark (self, &g_array_index (spans, LoamSpan, i));
  go_to_mark (self);
  gtk_widget_queue_draw (GTK_WIDGET (self));
}

/* ---- Having the page drawn ---- */

static void
set_layer (Layer *layer, GdkTexture *texture, const LoamPageArea *area, double side)
{
  g_set_object (&layer->texture, texture);
  layer->area = *area;
  layer->side = side;
}

/* The pixels that the page's longer side has on the screen; 0 if it is not there. */
static double
get_needed_side (LoamPdfSheet *self)
{
  GtkWidget *widget = GTK_WIDGET (self);
  graphene_rect_t bounds;

  if (!gtk_widget_get_mapped (widget) || gtk_widget_get_width (widget) == 0
      || !gtk_widget_compute_bounds (widget, GTK_WIDGET (gtk_widget_get_root (widget)), &bounds))
    return 0;
  return MAX (get_length (self, GTK_ORIENTATION_HORIZONTAL),
              get_length (self, GTK_ORIENTATION_VERTICAL))
         * bounds.size.width / gtk_widget_get_width (widget) * gtk_widget_get_scale_factor (widget);
}

static gboolean
covers (const LoamPageArea *outer, const LoamPageArea *inner)
{
  const double slack = 1e-6;

  return outer->x <= inner->x + slack && outer->y <= inner->y + slack
         && outer->x + outer->width + slack >= inner->x + inner->width
         && outer->y + outer->height + slack >= inner->y + inner->height;
}

static gboolean
needs_whole (LoamPdfSheet *self, double side)
{
  return self->shown_page != self->page || !self->whole.texture || (self->words && !self->read)
         || (side <= MAX_WHOLE_SIDE && side > self->whole.side * 1.02);
}

static gboolean
needs_drawing (LoamPdfSheet *self, double side)
{
  LoamPageArea sight = get_sight (self, 0);

  if (side == 0 || self->failure)
    return FALSE;
  return needs_whole (self, side)
         || (side > MAX_WHOLE_SIDE
             && !(self->detail.texture && side <= self->detail.side * 1.02
                  && covers (&self->detail.area, &sight)));
}

static void
show_whole (LoamPdfSheet *self, LoamPage *page, GdkTexture *texture)
{
  gboolean has_turned = self->shown_page != self->page;
  LoamPageArea sight = get_sight (self, 0);

  set_layer (&self->whole, texture, &whole_page, self->drawing_side);
  g_clear_object (&self->detail.texture);
  g_clear_pointer (&self->read, loam_page_free);
  self->read = page;
  self->shown_page = self->page;
  self->aspect = page->height / page->width;
  if (has_turned)
    center_on (self, sight.x + sight.width / 2, 0);
  else
    fit_adjustments (self);
  gtk_accessible_update_property (GTK_ACCESSIBLE (self), GTK_ACCESSIBLE_PROPERTY_DESCRIPTION,
                                  page->text, -1);
  update_marks (self);
}

static void
on_drawn (GObject *source, GAsyncResult *result, gpointer data)
{
  g_autoptr (LoamPdfSheet) self = data;
  g_autoptr (GError) error = NULL;
  g_autoptr (LoamPage) page = g_task_propagate_pointer (G_TASK (result), &error);

  if (g_error_matches (error, G_IO_ERROR, G_IO_ERROR_CANCELLED))
    return;
  g_clear_object (&self->drawing);
  if (!page) {
    loam_pdf_sheet_fail (self, error->message);
    return;
  }

  g_autoptr (GdkTexture) texture = gdk_memory_texture_new (
      page->columns, page->rows, GDK_MEMORY_DEFAULT, page->pixels, (gsize) page->columns * 4);

  if (self->drawing_side > MAX_WHOLE_SIDE)
    set_layer (&self->detail, texture, &page->area, self->drawing_side);
  else
    show_whole (self, g_steal_pointer (&page), texture);
  gtk_widget_queue_draw (GTK_WIDGET (self));
}

static void
draw_now (LoamPdfSheet *self)
{
  double side = get_needed_side (self);
  gboolean is_whole = needs_whole (self, side);
  LoamPageArea area = is_whole ? whole_page : get_sight (self, 0.25);

  g_clear_handle_id (&self->rest, g_source_remove);
  if (self->drawing || !needs_drawing (self, side))
    return;
  if (!self->pdf) {
    g_signal_emit_by_name (self, "needs-file");
    return;
  }
  self->drawing = g_cancellable_new ();
  self->drawing_side = is_whole ? MIN (side, MAX_WHOLE_SIDE) : side;
  loam_pdf_draw_page (self->pdf, self->page, &area, self->drawing_side, self->drawing, on_drawn,
                      g_object_ref (self));
}

static void
on_rested (gpointer self)
{
  LOAM_PDF_SHEET (self)->rest = 0;
  draw_now (self);
}

/* A widget is not told when the canvas scales it, so this looks after each of the window's frames.
 */
static void
on_painted (LoamPdfSheet *self)
{
  double side = get_needed_side (self);

  if (self->drawing || !needs_drawing (self, side) || (self->rest && side == self->rest_side))
    return;
  g_clear_handle_id (&self->rest, g_source_remove);
  self->rest_side = side;
  self->rest = g_timeout_add_once (REST_MILLISECONDS, on_rested, self);
}

static void
stop_drawing (LoamPdfSheet *self)
{
  g_cancellable_cancel (self->drawing);
  g_clear_object (&self->drawing);
  g_clear_handle_id (&self->rest, g_source_remove);
}

/* ---- What its owner says ---- */

void
loam_pdf_sheet_reset (LoamPdfSheet *self, GdkTexture *cover)
{
  int width = cover ? gdk_texture_get_width (cover) : 1;
  int height = cover ? gdk_texture_get_height (cover) : 1;

  stop_drawing (self);
  g_clear_pointer (&self->pdf, g_bytes_unref);
  g_clear_pointer (&self->read, loam_page_free);
  g_clear_pointer (&self->failure, g_free);
  g_clear_object (&self->detail.texture);
  set_layer (&self->whole, cover, &whole_page, MAX (width, height));
  self->aspect = (double) height / width;
  self->page = self->shown_page = 0;
  loam_pdf_sheet_set_zoom (self, 1);
  loam_pdf_sheet_mark (self, NULL, -1);
}

void
loam_pdf_sheet_set_file (LoamPdfSheet *self, GBytes *pdf)
{
  g_clear_pointer (&self->pdf, g_bytes_unref);
  self->pdf = g_bytes_ref (pdf);
  draw_now (self);
}

void
loam_pdf_sheet_fail (LoamPdfSheet *self, const char *why)
{
  /* Translators: a reason follows, such as “it is not a PDF, or a damaged one.” */
  loam_take_string (&self->failure, g_strdup_printf (_ ("This page cannot be shown: %s"), why));
  gtk_accessible_update_property (GTK_ACCESSIBLE (self), GTK_ACCESSIBLE_PROPERTY_DESCRIPTION,
                                  self->failure, -1);
  g_clear_object (&self->whole.texture);
  gtk_widget_queue_draw (GTK_WIDGET (self));
}

guint
loam_pdf_sheet_get_page (LoamPdfSheet *self)
{
  return self->page;
}

void
loam_pdf_sheet_set_page (LoamPdfSheet *self, guint page)
{
  if (page == self->page)
    return;
  stop_drawing (self);
  g_clear_pointer (&self->failure, g_free);
  self->page = page;
  self->line = -1;
  update_marks (self);
  draw_now (self);
}

double
loam_pdf_sheet_get_zoom (LoamPdfSheet *self)
{
  return self->zoom;
}

void
loam_pdf_sheet_set_zoom (LoamPdfSheet *self, double zoom)
{
  LoamPageArea sight = get_sight (self, 0);

  self->zoom = zoom < 1.05 ? 1 : MIN (zoom, LOAM_PDF_MAX_ZOOM);
  /* At the top of a page, the top stays in sight. */
  center_on (self, sight.x + sight.width / 2, sight.y == 0 ? 0 : sight.y + sight.height / 2);
  g_object_notify (G_OBJECT (self), "zoom");
}

void
loam_pdf_sheet_mark (LoamPdfSheet *self, GStrv words, int line)
{
  GStrv copy = g_strdupv (words);

  g_strfreev (self->words);
  self->words = copy;
  self->line = line;
  self->seeks = line >= 0;
  update_marks (self);
}

/* ---- The widget ---- */

static void
snapshot_layer (LoamPdfSheet *self, GtkSnapshot *snapshot, const Layer *layer)
{
  graphene_rect_t bounds = to_widget (self, &layer->area);

  if (layer->texture)
    gtk_snapshot_append_texture (snapshot, layer->texture, &bounds);
}

static void
snapshot_failure (LoamPdfSheet *self, GtkSnapshot *snapshot)
{
  GtkWidget *widget = GTK_WIDGET (self);
  g_autoptr (PangoLayout) layout = gtk_widget_create_pango_layout (widget, self->failure);
  GdkRGBA color;
  int height;

  pango_layout_set_width (layout, gtk_widget_get_width (widget) * 4 / 5 * PANGO_SCALE);
  pango_layout_set_alignment (layout, PANGO_ALIGN_CENTER);
  pango_layout_get_pixel_size (layout, NULL, &height);
  loam_compat_get_color (widget, &color);
  gtk_snapshot_translate (snapshot,
                          &GRAPHENE_POINT_INIT (gtk_widget_get_width (widget) / 10.0,
                                                (gtk_widget_get_height (widget) - height) / 2.0));
  gtk_snapshot_append_layout (snapshot, layout, &color);
}

static void
loam_pdf_sheet_snapshot (GtkWidget *widget, GtkSnapshot *snapshot)
{
  LoamPdfSheet *self = LOAM_PDF_SHEET (widget);

  if (self->failure) {
    snapshot_failure (self, snapshot);
    return;
  }
  snapshot_layer (self, snapshot, &self->whole);
  snapshot_layer (self, snapshot, &self->detail);
  for (guint i = 0; i < self->marks->len; i++) {
    const Mark *mark = &g_array_index (self->marks, Mark, i);
    graphene_rect_t bounds = to_widget (self, &mark->area);

    loam_snapshot_mark (snapshot, &bounds, mark->is_current);
  }
}

static void
loam_pdf_sheet_measure (GtkWidget *widget, GtkOrientation orientation, int for_size, int *minimum,
                        int *natural, int *minimum_baseline, int *natural_baseline)
{
  *minimum = *natural = MIN_SIZE;
}

static void
loam_pdf_sheet_size_allocate (GtkWidget *widget, int width, int height, int baseline)
{
  fit_adjustments (LOAM_PDF_SHEET (widget));
  go_to_mark (LOAM_PDF_SHEET (widget));
}

static void
loam_pdf_sheet_map (GtkWidget *widget)
{
  GTK_WIDGET_CLASS (loam_pdf_sheet_parent_class)->map (widget);
  g_signal_connect_swapped (gtk_widget_get_frame_clock (widget), "after-paint",
                            G_CALLBACK (on_painted), widget);
}

static void
loam_pdf_sheet_unmap (GtkWidget *widget)
{
  g_signal_handlers_disconnect_by_func (gtk_widget_get_frame_clock (widget), on_painted, widget);
  stop_drawing (LOAM_PDF_SHEET (widget));
  g_clear_object (&LOAM_PDF_SHEET (widget)->detail.texture);
  GTK_WIDGET_CLASS (loam_pdf_sheet_parent_class)->unmap (widget);
}

static void
set_adjustment (LoamPdfSheet *self, GtkOrientation orientation, GtkAdjustment *adjustment)
{
  if (self->adjustments[orientation])
    g_signal_handlers_disconnect_by_data (self->adjustments[orientation], self);
  g_set_object (&self->adjustments[orientation], adjustment);
  if (adjustment)
    g_signal_connect_swapped (adjustment, "value-changed", G_CALLBACK (gtk_widget_queue_draw),
                              self);
}

static void
loam_pdf_sheet_set_property (GObject *object, guint id, const GValue *value, GParamSpec *pspec)
{
  if (id == PROP_HADJUSTMENT || id == PROP_VADJUSTMENT)
    set_adjustment (LOAM_PDF_SHEET (object), id - PROP_HADJUSTMENT, g_value_get_object (value));
}

static void
loam_pdf_sheet_get_property (GObject *object, guint id, GValue *value, GParamSpec *pspec)
{
  if (id == PROP_HADJUSTMENT || id == PROP_VADJUSTMENT)
    g_value_set_object (value, LOAM_PDF_SHEET (object)->adjustments[id - PROP_HADJUSTMENT]);
  else if (id == PROP_ZOOM)
    g_value_set_double (value, LOAM_PDF_SHEET (object)->zoom);
  else
    g_param_value_set_default (pspec, value);
}

static void
loam_pdf_sheet_dispose (GObject *object)
{
  LoamPdfSheet *self = LOAM_PDF_SHEET (object);

  stop_drawing (self);
  set_adjustment (self, GTK_ORIENTATION_HORIZONTAL, NULL);
  set_adjustment (self, GTK_ORIENTATION_VERTICAL, NULL);
  G_OBJECT_CLASS (loam_pdf_sheet_parent_class)->dispose (object);
}

static void
loam_pdf_sheet_finalize (GObject *object)
{
  LoamPdfSheet *self = LOAM_PDF_SHEET (object);

  g_clear_pointer (&self->pdf, g_bytes_unref);
  g_clear_pointer (&self->read, loam_page_free);
  g_clear_object (&self->whole.texture);
  g_clear_object (&self->detail.texture);
  g_free (self->failure);
  g_strfreev (self->words);
  g_array_unref (self->marks);
  G_OBJECT_CLASS (loam_pdf_sheet_parent_class)->finalize (object);
}

static void
loam_pdf_sheet_class_init (LoamPdfSheetClass *klass)
{
  GObjectClass *object_class = G_OBJECT_CLASS (klass);
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  object_class->set_property = loam_pdf_sheet_set_property;
  object_class->get_property = loam_pdf_sheet_get_property;
  object_class->dispose = loam_pdf_sheet_dispose;
  object_class->finalize = loam_pdf_sheet_finalize;
  widget_class->measure = loam_pdf_sheet_measure;
  widget_class->size_allocate = loam_pdf_sheet_size_allocate;
  widget_class->snapshot = loam_pdf_sheet_snapshot;
  widget_class->map = loam_pdf_sheet_map;
  widget_class->unmap = loam_pdf_sheet_unmap;
  g_object_class_override_property (object_class, PROP_HADJUSTMENT, "hadjustment");
  g_object_class_override_property (object_class, PROP_VADJUSTMENT, "vadjustment");
  g_object_class_override_property (object_class, PROP_HSCROLL_POLICY, "hscroll-policy");
  g_object_class_override_property (object_class, PROP_VSCROLL_POLICY, "vscroll-policy");
  g_object_class_install_property (object_class, PROP_ZOOM,
                                   g_param_spec_double ("zoom", NULL, NULL, 1, LOAM_PDF_MAX_ZOOM, 1,
                                                        G_PARAM_READABLE | G_PARAM_STATIC_STRINGS));
  loam_signal_new (klass, "needs-file", G_TYPE_NONE);
  gtk_widget_class_set_css_name (widget_class, "pdfsheet");
  gtk_widget_class_set_accessible_role (widget_class, GTK_ACCESSIBLE_ROLE_IMG);
}

static void
loam_pdf_sheet_init (LoamPdfSheet *self)
{
  self->zoom = self->aspect = 1;
  self->marks = g_array_new (FALSE, FALSE, sizeof (Mark));
  gtk_widget_set_overflow (GTK_WIDGET (self), GTK_OVERFLOW_HIDDEN);
}

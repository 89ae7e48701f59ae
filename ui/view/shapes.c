#include "view/shapes.h"

#include "view/palette.h"
#include "view/part.h"

#include <math.h>

#define PICTURES "loam-pictures"
#define MAX_FONT_SIZE 1000
/* A screen reader reads the description whole, each time that the drawing gets the focus. */
#define MAX_DESCRIPTION_BYTES 1000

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

/* The shape's first four numbers are two corners. */
static graphene_rect_t
area_of (const LoamView *shape)
{
  const double *at = shape->numbers;

  return GRAPHENE_RECT_INIT (MIN (at[0], at[2]), MIN (at[1], at[3]), fabs (at[2] - at[0]),
                             fabs (at[3] - at[1]));
}

static void
trace_rounded_rectangle (cairo_t *cr, const LoamView *shape)
{
  graphene_rect_t area = area_of (shape);
  double radius = CLAMP (shape->numbers[4], 0, MIN (area.size.width, area.size.height) / 2);
  double left = area.origin.x + radius, right = area.origin.x + area.size.width - radius;
  double top = area.origin.y + radius, bottom = area.origin.y + area.size.height - radius;

  cairo_arc (cr, right, bottom, radius, 0, G_PI_2);
  cairo_arc (cr, left, bottom, radius, G_PI_2, G_PI);
  cairo_arc (cr, left, top, radius, G_PI, 3 * G_PI_2);
  cairo_arc (cr, right, top, radius, 3 * G_PI_2, 2 * G_PI);
}

static void
paint_path (cairo_t *cr, const LoamView *shape)
{
  const double *at = shape->numbers;

  if (is_shape (shape, "rectangle", 4) || is_shape (shape, "fillRectangle", 4))
    cairo_rectangle (cr, at[0], at[1], at[2] - at[0], at[3] - at[1]);
  else if (is_shape (shape, "fillRoundedRectangle", 5))
    trace_rounded_rectangle (cr, shape);
  else if (is_shape (shape, "fillCircle", 3))
    cairo_arc (cr, at[0], at[1], fabs (at[2]), 0, 2 * G_PI);
  else if (is_shape (shape, "arc", 5))
    trace_arc (cr, at);
  else
    for (guint i = 0; i + 1 < shape->n_numbers; i += 2)
      cairo_line_to (cr, at[i], at[i + 1]);

  /* A stroke that has only just begun is a dot. */
  if (is_shape (shape, "polyline", 2) && shape->n_numbers < 4)
    cairo_line_to (cr, at[0], at[1]);
  cairo_set_line_width (cr, shape->value);
  if (shape->label && g_str_has_prefix (shape->label, "fill"))
    cairo_fill (cr);
  else
    cairo_stroke (cr);
}

static void
paint_text (GtkWidget *widget, cairo_t *cr, const LoamView *shape, gboolean is_centered)
{
  g_autoptr (PangoLayout) layout =
      gtk_widget_create_pango_layout (widget, loam_view_shown_text (shape));
  g_autoptr (PangoFontDescription) font = pango_font_description_new ();
  int width = 0, height = 0;

  if (shape->step > 0)
    pango_font_description_set_absolute_size (font,
                                              CLAMP (shape->step, 1, MAX_FONT_SIZE) * PANGO_SCALE);
  if (shape->flags & LOAM_VIEW_BOLD)
    pango_font_description_set_weight (font, PANGO_WEIGHT_BOLD);
  pango_layout_set_font_description (layout, font);
  if (is_centered) {
    pango_layout_set_alignment (layout, PANGO_ALIGN_CENTER);
    pango_layout_get_pixel_size (layout, &width, &height);
  }
  cairo_move_to (cr, shape->numbers[0] - width / 2.0, shape->numbers[1] - height / 2.0);
  pango_cairo_show_layout (cr, layout);
  cairo_new_path (cr);
}

/* ---- Pictures ---- */

static cairo_surface_t *
decode_picture (GBytes *bytes)
{
  g_autoptr (GdkTexture) texture = loam_decode_image (bytes);
  cairo_surface_t *surface;

  if (!texture)
    return NULL;
  surface = cairo_image_surface_create (CAIRO_FORMAT_ARGB32, gdk_texture_get_width (texture),
                                        gdk_texture_get_height (texture));
  if (cairo_surface_status (surface) == CAIRO_STATUS_SUCCESS) {
    gdk_texture_download (texture, cairo_image_surface_get_data (surface),
                          cairo_image_surface_get_stride (surface));
    cairo_surface_mark_dirty (surface);
  }
  return surface;
}

/* Pictures seldom have the same size, and this need not read them. */
static guint
hash_picture (gconstpointer bytes)
{
  return (guint) g_bytes_get_size ((GBytes *) bytes);
}

/* NULL if the bytes are no picture. */
static cairo_surface_t *
find_picture (GtkWidget *widget, GBytes *bytes)
{
  GHashTable *pictures = g_object_get_data (G_OBJECT (widget), PICTURES);

  if (!pictures) {
    pictures = g_hash_table_new_full (hash_picture, g_bytes_equal, (GDestroyNotify) g_bytes_unref,
                                      (GDestroyNotify) cairo_surface_destroy);
    g_object_set_data_full (G_OBJECT (widget), PICTURES, pictures,
                            (GDestroyNotify) g_hash_table_unref);
  }
  if (!g_hash_table_contains (pictures, bytes))
    g_hash_table_insert (pictures, g_bytes_ref (bytes), decode_picture (bytes));
  return g_hash_table_lookup (pictures, bytes);
}

static gboolean
is_unused (gpointer bytes, gpointer surface, gpointer data)
{
  const LoamView *drawing = data;

  for (guint i = 0; i < drawing->n_children; i++)
    if (drawing->children[i]->bytes && g_bytes_equal (drawing->children[i]->bytes, bytes))
      return FALSE;
  return TRUE;
}

void
loam_shapes_drop_unused (GtkWidget *widget, const LoamView *drawing)
{
  GHashTable *pictures = g_object_get_data (G_OBJECT (widget), PICTURES);

  if (pictures)
    g_hash_table_foreach_remove (pictures, is_unused, (gpointer) drawing);
}

static void
paint_missing_picture (GtkWidget *widget, cairo_t *cr, const graphene_rect_t *area)
{
  GdkRGBA ink = loam_palette_ink (widget, 0.3f);
  double left = area->origin.x, right = left + area->size.width;
  double top = area->origin.y, bottom = top + area->size.height;

  gdk_cairo_set_source_rgba (cr, &ink);
  cairo_set_line_width (cr, 1);
  cairo_rectangle (cr, left, top, right - left, bottom - top);
  cairo_line_to (cr, right, bottom);
  cairo_move_to (cr, left, bottom);
  cairo_line_to (cr, right, top);
  cairo_stroke (cr);
}

static void
paint_picture (GtkWidget *widget, cairo_t *cr, const LoamView *shape)
{
  cairo_surface_t *picture = shape->bytes ? find_picture (widget, shape->bytes) : NULL;
  graphene_rect_t area = area_of (shape);
  double width = picture ? cairo_image_surface_get_width (picture) : 0;
  double height = picture ? cairo_image_surface_get_height (picture) : 0;
  double scale;

  if (width == 0) {
    paint_missing_picture (widget, cr, &area);
    return;
  }
  /* Cairo refuses to draw anything more after a scale that it cannot invert. */
  scale = MIN (area.size.width / width, area.size.height / height);
  if (scale < 1e-3)
    return;

  cairo_save (cr);
  cairo_translate (cr, area.origin.x + (area.size.width - width * scale) / 2,
                   area.origin.y + (area.size.height - height * scale) / 2);
  cairo_scale (cr, scale, scale);
  cairo_set_source_surface (cr, picture, 0, 0);
  cairo_pattern_set_extend (cairo_get_source (cr), CAIRO_EXTEND_PAD);
  cairo_rectangle (cr, 0, 0, width, height);
  cairo_fill (cr);
  cairo_restore (cr);
}

void
loam_shapes_paint (GtkWidget *widget, cairo_t *cr, const LoamView *drawing, guint first, guint end)
{
  cairo_set_line_cap (cr, CAIRO_LINE_CAP_ROUND);
  cairo_set_line_join (cr, CAIRO_LINE_JOIN_ROUND);
  for (guint i = first; i < end; i++) {
    const LoamView *shape = drawing->children[i];
    GdkRGBA color = loam_palette_resolve (widget, shape->color);

    gdk_cairo_set_source_rgba (cr, &color);
    if (is_shape (shape, "text", 2) || is_shape (shape, "centeredText", 2))
      paint_text (widget, cr, shape, is_shape (shape, "centeredText", 2));
    else if (is_shape (shape, "image", 4))
      paint_picture (widget, cr, shape);
    else if (!is_shape (shape, "tooltip", 0))
      paint_path (cr, shape);
  }
}

/* ---- Words ---- */

static gboolean
is_tooltip (const LoamView *shape)
{
  return is_shape (shape, "tooltip", 4) && *loam_view_shown_text (shape) != '\0';
}

const char *
loam_shapes_find_tooltip (const LoamView *drawing, double x, double y, graphene_rect_t *area)
{
  for (guint i = drawing->n_children; i-- > 0;) {
    if (!is_tooltip (drawing->children[i]))
      continue;
    *area = area_of (drawing->children[i]);
    if (graphene_rect_contains_point (area, &GRAPHENE_POINT_INIT (x, y)))
      return loam_view_shown_text (drawing->children[i]);
  }
  return NULL;
}

gboolean
loam_shapes_have_tooltips (const LoamView *drawing)
{
  for (guint i = 0; i < drawing->n_children; i++)
    if (is_tooltip (drawing->children[i]))
      return TRUE;
  return FALSE;
}

char *
loam_shapes_describe (const LoamView *drawing)
{
  GString *words = g_string_new (NULL);

  for (guint i = 0; i < drawing->n_children && words->len < MAX_DESCRIPTION_BYTES; i++)
    if (*loam_view_shown_text (drawing->children[i]) != '\0')
      g_string_append_printf (words, "%s\n", loam_view_shown_text (drawing->children[i]));
  return g_string_free (words, FALSE);
}

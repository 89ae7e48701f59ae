#include "canvas/lettering.h"

/* A longer title ends in an ellipsis. */
#define MAX_WIDTH 360

static PangoLayout *
lay_out (GtkWidget *widget, const char *title, double size)
{
  PangoLayout *layout = gtk_widget_create_pango_layout (widget, title);
  g_autoptr (PangoAttrList) attributes = pango_attr_list_new ();

  pango_attr_list_insert (attributes, pango_attr_scale_new (size));
  pango_attr_list_insert (attributes, pango_attr_weight_new (PANGO_WEIGHT_BOLD));
  pango_layout_set_attributes (layout, attributes);
  pango_layout_set_single_paragraph_mode (layout, TRUE);
  pango_layout_set_width (layout, MAX_WIDTH * PANGO_SCALE);
  pango_layout_set_ellipsize (layout, PANGO_ELLIPSIZE_END);
  return layout;
}

static LoamMask
draw_mask (PangoLayout *layout, const PangoRectangle *extents, int scale)
{
  LoamMask mask = { .width = extents->width * scale, .height = extents->height * scale };
  cairo_surface_t *surface;
  cairo_t *cr;

  mask.stride = cairo_format_stride_for_width (CAIRO_FORMAT_A8, mask.width);
  mask.coverage = g_malloc0 ((gsize) mask.stride * mask.height);
  surface = cairo_image_surface_create_for_data (mask.coverage, CAIRO_FORMAT_A8, mask.width,
                                                 mask.height, mask.stride);
  cairo_surface_set_device_scale (surface, scale, scale);
  cr = cairo_create (surface);
  cairo_move_to (cr, -extents->x, 0);
  pango_cairo_show_layout (cr, layout);
  cairo_destroy (cr);
  cairo_surface_destroy (surface);
  return mask;
}

/* Only breaks that lie further and further along are kept, which drops those in the ellipsis and
 * most of those in a run of the other direction. */
static void
find_breaks (LoamLettering *lettering, PangoLayout *layout, int left, int scale)
{
  const char *text = pango_layout_get_text (layout), *at = text;
  int n_attributes, last = 0;
  const PangoLogAttr *attributes = pango_layout_get_log_attrs_readonly (layout, &n_attributes);

  for (int i = 0; *at != '\0' && lettering->n_breaks < LOAM_LETTERING_MAX_BREAKS;
       i++, at = g_utf8_next_char (at)) {
    PangoRectangle place;
    int along;

    if (!attributes[i].is_line_break)
      continue;
    pango_layout_index_to_pos (layout, (int) (at - text), &place);
    along = PANGO_PIXELS (place.x * scale) - left * scale;
    along = lettering->is_rtl ? lettering->mask.width - along : along;
    if (along > last && along < lettering->mask.width)
      lettering->breaks[lettering->n_breaks++] = (guint16) (last = along);
  }
}

LoamLettering *
loam_lettering_new (GtkWidget *widget, const char *title, double size)
{
  g_autoptr (PangoLayout) layout = lay_out (widget, title, size);
  LoamLettering *lettering = g_new0 (LoamLettering, 1);
  int scale = gtk_widget_get_scale_factor (widget);
  PangoRectangle extents;

  pango_layout_get_pixel_extents (layout, NULL, &extents);
  lettering->mask = draw_mask (layout, &extents, scale);
  lettering->size = size;
  lettering->length = lettering->mask.width / size;
  lettering->is_rtl =
      pango_layout_get_line_readonly (layout, 0)->resolved_dir == PANGO_DIRECTION_RTL;
  find_breaks (lettering, layout, extents.x, scale);
  return lettering;
}

void
loam_lettering_free (LoamLettering *lettering)
{
  g_free (lettering->mask.coverage);
  g_free (lettering);
}

/* The last break that fits, or else the first that does not. */
static int
find_line_end (const LoamLettering *lettering, int start, int width)
{
  int end = lettering->mask.width;

  for (guint i = lettering->n_breaks;
       i > 0 && end - start > width && lettering->breaks[i - 1] > start; i--)
    end = lettering->breaks[i - 1];
  return end;
}

int
loam_lettering_wrap (const LoamLettering *lettering, int width, LoamLine *lines, int max_lines)
{
  int count = 0;

  for (int start = 0, end; start < lettering->mask.width; start = end) {
    end = count + 1 < max_lines ? find_line_end (lettering, start, width) : lettering->mask.width;
    lines[count++] = (LoamLine){ start, end - start };
  }
  return count;
}

void
loam_lettering_paint (const LoamLettering *lettering, const LoamLine *line, LoamRaster *raster,
                      const GdkRectangle *box, guint32 color)
{
  LoamMask part = lettering->mask;
  gboolean is_cut = line->width > box->width;

  part.width = MIN (line->width, box->width);
  part.coverage +=
      lettering->is_rtl ? lettering->mask.width - line->start - part.width : line->start;
  loam_raster_stencil (raster, box->x + (lettering->is_rtl ? box->width - part.width : 0),
                       box->y + (box->height - part.height) / 2, &part, color,
                       !is_cut             ? LOAM_FADE_NONE
                       : lettering->is_rtl ? LOAM_FADE_LEFT
                                           : LOAM_FADE_RIGHT);
}

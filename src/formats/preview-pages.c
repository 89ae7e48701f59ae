#include "formats/preview-pages.h"

#include "formats/preview-protocol.h"

#include <math.h>

/* As many as a large screen has, with a margin around it. */
#define MAX_PIXELS 40e6

cairo_surface_t *
preview_render (PopplerPage *page, double scale, double x, double y, int width, int height)
{
  cairo_surface_t *surface =
      cairo_image_surface_create (CAIRO_FORMAT_ARGB32, MAX (width, 1), MAX (height, 1));
  cairo_t *cairo = cairo_create (surface);

  cairo_set_source_rgb (cairo, 1, 1, 1);
  cairo_paint (cairo);
  cairo_translate (cairo, -x, -y);
  cairo_scale (cairo, scale, scale);
  poppler_page_render (page, cairo);
  cairo_destroy (cairo);
  cairo_surface_flush (surface);
  return surface;
}

static char *
get_text (PopplerPage *page)
{
  g_autofree char *text = page ? poppler_page_get_text (page) : NULL;

  return g_utf8_make_valid (text ? text : "", -1);
}

static GVariant *
list_boxes (PopplerPage *page, double width, double height)
{
  g_autofree PopplerRectangle *boxes = NULL;
  g_autoptr (GArray) numbers = g_array_new (FALSE, FALSE, sizeof (double));
  guint count = 0;

  if (!poppler_page_get_text_layout (page, &boxes, &count))
    count = 0;
  for (const PopplerRectangle *box = boxes; count > 0; box++, count--) {
    double area[] = { MIN (box->x1, box->x2) / width, MIN (box->y1, box->y2) / height,
                      fabs (box->x2 - box->x1) / width, fabs (box->y2 - box->y1) / height };

    g_array_append_vals (numbers, area, G_N_ELEMENTS (area));
  }
  return g_variant_new_fixed_array (G_VARIANT_TYPE_DOUBLE, numbers->data, numbers->len,
                                    sizeof (double));
}

static GVariant *
take_pixels (cairo_surface_t *surface)
{
  gsize size =
      (gsize) cairo_image_surface_get_stride (surface) * cairo_image_surface_get_height (surface);

  return g_variant_new_from_data (G_VARIANT_TYPE_BYTESTRING, cairo_image_surface_get_data (surface),
                                  size, TRUE, (GDestroyNotify) cairo_surface_destroy, surface);
}

GVariant *
preview_draw_page (PopplerDocument *document, const char *request)
{
  g_autoptr (GVariant) wanted =
      g_variant_parse (G_VARIANT_TYPE (LOAM_PAGE_REQUEST_TYPE), request, NULL, NULL, NULL);
  double side, x, y, across, down, width, height;
  PopplerPage *page;
  guint index;

  if (!wanted)
    return NULL;
  g_variant_get (wanted, LOAM_PAGE_REQUEST_TYPE, &index, &side, &x, &y, &across, &down);
  page = poppler_document_get_page (document, (int) index);
  if (!page)
    return NULL;
  poppler_page_get_size (page, &width, &height);

  double scale = MIN (side / MAX (MAX (width, height), 1),
                      sqrt (MAX_PIXELS / MAX (across * width * down * height, 1)));
  cairo_surface_t *surface =
      preview_render (page, scale, x * width * scale, y * height * scale,
                      (int) round (across * width * scale), (int) round (down * height * scale));
  g_autofree char *text = get_text (page);

  if (cairo_surface_status (surface) != CAIRO_STATUS_SUCCESS)
    return NULL;
  return g_variant_new ("(ddii@ays@ad)", width, height, cairo_image_surface_get_width (surface),
                        cairo_image_surface_get_height (surface), take_pixels (surface), text,
                        list_boxes (page, width, height));
}

GVariant *
preview_list_texts (PopplerDocument *document)
{
  GVariantBuilder texts;

  g_variant_builder_init (&texts, G_VARIANT_TYPE_STRING_ARRAY);
  for (int i = 0; i < poppler_document_get_n_pages (document); i++) {
    PopplerPage *page = poppler_document_get_page (document, i);

    g_variant_builder_add_value (&texts, g_variant_new_take_string (get_text (page)));
    g_clear_object (&page);
  }
  return g_variant_builder_end (&texts);
}

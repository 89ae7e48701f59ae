/* loam-preview: reads a PDF or an image for Loam.
 *
 * It is a program of its own so that only those who add such a file pay for loading these
 * libraries, and so that a file that crashes or hangs them takes nothing else with it. */
#include "formats/preview-pages.h"
#include "formats/preview-protocol.h"

#include <gdk-pixbuf/gdk-pixbuf.h>
#include <poppler.h>
#include <stdio.h>
#include <string.h>
#include <unistd.h>

/* The picture is also what a model is shown. Providers scale down anything larger than this, and
 * the strictest refuses more than 5 MB of Base64. */
#define MAX_SIDE 1568
#define MAX_PNG_BYTES 1000000
/* Half a gigabyte, once decoded. */
#define MAX_PIXELS 130e6
#define MAX_TEXT_BYTES 50000000
#define PAGE_SIDE 1100

typedef struct {
  guint pages;
  int width;
  int height;
  GByteArray *picture;
  GString *text;
} Preview;

/* ---- Images ---- */

static gboolean
append_encoded (const char *data, gsize length, GError **error, gpointer bytes)
{
  g_byte_array_append (bytes, (const guint8 *) data, length);
  return TRUE;
}

static void
encode_jpeg (GdkPixbuf *pixbuf, GByteArray *out)
{
  const guint32 white = 0xFFFFFF;
  g_autoptr (GdkPixbuf) opaque = gdk_pixbuf_composite_color_simple (
      pixbuf, gdk_pixbuf_get_width (pixbuf), gdk_pixbuf_get_height (pixbuf), GDK_INTERP_NEAREST,
      255, 8, white, white);
  g_autoptr (GdkPixbuf) plain = gdk_pixbuf_new (
      GDK_COLORSPACE_RGB, FALSE, 8, gdk_pixbuf_get_width (pixbuf), gdk_pixbuf_get_height (pixbuf));

  /* Newer encoders refuse an alpha channel, even one that is all opaque. */
  gdk_pixbuf_copy_area (opaque, 0, 0, gdk_pixbuf_get_width (plain), gdk_pixbuf_get_height (plain),
                        plain, 0, 0);
  g_byte_array_set_size (out, 0);
  gdk_pixbuf_save_to_callback (plain, append_encoded, out, "jpeg", NULL, "quality", "85", NULL);
}

/* A drawing stays sharp as PNG. A photograph would be too large as one. */
static void
encode (GdkPixbuf *pixbuf, gboolean is_photograph, GByteArray *out)
{
  if (!is_photograph)
    gdk_pixbuf_save_to_callback (pixbuf, append_encoded, out, "png", NULL, NULL);
  if (is_photograph || out->len > MAX_PNG_BYTES)
    encode_jpeg (pixbuf, out);
}

static gboolean
is_too_large (const Preview *preview)
{
  return (double) preview->width * preview->height > MAX_PIXELS;
}

static void
on_size_prepared (GdkPixbufLoader *loader, int width, int height, Preview *preview)
{
  double scale = MIN (1, (double) MAX_SIDE / MAX (width, height));

  preview->width = width;
  preview->height = height;
  if (is_too_large (preview))
    gdk_pixbuf_loader_set_size (loader, 0, 0);
  else
    gdk_pixbuf_loader_set_size (loader, MAX (1, (int) (width * scale + 0.5)),
                                MAX (1, (int) (height * scale + 0.5)));
}

/* The loader takes a PNG that is cut short, and leaves the rest blank. */
static gboolean
has_png_end (GBytes *bytes)
{
  return memmem (g_bytes_get_data (bytes, NULL), g_bytes_get_size (bytes), "IEND\xAE\x42\x60\x82",
                 8)
         != NULL;
}

/* Nor does it mind a JPEG without an end. The segments before the scan may hold a whole thumbnail.
 */
static gboolean
has_jpeg_end (GBytes *bytes)
{
  gsize size;
  const guint8 *data = g_bytes_get_data (bytes, &size);
  gsize at = 2;

  while (at + 4 <= size && data[at] == 0xFF && data[at + 1] != 0xDA)
    at += data[at + 1] == 0xFF ? 1 : 2 + (data[at + 2] << 8 | data[at + 3]);
  return at < size && memmem (data + at, size - at, "\xFF\xD9", 2);
}

static void
turn_upright (GdkPixbuf *pixbuf, gboolean is_photograph, Preview *preview)
{
  g_autoptr (GdkPixbuf) upright = gdk_pixbuf_apply_embedded_orientation (pixbuf);
  int width = preview->width;

  if (gdk_pixbuf_get_width (upright) != gdk_pixbuf_get_width (pixbuf)) {
    preview->width = preview->height;
    preview->height = width;
  }
  encode (upright, is_photograph, preview->picture);
}

static LoamPreviewStatus
read_image (GBytes *bytes, Preview *preview)
{
  g_autoptr (GdkPixbufLoader) loader = gdk_pixbuf_loader_new ();
  g_autoptr (GError) error = NULL;

  g_signal_connect (loader, "size-prepared", G_CALLBACK (on_size_prepared), preview);
  gdk_pixbuf_loader_write_bytes (loader, bytes, &error);
  gdk_pixbuf_loader_close (loader, !error ? &error : NULL);
  if (is_too_large (preview))
    return LOAM_PREVIEW_TOO_LARGE;
  if (g_error_matches (error, GDK_PIXBUF_ERROR, GDK_PIXBUF_ERROR_UNKNOWN_TYPE))
    return LOAM_PREVIEW_UNKNOWN_FORMAT;
  if (error || !gdk_pixbuf_loader_get_pixbuf (loader))
    return LOAM_PREVIEW_BROKEN;

  g_autofree char *format = gdk_pixbuf_format_get_name (gdk_pixbuf_loader_get_format (loader));
  gboolean is_png = g_str_equal (format, "png");
  gboolean is_jpeg = g_str_equal (format, "jpeg");

  if ((is_png && !has_png_end (bytes)) || (is_jpeg && !has_jpeg_end (bytes)))
    return LOAM_PREVIEW_BROKEN;
  if (is_png && MAX (preview->width, preview->height) <= MAX_SIDE
      && g_bytes_get_size (bytes) <= MAX_PNG_BYTES)
    return LOAM_PREVIEW_DONE;
  /* Even a small photograph is encoded again, which leaves out where it was taken. */
  turn_upright (gdk_pixbuf_loader_get_pixbuf (loader), is_jpeg, preview);
  return preview->picture->len > 0 ? LOAM_PREVIEW_DONE : LOAM_PREVIEW_BROKEN;
}

/* ---- PDF ---- */

static GdkPixbuf *
pixbuf_from_surface (cairo_surface_t *surface)
{
  int width = cairo_image_surface_get_width (surface);
  int height = cairo_image_surface_get_height (surface);
  GdkPixbuf *pixbuf = gdk_pixbuf_new (GDK_COLORSPACE_RGB, FALSE, 8, width, height);

  for (gssize y = 0; y < height; y++) {
    const guint32 *from = (gconstpointer) (cairo_image_surface_get_data (surface)
                                           + y * cairo_image_surface_get_stride (surface));
    guchar *to = gdk_pixbuf_get_pixels (pixbuf) + y * gdk_pixbuf_get_rowstride (pixbuf);

    for (int x = 0; x < width; x++) {
      *to++ = from[x] >> 16;
      *to++ = from[x] >> 8;
      *to++ = from[x];
    }
  }
  return pixbuf;
}

static void
draw_page (PopplerPage *page, GByteArray *out)
{
  double width;
  double height;

  poppler_page_get_size (page, &width, &height);

  double scale = PAGE_SIDE / MAX (MAX (width, height), 1);
  cairo_surface_t *surface =
      preview_render (page, scale, 0, 0, (int) (width * scale), (int) (height * scale));
  g_autoptr (GdkPixbuf) pixbuf = pixbuf_from_surface (surface);

  cairo_surface_destroy (surface);
  encode (pixbuf, FALSE, out);
}

static LoamPreviewStatus
read_pdf (GBytes *bytes, Preview *preview)
{
  g_autoptr (GError) error = NULL;
  PopplerDocument *document = poppler_document_new_from_bytes (bytes, NULL, &error);

  if (!document)
    return g_error_matches (error, POPPLER_ERROR, POPPLER_ERROR_ENCRYPTED) ? LOAM_PREVIEW_LOCKED
                                                                           : LOAM_PREVIEW_BROKEN;
  preview->pages = poppler_document_get_n_pages (document);
  for (guint i = 0; i < preview->pages; i++) {
    PopplerPage *page = poppler_document_get_page (document, (int) i);
    g_autofree char *text = page ? poppler_page_get_text (page) : NULL;

    if (!page)
      return LOAM_PREVIEW_BROKEN;
    if (i == 0)
      draw_page (page, preview->picture);
    g_object_unref (page);
    if (text && *g_strchomp (text) != '\0')
      g_string_append_printf (preview->text, "%s%s", preview->text->len > 0 ? "\n\n" : "", text);
    if (preview->text->len > MAX_TEXT_BYTES)
      return LOAM_PREVIEW_TOO_LARGE;
  }
  return preview->picture->len > 0 ? LOAM_PREVIEW_DONE : LOAM_PREVIEW_BROKEN;
}

/* ---- The program ---- */

static void
write_answer (GVariant *floating)
{
  g_autoptr (GVariant) answer = g_variant_ref_sink (floating);

  fwrite (g_variant_get_data (answer), 1, g_variant_get_size (answer), stdout);
  fflush (stdout);
}

static LoamPreviewStatus
write_preview (GBytes *bytes, gboolean is_pdf)
{
  Preview preview = { .picture = g_byte_array_new (), .text = g_string_new (NULL) };
  LoamPreviewStatus status = is_pdf ? read_pdf (bytes, &preview) : read_image (bytes, &preview);

  if (status == LOAM_PREVIEW_DONE)
    write_answer (g_variant_new (
        "(uuu@ay@ay)", preview.pages, preview.width, preview.height,
        g_variant_new_fixed_array (G_VARIANT_TYPE_BYTE, preview.picture->data, preview.picture->len,
                                   1),
        g_variant_new_fixed_array (G_VARIANT_TYPE_BYTE, preview.text->str, preview.text->len, 1)));
  return status;
}

/* One page, or with no request the text of each. */
static LoamPreviewStatus
write_pages (GBytes *bytes, const char *request)
{
  PopplerDocument *document = poppler_document_new_from_bytes (bytes, NULL, NULL);
  GVariant *answer = NULL;

  if (document)
    answer = request ? preview_draw_page (document, request) : preview_list_texts (document);
  if (!answer)
    return LOAM_PREVIEW_BROKEN;
  write_answer (answer);
  return LOAM_PREVIEW_DONE;
}

int
main (int argc, char **argv)
{
  g_autoptr (GMappedFile) file =
      argc == 2 || argc == 3 ? g_mapped_file_new_from_fd (STDIN_FILENO, FALSE, NULL) : NULL;

  if (!file) {
    fputs ("Usage: loam-preview pdf|image|texts|page [AREA] <FILE\nLoam runs this program by "
           "itself.\n",
           stderr);
    return 2;
  }
  alarm (LOAM_PREVIEW_SECONDS);

  g_autoptr (GBytes) bytes = g_mapped_file_get_bytes (file);
  LoamPreviewStatus status = g_str_equal (argv[1], "texts") || g_str_equal (argv[1], "page")
                                 ? write_pages (bytes, argv[2])
                                 : write_preview (bytes, g_str_equal (argv[1], "pdf"));

  /* Freeing a large document, and these libraries' caches, would only take time. */
  _exit (status);
}

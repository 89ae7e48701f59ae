/* A QR code. It is black on white in the dark style too, since not every phone reads the reverse.
 */
#include "base/util.h"
#include "loam-library.h"
#include "loam-qr-code.h"
#include "loam-text.h"
#include "view/part.h"

#include <glib/gi18n.h>
#include <qrencode.h>

/* The blank margin that the standard asks for, in squares. */
#define QUIET_ZONE 4
#define ROOMY_SIDE 360
#define MAX_NAME_LENGTH 200

#define FUNCTIONS(X) X (QRcode_encodeData) X (QRcode_free)
LOAM_DEFINE_LIBRARY (lib, "libqrencode.so.4", FUNCTIONS)

static void
free_code (gpointer code)
{
  if (code)
    lib.QRcode_free (code);
}

/* The usual amount of error correction, or less where the text leaves no room for it. */
static QRcode *
encode (GBytes *bytes)
{
  gsize size = 0;
  const guint8 *data = bytes ? g_bytes_get_data (bytes, &size) : NULL;
  QRcode *code;

  if (size == 0 || !lib_load ())
    return NULL;
  code = lib.QRcode_encodeData ((int) size, data, 0, QR_ECLEVEL_M);
  return code ? code : lib.QRcode_encodeData ((int) size, data, 0, QR_ECLEVEL_L);
}

/* The squares are one path, so that no seams show when the canvas is zoomed. */
static void
draw (GtkDrawingArea *area, cairo_t *cr, int width, int height, gpointer data)
{
  const QRcode *code = ((LoamPart *) data)->data;
  int pitch = code ? MAX (MIN (width, height) / (code->width + 2 * QUIET_ZONE), 1) : 0;

  if (!code)
    return;
  cairo_translate (cr, floor ((width - pitch * code->width) / 2.0),
                   floor ((height - pitch * code->width) / 2.0));
  cairo_scale (cr, pitch, pitch);
  for (int y = 0; y < code->width; y++)
    for (int x = 0; x < code->width; x++)
      if (code->data[y * code->width + x] & 1)
        cairo_rectangle (cr, x, y, 1, 1);
  cairo_set_source_rgb (cr, 0, 0, 0);
  cairo_fill (cr);
}

static GtkWidget *
build_qr_code (LoamPart *part)
{
  GtkWidget *overlay =
      g_object_new (GTK_TYPE_OVERLAY, "accessible-role", GTK_ACCESSIBLE_ROLE_IMG, NULL);

  part->body = g_object_new (GTK_TYPE_DRAWING_AREA, "halign", GTK_ALIGN_CENTER, "valign",
                             GTK_ALIGN_CENTER, NULL);
  part->label = loam_wrapping_label_new ("", "view-empty");
  part->free_data = free_code;
  g_object_set (part->label, "xalign", 0.5f, "justify", GTK_JUSTIFY_CENTER, "valign",
                GTK_ALIGN_CENTER, NULL);
  gtk_widget_add_css_class (part->body, "view-qr-code");
  gtk_drawing_area_set_draw_func (GTK_DRAWING_AREA (part->body), draw, part, NULL);
  gtk_overlay_set_child (GTK_OVERLAY (overlay), part->body);
  gtk_overlay_add_overlay (GTK_OVERLAY (overlay), part->label);
  return overlay;
}

static void
update_qr_code (LoamPart *part, const LoamView *old)
{
  int side =
      MAX (loam_qr_code_side (part->node->bytes), part->setting & LOAM_ROOMY ? ROOMY_SIDE : 0);
  g_autofree char *start =
      loam_text_shorten (part->node->text ? part->node->text : "", MAX_NAME_LENGTH);
  g_autofree char *name = g_strdup_printf (_ ("QR code for %s"), start);
  const char *lack = *start == '\0' ? _ ("No text for a QR code yet")
                                    : _ ("QR codes need libqrencode, which is not installed");

  free_code (part->data);
  part->data = encode (part->node->bytes);
  gtk_label_set_text (GTK_LABEL (part->label), part->data ? "" : lack);
  gtk_widget_set_visible (part->label, !part->data);
  loam_widget_set_css_class (part->body, "blank", !part->data);
  loam_widget_set_accessible_label (part->widget, part->data ? name : lack);
  gtk_widget_set_size_request (part->body, side, side);
  gtk_widget_queue_draw (part->body);
}

const LoamPartClass loam_qr_code_class = { .build = build_qr_code, .update = update_qr_code };

#include "view/pdf-view.h"

#include <glib/gi18n.h>

#include "base/util.h"
#include "loam-files.h"
#include "loam-pdf.h"
#include "loam-picture.h"
#include "loam-query.h"
#include "view/origin.h"
#include "view/part.h"
#include "view/pdf-sheet.h"
#include "view/scrolled.h"

#define ZOOM_STEP 1.5
#define WHEEL_STEP 1.2

struct _LoamPdfView {
  GtkWidget parent_instance;
  GtkScrolledWindow *scroller;
  LoamPdfSheet *sheet;
  GtkWidget *controls;
  GtkEditable *number;
  GtkLabel *total;

  guint n_pages;
  double natural_width, natural_height;
  GCancellable *loading; /* Cancelled when the card gets another file. */
  gboolean has_asked_for_file;
  GBytes *pdf;

  /* For a search. */
  GStrv words;
  guint line;
  gboolean has_asked_for_texts;
  GStrv texts; /* Of each page, folded. */
};

G_DEFINE_FINAL_TYPE (LoamPdfView, loam_pdf_view, GTK_TYPE_WIDGET)

/* ---- Turning and zooming ---- */

static void
update_controls (LoamPdfView *self)
{
  GtkWidget *widget = GTK_WIDGET (self);
  guint page = loam_pdf_sheet_get_page (self->sheet);
  double zoom = loam_pdf_sheet_get_zoom (self->sheet);
  g_autofree char *number = g_strdup_printf ("%u", page + 1);
  g_autofree char *name = g_strdup_printf (_ ("Page %u of %u"), page + 1, self->n_pages);

  gtk_editable_set_text (self->number, number);
  loam_widget_set_accessible_label (GTK_WIDGET (self->sheet), name);
  gtk_widget_action_set_enabled (widget, "pdf.previous", page > 0);
  gtk_widget_action_set_enabled (widget, "pdf.next", page + 1 < self->n_pages);
  gtk_widget_action_set_enabled (widget, "pdf.zoom-out", zoom > 1);
  gtk_widget_action_set_enabled (widget, "pdf.fit", zoom > 1);
  gtk_widget_action_set_enabled (widget, "pdf.zoom-in", zoom < LOAM_PDF_MAX_ZOOM);
}

static void
turn_to (LoamPdfView *self, gint64 page)
{
  loam_pdf_sheet_set_page (self->sheet, CLAMP (page, 0, (gint64) self->n_pages - 1));
  update_controls (self);
}

void
loam_pdf_view_turn_like (LoamPdfView *self, LoamPdfView *other)
{
  turn_to (self, loam_pdf_sheet_get_page (other->sheet));
}

static void
activate (GtkWidget *widget, const char *name, GVariant *parameter)
{
  LoamPdfView *self = LOAM_PDF_VIEW (widget);
  gint64 page = loam_pdf_sheet_get_page (self->sheet);
  double zoom = loam_pdf_sheet_get_zoom (self->sheet);

  /* The keys go on working, also when this disables the button that was pressed. */
  if (!loam_widget_contains_focus (self->controls))
    gtk_widget_grab_focus (GTK_WIDGET (self->sheet));
  if (g_str_equal (name, "pdf.previous") || g_str_equal (name, "pdf.next"))
    turn_to (self, g_str_equal (name, "pdf.next") ? page + 1 : page - 1);
  else if (g_str_equal (name, "pdf.fit"))
    loam_pdf_sheet_set_zoom (self->sheet, 1);
  else
    loam_pdf_sheet_set_zoom (self->sheet, g_str_equal (name, "pdf.zoom-in") ? zoom * ZOOM_STEP
                                                                            : zoom / ZOOM_STEP);
}

static void
on_number_entered (LoamPdfView *self)
{
  g_autofree char *text = g_strstrip (g_strdup (gtk_editable_get_text (self->number)));
  gint64 number;

  if (g_ascii_string_to_signed (text, 10, 0, G_MAXINT64, &number, NULL)) {
    turn_to (self, number - 1);
    gtk_widget_grab_focus (GTK_WIDGET (self->sheet));
  } else {
    gtk_widget_error_bell (GTK_WIDGET (self));
    update_controls (self);
  }
}

/* A number that was typed and not entered would name another page than the one shown. */
static void
on_number_left (LoamPdfView *self)
{
  if (self->loading)
    update_controls (self);
}

/* An arrow scrolls where there is something to scroll, and else turns the page, as does the button
 * that points the same way. */
static void
follow_arrow (LoamPdfView *self, GtkAdjustment *adjustment, int by)
{
  gboolean is_mirrored = adjustment == gtk_scrolled_window_get_hadjustment (self->scroller)
                         && gtk_widget_get_direction (GTK_WIDGET (self)) == GTK_TEXT_DIR_RTL;

  if (gtk_adjustment_get_upper (adjustment) > gtk_adjustment_get_page_size (adjustment))
    gtk_adjustment_set_value (adjustment,
                              gtk_adjustment_get_value (adjustment)
                                  + by * gtk_adjustment_get_step_increment (adjustment));
  else
    turn_to (self, (gint64) loam_pdf_sheet_get_page (self->sheet) + (is_mirrored ? -by : by));
}

static gboolean
on_key_pressed (LoamPdfView *self, guint keyval, guint keycode, GdkModifierType state)
{
  gint64 page = loam_pdf_sheet_get_page (self->sheet);
  double zoom = loam_pdf_sheet_get_zoom (self->sheet);

  if (state & (GDK_CONTROL_MASK | GDK_ALT_MASK | GDK_SUPER_MASK))
    return FALSE;
  switch (keyval) {
  case GDK_KEY_Page_Up:
  case GDK_KEY_Page_Down:
    turn_to (self, keyval == GDK_KEY_Page_Up ? page - 1 : page + 1);
    return TRUE;
  case GDK_KEY_Home:
  case GDK_KEY_End:
    turn_to (self, keyval == GDK_KEY_Home ? 0 : self->n_pages);
    return TRUE;
  case GDK_KEY_Left:
  case GDK_KEY_Right:
    follow_arrow (self, gtk_scrolled_window_get_hadjustment (self->scroller),
                  keyval == GDK_KEY_Left ? -1 : 1);
    return TRUE;
  case GDK_KEY_Up:
  case GDK_KEY_Down:
    follow_arrow (self, gtk_scrolled_window_get_vadjustment (self->scroller),
                  keyval == GDK_KEY_Up ? -1 : 1);
    return TRUE;
  case GDK_KEY_plus:
  case GDK_KEY_equal:
  case GDK_KEY_KP_Add:
    loam_pdf_sheet_set_zoom (self->sheet, zoom * ZOOM_STEP);
    return TRUE;
  case GDK_KEY_minus:
  case GDK_KEY_KP_Subtract:
    loam_pdf_sheet_set_zoom (self->sheet, zoom / ZOOM_STEP);
    return TRUE;
  case GDK_KEY_0:
    loam_pdf_sheet_set_zoom (self->sheet, 1);
    return TRUE;
  default:
    return FALSE;
  }
}

gboolean
loam_pdf_view_handle_key (LoamPdfView *self, guint keyval, GdkModifierType state)
{
  return (keyval == GDK_KEY_Page_Up || keyval == GDK_KEY_Page_Down)
         && on_key_pressed (self, keyval, 0, state);
}

/* On the canvas, Ctrl+scroll zooms that and does not get here. */
static gboolean
on_scrolled (LoamPdfView *self, double dx, double dy, GtkEventController *controller)
{
  if (!(gtk_event_controller_get_current_event_state (controller) & GDK_CONTROL_MASK))
    return FALSE;
  loam_pdf_sheet_set_zoom (self->sheet, loam_pdf_sheet_get_zoom (self->sheet)
                                            * (dy < 0 ? WHEEL_STEP : 1 / WHEEL_STEP));
  return TRUE;
}

static void
on_pressed (LoamPdfView *self)
{
  gtk_widget_grab_focus (GTK_WIDGET (self->sheet));
}

/* ---- Searching ---- */

static void
go_to_line (LoamPdfView *self)
{
  guint left = self->line;

  for (guint page = 0; self->words && self->texts[page]; page++) {
    guint count = loam_query_count_lines (self->words, self->texts[page]);

    if (left < count) {
      turn_to (self, page);
      loam_pdf_sheet_mark (self->sheet, self->words, (int) left);
      return;
    }
    left -= count;
  }
}

static void
on_texts_read (GObject *source, GAsyncResult *result, gpointer data)
{
  g_autoptr (LoamPdfView) self = data;
  GStrv texts = g_task_propagate_pointer (G_TASK (result), NULL);

  if (!texts)
    return;
  for (char **text = texts; *text; text++)
    loam_take_string (text, loam_fold (*text, -1));
  self->texts = texts;
  go_to_line (self);
}

static void
read_texts (LoamPdfView *self)
{
  if (!self->pdf || !self->words || self->has_asked_for_texts)
    return;
  self->has_asked_for_texts = TRUE;
  loam_pdf_read_pages (self->pdf, self->loading, on_texts_read, g_object_ref (self));
}

/* ---- The file ---- */

static void
on_file_fetched (GObject *source, GAsyncResult *result, gpointer data)
{
  g_autoptr (LoamPdfView) self = data;
  g_autoptr (GError) error = NULL;
  g_autoptr (LoamStoredFile) file = loam_session_finish (result, &error);

  if (file) {
    self->pdf = g_bytes_ref (file->bytes);
    loam_pdf_sheet_set_file (self->sheet, self->pdf);
    read_texts (self);
  } else if (!g_error_matches (error, G_IO_ERROR, G_IO_ERROR_CANCELLED)) {
    self->has_asked_for_file = FALSE;
    loam_pdf_sheet_fail (self->sheet, error->message);
  }
}

static void
fetch_file (LoamPdfView *self)
{
  const LoamViewOrigin *source = loam_view_origin_find (GTK_WIDGET (self));

  if (!source || self->has_asked_for_file)
    return;
  self->has_asked_for_file = TRUE;
  loam_session_get_file (source->session, source->card, self->loading, on_file_fetched,
                         g_object_ref (self));
}

void
loam_pdf_view_seek (LoamPdfView *self, GStrv words, guint line)
{
  g_strfreev (self->words);
  self->words = g_strdupv (words);
  self->line = line;
  if (!words) {
    loam_pdf_sheet_mark (self->sheet, NULL, -1);
  } else if (self->texts) {
    go_to_line (self);
  } else {
    fetch_file (self);
    read_texts (self);
  }
}

static void
forget_file (LoamPdfView *self)
{
  g_cancellable_cancel (self->loading);
  g_clear_object (&self->loading);
  g_clear_pointer (&self->pdf, g_bytes_unref);
  g_clear_pointer (&self->texts, g_strfreev);
  g_clear_pointer (&self->words, g_strfreev);
  self->has_asked_for_file = self->has_asked_for_texts = FALSE;
}

/* ---- The part ---- */

static GtkWidget *
build_document (LoamPart *part)
{
  return g_object_new (LOAM_TYPE_PDF_VIEW, NULL);
}

static void
update_document (LoamPart *part, const LoamView *old)
{
  LoamPdfView *self = LOAM_PDF_VIEW (part->widget);

  if (old && g_strcmp0 (old->id, part->node->id) == 0)
    return;

  g_autoptr (GdkTexture) cover = loam_decode_image (part->node->bytes);
  /* Translators: it follows the number of the page that is shown. */
  g_autofree char *total = g_strdup_printf (_ ("of %u"), (guint) part->node->value);

  forget_file (self);
  self->loading = g_cancellable_new ();
  self->n_pages = (guint) part->node->value;
  gtk_label_set_text (self->total, total);
  gtk_editable_set_width_chars (self->number, self->n_pages < 100 ? 2 : 4);
  gtk_editable_set_max_width_chars (self->number, self->n_pages < 100 ? 2 : 4);
  loam_picture_measure (part->node->bytes, &self->natural_width, &self->natural_height);
  loam_pdf_sheet_reset (self->sheet, cover);
  gtk_widget_queue_resize (part->widget);
}

const LoamPartClass loam_document_class = { build_document, update_document };

/* ---- The widget. It asks for the room of the first page, whichever is shown and however. ---- */

static void
loam_pdf_view_measure (GtkWidget *widget, GtkOrientation orientation, int for_size, int *minimum,
                       int *natural, int *minimum_baseline, int *natural_baseline)
{
  LoamPdfView *self = LOAM_PDF_VIEW (widget);

  gtk_widget_measure (gtk_widget_get_first_child (widget), orientation, -1, minimum, natural, NULL,
                      NULL);
  if (orientation == GTK_ORIENTATION_HORIZONTAL) {
    *natural = MAX (*natural, (int) self->natural_width);
    return;
  }
  gtk_widget_measure (self->controls, orientation, -1, NULL, natural, NULL, NULL);
  *natural = MAX (*minimum, *natural + (int) self->natural_height);
}

static void
loam_pdf_view_size_allocate (GtkWidget *widget, int width, int height, int baseline)
{
  gtk_widget_allocate (gtk_widget_get_first_child (widget), width, height, -1, NULL);
}

static void
loam_pdf_view_map (GtkWidget *widget)
{
  LoamPdfView *self = LOAM_PDF_VIEW (widget);

  GTK_WIDGET_CLASS (loam_pdf_view_parent_class)->map (widget);
  gtk_widget_set_sensitive (self->controls, loam_view_origin_find (GTK_WIDGET (self)) != NULL);
}

static void
loam_pdf_view_dispose (GObject *object)
{
  forget_file (LOAM_PDF_VIEW (object));
  loam_widget_remove_children (GTK_WIDGET (object));
  G_OBJECT_CLASS (loam_pdf_view_parent_class)->dispose (object);
}

static void
loam_pdf_view_class_init (LoamPdfViewClass *klass)
{
  static const char *const actions[] = { "pdf.previous", "pdf.next", "pdf.zoom-out", "pdf.zoom-in",
                                         "pdf.fit" };
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = loam_pdf_view_dispose;
  widget_class->measure = loam_pdf_view_measure;
  widget_class->size_allocate = loam_pdf_view_size_allocate;
  widget_class->map = loam_pdf_view_map;
  g_type_ensure (LOAM_TYPE_PDF_SHEET);
  gtk_widget_class_set_template_from_resource (widget_class, "/loam/view/pdf-view.ui");
  gtk_widget_class_set_css_name (widget_class, "pdfview");
  gtk_widget_class_set_accessible_role (widget_class, GTK_ACCESSIBLE_ROLE_GROUP);
  gtk_widget_class_bind_template_child (widget_class, LoamPdfView, scroller);
  gtk_widget_class_bind_template_child (widget_class, LoamPdfView, sheet);
  gtk_widget_class_bind_template_child (widget_class, LoamPdfView, controls);
  gtk_widget_class_bind_template_child (widget_class, LoamPdfView, number);
  gtk_widget_class_bind_template_child (widget_class, LoamPdfView, total);
  gtk_widget_class_bind_template_callback (widget_class, fetch_file);
  gtk_widget_class_bind_template_callback (widget_class, update_controls);
  gtk_widget_class_bind_template_callback (widget_class, on_key_pressed);
  gtk_widget_class_bind_template_callback (widget_class, on_pressed);
  gtk_widget_class_bind_template_callback (widget_class, on_scrolled);
  gtk_widget_class_bind_template_callback (widget_class, on_number_entered);
  gtk_widget_class_bind_template_callback (widget_class, on_number_left);
  for (gsize i = 0; i < G_N_ELEMENTS (actions); i++)
    gtk_widget_class_install_action (widget_class, actions[i], NULL, activate);
}

static void
loam_pdf_view_init (LoamPdfView *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  loam_scrolled_share_wheel (GTK_WIDGET (self->scroller));
}

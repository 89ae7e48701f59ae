/* Asking loam-preview for the pages of a PDF. */
#include "loam-pdf.h"

#include "formats/preview-protocol.h"
#include "formats/preview.h"

#include <glib/gi18n.h>

typedef struct {
  GBytes *pdf;
  guint page;
  LoamPageArea area;
  double side;
} Request;

static void
request_free (gpointer data)
{
  g_bytes_unref (((Request *) data)->pdf);
  g_free (data);
}

static void
start (Request request, GTaskThreadFunc func, GCancellable *cancellable,
       GAsyncReadyCallback callback, gpointer data)
{
  g_autoptr (GTask) task = g_task_new (NULL, cancellable, callback, data);

  g_bytes_ref (request.pdf);
  g_task_set_task_data (task, g_memdup2 (&request, sizeof request), request_free);
  g_task_run_in_thread (task, func);
}

void
loam_page_free (LoamPage *page)
{
  g_bytes_unref (page->pixels);
  g_bytes_unref (page->boxes);
  g_free (page->text);
  g_free (page);
}

/* The program has parsed a file that may be hostile, so its answer is checked. */
static LoamPage *
read_page (GVariant *answer, const LoamPageArea *area, GError **error)
{
  g_autoptr (LoamPage) page = g_new0 (LoamPage, 1);
  g_autoptr (GVariant) pixels = NULL;
  g_autoptr (GVariant) boxes = NULL;

  g_variant_get (answer, "(ddii@ays@ad)", &page->width, &page->height, &page->columns, &page->rows,
                 &pixels, &page->text, &boxes);
  page->area = *area;
  page->pixels = g_variant_get_data_as_bytes (pixels);
  page->boxes = g_variant_get_data_as_bytes (boxes);
  if (page->width > 0 && page->height > 0 && page->columns > 0 && page->rows > 0
      && g_bytes_get_size (page->pixels) == (gsize) page->columns * page->rows * 4)
    return g_steal_pointer (&page);
  return loam_fail_null (error, LOAM_TABLE_ERROR, LOAM_TABLE_ERROR_BROKEN, "%s",
                         _ ("it is not a PDF, or a damaged one."));
}

static void
draw_page (GTask *task, gpointer source, gpointer data, GCancellable *cancellable)
{
  const Request *request = data;
  g_autoptr (GVariant) wanted = g_variant_ref_sink (
      g_variant_new (LOAM_PAGE_REQUEST_TYPE, request->page, request->side, request->area.x,
                     request->area.y, request->area.width, request->area.height));
  g_autofree char *argument = g_variant_print (wanted, FALSE);
  GError *error = NULL;
  g_autoptr (GVariant) answer =
      loam_preview_run (request->pdf, "page", argument, LOAM_PAGE_TYPE, cancellable, &error);
  LoamPage *page = answer ? read_page (answer, &request->area, &error) : NULL;

  if (page)
    g_task_return_pointer (task, page, (GDestroyNotify) loam_page_free);
  else
    g_task_return_error (task, error);
}

void
loam_pdf_draw_page (GBytes *pdf, guint page, const LoamPageArea *area, double side,
                    GCancellable *cancellable, GAsyncReadyCallback callback, gpointer data)
{
  start ((Request){ pdf, page, *area, side }, draw_page, cancellable, callback, data);
}

static void
read_pages (GTask *task, gpointer source, gpointer data, GCancellable *cancellable)
{
  GError *error = NULL;
  g_autoptr (GVariant) answer =
      loam_preview_run (((Request *) data)->pdf, "texts", NULL, "as", cancellable, &error);

  if (answer)
    g_task_return_pointer (task, g_variant_dup_strv (answer, NULL), (GDestroyNotify) g_strfreev);
  else
    g_task_return_error (task, error);
}

void
loam_pdf_read_pages (GBytes *pdf, GCancellable *cancellable, GAsyncReadyCallback callback,
                     gpointer data)
{
  start ((Request){ pdf }, read_pages, cancellable, callback, data);
}
